#include "judge/judge.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <thread>

#include "os/files.hpp"
#include "saintly/text.hpp"

namespace saintly::judge {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kMostBuildBytes = 2048 * kMegabyte;
const os::Limits kToolLimits{.cpu = Seconds(120), .memory = 4096 * kMegabyte};

std::string InputFor(const Program& program, const Board& board) {
  std::string text = ToText(board);
  if (!program.crlf) return text;
  std::string crlf;
  for (const char c : text) crlf.append(c == '\n' ? "\r" : "").push_back(c);
  return crlf;
}

// Judges allow leaks. What the user has set comes later, and so wins.
os::Variables EnvironmentFor(const Program& program) {
  os::Variables variables;
  for (const char* const name : {"ASAN_OPTIONS", "LSAN_OPTIONS"}) {
    variables.emplace_back(name, "detect_leaks=0:" + os::Environment(name));
  }
  variables.insert(variables.end(), program.environment.begin(), program.environment.end());
  return variables;
}

// Lets a command that was typed in the user's folder run in another.
void Relocate(os::Request& request, const std::string& file_io) {
  for (std::string& word : request.command) {
    std::error_code absent;
    const bool is_ours = word == file_io + ".in" || word == file_io + ".out";
    if (!is_ours && fs::exists(word, absent)) word = fs::absolute(word).string();
  }
  if (os::Environment("CLASSPATH").empty()) {
    request.environment.emplace_back("CLASSPATH", fs::current_path().string());
  }
}

// Returns 0 for all but a plain file. A link could make us read what the program may not.
std::int64_t PlainFileSize(const os::Path& file) {
  std::error_code error;
  if (!fs::is_regular_file(fs::symlink_status(file, error))) return 0;
  const std::uintmax_t size = fs::file_size(file, error);
  return error ? 0 : static_cast<std::int64_t>(size);
}

// Each entry counts for at least a block, so that empty files cannot fill a disk either.
bool HoldsMoreThan(const os::Path& folder, std::int64_t bytes) {
  constexpr std::int64_t kBlock = 4096;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (; !error && entry != end(entry) && bytes >= 0; entry.increment(error)) {
    bytes -= std::max(PlainFileSize(*entry), kBlock);
  }
  return bytes < 0;
}

// A compiler deletes its files when it fails, so then only its message shows that the disk was
// full.
void ThrowIfDiskWasFull(const os::Run& run, const os::Path& folder) {
  const auto complains = [&](std::string_view words) {
    return run.output.find(words) != std::string::npos ||
           run.errors.find(words) != std::string::npos;
  };
  std::error_code unknown;
  const std::uintmax_t room = fs::space(folder, unknown).available;
  const bool is_full = room < kMegabyte || (room < kMostBuildBytes && complains("o space left on"));
  if (!is_full && !complains("isk quota exceeded")) return;
  throw os::Error(os::Action::kWrite, os::TemporaryFolder(),
                  std::make_error_code(std::errc::no_space_on_device));
}

void TakeAnswerFrom(const os::Path& file, os::Run& run) {
  const std::int64_t size = PlainFileSize(file);
  if (size > os::kMostOutput) {
    run.ending = os::Ending::kOutputLimit;
    fs::resize_file(file, os::kMostOutput + 1);
  }
  if (size > 0 || run.ending != os::Ending::kOutputLimit) {
    run.output = size > 0 ? os::ReadFile(file) : "";
  }
}

std::map<std::string, std::string> FilesWritten(const os::Path& folder, const std::string& input) {
  std::map<std::string, std::string> files;
  for (const os::Path& file : os::EntriesOrNone(folder)) {
    const std::int64_t size = PlainFileSize(file);
    if (size > os::kMostOutput) continue;
    std::string text = size > 0 ? os::ReadFile(file) : "";
    if (text != input) files[file.filename().string()] = std::move(text);
  }
  return files;
}

}  // namespace

