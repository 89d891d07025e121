// Measures the search against its targets. docs/search.md has the figures.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string>
#include <vector>

#include "rough_beam.hpp"
#include "saintly/generate.hpp"
#include "saintly/search.hpp"

namespace saintly::bench {
namespace {

struct Settings {
  int first_seed = 1;
  int seeds = 3;
  double seconds = 10;
  int threads = 2;
};

struct Shape {
  Board Make(int seed) const { return GenerateBoard(kind, rows, stacks, seed); }
  void PrintCell() const { std::printf("| `%s` %d×%d ", kind, rows, stacks); }

  const char* kind;
  int rows;
  int stacks;
};

struct Timed {
  SearchResult result;
  double seconds;
};

// No figure comes from a game that is not valid.
Timed TimeSearch(const Board& board, const SearchOptions& options) {
  const auto start = std::chrono::steady_clock::now();
  const SearchResult result = Search(board, options);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  Game game(board);
  for (const Round& round : result.rounds) game.Play(round.move);
  if (game.History() != result.rounds || game.BestMove()) throw std::logic_error("a wrong game");
  return {result, taken.count()};
}

bool MeasureProofs(const Settings& settings) {
  std::puts("| boards | proved best | median, s | longest, s |\n|---|--:|--:|--:|");
  bool met = true;
  for (const Shape shape :
       {Shape{"uniform", 8, 5}, Shape{"uniform", 5, 8}, Shape{"uniform", 4, 10},
        Shape{"uniform", 2, 20}, Shape{"uniform", 1, 40}, Shape{"avalanche", 4, 10},
        Shape{"avalanche", 2, 20}, Shape{"pairs", 4, 10}, Shape{"low-coins", 4, 10}}) {
    // A flat board can take all of the time.
    const int boards = settings.seeds * (shape.rows > 2 ? 10 : 1);
    int proved = 0;
    std::vector<double> times;
    for (int i = 0; i < boards; ++i) {
      const auto [result, seconds] =
          TimeSearch(shape.Make(settings.first_seed + i),
                     {.seconds = settings.seconds, .threads = settings.threads});
      proved += result.proved_best ? 1 : 0;
      times.push_back(seconds);
    }
    std::sort(times.begin(), times.end());
    shape.PrintCell();
    std::printf("| %d of %d | %.3f | %.3f |\n", proved, boards, times[boards / 2], times.back());
    met = met && proved == boards;
  }
  return met;
}

bool MeasureTotals(const Settings& settings) {
  struct Target {
    Shape shape;
    int rough_width;  // 0 where the rough beam is too slow, and the target is kOverReferee.
  };
  constexpr double kOverReferee = 1.07;
  std::puts(
      "\n| board | seed | referee | target | search | over the referee | of the bound | s |\n"
      "|---|--:|--:|--:|--:|--:|--:|--:|");
  bool met = true;
  for (const auto [shape, rough_width] :
       {Target{{"uniform", 20, 10}, 100}, Target{{"avalanche", 20, 10}, 300},
        Target{{"uniform", 100, 20}, 8}, Target{{"uniform", 2000, 20}, 0}}) {
    for (int seed = settings.first_seed; seed < settings.first_seed + settings.seeds; ++seed) {
      const Board board = shape.Make(seed);
      const auto [result, seconds] =
          TimeSearch(board, {.seconds = settings.seconds, .threads = settings.threads});
      const double total = TotalScore(result.rounds);
      const double referee = result.referee_total;
      const double target =
          rough_width > 0 ? RoughBeam(board, rough_width) : kOverReferee * referee;
      shape.PrintCell();
      std::printf("| %d | %.0f | %.0f | %.0f | %.3f× | %.1f%% | %.1f |\n", seed, referee, target,
                  total, total / referee, 100 * total / UpperBound(Game(board)), seconds);
      met = met && total >= target;
    }
  }
  return met;
}

void MeasureThreads(const Settings& settings) {
  struct Work {
    Shape shape;
    double width_for_a_second;
  };
  std::printf(
      "\n| board | width | 1 thread, s | %d threads, s | speed-up |\n|---|--:|--:|--:|--:|\n",
      settings.threads);
  for (const auto [shape, width_for_a_second] :
       {Work{{"uniform", 20, 10}, 100}, Work{{"avalanche", 20, 10}, 50},
        Work{{"uniform", 100, 20}, 4}, Work{{"uniform", 2000, 20}, 0.4}}) {
    const Board board = shape.Make(settings.first_seed);
    const int width = std::max(1, static_cast<int>(width_for_a_second * settings.seconds));
    const Timed alone = TimeSearch(board, {.width = width});
    const Timed together = TimeSearch(board, {.width = width, .threads = settings.threads});
    if (alone.result != together.result) throw std::logic_error("the threads changed a game");
    shape.PrintCell();
    std::printf("| %d | %.2f | %.2f | %.2f× |\n", width, alone.seconds, together.seconds,
                alone.seconds / together.seconds);
  }
}

Settings SettingsFrom(const std::vector<std::string>& words) {
  Settings settings;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    const double value = i + 1 < words.size() ? std::strtod(words[i + 1].c_str(), nullptr) : 0;
    const bool whole = value >= 1 && value <= 1e6;
    if (words[i] == "--seconds" && value > 0 && value <= 100) {
      settings.seconds = value;
    } else if (words[i] == "--seed" && whole) {
      settings.first_seed = static_cast<int>(value);
    } else if (words[i] == "--seeds" && whole) {
      settings.seeds = static_cast<int>(value);
    } else if (words[i] == "--threads" && whole) {
      settings.threads = static_cast<int>(value);
    } else {
      throw std::invalid_argument("usage: [--seconds S] [--seed FIRST] [--seeds N] [--threads N]");
    }
  }
  return settings;
}

}  // namespace
}  // namespace saintly::bench

int main(int argc, char** argv) try {
  using namespace saintly::bench;
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  const Settings settings = SettingsFrom({argv + 1, argv + argc});
  const bool proofs = MeasureProofs(settings);
  const bool totals = MeasureTotals(settings);
  MeasureThreads(settings);
  std::puts(proofs && totals ? "\nEvery target is met." : "\nA target is missed.");
  return proofs && totals ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
