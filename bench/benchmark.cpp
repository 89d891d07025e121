// Times the command against the baseline, and checks every answer. See docs/performance.md.

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "bench/slow_boards.hpp"
#include "bench/table.hpp"
#include "bench/timing.hpp"
#include "cli/command.hpp"
#include "engine/paths.hpp"
#include "generate/kinds.hpp"
#include "os/files.hpp"
#include "saintly/saintly.hpp"
#include "words/say.hpp"

namespace saintly::bench {
namespace {

constexpr const char* kSaintly = SAINTLY_BINARY_DIR "/bench/ours";
constexpr const char* kOther = SAINTLY_BINARY_DIR "/bench/other";

// A program starts sooner from a fresh copy than from a file that a linker wrote, as the system
// caches the copy in larger pieces. So both sides of a race are copies.
void Copy(const std::string& from, const std::string& to) {
  std::filesystem::remove(to);
  std::filesystem::copy_file(from, to);
}

Program Yardstick(const std::string& name) { return {{SAINTLY_BINARY_DIR "/bench/" + name}}; }

struct Settings {
  int seed = 1;
  int seeds = 1;
  bool stored = false;  // The boards of bench/boards, in place of any seed's.
  int laps = 0;
  bool against = false;  // Another saintly is in the race.
  Clock clock = Clock::kWall;
};

std::string Generate(std::string_view kind, generate::Size size, int seed) {
  std::string path = Format(SAINTLY_BINARY_DIR "/bench/{}x{}.in", size.rows, size.stacks);
  Run({{kSaintly, "generate", std::string(kind), "--rows", std::to_string(size.rows), "--stacks",
        std::to_string(size.stacks), "--seed", std::to_string(seed)}},
      "/dev/null", path);
  return path;
}

Program OnThreads(const char* saintly, int threads, const std::string& path = "") {
  return {{saintly, "--threads", std::to_string(threads)}, path};
}

// An early release has one thread, and no option for it.
Program OtherOnThreads(int threads, const std::string& path) {
  static const bool has_option = [] {
    const std::string help = SAINTLY_BINARY_DIR "/bench/help.txt";
    Run({{kOther, "solve", "--help"}}, "/dev/null", help);
    return os::ReadFile(help).find("--threads") != std::string::npos;
  }();
  return has_option ? OnThreads(kOther, threads, path) : Program{{kOther}, path};
}

// The programs of a race, the baseline first and then ours, and the ratios to show. A column that
// names a path has one thread, as the baseline has. That of two threads is on the default path.
struct Field {
  Field(const Settings& settings, bool with_others) {
    const std::string usual(EnginePath());
    Add(usual, usual, 1, settings);
    if (settings.clock == Clock::kWall) Add("2 threads", usual, 2, settings);
    if (!with_others) return;
    for (const engine::CodePath& path : engine::AvailablePaths()) {
      if (path.name != usual) Add(std::string(path.name), std::string(path.name), 1, settings);
    }
    ratios.push_back({"submission", 0, programs.size()});
    programs.push_back(Yardstick("submission"));
  }

  void Add(const std::string& heading, const std::string& path, int threads,
           const Settings& settings) {
    const std::size_t ours = programs.size();
    programs.push_back(OnThreads(kSaintly, threads, path));
    ratios.push_back({heading, 0, ours});
    if (!settings.against) return;
    programs.push_back(OtherOnThreads(threads, path));
    ratios.push_back({"vs other", ours + 1, ours});
  }

