#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "os/windows/call.hpp"

// A console speaks UTF-16, whatever its code page. These give and take UTF-8.
namespace saintly::os::windows {

bool IsConsole(HANDLE handle);

// 0 at Ctrl-Z.
std::size_t ReadTyped(HANDLE console, std::span<char> into);
void Display(HANDLE console, std::string_view text);

}  // namespace saintly::os::windows
