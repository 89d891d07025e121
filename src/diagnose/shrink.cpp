#include "diagnose/shrink.hpp"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include "generate/random.hpp"
#include "judge/boards.hpp"
#include "saintly/text.hpp"

namespace saintly::diagnose {
namespace {

using contest::CountSpecials;

enum class Axis { kRows, kStacks };

int LineCount(const Board& board, Axis axis) {
  return axis == Axis::kRows ? board.Height(0) : board.Width();
}

// Returns the board without `count` rows or stacks from `first` on, or as many as there are.
Board Without(Board board, Axis axis, int first, int count = 1) {
  const int last = std::min(first + count, LineCount(board, axis));
  const auto cut = [&](auto& all) { all.erase(all.begin() + first, all.begin() + last); };
  if (axis == Axis::kStacks) {
    cut(board.stacks);
  } else {
    std::ranges::for_each(board.stacks, cut);
  }
  return board;
}

// Returns the boards that are one row or one stack smaller.
std::vector<Board> OneLineLess(const Board& board) {
  std::vector<Board> smaller;
  for (const Axis axis : {Axis::kRows, Axis::kStacks}) {
    const int count = LineCount(board, axis);
    for (int line = 0; line < count && count > 1; ++line) {
      smaller.push_back(Without(board, axis, line));
    }
  }
  return smaller;
}

class Shrinker {
 public:
  Shrinker(Board board, int most_specials, const TryInOrder& try_in_order)
      : board_(std::move(board)),
        try_in_order_(try_in_order),
        most_specials_(std::max(CountSpecials(board_), most_specials)) {}

  Shrunk Run() {
    while (CutRuns() || ChangeTypeAndCut() || ChangeLetterAndCut()) continue;
    if (out_of_time_) return {board_, Shrinking::kOutOfTime};
    return {board_, IsSmall(board_) ? Shrinking::kMinimal : Shrinking::kTooLarge};
  }

 private:
  // Long runs of rows and stacks are cut first, so that most of a large board goes in a few tries.
  bool CutRuns() {
    const int before = board_.CoinCount();
    for (int parts = 2; parts < 2 * std::max(board_.Height(0), board_.Width()); parts *= 2) {
      for (const Axis axis : {Axis::kRows, Axis::kStacks}) {
        CutRunsOf(axis, (LineCount(board_, axis) + parts - 1) / parts);
      }
    }
    // A large board that loses little is not going to become small.
    return board_.CoinCount() < (IsSmall(board_) ? before : before - before / 10);
  }

  // Of a large board's many runs of rows, only a few are tried, from the first to the last.
  void CutRunsOf(Axis axis, int length) {
    constexpr int kFew = 5;
    for (int start = 0; length < LineCount(board_, axis);) {
      const int runs = (LineCount(board_, axis) - start + length - 1) / length;
      const int tries = axis == Axis::kRows && !IsSmall(board_) ? std::min(runs, kFew) : runs;
      const auto first_line = [&](std::size_t index) {
        return start + static_cast<int>(index) * (runs - 1) / std::max(tries - 1, 1) * length;
      };
      const auto cut = Adopt({static_cast<std::size_t>(tries), [&](std::size_t index) {
                                return Without(board_, axis, first_line(index), length);
                              }});
      if (!cut) return;
      start = first_line(*cut);
    }
  }

  // All coins of one type change at once: a pair of B does what five of A did.
  bool ChangeTypeAndCut() {
    if (!IsSmall(board_)) return false;
    const std::vector<Board> smaller = OneLineLess(board_);
    const std::size_t types = kCoins.size();
    return Adopt({smaller.size() * types * types,
                  [&](std::size_t index) {
                    return generate::WithTypeChanged(smaller[index / (types * types)],
                                                     kCoins[index / types % types],
                                                     kCoins[index % types]);
                  }})
        .has_value();
  }

  bool ChangeLetterAndCut() {
    if (!IsSmall(board_)) return false;
    for (const Board& smaller : OneLineLess(board_)) {
      const auto changed = [&](std::size_t index) {
        const std::size_t cell = index / kCoins.size();
        Board board = smaller;
        board.stacks[cell % board.Width()][cell / board.Width()] = kCoins[index % kCoins.size()];
        return board;
      };
      if (Adopt({smaller.CoinCount() * kCoins.size(), changed})) return true;
    }
    return false;
  }

  // Goes on from the first of `candidates` that fails, and returns its number.
  std::optional<std::size_t> Adopt(const Series& candidates) {
    const std::size_t batch_size = IsSmall(board_) ? 64 : 8;
    for (std::size_t next = 0; next < candidates.count && !out_of_time_;) {
      std::vector<Board> batch;
      std::vector<std::size_t> numbers;
      for (; next < candidates.count && batch.size() < batch_size; ++next) {
        Board board = candidates.board(next);
        if (CountSpecials(board) > most_specials_ || !tried_.insert(Hash(board)).second) continue;
        batch.push_back(std::move(board));
        numbers.push_back(next);
      }
      const Attempt attempt = try_in_order_(batch);
      for (std::size_t i = attempt.tried; i < batch.size(); ++i) tried_.erase(Hash(batch[i]));
      if (attempt.fails) {
        board_ = std::move(batch[attempt.tried - 1]);
        return numbers[attempt.tried - 1];
      }
      out_of_time_ = attempt.tried < batch.size();
    }
    return std::nullopt;
  }

  static std::size_t Hash(const Board& board) { return std::hash<std::string>()(ToText(board)); }

  Board board_;
  const TryInOrder& try_in_order_;
  int most_specials_;
  std::unordered_set<std::size_t> tried_;
  bool out_of_time_ = false;
};

}  // namespace

Shrunk Shrink(Board board, int most_specials, const TryInOrder& try_in_order) {
  return Shrinker(std::move(board), most_specials, try_in_order).Run();
}

}  // namespace saintly::diagnose
