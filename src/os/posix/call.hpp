#pragma once

#include <cerrno>
#include <system_error>

#include "os/native.hpp"

namespace saintly::os::posix {

// Returns the result of a system call, unless that is its way of failing.
template <class Result>
Result Must(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

// Does what Must() does, but calls again whenever a signal interrupts the call.
template <class Call>
auto Retrying(Call call) {
  auto result = call();
  while (result < 0 && errno == EINTR) result = call();
  return Must(result);
}

inline int Descriptor(const native::File& file) { return static_cast<int>(file.Handle()); }

}  // namespace saintly::os::posix
