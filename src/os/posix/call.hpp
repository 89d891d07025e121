#pragma once

#include <cerrno>
#include <system_error>

#include "os/native.hpp"

namespace saintly::os::posix {

// The result of a system call, unless that is its way of failing.
template <class Result>
Result Must(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

// Must(), for a call that a signal may interrupt.
template <class Call>
auto Retrying(Call call) {
  auto result = call();
  while (result < 0 && errno == EINTR) result = call();
  return Must(result);
}

inline int Descriptor(const native::File& file) { return static_cast<int>(file.Handle()); }

}  // namespace saintly::os::posix
