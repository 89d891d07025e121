#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>

#include "saintly/board.hpp"
#include "saintly/game.hpp"
#include "saintly/move.hpp"

namespace saintly {

struct SearchOptions {
  /// The search takes this long, unless `width` is set.
  double seconds = 10;
  /// If this is above 0, the search keeps so many positions at each step. The result then depends
  /// on neither the clock nor the number of threads.
  int width = 0;
  /// The caller's thread counts as one of the threads, so 1 starts none.
  int threads = 1;
  Reading reading = Reading::kStandard;
  /// This is the most memory to take, in units of 2^20 bytes. Each thread has a game of its own, so
  /// fewer threads work if those do not fit.
  int megabytes = 1024;
};

struct SearchResult {
  Transcript rounds;  ///< This whole game scores no less than the referee's.
  Score referee_total = 0;
  Score upper_bound = 0;     ///< No game on this board scores more.
  bool proved_best = false;  ///< If true, `upper_bound` is the total of `rounds`.

  friend bool operator==(const SearchResult&, const SearchResult&) = default;
};

/// An observer hears of the best game so far, and of how much of the search is done, from 0 to 1.
/// It is called on the caller's thread, about 50 times a second, and returns false to end the
/// search.
using SearchObserver = std::function<bool(const SearchResult& best, double done)>;

/// SearchTooLarge is thrown, before any work, for a search that needs more than
/// SearchOptions::megabytes.
class SearchTooLarge : public std::invalid_argument {
 public:
  SearchTooLarge(std::int64_t megabytes, int widest);

  /// Returns the memory that the search would need.
  std::int64_t Megabytes() const { return megabytes_; }
  /// Returns the greatest width that fits, or 0 if none does.
  int Widest() const { return widest_; }

 private:
  std::int64_t megabytes_;
  int widest_;
};

/// Returns the valid moves with the highest total that can be found. The referee's game is always
/// played to its end first, however short the time. Throws as Referee() does, SearchTooLarge, and
/// std::invalid_argument for a negative option or no thread.
SearchResult Search(const Board& board, const SearchOptions& options = {},
                    const SearchObserver& observer = {});

/// Returns the most that the rest of `game` could score, from its counts of coins alone.
Score UpperBound(const Game& game);

}  // namespace saintly
