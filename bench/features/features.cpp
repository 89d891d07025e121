// Times every subcommand, and the main calls of C++ and Python, beside an earlier build. See
// docs/performance.md.

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <future>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "bench/timing.hpp"
#include "cli/command.hpp"
#include "generate/random.hpp"
#include "os/files.hpp"
#include "saintly/saintly.hpp"
#include "words/say.hpp"

namespace saintly::bench {
namespace {

namespace fs = std::filesystem;
using cli::Words;

// A Side is a folder that scripts/bench has filled with one build's `saintly`, `c++` and `python`.
using Side = std::string;

constexpr const char* kOutput = "output.txt";

// Plays five laps, or fewer once they have taken two seconds.
template <class Lap>
void Repeat(Lap lap) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  for (int laps = 0; laps < 5 && std::chrono::steady_clock::now() < end; ++laps) lap();
}

void PrintRow(std::string_view name, const std::vector<Timing>& times) {
  os::Print(Format("{:<34}{:12.4f}", name, times[0].milliseconds));
  if (times.size() > 1) {
    const double other = times[1].milliseconds;
    os::Print(Format("{:12.4f}{:9.2f}x", other, other / times[0].milliseconds));
  }
  os::Print("\n");
}

// A subcommand that must find a fault, or that talks on standard error, runs in one of these
// scripts.
constexpr const char* kFindsFault = R"("$0" "$@"; [ $? = 1 ])";
constexpr const char* kQuietly = R"(exec "$0" "$@" 2>/dev/null)";

Timing RunCommand(const Side& side, const Words& arguments, const char* script) {
  Words words = {side + "/saintly"};
  if (script) words.insert(words.begin(), {"/bin/sh", "-c", script});
  words.insert(words.end(), arguments.begin(), arguments.end());
  return Run({words}, "/dev/null", kOutput);
}

void TimeBrief(const std::vector<Side>& sides, std::string_view name, const Words& arguments,
               const char* script = nullptr) {
  std::vector<Timing> best(sides.size());
  Repeat([&] {
    for (std::size_t i = 0; i < sides.size(); ++i)
      best[i].AddRun(RunCommand(sides[i], arguments, script));
  });
  PrintRow(name, best);
}

// Runs a subcommand once, with a fresh folder for its files. Returns when it first printed.
std::vector<Timing> TimeLong(const std::vector<Side>& sides, std::string_view name, Words arguments,
                             const char* script = nullptr) {
  arguments.insert(arguments.end(), {"-o", "saved"});
  std::vector<Timing> firsts;
  std::vector<Timing> ends;
  for (const Side& side : sides) {
    fs::remove_all("saved");
    fs::create_directory("saved");
    fs::resize_file(kOutput, 0);
    const auto start = std::chrono::steady_clock::now();
    auto run = std::async(std::launch::async, RunCommand, side, arguments, script);
    while (run.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
      if (fs::file_size(kOutput) > 0) break;
    }
    const std::chrono::duration<double, std::milli> wait = std::chrono::steady_clock::now() - start;
    firsts.push_back({wait.count()});
    ends.push_back(run.get());
  }
  PrintRow(name, ends);
  return firsts;
}

// Runs each side's timer of calls, which prints lines of milliseconds and a name.
void TimeCalls(const std::vector<Side>& sides, const std::string& language, const Words& board) {
  std::map<std::string, std::vector<Timing>> rows;
  Repeat([&] {
    for (std::size_t i = 0; i < sides.size(); ++i) {
      Words words = board;
      words.insert(words.begin(), sides[i] + "/" + language);
      if (!fs::exists(words[0])) continue;
      Run({words}, "/dev/null", kOutput);
      std::istringstream lines(os::ReadFile(kOutput));
      Timing call;
      for (std::string name; std::getline(lines >> call.milliseconds, name);) {
        std::vector<Timing>& row = rows[language + name];
        row.resize(std::max(row.size(), i + 1));
        row[i].AddRun(call);
      }
    }
  });
  for (const auto& [name, row] : rows) PrintRow(name, row);
}

// Writes a board, its answer, and an answer whose last score is wrong. Returns the board's seed.
int WriteGame(generate::Size size, int seed) {
  for (;; ++seed) {
    const Board board = GenerateBoard("uniform", size.rows, size.stacks, seed);
    Transcript rounds = Referee(board);
    if (rounds.empty()) continue;
    os::WriteFile("board.txt", ToText(board));
    os::WriteFile("right.txt", ToText(rounds));
    ++rounds.back().score;
    os::WriteFile("wrong.txt", ToText(rounds));
    return seed;
  }
}

void TimeSize(const std::vector<Side>& sides, generate::Size size, int first_seed, bool judges) {
  const std::string seed = std::to_string(WriteGame(size, first_seed));
  const std::string rows = std::to_string(size.rows);
  const std::string stacks = std::to_string(size.stacks);
  os::Print(Format("\n{:<34}{:>12}", Format("uniform {}x{}, seed {}", rows, stacks, seed), "ms"));
  os::Print(sides.size() > 1 ? Format("{:>12}{:>10}\n", "other ms", "vs other") : "\n");
  TimeBrief(sides, "solve", {"solve", "board.txt"});
  TimeBrief(sides, "check, right", {"check", "board.txt", "right.txt"});
  TimeBrief(sides, "check, wrong", {"check", "board.txt", "wrong.txt"}, kFindsFault);
  TimeBrief(sides, "explain", {"explain", "board.txt"});
  TimeBrief(sides, "explain --round 1", {"explain", "board.txt", "--round", "1"});
  TimeBrief(sides, "replay", {"replay", "board.txt", "-o", "-"});
  TimeBrief(sides, "generate",
            {"generate", "uniform", "--rows", rows, "--stacks", stacks, "--seed", seed});
  TimeBrief(sides, "validate", {"validate", "board.txt"});
  TimeBrief(sides, "search --width 1", {"search", "board.txt", "--width", "1", "--json"}, kQuietly);
  TimeBrief(sides, "readings", {"readings"});
  TimeBrief(sides, "submission --fast", {"submission", "--fast"});
  for (const char* language : {"c++", "python"}) TimeCalls(sides, language, {rows, stacks, seed});
  if (!judges) return;

  const auto bounded = [&](Words words) {
    words.insert(words.end(), {"--max-rows", rows, "--max-stacks", stacks});
    return words;
  };
  const std::string right = SAINTLY_SOURCE_DIR "/solutions/plain.cpp";
  const std::string wrong = SAINTLY_SOURCE_DIR "/examples/wrong_solution.cpp";
  const std::string mending = size.rows < contest::kMaxRows ? "0" : "60";
  TimeLong(sides, "package", bounded({"package", "--seed", seed}));
  PrintRow(
      "stress, to its first output",
      TimeLong(sides, "stress, to its end",
               bounded({"stress", wrong, "--seed", seed, "--edit-seconds", mending}), kFindsFault));
  PrintRow("grade, to its first output",
           TimeLong(sides, "grade, to its end",
                    bounded({"grade", right, wrong, "fast.cpp", "--edit-seconds", mending}),
                    kFindsFault));
}

int TimeFeatures(const cli::Arguments& arguments) {
  constexpr int kMostSeed = 1'000'000;
  const auto seed = static_cast<int>(
      arguments.Integer("--seed", 1, kMostSeed).value_or(std::random_device()() % kMostSeed + 1));
  const std::vector<Side> sides = arguments.Words("SIDE");
  const os::Temporary scratch = os::Temporary::Scratch();
  fs::current_path(scratch.Where());
  RunCommand(sides.at(0), {"submission", "--fast"}, nullptr);
  fs::copy_file(kOutput, "fast.cpp");
  TimeSize(sides, {20, 10}, seed, true);
  TimeSize(sides, {}, seed, !arguments.Has("--quick"));
  return 0;
}

}  // namespace
}  // namespace saintly::bench

int main(int argc, char** argv) {
  namespace cli = saintly::cli;
  const cli::Command command{
      .summary = "",
      .usage = {},
      .description = "",
      .parameters = {{.name = "SIDE", .many = true}, {"--seed", "S"}, {"--quick"}},
      .examples = {},
      .run = saintly::bench::TimeFeatures};
  try {
    return command.run(cli::Parse(command, {argv + 1, argv + argc}));
  } catch (const std::exception& error) {
    saintly::os::PrintError(saintly::Format("features: {}\n", error.what()));
    return cli::kTrouble;
  }
}
