#pragma once

#include <windows.h>

#include <string>
#include <string_view>

#include "os/native.hpp"

namespace saintly::os::windows {

// Throws std::system_error. It compares equal to the std::errc that means the same, if one does.
[[noreturn]] void FailWith(DWORD error);

// Returns the result of a call, unless it is zero, which is how most of them fail.
template <class Result>
Result Must(Result result) {
  if (!result) FailWith(GetLastError());
  return result;
}

// These convert between our UTF-8 and Windows' UTF-16. What is neither becomes U+FFFD.
std::wstring Widen(std::string_view text);
std::string Narrow(std::wstring_view text);

inline HANDLE HandleOf(const native::File& file) { return reinterpret_cast<HANDLE>(file.Handle()); }

// Takes over any kind of handle, which is closed with the result.
inline native::File Own(HANDLE handle) {
  return native::File(reinterpret_cast<std::intptr_t>(handle));
}

}  // namespace saintly::os::windows