SharedFolder Judge::NewFolder(const SharedFolder& parent) {
  const os::Path folder =
      (parent ? parent->Where() : runners_.Scratch()) / std::to_string(++folders_);
  os::MakeNewFolder(folder);
  return std::make_shared<os::Temporary>(folder);
}

Sandbox Judge::SandboxWith(const Installation& tools) {
  const std::lock_guard lock(mutex_);
  return sandboxes_.try_emplace(tools.paths, tools, secrets_, runners_.Scratch()).first->second;
}

bool Judge::ConfinesWrites() {
  if (!confines_writes_) {
    const SharedFolder own = NewFolder();
    const SharedFolder other = NewFolder();
    const os::Path file = other->Where() / "file";
    os::WriteFile(file, "");
    confines_writes_ =
        !runners_.Allows(0, Sandbox().ConfinementTo(own->Where()), os::Access::kWrite, file);
  }
  return *confines_writes_;
}

bool Judge::Hides(const os::Path& secret_file) {
  const SharedFolder own = NewFolder();
  const os::Confinement confinement = SandboxWith({}).ConfinementTo(own->Where());
  return !runners_.Allows(0, confinement, os::Access::kRead, secret_file);
}

os::Run Judge::Ask(const CommandLine& command, int job) {
  const std::lock_guard lock(mutex_);
  if (!answers_.contains(command)) {
    answers_[command] = Compile({command}, {}, job, [] { return true; });
  }
  return answers_[command];
}

os::Run Judge::Compile(const Program& compiler, const os::Path& working_folder, int job,
                       const Wanted& wanted) {
  os::Run run = Execute({.command = compiler.command,
                         .limits = kToolLimits,
                         .folder = working_folder,
                         .environment = {{"LANGUAGE", "en"}},
                         .merge_errors = true,
                         .wanted = wanted},
                        compiler, compiler.build ? compiler.build->Where() : os::Path(),
                        kMostBuildBytes, job);
  if (!run.Succeeded()) ThrowIfDiskWasFull(run, runners_.Scratch());
  return run;
}

// Every process that the judge starts comes through here.
os::Run Judge::Execute(os::Request request, const Program& program, const os::Path& own_folder,
                       std::int64_t most_bytes, int job) {
  // We read the tools' messages, so they must have no colours, even under the user's FORCE_COLOR.
  request.environment.insert(request.environment.end(),
                             {{"NO_COLOR", "1"}, {"PYTHON_COLORS", "0"}});
  if (!program.sandbox) return runners_.Execute(job, request);
  program.sandbox->Confine(request, own_folder);
  request.limits.file = most_bytes + 1;
  request.wanted = [&, wanted = request.wanted] {
    return wanted() && !HoldsMoreThan(own_folder, most_bytes);
  };
  os::Run run = runners_.Execute(job, request);
  if (HoldsMoreThan(own_folder, most_bytes)) run.ending = os::Ending::kDiskLimit;
  program.sandbox->HidePrivatePaths(run.output);
  program.sandbox->HidePrivatePaths(run.errors);
  return run;
}