  std::vector<Program> programs = {Yardstick("baseline")};
  std::vector<Ratio> ratios;
};

using Races = std::vector<std::vector<Timing>>;

Races RaceStored(const Field& field, std::string_view name, const Settings& settings) {
  const std::string stem = Format(SAINTLY_SOURCE_DIR "/bench/boards/{}", name);
  return {Race(field.programs, stem + ".in", settings.laps, settings.clock, stem + ".ans")};
}

Races RaceKind(const Field& field, std::string_view kind, generate::Size size,
               const Settings& settings) {
  if (settings.stored) return RaceStored(field, kind, settings);
  Races races;
  for (int seed = settings.seed; seed < settings.seed + settings.seeds; ++seed) {
    races.push_back(
        Race(field.programs, Generate(kind, size, seed), settings.laps, settings.clock));
  }
  return races;
}

void Compare(generate::Size size, const Settings& settings, bool with_others) {
  const Field field(settings, with_others);
  os::Print(Format(
      "\n{}x{}, {}, best of {}\n", size.rows, size.stacks,
      settings.stored ? "the stored boards"
                      : Format("seeds {} to {}", settings.seed, settings.seed + settings.seeds - 1),
      settings.laps));
  Table table(field.ratios);
  for (const generate::Kind& kind : generate::BenchmarkKinds()) {
    table.PrintKind(kind.name, RaceKind(field, kind.name, size, settings));
  }
  table.PrintSummary();
}

// The boards that were built or found to be slow. They stand beside the mean, and not in it.
void CompareSlow(Settings settings) {
  settings.laps = std::min(settings.laps, 3);
  const Field field(settings, true);
  os::Print(Format("\nSlow boards, 2000x20, best of {}\n", settings.laps));
  Table table(field.ratios);
  for (const generate::Kind& kind : generate::WorstCaseKinds()) {
    table.PrintKind(kind.name, RaceKind(field, kind.name, kind.size, settings));
  }
  for (const std::string name : {"fuses", "climbed-tiles", "searched"}) {
    table.PrintKind(name + ".in", RaceStored(field, name, settings));
  }
}

void Search(const Settings& settings, double seconds) {
  const std::string path = SAINTLY_BINARY_DIR "/bench/searched.in";
  os::Print(Format("\nThe least lead so far, from seed {}\n", settings.seed));
  SearchSlowBoards(Yardstick("baseline"), OnThreads(kSaintly, 1), settings.seed, seconds, path);
  const Field field(settings, false);
  os::Print(Format("\nThe slowest is {}. Timed again, best of {}:\n", path, settings.laps));
  Table(field.ratios)
      .PrintKind("searched.in", {Race(field.programs, path, settings.laps, settings.clock)});
}

// The baseline takes seconds on these, so they get one seed and few laps.
void CompareWide(int stacks, int laps, Settings settings) {
  settings.seeds = 1;
  settings.stored = false;
  settings.laps = std::min(settings.laps, laps);
  Compare({2000, stacks}, settings, false);
}

// Times a low board and a high one. They take turns, so that both meet the machine's drift.
std::array<Timing, 2> RaceHeights(const std::array<std::string, 2>& boards,
                                  const Settings& settings) {
  for (const std::string& board : boards) Run(Yardstick("baseline"), board, board + ".ans");
  std::array<Timing, 2> best;
  for (int turn = 0; turn < 2 * settings.laps; ++turn) {
    const std::string& board = boards[turn % 2];
    best[turn % 2].AddRun(
        Race({OnThreads(kSaintly, 1)}, board, 1, settings.clock, board + ".ans")[0]);
  }
  return best;
}

// One move burns the last stack from its top and from its middle, so that all the coins between the
// two fronts fall in each wave.
std::string TwoFronts(int rows) {
  const auto times = [](int count, std::string_view letters) {
    std::string all;
    for (; count > 0; --count) all += letters;
    return all;
  };
  const int n = rows / 4 - 1;
  const std::array stacks = {times(n, "CE") + times(rows / 2, "A") + "FF",
                             times(n, "FC") + "FF" + times(n, "CF") + "CE",
                             times(n, "BBDD") + "BBCE"};
  std::string text = Format("{} 3\n", rows);
  for (int row = 0; row < rows; ++row)
    text += {stacks[0][row], stacks[1][row], stacks[2][row], '\n'};
  std::string path = Format(SAINTLY_BINARY_DIR "/bench/{}x3.in", rows);
  os::WriteFile(path, text);
  return path;
}

void ScaleTwoFronts(const Settings& settings) {
  const auto [low, high] = RaceHeights({TwoFronts(16'000), TwoFronts(160'000)}, settings);
  os::Print(Format(
      "\nTwo fronts in one stack: {:.1f} ms at 16000 rows, and {:.0f} times that at 160000\n",
      low.milliseconds, high.milliseconds / low.milliseconds));
}

// A taller board is another game, so one seed's factor says little.
void Scaling(const Settings& settings) {
  os::Print(Format("\nTen times the rows, seeds {} to {}\n{:<16}{:>9}{:>9}{:>9}\n", settings.seed,
                   settings.seed + settings.seeds - 1, "kind", "factor", "at most", "peak MB"));
  for (const generate::Kind& kind : generate::BenchmarkKinds()) {
    double mean = 1;
    double most = 0;
    double megabytes = 0;
    for (int seed = settings.seed; seed < settings.seed + settings.seeds; ++seed) {
      const auto [low, high] = RaceHeights(
          {Generate(kind.name, {2000, 20}, seed), Generate(kind.name, {20000, 20}, seed)},
          settings);
      const double factor = high.milliseconds / low.milliseconds;
      mean *= std::pow(factor, 1.0 / settings.seeds);
      most = std::max(most, factor);
      megabytes = std::max(megabytes, high.megabytes);
    }
    os::Print(Format("{:<16}{:8.1f}x{:8.1f}x{:9.1f}\n", kind.name, mean, most, megabytes));
  }
}

void StartUp() {
  const std::string sample = SAINTLY_SOURCE_DIR "/data/samples/1";
  Program empty = Yardstick("empty");
  empty.answers = false;
  const std::vector<Timing> times =
      Race({empty, {{kSaintly}}, {{kSaintly, "solve", sample + ".in"}}}, sample + ".in", 500,
           Clock::kWall, sample + ".ans");
  os::Print(
      Format("\nStart-up: an empty static program {:.2f} ms; 'saintly < sample' {:+.2f} ms; "
             "'saintly solve sample' {:+.2f} ms\n",
             times[0].milliseconds, times[1].milliseconds - times[0].milliseconds,
             times[2].milliseconds - times[0].milliseconds));
}

void SmallBoards(generate::Size size) {
  constexpr int kBoards = 1000;
  std::vector<Board> boards;
  boards.reserve(kBoards);
  for (int seed = 0; seed < kBoards; ++seed) {
    boards.push_back(generate::Generate(*generate::FindKind("uniform"), size, seed));
  }
  std::array<std::vector<Transcript>, 2> games;
  std::array<double, 2> rates{};
  for (int lap = 0; lap < 10; ++lap) {
    const int side = lap % 2;
    const Options options{side == 0 ? Implementation::kEngine : Implementation::kReference};
    games[side].clear();
    const auto start = std::chrono::steady_clock::now();
    for (const Board& board : boards) games[side].push_back(Referee(board, options));
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    rates[side] = std::max(rates[side], kBoards / time.count());
  }
  if (games[0] != games[1]) throw std::runtime_error("the engine and the reference differ");
  os::Print(
      Format("Uniform {}x{} through the library: {:.0f} games a second, {:.1f}x the reference\n",
             size.rows, size.stacks, rates[0], rates[0] / rates[1]));
}

int Benchmark(const cli::Arguments& arguments) {
  const auto number = [&](const char* option, int fallback) {
    return static_cast<int>(arguments.Integer(option, 1, 1'000'000).value_or(fallback));
  };
  const Settings settings{
      number("--seed", 1),        number("--seeds", 3),
      arguments.Has("--stored"),  number("--laps", 7),
      arguments.Has("--against"), arguments.Has("--cpu") ? Clock::kCpu : Clock::kWall};
  Copy(SAINTLY_BINARY_DIR "/saintly", kSaintly);
  if (const auto other = arguments.Text("--against")) Copy(*other, kOther);
  os::Print(
      Format("saintly {} ({}), on one thread unless a column says two\n", Version(), EnginePath()));
  if (arguments.Has("--search")) {
    Search(settings, number("--search", 0));
    return 0;
  }
  Compare({2000, 20}, settings, true);
  CompareSlow(settings);
  if (arguments.Has("--quick")) return 0;
  CompareWide(30, 3, settings);
  CompareWide(64, 1, settings);
  ScaleTwoFronts(settings);
  StartUp();
  SmallBoards({3, 3});
  SmallBoards({8, 5});
  if (!arguments.Has("--long")) return 0;
  CompareWide(200, 1, settings);
  Scaling(settings);
  return 0;
}

}  // namespace
}  // namespace saintly::bench

int main(int argc, char** argv) {
  namespace cli = saintly::cli;
  const cli::Command command{.summary = "",
                             .usage = {},
                             .description = "",
                             .parameters = {{"--seed", "S"},
                                            {"--seeds", "N"},
                                            {"--stored"},
                                            {"--against", "PATH"},
                                            {"--laps", "N"},
                                            {"--cpu"},
                                            {"--search", "SECONDS"},
                                            {"--quick"},
                                            {"--long"}},
                             .examples = {},
                             .run = saintly::bench::Benchmark};
  try {
    return command.run(cli::Parse(command, {argv + 1, argv + argc}));
  } catch (const cli::UsageError& error) {
    saintly::os::PrintError(saintly::Format(
        "{}\nUsage: scripts/bench [--seed S] [--seeds N] [--stored] [--against PATH] [--laps N] "
        "[--cpu] [--quick | --long | --search SECONDS]\n",
        error.what()));
  } catch (const std::exception& error) {
    saintly::os::PrintError(saintly::Format("benchmark: {}\n", error.what()));
  }
  return cli::kTrouble;
}
