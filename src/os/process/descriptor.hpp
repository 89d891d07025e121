#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <utility>

namespace saintly::stress {

// An open file that the programs we start do not inherit.
class Descriptor {
 public:
  Descriptor() = default;
  // Renumbers it above the standard streams, which we may have been started without.
  explicit Descriptor(int opened) : number_(fcntl(opened, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) {
    close(opened);
  }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (IsOpen()) close(number_);
  }

  bool IsOpen() const { return number_ >= 0; }
  int Number() const { return number_; }

 private:
  int number_ = -1;
};

}  // namespace saintly::stress
