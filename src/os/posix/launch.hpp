#pragma once

#include "os/posix/confinement.hpp"
#include "os/posix/supervisor.hpp"

namespace saintly::os::posix {

// Puts `request` where a supervisor finds it.
void Post(Exchange& exchange, const Request& request);

// What a supervisor finds there.
struct Posted {
  explicit Posted(const Exchange& exchange);

  std::string program;
  Request request;
};

// Turns the calling process into the program, with these standard streams. Throws if it cannot.
[[noreturn]] void BecomeProgram(Posted posted, const Confiner& confiner, int input, int output,
                                int errors);

}  // namespace saintly::os::posix
