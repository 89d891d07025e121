#pragma once

#include "os/posix/supervisor.hpp"

namespace saintly::os::posix {

// Puts `request` where a supervisor finds it.
void Post(Exchange& exchange, const Request& request);

// Turns the calling process into the program that was posted, with these standard streams.
[[noreturn]] void BecomeProgram(Exchange& exchange, int input, int output, int errors);

}  // namespace saintly::os::posix
