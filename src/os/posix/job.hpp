#pragma once

#include <sys/types.h>

#include <memory>

#include "os/native/file.hpp"
#include "os/process.hpp"
#include "os/temporary.hpp"

namespace saintly::os::posix {

struct Exchange;

// Runs programs one at a time, through a supervisor process that is forked at construction.
class Job {
 public:
  // Programs get `scratch` as TMPDIR. Whenever we end, even killed, the supervisor removes it.
  explicit Job(const Temporary& scratch);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { Dismiss(); }

  Run Execute(const Request& request);

  // Returns once the supervisor and its program are gone. Safe in a signal handler.
  void Dismiss() const;

 private:
  void SetInput(std::string_view input) const;
  void AwaitReply(const std::function<bool()>& wanted);

  std::unique_ptr<Exchange, void (*)(Exchange*)> exchange_;
  Path input_name_;  // For messages only: it is unlinked at once.
  native::File input_writer_;
  native::File input_reader_;  // Programs get this one, so that they cannot write to it.
  native::File socket_;
  pid_t supervisor_ = 0;
};

}  // namespace saintly::os::posix
