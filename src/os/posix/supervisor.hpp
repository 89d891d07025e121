#pragma once

#include <array>
#include <atomic>
#include <cstddef>

#include "os/observation.hpp"
#include "os/posix/confinement.hpp"

namespace saintly::os::posix {

// The memory that a job shares with its supervisor. Only the pages that are used cost anything.
struct Exchange {
  // The request. Post() packs its strings into these words, each of which ends in a 0.
  std::array<char, 2 * kMegabyte> words;
  Limits limits;
  bool merge_errors;
  bool inherits_environment;
  bool is_confined;
  bool limits_reading;
  std::atomic<bool> cancel;

  // The reply.
  int start_error;  // An errno, if the program could not be started.
  int status;       // As wait() gives it.
  bool cancelled;
  Observation seen;
};

// The life of a supervisor process. For each byte from `socket`, it runs the request on the file
// `input`, ends every process that the run leaves, and sends a byte back. It returns when the
// socket closes, for whatever reason and even during a run.
void Supervise(Exchange& exchange, int socket, int input) noexcept;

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
