#include "diagnose/features.hpp"

#include <algorithm>
#include <array>

#include "judge/boards.hpp"
#include "text/sentence.hpp"

namespace saintly::diagnose {
namespace {

using Amount = std::int64_t;

Amount OneIf(bool holds) { return holds ? 1 : 0; }

// Returns how many coins of one type lie on top of a stack.
int TopRun(const Game& game, int stack) {
  const int height = game.Height(stack);
  int run = 0;
  while (run < height &&
         game.CoinAt({height - 1 - run, stack}) == game.CoinAt({height - 1, stack})) {
    ++run;
  }
  return run;
}

template <Coin... kTypes>
Amount CanPlay(const RoundStart& now) {
  return OneIf(std::ranges::any_of(
      now.moves, [](const Round& round) { return ((round.move.type == kTypes) || ...); }));
}

Amount HasEmptyStack(const RoundStart& now) {
  for (int stack = 0; stack < now.game.Width(); ++stack) {
    if (now.game.Height(stack) == 0) return 1;
  }
  return 0;
}

Amount CanPickWholeStack(const RoundStart& now) {
  for (int stack = 0; stack < now.game.Width(); ++stack) {
    if (TopRun(now.game, stack) == now.game.Height(stack)) return 1;
  }
  return 0;
}

Amount BestStack(const RoundStart& now) {
  return now.moves.empty() ? 0 : now.moves[0].move.stack + 1;
}

Amount HasTie(const RoundStart& now) {
  return OneIf(now.moves.size() > 1 && now.moves[0].score == now.moves[1].score &&
               IsSpecial(now.moves[0].move.type) == IsSpecial(now.moves[1].move.type));
}

// Returns the greatest height that a stack has with any pick placed on it. A special move leaves no
// ordinary one to try.
Amount TallestStack(const RoundStart& now) {
  const Game& game = now.game;
  const bool special = !now.moves.empty() && IsSpecial(now.moves[0].move.type);
  std::array<int, kCoins.size()> picked{};
  std::vector<std::pair<int, int>> tops(game.Width());  // Each has the top coin's type and its run.
  for (int stack = 0; stack < game.Width(); ++stack) {
    const Coin top = game.CoinAt({game.Height(stack) - 1, stack}).value_or(Coin::kX);
    tops[stack] = {static_cast<int>(top), TopRun(game, stack)};
    if (!IsSpecial(top) && !special) picked[tops[stack].first] += tops[stack].second;
  }
  int tallest = 0;
  for (int stack = 0; stack < game.Width(); ++stack) {
    for (int type = 0; type < std::ssize(picked); ++type) {
      const int taken = tops[stack].first == type ? tops[stack].second : 0;
      tallest = std::max(tallest, game.Height(stack) - taken + picked[type]);
    }
  }
  return tallest;
}

// Returns the size of the largest group that merges: of one type, or of any.
template <Coin... kTypes>
Amount LargestGroup(const RoundStart& now) {
  std::size_t largest = 0;
  for (const Wave& wave : now.record->waves) {
    for (const Group& group : wave.groups) {
      if (((group.type == kTypes) && ...)) largest = std::max(largest, group.cells.size());
    }
  }
  return static_cast<Amount>(largest);
}

template <Coin kType>
constexpr Feature Merges(std::string_view sentence) {
  return {sentence, [](const RoundStart& now) { return OneIf(LargestGroup<kType>(now) > 0); },
          false, true};
}

constexpr auto kFeatures = std::to_array<Feature>({
    {Mark("Every failure has an X move to try, here in round {0}."), CanPlay<Coin::kX>},
    {Mark("Every failure has a Y move to try, here in round {0}."), CanPlay<Coin::kY>},
    {Mark("Every failure has a special move to try, here in round {0}."),
     CanPlay<Coin::kX, Coin::kY>},
    {Mark("Every failure has a stack that runs empty, here before round {0}."), HasEmptyStack},
    {Mark("Every failure has a pick to try that leaves a stack empty, here in round {0}."),
     CanPickWholeStack},
    {Mark("Every failure has a best move on the last stack, here in round {0}."),
     [](const RoundStart& now) { return OneIf(BestStack(now) == now.game.Width()); }},
    {Mark("Every failure has a best move on the first stack, here in round {0}."),
     [](const RoundStart& now) { return OneIf(BestStack(now) == 1); }},
    {Mark("Every failure has a tie for the best move, here in round {0}."), HasTie},
    {Mark("Every failure is a game with no valid move at all."),
     [](const RoundStart& now) { return OneIf(now.moves.empty() && now.game.History().empty()); }},
    Merges<Coin::kA>(Mark("Every failure has a group of A that merges, here in round {0}.")),
    Merges<Coin::kB>(Mark("Every failure has a group of B that merges, here in round {0}.")),
    Merges<Coin::kC>(Mark("Every failure has a group of C that merges, here in round {0}.")),
    Merges<Coin::kD>(Mark("Every failure has a group of D that merges, here in round {0}.")),
    Merges<Coin::kE>(Mark("Every failure has a group of E that merges, here in round {0}.")),
    Merges<Coin::kF>(Mark("Every failure has a group of F that merges, here in round {0}.")),

    {Mark("Every failure has over {1} stacks."),
     [](const RoundStart& now) { return Amount{now.game.Width()}; }, true},
    {Mark("Every failure has over {1} rows."),
     [](const RoundStart& now) { return Amount{now.start.Height(0)}; }, true},
    {Mark("Every failure has a move to try that takes a stack past row {1}, here in round {0}."),
     TallestStack, true},
    {Mark("Every failure is a game of over {1} rounds."),
     [](const RoundStart& now) {
       return std::ssize(now.game.History()) + OneIf(!now.moves.empty());
     },
     true},
    {Mark("Every failure has a move that scores over {1}, here in round {0}."),
     [](const RoundStart& now) { return now.moves.empty() ? 0 : now.moves[0].score; }, true},
    {Mark("Every failure has a best move past stack {1}, here in round {0}."), BestStack, true},
    {Mark("Every failure has a move that merges in over {1} waves, here in round {0}."),
     [](const RoundStart& now) { return Amount{std::ssize(now.record->waves) - 1}; }, true, true},
    {Mark("Every failure has a group of over {1} coins that merges, here in round {0}."),
     LargestGroup<>, true, true},
    {Mark("Every failure has over {1} coins."),
     [](const RoundStart& now) { return Amount{now.start.CoinCount()}; }, true},
});

}  // namespace

std::span<const Feature> Features() { return kFeatures; }

std::vector<Peak> PeaksOf(const Board& board, Reading reading, std::size_t rounds,
                          std::int64_t cap) {
  std::vector<Peak> peaks(kFeatures.size());
  Game game(board, {.reading = reading});
  std::vector<Round> moves;
  for (std::size_t round = 1; round <= rounds; ++round) {
    game.ListMoves(moves);
    std::optional<MoveRecord> record;
    if (!moves.empty() && (IsSmall(board) || moves[0].score > kRecordedScore)) {
      record = game.Record(moves[0].move);
    }
    for (std::size_t i = 0; i < peaks.size(); ++i) {
      if (kFeatures[i].needs_record && !record) continue;
      const Amount amount = std::min(kFeatures[i].measure({game, board, moves, record}), cap);
      if (amount > peaks[i].amount) peaks[i] = {amount, static_cast<int>(round)};
    }
    if (moves.empty()) break;
    game.Play(moves[0].move);
  }
  return peaks;
}

}  // namespace saintly::diagnose
