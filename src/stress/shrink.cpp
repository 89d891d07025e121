#include "stress/shrink.hpp"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include "saintly/text.hpp"
#include "stress/boards.hpp"

namespace saintly::stress {
namespace {

enum class Lines { kRows, kStacks };

int Count(const Board& board, Lines lines) {
  return lines == Lines::kRows ? board.Height(0) : board.Width();
}

// Without `count` rows or stacks from `first` on, or as many as there are.
Board Without(Board board, Lines lines, int first, int count = 1) {
  const int last = std::min(first + count, Count(board, lines));
  const auto cut = [&](auto& all) { all.erase(all.begin() + first, all.begin() + last); };
  if (lines == Lines::kStacks) {
    cut(board.stacks);
  } else {
    std::ranges::for_each(board.stacks, cut);
  }
  return board;
}

// The boards that are one row or one stack smaller.
std::vector<Board> OneLineLess(const Board& board) {
  std::vector<Board> smaller;
  for (const Lines lines : {Lines::kRows, Lines::kStacks}) {
    const int count = Count(board, lines);
    for (int line = 0; line < count && count > 1; ++line) {
      smaller.push_back(Without(board, lines, line));
    }
  }
  return smaller;
}

class Shrinker {
 public:
  Shrinker(Board board, const TryInOrder& try_in_order)
      : board_(std::move(board)),
        try_in_order_(try_in_order),
        most_specials_(std::max(CountSpecials(board_), contest::kMaxSpecialCoins)) {}

  Shrunk Run() {
    while (CutRuns() || ChangeTypeAndCut() || ChangeLetterAndCut()) continue;
    if (out_of_time_) return {board_, Shrinking::kOutOfTime};
    return {board_, IsSmall(board_) ? Shrinking::kMinimal : Shrinking::kTooLarge};
  }

 private:
  // Long runs of rows and stacks first, so that most of a large board goes in a few tries.
  bool CutRuns() {
    const int before = board_.CoinCount();
    for (int parts = 2; parts < 2 * std::max(board_.Height(0), board_.Width()); parts *= 2) {
      for (const Lines lines : {Lines::kRows, Lines::kStacks}) {
        CutRunsOf(lines, (Count(board_, lines) + parts - 1) / parts);
      }
    }
    return board_.CoinCount() < before;
  }

  void CutRunsOf(Lines lines, int length) {
    for (int start = 0; length < Count(board_, lines);) {
      const int runs = (Count(board_, lines) - start + length - 1) / length;
      const auto cut = Adopt({static_cast<std::size_t>(runs), [&](std::size_t run) {
                                return Without(board_, lines, start + run * length, length);
                              }});
      if (!cut) return;
      start += static_cast<int>(*cut) * length;
    }
  }

  // All coins of one type change at once: a pair of B does what five of A did.
  bool ChangeTypeAndCut() {
    if (!IsSmall(board_)) return false;
    const std::vector<Board> smaller = OneLineLess(board_);
    const std::size_t types = kCoins.size();
    return Adopt({smaller.size() * types * types,
                  [&](std::size_t index) {
                    return WithTypeChanged(smaller[index / (types * types)],
                                           kCoins[index / types % types], kCoins[index % types]);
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
    constexpr std::size_t kBatch = 64;
    for (std::size_t next = 0; next < candidates.count && !out_of_time_;) {
      std::vector<Board> batch;
      std::vector<std::size_t> numbers;
      for (; next < candidates.count && batch.size() < kBatch; ++next) {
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

Shrunk Shrink(Board board, const TryInOrder& try_in_order) {
  return Shrinker(std::move(board), try_in_order).Run();
}

}  // namespace saintly::stress
