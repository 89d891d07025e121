#pragma once

#include <array>
#include <atomic>
#include <cstddef>

#include "os/process/run.hpp"

namespace saintly::stress {

// The memory that a Runner shares with its supervisor. Only the pages that are used cost anything.
struct Exchange {
  // The request.
  std::array<char, 2 * kMegabyte> words;  // The program's path, then its arguments; each ends in 0.
  std::size_t word_count;
  Limits limits;
  Role role;
  std::atomic<bool> cancel;

  // The reply.
  int start_error;  // An errno, if the program could not be started.
  Ending ending;
  int code;
  Usage usage;
  std::size_t output_size;
  std::array<char, kMostOutput + 1> output;
  std::size_t error_size;              // All that was written.
  std::array<char, 16384> error_ring;  // Its end: byte i is at i modulo the size.
};

// The life of a supervisor process. For each byte from `socket`, it runs the request on the file
// `input`, ends every process that the run leaves, and sends a byte back. It returns when the
// socket closes, for whatever reason and even during a run.
void Supervise(Exchange& exchange, int socket, int input) noexcept;

}  // namespace saintly::stress
