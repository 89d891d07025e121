#pragma once

#include "os/temporary.hpp"

// Windows delivers Ctrl-C, or the closing of the window, on a new thread. That thread waits for all
// native::Uninterrupted() work, tidies up and ends us. Meanwhile no such call starts or returns.
namespace saintly::os::windows {

// Whether that thread is waiting, so that long work should give up.
bool IsInterrupted();

// What it removes, or null. Call this inside Uninterrupted().
void RemoveOnInterrupt(const Temporary* scratch);

}  // namespace saintly::os::windows
