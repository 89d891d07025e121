#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/run.hpp"
#include "judge/workers.hpp"

namespace saintly::stress {

// Asked now and then. False cancels the work.
using Wanted = std::function<bool()>;

// Something that plays a board, and how it is started.
struct Program {
  CommandLine command;
  bool own_folder = true;  // An empty one, as on a judge. Otherwise the user's.
  std::vector<std::pair<std::string, std::string>> environment{};
  std::optional<std::int64_t> memory{};  // Each of these in place of the memory limit.
  std::optional<std::int64_t> stack{};
  bool crlf = false;  // Whether the lines of its input end as on Windows.
};

// Where programs are built and run. Make it first: see os::Runners.
class Lab {
 public:
  explicit Lab(const Conditions& chosen)
      : conditions(chosen), workers(chosen.jobs), runners_(chosen.jobs) {}

  // An empty temporary folder.
  os::Path NewFolder();

  // Runs a compiler, by default in the user's folder. All that it says is the output, in English.
  os::Run RunTool(const CommandLine& command, int job, const Wanted& wanted = {},
                  const os::Path& folder = {});

  // Runs a program under the limits, in `folder` or else in the user's.
  os::Run Execute(const Program& program, std::string_view input, const os::Path& folder,
                  Seconds time_limit, int job, const Wanted& wanted = {});

  // Nothing once `wanted` turns false.
  std::optional<JudgedRun> Run(
      const Program& program, Board board, Seconds time_limit, int job,
      const Wanted& wanted = [] { return true; });

  // Runs each program on its board, on all workers.
  std::vector<JudgedRun> RunAll(const std::vector<std::pair<Program, Board>>& runs,
                                Seconds time_limit);

  const Conditions conditions;
  Workers workers;

 private:
  os::Run ExecuteOnFiles(const Program& program, std::string_view input, const os::Path& folder,
                         Seconds time_limit, int job, const Wanted& wanted);

  os::Runners runners_;
  std::atomic<int> folders_ = 0;
};


// Tries a program on boards, on all workers at once, and logs what it does.
class Tester {
 public:
  struct Trial {
    Series series;
    std::function<bool(const JudgedRun&)> stop_at;  // Called in order, and never twice at once.
    Deadline deadline;                              // No run starts after it,
    std::size_t required = 0;                       // except so many at the front of the series.
    std::size_t skipped = 0;                        // So many at the front were tried before.
    bool finish_runs = false;                       // Whether those under way go on past it.
    bool near_copies = false;                       // See LoggedRun.
    std::optional<Seconds> time_limit{};            // In place of the usual one.
  };

  struct Reached {
    std::size_t tried = 0;  // So many boards from the front of the series, `found` included.
    std::optional<JudgedRun> found;
  };

  Tester(Lab& lab, Program program, RunLog log = {})
      : lab_(lab), program_(std::move(program)), log_(std::move(log)) {}

  // The result and the log are as if the boards had been tried one by one.
  Reached Try(const Trial& trial);

  const RunLog& Log() const { return log_; }

  // On a small board, a program that runs far longer than usual is taken to hang. That saves
  // waiting for the whole limit time after time.
  Seconds Patience() const;

 private:
  Lab& lab_;
  Program program_;
  RunLog log_;
};

}  // namespace saintly::stress
