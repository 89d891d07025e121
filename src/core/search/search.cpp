#include "saintly/search.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <string>
#include <utility>

#include "search/beam.hpp"
#include "search/crew.hpp"
#include "search/proof.hpp"
#include "search/watch.hpp"

namespace saintly {
namespace search {
namespace {

constexpr std::int64_t kMegabyte = 1 << 20;
constexpr int kProofShare = 4;  // The proof's ledger gets one part in so many of the memory.

std::int64_t MegabytesFor(const Board& board, std::int64_t width) {
  return Beam::Bytes(board, width) * kProofShare / (kProofShare - 1) / kMegabyte + 1;
}

int WidestFitting(const Board& board, int megabytes) {
  int width = 0;
  for (int step = 1 << 30; step > 0; step /= 2) {
    if (MegabytesFor(board, width + step) <= megabytes) width += step;
  }
  return width;
}

class Searcher {
 public:
  Searcher(const Board& board, const SearchOptions& options, const SearchObserver& observer)
      : board_(board),
        options_(options),
        rules_{.reading = options.reading},
        watch_(options.width > 0 ? std::numeric_limits<double>::infinity() : options.seconds,
               [this, &observer] { return !observer || observer(result_, Done()); }),
        crew_(options.threads, watch_),
        proof_(board, rules_, options.megabytes * kMegabyte / kProofShare) {}

  SearchResult Run() {
    result_.upper_bound = UpperBound(Game(board_, rules_));
    Keep(Referee(board_, rules_));
    result_.referee_total = TotalScore(result_.rounds);
    referee_seconds_ = watch_.Elapsed();
    if (options_.width > 0) {
      if (!Over()) Pass(options_.width);
    } else {
      const std::int64_t widest = WidestFitting(board_, options_.megabytes);
      for (std::int64_t width = 1; !Over();) {
        const double before = watch_.Left();
        Pass(width);
        const bool last = (before - watch_.Left()) * 20 > watch_.Left();
        width = last ? widest : std::min(4 * width, widest);
      }
    }
    return result_;
  }

 private:
  bool Over() { return result_.proved_best || watch_.Expired(); }

  double Done() const {
    return options_.width > 0 ? pass_done_ : std::min(1.0, watch_.Elapsed() / options_.seconds);
  }

  void Keep(Transcript game) {
    if (TotalScore(game) > TotalScore(result_.rounds)) result_.rounds = std::move(game);
    result_.proved_best = TotalScore(result_.rounds) == result_.upper_bound;
  }

  void Finish(Transcript opening) {
    Game game(board_, rules_);
    for (const Round& round : opening) game.Play(round.move);
    for (const Round& round : Referee(game.CurrentBoard(), rules_)) opening.push_back(round);
    Keep(std::move(opening));
  }

  void Pass(std::int64_t width) {
    Beam beam(board_, rules_, TotalScore(result_.rounds), crew_, watch_);
    const double start = watch_.Elapsed();
    while (!beam.Finished() && !watch_.Expired()) {
      const double rate = (beam.Positions() + 1) / (watch_.Elapsed() - start + 1e-6);
      beam.Step(std::clamp<double>(rate * watch_.Left() / beam.LevelsLeft(), 1, width));
      pass_done_ = 1 - beam.ShareLeft();
    }
    Finish(watch_.HasExpired() ? beam.Leader() : beam.Richest());
    if (Over() || (beam.Overflowed() && board_.CoinCount() > 64)) return;
    Transcript best = result_.rounds;
    Crew alone(1, watch_);
    if (proof_.Attempt(best, 4 * beam.Positions(), options_.width > 0 ? alone : crew_, watch_)) {
      result_.upper_bound = TotalScore(best);
    }
    Keep(std::move(best));
  }

  const Board& board_;
  const SearchOptions& options_;
  const Options rules_;
  SearchResult result_;
  double referee_seconds_ = 0;
  double pass_done_ = 0;
  Watch watch_;
  Crew crew_;
  Proof proof_;
};

}  // namespace
}  // namespace search

SearchTooLarge::SearchTooLarge(std::int64_t megabytes, int widest)
    : std::invalid_argument("the search needs " + std::to_string(megabytes) +
                            " MB, and the greatest width that fits is " + std::to_string(widest)),
      megabytes_(megabytes),
      widest_(widest) {}

SearchResult Search(const Board& board, const SearchOptions& options,
                    const SearchObserver& observer) {
  if (!(options.seconds >= 0) || options.width < 0 || options.threads < 1 ||
      options.megabytes < 0) {
    throw std::invalid_argument("a search needs a thread, and no option below 0");
  }
  const std::int64_t megabytes = search::MegabytesFor(board, std::max(options.width, 1));
  if (megabytes > options.megabytes) {
    throw SearchTooLarge(megabytes, search::WidestFitting(board, options.megabytes));
  }
  return search::Searcher(board, options, observer).Run();
}

}  // namespace saintly
