#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "os/files.hpp"
#include "os/windows/call.hpp"

// A console speaks UTF-16, whatever its code page. These give and take UTF-8.
namespace saintly::os::windows {

bool IsConsole(HANDLE handle);

// Returns 0 at Ctrl-Z.
std::size_t ReadTyped(HANDLE console, std::span<char> into);
void Display(HANDLE console, std::string_view text);

// Windows delivers Ctrl-C, or the closing of the window, on a new thread. That thread waits for all
// native::Uninterrupted() work, tidies up and ends us. Meanwhile no such call starts or returns.

// Returns whether that thread is waiting, so that long work should give up.
bool IsInterrupted();

// Sets the folder that this thread removes, which may be null. Call this inside Uninterrupted().
void RemoveOnInterrupt(const Temporary* scratch);

}  // namespace saintly::os::windows
