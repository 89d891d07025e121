#include "os/native.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <memory>

#include "os/posix/call.hpp"

namespace saintly::os::native {
namespace {

using posix::Descriptor;
using posix::Must;
using posix::Retrying;

FileFacts FactsIn(const struct stat& status) {
  FileFacts facts{FileFacts::Kind::kDevice, {status.st_dev, status.st_ino}};
  if (S_ISDIR(status.st_mode)) facts.kind = FileFacts::Kind::kFolder;
  if (S_ISREG(status.st_mode)) facts.kind = FileFacts::Kind::kFile;
  facts.has_other_names = S_ISREG(status.st_mode) && status.st_nlink != 1;
  return facts;
}

}  // namespace

File::File(std::intptr_t opened) : handle_(Must(opened)), owned_(true) {
  if (opened > STDERR_FILENO) {
    fcntl(Descriptor(*this), F_SETFD, FD_CLOEXEC);
    return;
  }
  const File low = std::move(*this);
  *this = File(fcntl(Descriptor(low), F_DUPFD, STDERR_FILENO + 1));
}

File::~File() {
  if (owned_) close(Descriptor(*this));
}

File File::Standard(Stream stream) {
  static_assert(static_cast<int>(Stream::kError) == STDERR_FILENO);
  File file;
  file.handle_ = static_cast<int>(stream);
  return file;
}

File File::ToRead(const std::filesystem::path& path) { return File(open(path.c_str(), O_RDONLY)); }

File File::ToOverwrite(const std::filesystem::path& path) {
  return File(open(path.c_str(), O_WRONLY));
}

std::optional<File> File::CreateLike(const std::filesystem::path& path,
                                     const std::filesystem::path& model) {
  struct stat old {};
  const bool has_model = stat(model.c_str(), &old) == 0;
  const int opened = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, has_model ? 0600 : 0666);
  if (opened < 0 && errno == EEXIST) return std::nullopt;
  File file(opened);
  if (has_model) {
    // Few users may give a file away, and some disks know neither owners nor modes.
    [[maybe_unused]] const bool same_group =
        fchown(Descriptor(file), old.st_uid, old.st_gid) == 0 ||
        fchown(Descriptor(file), -1, old.st_gid) == 0;
    fchmod(Descriptor(file), old.st_mode & 0777);
  }
  return file;
}

std::size_t File::Read(std::span<char> into) const {
  return Retrying([&] { return read(Descriptor(*this), into.data(), into.size()); });
}

void File::Write(std::string_view bytes) const {
  while (!bytes.empty()) {
    bytes.remove_prefix(
        Retrying([&] { return write(Descriptor(*this), bytes.data(), bytes.size()); }));
  }
}

void File::Close() {
  owned_ = false;
  Must(close(static_cast<int>(std::exchange(handle_, -1))));
}

FileFacts File::Facts() const {
  struct stat status {};
  return fstat(Descriptor(*this), &status) == 0 ? FactsIn(status) : FileFacts();
}

FileFacts FactsOf(const std::filesystem::path& path) {
  struct stat status {};
  const int result = stat(path.c_str(), &status);
  if (result < 0 && errno == ENOENT) return {};
  Must(result);
  return FactsIn(status);
}

void CheckAccess(const std::filesystem::path& path) { Must(access(path.c_str(), W_OK)); }

void PutInPlace(const std::filesystem::path& fresh, const std::filesystem::path& target) {
  Must(std::rename(fresh.c_str(), target.c_str()));
}

bool MakeFolder(const std::filesystem::path& path, bool secret) {
  const int result = mkdir(path.c_str(), secret ? 0700 : 0777);
  return (result == 0 || errno != EEXIST) && Must(result) == 0;
}

void Uninterrupted(const std::function<void()>& work) {
  sigset_t deferred;
  sigemptyset(&deferred);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&deferred, signal);
  sigset_t before;
  pthread_sigmask(SIG_BLOCK, &deferred, &before);
  const auto restore = [](const sigset_t* mask) { pthread_sigmask(SIG_SETMASK, mask, nullptr); };
  const std::unique_ptr<sigset_t, decltype(restore)> guard(&before, restore);
  work();
}

int ProcessNumber() { return getpid(); }

}  // namespace saintly::os::native
