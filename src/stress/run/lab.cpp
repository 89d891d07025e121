#include "stress/run/lab.hpp"

#include <filesystem>

#include "os/files.hpp"
#include "os/temporary.hpp"
#include "saintly/text.hpp"

namespace saintly::stress {
namespace {

std::string InputFor(const Program& program, const Board& board) {
  std::string text = ToText(board);
  if (!program.crlf) return text;
  std::string crlf;
  for (const char c : text) crlf.append(c == '\n' ? "\r" : "").push_back(c);
  return crlf;
}

// Judges allow leaks. What the user has set comes later, and so wins.
std::vector<std::pair<std::string, std::string>> EnvironmentFor(const Program& program) {
  if (!program.environment.empty()) return program.environment;
  return {{"ASAN_OPTIONS", "detect_leaks=0:" + os::Environment("ASAN_OPTIONS")},
          {"LSAN_OPTIONS", "detect_leaks=0:" + os::Environment("LSAN_OPTIONS")}};
}

}  // namespace

os::Path Lab::NewFolder() {
  os::Path folder = runners_.Scratch() / std::to_string(++folders_);
  os::MakeNewFolder(folder);
  return folder;
}

os::Run Lab::RunTool(const CommandLine& command, int job) {
  return runners_.Execute(job, {.command = command,
                                .limits = {.cpu = Seconds(120), .memory = 4096 * kMegabyte},
                                .merge_errors = true});
}

std::optional<JudgedRun> Lab::Run(const Program& program, Board board, Seconds time_limit, int job,
                                  const std::function<bool()>& wanted) {
  std::optional<os::Temporary> folder;
  if (program.own_folder) folder.emplace(NewFolder());
  const std::string input = InputFor(program, board);
  os::Run run =
      runners_.Execute(job, {.command = program.command,
                             .input = input,
                             .limits = {.cpu = time_limit,
                                        .memory = program.memory.value_or(conditions.memory_limit),
                                        .stack = program.stack.value_or(conditions.memory_limit)},
                             .folder = folder ? folder->Where() : os::Path(),
                             .environment = EnvironmentFor(program),
                             .wanted = wanted});
  if (run.ending == os::Ending::kCancelled) return std::nullopt;
  return Judge(std::move(board), std::move(run), conditions.reading, wanted);
}

std::vector<JudgedRun> Lab::RunAll(const std::vector<std::pair<Program, Board>>& runs,
                                   Seconds time_limit) {
  std::vector<JudgedRun> results(runs.size());
  workers.ForEach(runs.size(), [&](const Workers::Task& task) {
    const auto& [program, board] = runs[task.index];
    results[task.index] = Run(program, board, time_limit, task.job).value();
  });
  return results;
}

}  // namespace saintly::stress
