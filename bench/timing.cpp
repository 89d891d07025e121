// The only file here that knows the system. os::Runners guards and watches a program, which would
// show in runs that take two milliseconds.

#include "bench/timing.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <stdexcept>

#include "os/error.hpp"
#include "os/files.hpp"
#include "words/say.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it.

namespace saintly::bench {
namespace {

#ifdef __APPLE__
constexpr double kResidentUnitsPerMegabyte = 1 << 20;
#else
constexpr double kResidentUnitsPerMegabyte = 1 << 10;
#endif

double Milliseconds(timeval time) {
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

}  // namespace

void Timing::AddRun(const Timing& run) {
  milliseconds = std::min(milliseconds, run.milliseconds);
  megabytes = std::max(megabytes, run.megabytes);
}

Timing Run(const Program& program, const std::string& input, const std::string& output,
           Clock clock) {
  std::vector<std::string> words = program.words;
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  std::string setting = "SAINTLY_PATH=" + program.path;
  std::vector<char*> environment = {setting.data(), nullptr};

  // Opened here, so that emptying the last output is not timed.
  const int in = open(input.c_str(), O_RDONLY | O_CLOEXEC);
  if (in < 0) throw os::Error(os::Action::kOpen, input);
  const int out = open(output.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (out < 0) throw os::Error(os::Action::kWrite, output);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);

  pid_t child = 0;
  int status = -1;
  rusage usage{};
  const auto start = std::chrono::steady_clock::now();
  if (posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(),
                  program.path.empty() ? environ : environment.data()) == 0) {
    wait4(child, &status, 0, &usage);
  }
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&actions);
  close(in);
  close(out);
  if (status != 0) throw std::runtime_error(Format("{} failed on {}", words[0], input));
  const double cpu = Milliseconds(usage.ru_utime) + Milliseconds(usage.ru_stime);
  return {clock == Clock::kCpu ? cpu : time.count(),
          static_cast<double>(usage.ru_maxrss) / kResidentUnitsPerMegabyte};
}

std::vector<Timing> Race(const std::vector<Program>& programs, const std::string& board, int laps,
                         Clock clock, const std::string& answer) {
  const std::string output = SAINTLY_BINARY_DIR "/bench/output.txt";
  std::optional<std::string> expected;
  if (!answer.empty()) expected = os::ReadFile(answer);
  std::vector<Timing> best(programs.size());
  for (int lap = 0; lap < laps; ++lap) {
    for (std::size_t i = 0; i < programs.size(); ++i) {
      best[i].AddRun(Run(programs[i], board, output, clock));
      if (!programs[i].answers) continue;
      if (!expected) expected = os::ReadFile(output);
      if (os::ReadFile(output) != *expected) {
        throw std::runtime_error(
            Format("{} gave a wrong answer on {}", programs[i].words[0], board));
      }
    }
  }
  return best;
}

}  // namespace saintly::bench