std::optional<JudgedRun> Judge::Run(const Program& program, Board board, Seconds time_limit,
                                    int job, const Wanted& wanted) {
  const std::string& file_io = conditions.file_io;
  const bool is_experiment = !program.board_places.empty();
  const bool answers_in_file = !file_io.empty() && !is_experiment;
  const bool needs_folder = !program.runs_in_users_folder || is_experiment || answers_in_file;
  const SharedFolder own = needs_folder ? NewFolder() : nullptr;
  const os::Path folder = own ? own->Where() : os::Path();
  const os::Path answer = folder / (file_io + ".out");
  const std::string input = InputFor(program, board);

  os::Request request{.command = program.command,
                      .limits = {.cpu = time_limit,
                                 .memory = program.memory.value_or(conditions.memory_limit),
                                 .stack = program.stack.value_or(conditions.memory_limit),
                                 .errors_kept = program.errors_kept},
                      .folder = folder,
                      .environment = EnvironmentFor(program),
                      .wanted = [&] {
                        return wanted() &&
                               (!answers_in_file || PlainFileSize(answer) <= os::kMostOutput);
                      }};
  const std::vector<std::string> usual_places = {answers_in_file ? file_io + ".in" : ""};
  for (const std::string& place : is_experiment ? program.board_places : usual_places) {
    if (place.empty()) {
      request.input = input;
    } else {
      os::WriteFile(folder / place, input);
    }
  }
  if (own && program.runs_in_users_folder) Relocate(request, file_io);

  os::Run run = Execute(std::move(request), program, folder, kMostFolderBytes, job);
  if (answers_in_file) TakeAnswerFrom(answer, run);
  if (answers_in_file && program.sandbox) program.sandbox->HidePrivatePaths(run.output);
  if (run.ending == os::Ending::kCancelled) return std::nullopt;
  auto judged = JudgeRun(std::move(board), std::move(run), conditions.reading, wanted);
  if (judged && own && IsMistake(judged->verdict)) ThrowIfDiskWasFull(judged->run, folder);
  if (judged && is_experiment) judged->files = FilesWritten(folder, input);
  return judged;
}

Reached Judge::Try(const Program& program, const Schedule& schedule) {
  const std::size_t most_waiting = 32 * conditions.jobs;  // Each run may hold a huge output.
  const Seconds limit = schedule.time_limit.value_or(conditions.time_limit);
  RunLog& log = logs_[program.command];
  Reached reached{schedule.skipped, std::nullopt};
  std::mutex mutex;
  std::map<std::size_t, JudgedRun> waiting;  // These runs wait for the ones before them.
  std::atomic<bool> stopped = false;
  const auto is_waiting = [&](std::size_t index) {
    const std::lock_guard lock(mutex);
    return waiting.contains(index);
  };

  workers.FindFirst(schedule.boards.count - schedule.skipped, [&](const Workers::Task& task) {
    const std::size_t index = schedule.skipped + task.index;
    const auto in_time = [&] {
      return index < schedule.required || Clock::now() < schedule.deadline;
    };
    const auto wanted = [&] {
      return !stopped && task.wanted() && (schedule.finish_runs || in_time());
    };
    if (stopped || !in_time()) return true;
    auto judged = Run(program, schedule.boards.board(index), limit, task.job, wanted);
    if (!judged) return true;
    judged->board_name = schedule.boards.name(index);

    std::unique_lock lock(mutex);
    waiting.emplace(index, std::move(*judged));
    while (!stopped && waiting.contains(reached.tried)) {
      JudgedRun next = std::move(waiting.extract(reached.tried++).mapped());
      log.Add(next, schedule.near_copies);
      stopped = schedule.stop_at(next);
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

std::optional<Difference> Judge::Compare(const Comparison& comparison) {
  const auto run_both = [&](const Board& board) {
    Difference runs;
    workers.ForEach(2, [&](const Workers::Task& task) {
      const bool is_variant = task.index == 1;
      const Program& program = is_variant ? comparison.variant : comparison.original;
      (is_variant ? runs.variant : runs.original) =
          Run(program, board, comparison.time_limit, task.job).value();
    });
    return runs;
  };
  const Comparison::Relation& alike = comparison.alike;
  for (const Board& board : comparison.boards) {
    Difference first = run_both(board);
    bool holds =
        !alike(first.original, first.variant) && comparison.counts(first.original, first.variant);
    for (int i = 0; holds && i < comparison.repeats; ++i) {
      const Difference again = run_both(board);
      holds = alike(first.original, again.original) && alike(first.variant, again.variant);
    }
    if (holds) return first;
  }
  return std::nullopt;
}

Seconds Judge::PatienceWith(const Program& program) {
  const Seconds usual = LogOf(program).slowest_on_small;
  return std::min(usual == Seconds(0) ? Seconds(1) : Seconds(0.2) + 5 * usual,
                  conditions.time_limit);
}

}  // namespace saintly::judge
