#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

#include "os/process/descriptor.hpp"
#include "os/process/run.hpp"

namespace saintly::stress {

struct Exchange;

// Runs programs one at a time, through a supervisor process that is forked at construction. A
// program's peak memory starts at that of the process that forked it, so make runners early, and
// before any thread.
class Runner {
 public:
  // Programs get `scratch` as TMPDIR. Whenever we end, even killed, the supervisor removes it.
  explicit Runner(const std::filesystem::path& scratch);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  // Cancels the run once `wanted` returns false. Throws if the program cannot be started.
  Run Execute(const CommandLine& command, std::string_view input, Limits limits, Role role,
              const std::function<bool()>& wanted);

  // Returns once the supervisor and its program are gone. Safe in a signal handler.
  void Dismiss() const;

 private:
  void SetInput(std::string_view input) const;
  void AwaitReply(const std::function<bool()>& wanted);

  std::unique_ptr<Exchange, void (*)(Exchange*)> exchange_;
  Descriptor input_;  // A file, as judges give it, with no name.
  Descriptor socket_;
  pid_t supervisor_ = 0;
};

}  // namespace saintly::stress
