#include <array>
#include <utility>

#include "misreadings/topics.hpp"

namespace saintly::misreadings {
namespace {

using reference::Rank;

void Rerank(Rules& rules, void (*change)(const MoveRecord&, Rank&)) {
  Wrap(rules.rank, [change](const auto& rank_of, const MoveRecord& record) {
    Rank rank = rank_of(record);
    change(record, rank);
    return rank;
  });
}

void NoSpecialPriority(Rules& rules) {
  Rerank(rules, [](const MoveRecord&, Rank& rank) { rank.priority = 0; });
}

void XAlwaysBeatsY(Rules& rules) {
  Rerank(rules, [](const MoveRecord& record, Rank& rank) {
    if (record.move.type == Coin::kX) ++rank.priority;
  });
}

void YBeforeX(Rules& rules) {
  Rerank(rules, [](const MoveRecord& record, Rank& rank) {
    if (record.move.type == Coin::kY) rank.type += 2;
  });
}

void AlphabeticalTies(Rules& rules) {
  Rerank(rules, [](const MoveRecord& record, Rank& rank) {
    if (!IsSpecial(record.move.type)) rank.type = -Letter(record.move.type);
  });
}

void RightmostStack(Rules& rules) {
  Rerank(rules, [](const MoveRecord&, Rank& rank) { rank.stack = -rank.stack; });
}

void StackBeforeType(Rules& rules) {
  Rerank(rules, [](const MoveRecord&, Rank& rank) { std::swap(rank.type, rank.stack); });
}

void FirstWaveScoreDecides(Rules& rules) {
  Rerank(rules,
         [](const MoveRecord& record, Rank& rank) { rank.score = record.waves.front().score; });
}

constexpr std::array kChoosingTheMove = {
    Misreading{
        .name = "no-special-priority",
        .belief = Mark("Special moves compete with ordinary ones on score. Ties go as usual."),
        .rule = Mark("A special move comes before an ordinary one, whatever the scores."),
        .board = "4 4  BCCC BCBB YBBX YBXA",
        .apply = NoSpecialPriority,
    },
    Misreading{
        .name = "x-always-beats-y",
        .belief = Mark("Any X move is better than any Y move."),
        .rule = Mark("Between X and Y the higher score wins. X comes first only on equal scores."),
        .board = "1 6  XDYXYY",
        .apply = XAlwaysBeatsY,
    },
    Misreading{
        .name = "y-before-x",
        .belief = Mark("On equal scores Y comes before X."),
        .rule = Mark("On equal scores X comes before Y."),
        .board = "1 5  YXFXY",
        .apply = YBeforeX,
    },
    Misreading{
        .name = "alphabetical-ties",
        .belief = Mark("On equal scores ordinary types rank A, B, C, D, E, F."),
        .rule = Mark("On equal scores ordinary types rank A, C, E, B, D, F."),
        .board = "3 4  BCCB BCCC BCBC",
        .apply = AlphabeticalTies,
    },
    Misreading{
        .name = "rightmost-stack",
        .belief = Mark("On equal score and type the higher stack number wins."),
        .rule = Mark("On equal score and type the lower stack number wins."),
        .board = "1 2  BB",
        .apply = RightmostStack,
    },
    Misreading{
        .name = "stack-before-type",
        .belief = Mark(
            "On equal scores the lower stack number wins, and the type only breaks a tie there."),
        .rule = Mark("On equal scores the type decides first, and the stack number last."),
        .board = "1 4  BBDD",
        .apply = StackBeforeType,
    },
    Misreading{
        .name = "first-wave-score-decides",
        .belief =
            Mark("The score that ranks a move is what it has after its first wave, pick and sweep "
                 "included. The full score is printed."),
        .rule = Mark("Moves rank by all that they earn until the round ends."),
        .board = "1 4  BBFF",
        .apply = FirstWaveScoreDecides,
    },
};

}  // namespace

std::span<const Misreading> ChoosingTheMove() { return kChoosingTheMove; }

}  // namespace saintly::misreadings
