#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <map>
#include <mutex>
#include <thread>

#include "os/files.hpp"
#include "os/temporary.hpp"
#include "saintly/text.hpp"
#include "judge/judge.hpp"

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
  std::vector<std::pair<std::string, std::string>> variables = {
      {"ASAN_OPTIONS", "detect_leaks=0:" + os::Environment("ASAN_OPTIONS")},
      {"LSAN_OPTIONS", "detect_leaks=0:" + os::Environment("LSAN_OPTIONS")}};
  variables.insert(variables.end(), program.environment.begin(), program.environment.end());
  return variables;
}

// Lets a command that was typed in the user's folder run in another.
void Relocate(os::Request& request, const std::string& file_io) {
  for (std::string& word : request.command) {
    std::error_code absent;
    const bool is_ours = word == file_io + ".in" || word == file_io + ".out";
    if (!is_ours && std::filesystem::exists(word, absent)) {
      word = std::filesystem::absolute(word).string();
    }
  }
  if (os::Environment("CLASSPATH").empty()) {
    request.environment.emplace_back("CLASSPATH", std::filesystem::current_path().string());
  }
}

}  // namespace

os::Path Lab::NewFolder() {
  os::Path folder = runners_.Scratch() / std::to_string(++folders_);
  os::MakeNewFolder(folder);
  return folder;
}

os::Run Lab::RunTool(const CommandLine& command, int job, const Wanted& wanted,
                     const os::Path& folder) {
  return runners_.Execute(job, {.command = command,
                                .limits = {.cpu = Seconds(120), .memory = 4096 * kMegabyte},
                                .folder = folder,
                                .environment = {{"LANGUAGE", "en"}},
                                .merge_errors = true,
                                .wanted = wanted});
}

os::Run Lab::Execute(const Program& program, std::string_view input, const os::Path& folder,
                     Seconds time_limit, int job, const Wanted& wanted) {
  os::Request request{.command = program.command,
                      .input = input,
                      .limits = {.cpu = time_limit,
                                 .memory = program.memory.value_or(conditions.memory_limit),
                                 .stack = program.stack.value_or(conditions.memory_limit)},
                      .folder = folder,
                      .environment = EnvironmentFor(program),
                      .wanted = wanted};
  if (!program.own_folder && !folder.empty()) Relocate(request, conditions.file_io);
  return runners_.Execute(job, request);
}

os::Run Lab::ExecuteOnFiles(const Program& program, std::string_view input, const os::Path& folder,
                            Seconds time_limit, int job, const Wanted& wanted) {
  os::WriteFile(folder / (conditions.file_io + ".in"), input);
  const os::Path answer = folder / (conditions.file_io + ".out");
  const auto size = [&]() -> std::int64_t {
    std::error_code no_file;
    const auto bytes = std::filesystem::file_size(answer, no_file);
    return no_file ? 0 : bytes;
  };
  os::Run run = Execute(program, "", folder, time_limit, job,
                        [&] { return size() <= os::kMostOutput && wanted(); });
  if (size() > os::kMostOutput) {
    run.ending = os::Ending::kOutputLimit;
    std::filesystem::resize_file(answer, os::kMostOutput + 1);
  }
  if (size() > 0 || run.ending != os::Ending::kOutputLimit) {
    run.output = size() > 0 ? os::ReadFile(answer) : "";
  }
  return run;
}

std::optional<JudgedRun> Lab::Run(const Program& program, Board board, Seconds time_limit, int job,
                                  const Wanted& wanted) {
  const bool on_files = !conditions.file_io.empty();
  std::optional<os::Temporary> own;
  if (program.own_folder || on_files) own.emplace(NewFolder());
  const os::Path folder = own ? own->Where() : os::Path();
  const std::string input = InputFor(program, board);
  os::Run run = on_files ? ExecuteOnFiles(program, input, folder, time_limit, job, wanted)
                         : Execute(program, input, folder, time_limit, job, wanted);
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


Tester::Reached Tester::Try(const Trial& trial) {
  const std::size_t most_waiting = 32 * lab_.conditions.jobs;  // Each may hold a huge output.
  Reached reached{trial.skipped, std::nullopt};
  std::mutex mutex;
  std::map<std::size_t, JudgedRun> waiting;  // For the runs before them.
  std::atomic<bool> stopped = false;
  const Seconds limit = trial.time_limit.value_or(lab_.conditions.time_limit);
  const auto is_waiting = [&](std::size_t index) {
    const std::lock_guard lock(mutex);
    return waiting.contains(index);
  };

  lab_.workers.FindFirst(trial.series.count - trial.skipped, [&](const Workers::Task& task) {
    const std::size_t index = trial.skipped + task.index;
    const auto in_time = [&] { return index < trial.required || Clock::now() < trial.deadline; };
    const auto wanted = [&] {
      return !stopped && task.wanted() && (trial.finish_runs || in_time());
    };
    if (stopped || !in_time()) return true;
    auto judged = lab_.Run(program_, trial.series.board(index), limit, task.job, wanted);
    if (!judged) return true;
    judged->board_name = trial.series.name(index);

    std::unique_lock lock(mutex);
    waiting.emplace(index, std::move(*judged));
    while (!stopped && waiting.contains(reached.tried)) {
      JudgedRun next = std::move(waiting.extract(reached.tried++).mapped());
      log_.Add(next, trial.near_copies);
      stopped = trial.stop_at(next);
      if (stopped) reached.found = std::move(next);
    }
    const bool crowded = waiting.size() > most_waiting;
    lock.unlock();
    while (crowded && wanted() && in_time() && is_waiting(index)) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return stopped.load();
  });
  return reached;
}

Seconds Tester::Patience() const {
  const Seconds usual = log_.slowest_on_small;
  return std::min(usual == Seconds(0) ? Seconds(1) : Seconds(0.2) + 5 * usual,
                  lab_.conditions.time_limit);
}

}  // namespace saintly::stress
