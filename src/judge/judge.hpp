#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "judge/boards.hpp"
#include "judge/run.hpp"
#include "judge/sandbox.hpp"
#include "judge/workers.hpp"
#include "os/files.hpp"

namespace saintly::judge {

// The folder is deleted once nothing holds it.
using SharedFolder = std::shared_ptr<const os::Temporary>;

// A program plays a board. A variant of a program is a copy of this value with something changed.
struct Program {
  CommandLine command;
  SharedFolder build{};                      // This keeps the files that the command needs.
  std::shared_ptr<const Sandbox> sandbox{};  // Without one, the program has the user's rights.
  bool runs_in_users_folder = false;         // Otherwise it gets an empty folder, as on a judge.
  os::Variables environment{};
  std::optional<std::int64_t> memory{};  // This and the stack default to the memory limit.
  std::optional<std::int64_t> stack{};
  std::int64_t errors_kept = os::kErrorsKept;
  bool crlf = false;  // If true, the lines of its input end as on Windows.
  // If this lists any files, they hold the board, where "" is standard input. The run then keeps
  // the files that the program wrote, and its output is always that of standard output.
  std::vector<std::string> board_places{};
};

// A schedule says which boards Judge::Try() runs, and when it stops.
struct Schedule {
  Series boards;
  // This is called for each run in order, and never twice at once. True stops the series.
  std::function<bool(const JudgedRun&)> stop_at;
  Deadline deadline = Deadline::max();  // No run starts after this.
  std::size_t required = 0;             // So many boards at the front run despite the deadline.
  std::size_t skipped = 0;              // So many boards at the front were tried before.
  bool finish_runs = false;  // If true, runs that have started may finish after the deadline.
  bool near_copies = false;  // If true, the boards are near copies of one that failed.
  std::optional<Seconds> time_limit{};  // This replaces the usual limit.
};

struct Reached {
  std::size_t tried = 0;           // So many boards from the front were tried, `found` included.
  std::optional<JudgedRun> found;  // This run stopped the series.
};

// A comparison asks whether one change to a program changes what it does.
struct Comparison {
  using Relation = std::function<bool(const JudgedRun&, const JudgedRun&)>;

  Program original;
  Program variant;
  std::vector<Board> boards;
  Seconds time_limit;
  Relation alike;
  // A difference counts only if this holds of the original's run and the variant's.
  Relation counts = [](const JudgedRun&, const JudgedRun&) { return true; };
  int repeats = 2;  // Each program must do the same so many times again, or chance is at work.
};

struct Difference {
  JudgedRun original;
  JudgedRun variant;
};

// One judge runs every program of a command, and keeps a log for each. Make it before anything
// large and before any thread: see os::Runners.
class Judge {
 public:
  explicit Judge(const Conditions& chosen)
      : conditions(chosen), workers(chosen.jobs), runners_(chosen.jobs) {}

  // Returns an empty temporary folder, inside `parent` if one is given.
  SharedFolder NewFolder(const SharedFolder& parent = {});

  // Every build of C++ looks in this folder first. Every sandbox can read it.
  const os::Path& SharedHeaders() const { return shared_headers_->Where(); }

  // Students' programs may not read these files and folders.
  void KeepSecret(std::vector<os::Path> paths) { secrets_ = std::move(paths); }
  Sandbox SandboxWith(const Installation& tools);
  // These try a write and a read that a sandbox must refuse, and return whether the system did.
  bool ConfinesWrites();
  bool Hides(const os::Path& secret_file);

  // Asks a tool about itself, with the user's rights. The answer is remembered.
  os::Run Ask(const CommandLine& command, int job);
  // Runs a compiler, which writes to its build folder. All that it says is the output, in English.
  os::Run Compile(const Program& compiler, const os::Path& working_folder, int job,
                  const Wanted& wanted);

  // Runs a program on one board, and logs nothing. Returns nothing once `wanted` turns false.
  std::optional<JudgedRun> Run(
      const Program& program, Board board, Seconds time_limit, int job,
      const Wanted& wanted = [] { return true; });

  // Uses all workers, but the result and the log are as if the boards had run one by one.
  Reached Try(const Program& program, const Schedule& schedule);

  // Returns the runs on the first board that shows a difference, time after time.
  std::optional<Difference> Compare(const Comparison& comparison);

  const RunLog& LogOf(const Program& program) { return logs_[program.command]; }
  void Forget(const Program& program) { logs_.erase(program.command); }

  // Returns how long the program may take on a small board before it is taken to hang. That saves
  // waiting for the whole limit time after time.
  Seconds PatienceWith(const Program& program);

  const Conditions conditions;
  Workers workers;

 private:
  os::Run Execute(os::Request request, const Program& program, const os::Path& own_folder,
                  std::int64_t most_bytes, int job);

  os::Runners runners_;
  std::atomic<int> folders_ = 0;
  SharedFolder shared_headers_ = NewFolder();
  std::vector<os::Path> secrets_;
  std::optional<bool> confines_writes_;
  std::map<CommandLine, RunLog> logs_;
  std::mutex mutex_;  // It guards the two maps below.
  std::map<CommandLine, os::Run> answers_;
  std::map<std::vector<os::Path>, Sandbox> sandboxes_;
};

}  // namespace saintly::judge
