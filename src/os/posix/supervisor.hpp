#pragma once

#include <array>
#include <atomic>
#include <cstddef>

#include "os/observation.hpp"
#include "os/posix/confinement.hpp"

namespace saintly::os::posix {

// A job shares this memory with its supervisor. Only the pages that are used cost anything.
struct Exchange {
  // Post() packs the request's strings into these words, each of which ends in a 0.
  std::array<char, 2 * kMegabyte> words;
  Limits limits;
  bool merge_errors;
  bool inherits_environment;
  bool is_confined;
  bool limits_reading;
  std::atomic<bool> cancel;

  // The rest is the reply.
  int start_error;  // This is an errno, if the program could not be started.
  int status;       // wait() gave this status.
  bool cancelled;
  Observation seen;
};

// This is the life of a supervisor process. For each byte from `socket`, it runs the request on the
// file `input`, ends every process that the run leaves, and sends a byte back. It returns when the
// socket closes, for whatever reason and even during a run.
void Supervise(Exchange& exchange, int socket, int input) noexcept;

// Puts `request` where a supervisor finds it.
void Post(Exchange& exchange, const Request& request);

// This is the request, as a supervisor unpacks it.
struct Posted {
  explicit Posted(const Exchange& exchange);

  std::string program;
  Request request;
};

// Turns the calling process into the program, with these standard streams. Throws if it cannot.
[[noreturn]] void BecomeProgram(Posted posted, const Confiner& confiner, int input, int output,
                                int errors);

}  // namespace saintly::os::posix
