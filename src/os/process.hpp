#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "os/error.hpp"
#include "os/shell.hpp"

// This file runs other people's programs. A program's figures and limits are those of all its
// processes.
namespace saintly::os {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Deadline = std::chrono::time_point<Clock, Seconds>;

inline constexpr std::int64_t kMegabyte = 1 << 20;
inline constexpr std::int64_t kMostOutput = 8 * kMegabyte;  // The problem package format sets this.
inline constexpr std::int64_t kMostErrorOutput =
    64 * kMegabyte;  // This leaves room for debugging output.

inline constexpr std::int64_t kErrorsKept = 65536;

struct Limits {
  Seconds cpu = {};
  // This limit stops a program that sleeps. On Linux, time spent waiting for a busy core does not
  // count.
  Seconds clock = 2 * cpu + Seconds(1);
  std::optional<std::int64_t> memory = {};  // This counts resident bytes, and shared pages once.
  std::optional<std::int64_t> stack = {};   // See StackCeiling() and StackLinkerFlags().
  std::optional<std::int64_t> file = {};    // On POSIX, no file that it writes outgrows this.
  std::int64_t errors_kept = kErrorsKept;   // So much of standard error's start is kept.
};

// This is what a confined program may reach. Where the system can, it also refuses the program's
// connections, and its signals to other programs. All paths are absolute and pass through no link.
struct Confinement {
  Path writable;                                   // This folder also takes its temporary files.
  std::optional<std::vector<Path>> readable = {};  // Without a list, it may read anything.
  std::vector<Path> hidden = {};                   // These stay unreadable within those.
};

enum class Access { kRead, kWrite };

using Variables = std::vector<std::pair<std::string, std::string>>;

// A request says what to run, and how. No shell sees any of it.
struct Request {
  CommandLine command;          // It starts with a path, as from FindProgram(), from our folder.
  std::string_view input = {};  // Standard input is a file, as on a judge.
  Limits limits = {};
  Path folder = {};                  // The program runs here, or else in our folder.
  Variables environment = {};        // Of two with one name, the later wins.
  bool inherits_environment = true;  // If true, it also gets our variables.
  std::optional<Confinement> confinement = {};
  bool merge_errors = false;          // If true, standard error goes with the output.
  std::function<bool()> wanted = {};  // This is asked now and then. False cancels the run.
};

enum class Ending {
  kExited,
  kCrashed,
  kCpuLimit,
  kClockLimit,
  kMemoryLimit,
  kOutputLimit,
  kDiskLimit,
  kCancelled
};

struct Usage {
  Seconds cpu = {};
  Seconds clock = {};
  std::int64_t memory = 0;  // This is the peak.
};

// A run is what a program did.
struct Run {
  Ending ending = Ending::kExited;
  int code = 0;            // This is the exit status, the signal or the exception.
  std::string crash = {};  // This names the signal or the exception, as "SIGSEGV" does.
  Usage usage = {};
  std::string output = {};
  // This is standard error. Of a long one, the middle is left out and a line end takes its place.
  std::string errors = {};
  std::int64_t error_size = 0;  // The program wrote so many bytes of it.

  bool Succeeded() const { return ending == Ending::kExited && code == 0; }
};

// Runs one program at a time for each job. No process and no temporary file outlasts this object,
// or a Ctrl-C. Only one may exist at a time. On POSIX it forks, and a program's peak memory starts
// at ours of that moment, so make it early, and before any thread.
class Runners {
 public:
  explicit Runners(int jobs);
  Runners(const Runners&) = delete;
  Runners& operator=(const Runners&) = delete;
  ~Runners();

  // Returns the absolute path of a folder for the caller's files. Programs' temporary files go
  // there too.
  const Path& Scratch() const;

  // Threads may call this at once, each with a job of its own. Throws os::Error if the program
  // cannot be started.
  Run Execute(int job, const Request& request);

  // Tries to open `file`, which must exist, as a program under `confinement` would. Returns false
  // only if the system refuses. The file stays as it is.
  bool Allows(int job, const Confinement& confinement, Access access, const Path& file);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace saintly::os
