// Times the command against the baseline, and checks every answer. See docs/performance.md.

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <string>
#include <vector>

#include "bench/timing.hpp"
#include "cli/parser.hpp"
#include "engine/paths.hpp"
#include "generate/kinds.hpp"
#include "os/files.hpp"
#include "saintly/saintly.hpp"
#include "words/format.hpp"

namespace saintly::bench {
namespace {

constexpr const char* kSaintly = SAINTLY_BINARY_DIR "/saintly";

Program Yardstick(const std::string& name) { return {{SAINTLY_BINARY_DIR "/bench/" + name}}; }

struct Settings {
  std::string seed;
  bool stored = false;  // The boards of bench/boards.
  int laps = 0;
};

std::string Generate(std::string_view kind, generate::Size size, const Settings& settings) {
  std::string path = Format(SAINTLY_BINARY_DIR "/bench/{}x{}.in", size.rows, size.stacks);
  Run({{kSaintly, "generate", std::string(kind), "--rows", std::to_string(size.rows), "--stacks",
        std::to_string(size.stacks), "--seed", settings.seed}},
      "/dev/null", path);
  return path;
}

class GeometricMean {
 public:
  double Add(double value) {
    logs_ += std::log(value);
    ++count_;
    return value;
  }
  double Value() const { return std::exp(logs_ / count_); }

 private:
  double logs_ = 0;
  int count_ = 0;
};

// The default path in full, then the ratio of each other way to run the engine.
void CompareWithBaseline(generate::Size size, const Settings& settings, bool with_others) {
  std::vector<Program> programs = {Yardstick("baseline"), {{kSaintly}}};
  std::string others;
  if (with_others) {
    for (const engine::Path& path : engine::AvailablePaths()) {
      if (path.name == EnginePath()) continue;
      programs.push_back({{kSaintly}, std::string(path.name)});
      others += Format("{:>12}", path.name);
    }
    programs.push_back(Yardstick("submission"));
    others += "  submission";
  }
  Print(Format("\n{}x{}, {}, best of {}\n{:<16}{:>12}{:>12}{:>9}{:>9}{}\n", size.rows, size.stacks,
               settings.stored ? "the stored boards" : "seed " + settings.seed, settings.laps,
               "kind", "baseline ms", "saintly ms", "ratio", "peak MB", others));
  std::vector<GeometricMean> means(programs.size());
  for (const generate::Kind& kind : generate::BenchmarkKinds()) {
    const std::string stem = Format(SAINTLY_SOURCE_DIR "/bench/boards/{}", kind.name);
    const std::vector<Timing> times =
        settings.stored ? Race(programs, stem + ".in", settings.laps, stem + ".ans")
                        : Race(programs, Generate(kind.name, size, settings), settings.laps);
    const auto ratio = [&](std::size_t i) {
      return means[i].Add(times[0].milliseconds / times[i].milliseconds);
    };
    Print(Format("{:<16}{:12.1f}{:12.2f}{:8.1f}x{:9.1f}", kind.name, times[0].milliseconds,
                 times[1].milliseconds, ratio(1), times[1].megabytes));
    for (std::size_t i = 2; i < programs.size(); ++i) Print(Format("{:11.1f}x", ratio(i)));
    Print("\n");
  }
  Print(Format("{:<40}{:8.1f}x{:9}", "geometric mean", means[1].Value(), ""));
  for (std::size_t i = 2; i < programs.size(); ++i) Print(Format("{:11.1f}x", means[i].Value()));
  Print("\n");
}

void Scaling(const Settings& settings) {
  Print(Format("\nTen times the rows, seed {}\n{:<16}{:>12}{:>12}{:>9}{:>9}\n", settings.seed,
               "kind", "2000x20 ms", "20000x20 ms", "factor", "peak MB"));
  const std::string answer = SAINTLY_BINARY_DIR "/bench/answer.txt";
  for (const generate::Kind& kind : generate::BenchmarkKinds()) {
    const auto time = [&](int rows) {
      const std::string board = Generate(kind.name, {rows, 20}, settings);
      Run(Yardstick("baseline"), board, answer);
      return Race({{{kSaintly}}}, board, settings.laps, answer)[0];
    };
    const Timing low = time(2000);
    const Timing high = time(20000);
    Print(Format("{:<16}{:12.2f}{:12.1f}{:8.1f}x{:9.1f}\n", kind.name, low.milliseconds,
                 high.milliseconds, high.milliseconds / low.milliseconds, high.megabytes));
  }
}

void StartUp() {
  const std::string sample = SAINTLY_SOURCE_DIR "/data/samples/1";
  Program empty = Yardstick("empty");
  empty.answers = false;
  const std::vector<Timing> times =
      Race({empty, {{kSaintly}}, {{kSaintly, "solve", sample + ".in"}}}, sample + ".in", 500,
           sample + ".ans");
  Print(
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
  Print(Format("Uniform {}x{} through the library: {:.0f} games a second, {:.1f}x the reference\n",
               size.rows, size.stacks, rates[0], rates[0] / rates[1]));
}

int Benchmark(const cli::Arguments& arguments) {
  Settings settings{arguments.Text("--seed").value_or("1"), arguments.Has("--stored"),
                    static_cast<int>(arguments.Integer("--laps", 1, 1000).value_or(7))};
  Print(Format("saintly {} ({})\n", Version(), EnginePath()));
  CompareWithBaseline({2000, 20}, settings, true);
  if (arguments.Has("--quick")) return 0;
  Scaling(settings);
  if (arguments.Has("--long")) CompareWithBaseline({2000, 200}, {settings.seed, false, 1}, false);
  StartUp();
  SmallBoards({3, 3});
  SmallBoards({8, 5});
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
      .parameters = {{"--seed", "S"}, {"--stored"}, {"--laps", "N"}, {"--quick"}, {"--long"}},
      .examples = {},
      .run = saintly::bench::Benchmark};
  try {
    return command.run(cli::Parse(command, {argv + 1, argv + argc}));
  } catch (const cli::UsageError& error) {
    saintly::PrintError(saintly::Format(
        "{}\nUsage: scripts/bench [--seed S | --stored] [--laps N] [--quick | --long]\n",
        error.what()));
  } catch (const std::exception& error) {
    saintly::PrintError(saintly::Format("benchmark: {}\n", error.what()));
  }
  return cli::kTrouble;
}
