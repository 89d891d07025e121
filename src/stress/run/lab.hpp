#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "stress/run/conditions.hpp"
#include "stress/run/judged_run.hpp"
#include "stress/run/workers.hpp"

namespace saintly::stress {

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

  // Runs a compiler in the user's folder. All that it says is the output.
  os::Run RunTool(const CommandLine& command, int job);

  // Nothing once `wanted` turns false.
  std::optional<JudgedRun> Run(
      const Program& program, Board board, Seconds time_limit, int job,
      const std::function<bool()>& wanted = [] { return true; });

  // Runs each program on its board, on all workers.
  std::vector<JudgedRun> RunAll(const std::vector<std::pair<Program, Board>>& runs,
                                Seconds time_limit);

  const Conditions conditions;
  Workers workers;

 private:
  os::Runners runners_;
  std::atomic<int> folders_ = 0;
};

}  // namespace saintly::stress
