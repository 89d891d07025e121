#include "support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <istream>
#include <stdexcept>

#include "saintly/text.hpp"
#include "support/format.hpp"
#include "text/escape.hpp"

namespace saintly {
namespace {

bool WriteAll(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

bool WriteAndClose(int descriptor, std::string_view text) {
  const bool written = WriteAll(descriptor, text);
  const int error = errno;
  const bool closed = close(descriptor) == 0;
  if (!written) errno = error;
  return written && closed;
}

// Holds back Ctrl-C and its kin for as long as a temporary file exists.
class DeferredSignals {
 public:
  DeferredSignals() {
    sigset_t deferred;
    sigemptyset(&deferred);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&deferred, signal);
    pthread_sigmask(SIG_BLOCK, &deferred, &before_);
  }
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace

void FailOnFile(std::string_view action, std::string_view path) {
  const char* const cause = std::strerror(errno);
  throw std::runtime_error(Format("cannot {} '{}': {}", action, text::Escape(path), cause));
}

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) FailOnFile("open", name_);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

InputFile::int_type InputFile::underflow() {
  ssize_t size = 0;
  while ((size = read(descriptor_, buffer_.data(), buffer_.size())) < 0) {
    if (errno != EINTR) FailOnFile("read", name_);
  }
  setg(buffer_.data(), buffer_.data(), buffer_.data() + size);
  return size == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
}

Board LoadBoard(const std::string& path) {
  InputFile file(path);
  std::istream in(&file);
  return ReadBoard(in, file.Name());
}

void Print(std::string_view text) {
  if (!WriteAll(STDOUT_FILENO, text)) FailOnFile("write to", "<stdout>");
}

void PrintError(std::string_view text) { WriteAll(STDERR_FILENO, text); }

void WriteFile(const std::string& path, std::string_view contents) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // A device or a pipe must not be replaced.
    const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor < 0 || !WriteAndClose(descriptor, contents)) FailOnFile("write", path);
    return;
  }
  const std::string target = exists ? std::filesystem::canonical(path).string() : path;
  const std::filesystem::path temporary =
      std::filesystem::path(target).replace_filename(Format(".saintly-{}.part", getpid()));
  const DeferredSignals deferred;
  const int descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                              exists ? old.st_mode & 0777 : 0666);
  if (descriptor < 0) FailOnFile("write", path);
  if (!WriteAndClose(descriptor, contents) || std::rename(temporary.c_str(), target.c_str()) != 0) {
    const int error = errno;
    unlink(temporary.c_str());
    errno = error;
    FailOnFile("write", path);
  }
}

}  // namespace saintly
