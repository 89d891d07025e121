#include <algorithm>
#include <array>
#include <limits>

#include "misreadings/topics.hpp"

namespace saintly::misreadings {
namespace {

void MergeSizesSwapped(Rules& rules) {
  Wrap(rules.merge_size, [](const auto& size, Coin type) { return size(type) == 2 ? 5 : 2; });
}

void MergeNeedsOneMore(Rules& rules) {
  Wrap(rules.merge_size, [](const auto& size, Coin type) { return size(type) + 1; });
}

void FNeverMerges(Rules& rules) {
  Wrap(rules.merge_size, [](const auto& size, Coin type) {
    return type == Coin::kF ? std::numeric_limits<int>::max() : size(type);
  });
}

void FLeavesACoin(Rules& rules) {
  Wrap(rules.removable_groups, [](const auto& removable_groups, const auto&... arguments) {
    Groups groups = removable_groups(arguments...);
    for (Group& group : groups) {
      if (group.type == Coin::kF) group.leaves = Coin::kF;
    }
    return groups;
  });
}

void OneCoinPerType(Rules& rules) {
  Wrap(rules.clear, [](const auto& clear, const Rules& all, Table& table, Groups removable) {
    std::array<bool, kCoins.size()> seen{};
    for (Group& group : removable) {
      if (std::exchange(seen[static_cast<int>(group.type)], true)) group.leaves.reset();
    }
    clear(all, table, std::move(removable));
  });
}

void OneComponentAtATime(Rules& rules) {
  Wrap(rules.clear, [](const auto& clear, const Rules& all, Table& table, Groups removable) {
    removable.resize(1);
    clear(all, table, std::move(removable));
  });
}

void ScoreByValue(Rules& rules) {
  Wrap(rules.score_group,
       [](const auto& score, const Group& group) { return score(group) * FaceValue(group.type); });
  Wrap(rules.score_swept, [](const auto& score, const MoveRecord& record) {
    return score(record) * FaceValue(*record.swept_type);
  });
}

constexpr std::array kMerging = {
    Misreading{
        .name = "merge-sizes-swapped",
        .belief = Mark("A, C and E merge in twos, and B, D and F in fives."),
        .rule = Mark("A, C and E merge in fives, and B, D and F in twos."),
        .board = "1 2  AA",
        .apply = MergeSizesSwapped,
    },
    Misreading{
        .name = "merge-needs-one-more",
        .belief = Mark("A group must be larger than its type's size."),
        .rule = Mark("A group of exactly its type's size is large enough."),
        .board = "1 2  BB",
        .apply = MergeNeedsOneMore,
    },
    Misreading{
        .name = "f-never-merges",
        .belief = Mark("F is the highest coin, so a group of F is never removable."),
        .rule = Mark("A group of two or more F is removable. It scores, and leaves nothing."),
        .board = "1 2  FF",
        .apply = FNeverMerges,
    },
    Misreading{
        .name = "f-leaves-a-coin",
        .belief = Mark("A group of F leaves one F."),
        .rule = Mark("A group of F leaves nothing."),
        .board = "1 5  FFBFB",
        .apply = FLeavesACoin,
    },
    Misreading{
        .name = "one-coin-per-type",
        .belief = Mark("A wave leaves one new coin per type, for the group with the least cell."),
        .rule = Mark("Each cleared group leaves its own coin."),
        .board = "3 4  DDBB BBFF DFBB",
        .apply = OneCoinPerType,
    },
    Misreading{
        .name = "one-component-at-a-time",
        .belief =
            Mark("A wave clears only the removable group with the least cell; the others stay "
                 "active and wait."),
        .rule = Mark("A wave clears all removable groups at once."),
        .board = "2 4  DDDB BBFF",
        .apply = OneComponentAtATime,
    },
    Misreading{
        .name = "score-by-value",
        .belief = Mark("A cleared or swept coin scores its value."),
        .rule = Mark("Each coin scores one point. A coin's value is only a name."),
        .board = "1 2  BB",
        .apply = ScoreByValue,
    },
};

}  // namespace

std::span<const Misreading> Merging() { return kMerging; }

}  // namespace saintly::misreadings
