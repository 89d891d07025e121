#include "os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <istream>
#include <system_error>

#include "os/deferred_signals.hpp"
#include "saintly/text.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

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

bool IsStandardOutput(const struct stat& file) {
  struct stat output {};
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
         output.st_ino == file.st_ino;
}

// Writes a new file beside `target`, and then puts it in its place.
bool Replace(const std::filesystem::path& target, std::string_view contents, mode_t mode) {
  const DeferredSignals deferred;
  std::filesystem::path temporary = target;
  int descriptor = -1;
  for (int attempt = 0; descriptor < 0; ++attempt) {  // Another thread may hold a name.
    temporary.replace_filename(Format(".saintly-{}-{}.part", getpid(), attempt));
    descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0 && errno != EEXIST) return false;
  }
  if (WriteAndClose(descriptor, contents) && std::rename(temporary.c_str(), target.c_str()) == 0) {
    return true;
  }
  const int error = errno;
  unlink(temporary.c_str());
  errno = error;
  return false;
}

bool TryToWrite(const std::string& path, std::string_view contents) {
  struct stat old {};
  if (stat(path.c_str(), &old) != 0) return Replace(path, contents, 0666);
  if (IsStandardOutput(old)) return WriteAll(STDOUT_FILENO, contents);
  if (S_ISREG(old.st_mode)) {
    return access(path.c_str(), W_OK) == 0 &&
           Replace(std::filesystem::canonical(path), contents, old.st_mode & 0777);
  }
  // A device or a pipe must not be replaced.
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  return descriptor >= 0 && WriteAndClose(descriptor, contents);
}

}  // namespace

void FailOnFile(std::string_view action, std::string_view path) {
  const std::error_code cause(errno, std::generic_category());
  throw std::system_error(cause, Format("cannot {} '{}'", action, text::Escape(path)));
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
  if (!TryToWrite(path, contents)) FailOnFile("write", path);
}

}  // namespace saintly
