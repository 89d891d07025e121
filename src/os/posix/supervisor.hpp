#pragma once

#include <array>
#include <atomic>
#include <cstddef>

#include "os/observation.hpp"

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

}  // namespace saintly::os::posix
