#pragma once

#include "os/process.hpp"
#include "os/windows/call.hpp"
#include "os/windows/launch.hpp"

namespace saintly::os::windows {

// A job object: a program and all that it starts. They end with it, even if we are killed.
class Job {
 public:
  explicit Job(const Limits& limits);

  HANDLE Handle() const { return HandleOf(job_); }

  // The CPU time so far, and the resident memory. `program` counts even after it has ended.
  Usage Measure(const Started& program) const;

  // Returns once they are gone, and their files can be deleted.
  void KillAll() const;

 private:
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION Accounts() const;

  native::File job_;
};

}  // namespace saintly::os::windows
