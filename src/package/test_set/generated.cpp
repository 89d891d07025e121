#include <algorithm>
#include <array>
#include <utility>

#include "generate/kinds.hpp"
#include "generate/random.hpp"
#include "package/test_set/subtasks.hpp"
#include "package/test_set/test.hpp"
#include "saintly/game.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

struct BoardSpec {
  std::string_view kind;
  generate::Size size;
};

// Many sizes are next to a power of two, where arrays and words end.
constexpr auto kSpecs = std::to_array<BoardSpec>({
    {"fuses", {2000, 20}},        {"one-stack", {2000, 1}},
    {"ties", {2000, 20}},         {"pile-up", {2000, 20}},
    {"empty-stacks", {2000, 20}}, {"small-specials", {2000, 20}},
    {"avalanche", {2000, 19}},    {"avalanche", {33, 20}},
    {"small-specials", {20, 20}}, {"pairs", {25, 12}},
    {"uniform", {1024, 16}},      {"specials-on-top", {1025, 17}},
    {"ties", {40, 20}},           {"empty-stacks", {30, 20}},
    {"avalanche", {65, 20}},      {"small-specials", {64, 8}},
    {"low-coins", {2000, 9}},     {"pairs", {1999, 7}},
    {"avalanche", {257, 20}},     {"avalanche", {129, 17}},
    {"avalanche", {12, 20}},      {"small-specials", {32, 9}},
    {"ties", {12, 19}},           {"empty-stacks", {9, 13}},
    {"avalanche", {16, 12}},      {"avalanche", {24, 10}},
    {"avalanche", {10, 15}},      {"avalanche", {20, 18}},
    {"pile-up", {300, 7}},        {"avalanche", {100, 14}},
    {"small-specials", {7, 20}},  {"ties", {6, 11}},
    {"avalanche", {500, 11}},     {"small-specials", {11, 6}},
});

// A side that is the contest's most becomes the most that `bounds` allow.
generate::Size Within(const contest::Bounds& bounds, generate::Size size) {
  const auto side = [](int wanted, int contest, int most) {
    return wanted == contest ? most : std::min(wanted, most);
  };
  return {side(size.rows, contest::kMaxRows, bounds.rows),
          side(size.stacks, contest::kMaxStacks, bounds.stacks)};
}

Test WithSeed(const generate::Kind& kind, generate::Size size, std::int64_t seed) {
  return {Format("{}-{}x{}", kind.name, size.rows, size.stacks),
          Say("From saintly generate {0} --rows {1} --stacks {2} --seed {3}.", kind.name, size.rows,
              size.stacks, seed),
          generate::Generate(kind, size, seed)};
}

// A random game may end at once, so this takes the longest game of a few seeds. No two packages'
// seeds share one of those.
Test Generated(const generate::Kind& kind, generate::Size size, std::int64_t package_seed) {
  constexpr int kMostSeeds = 30;
  const int seeds = std::clamp(40'000 / (size.rows * size.stacks), 1, kMostSeeds);
  const std::int64_t first = 1 + package_seed * kMostSeeds;
  std::int64_t best = first;
  std::size_t most_rounds = 0;
  for (std::int64_t seed = first; seeds > 1 && seed < first + seeds; ++seed) {
    const std::size_t rounds = Referee(generate::Generate(kind, size, seed)).size();
    if (rounds <= most_rounds) continue;
    best = seed;
    most_rounds = rounds;
  }
  return WithSeed(kind, size, best);
}

// At all three bounds at once, if that leaves an ordinary coin.
Test AtTheBounds(const generate::Kind& kind, const contest::Bounds& bounds, int seed) {
  Test test = Generated(kind, {bounds.rows, bounds.stacks}, seed);
  const int specials = std::min(bounds.specials, bounds.rows * bounds.stacks - 1);
  generate::Random random(1 + seed);
  test.board = generate::WithSpecials(std::move(test.board), specials, random);
  if (specials > 0) {
    test.purpose = Say("{0} Then {1} of its coins were made special.", test.purpose, specials);
  }
  if (bounds.rows <= kSmallRows) test.priority = Priority::kEssential;
  return test;
}

}  // namespace

std::vector<Test> GeneratedTests(const contest::Bounds& bounds, int seed) {
  // A 16-bit count of waves wraps in most long games, but seldom where it matters. At the contest's
  // size this seed was found to fail two unlike solutions that have one.
  constexpr int kSeedWhereAWrapMatters = 13;
  std::vector<Test> tests = {WithSeed(*generate::FindKind("uniform"), {bounds.rows, bounds.stacks},
                                      kSeedWhereAWrapMatters)};
  tests.front().priority = Priority::kFullTime;
  for (const std::string_view kind : {"uniform", "low-coins"}) {
    for (const contest::Bounds& subtask : SubtaskBounds(bounds)) {
      tests.push_back(AtTheBounds(*generate::FindKind(kind), subtask, seed));
    }
  }
  for (const generate::Kind& kind : generate::BenchmarkKinds()) {
    tests.push_back(Generated(kind, Within(bounds, kind.size), seed));
  }
  for (const auto& [kind, size] : kSpecs) {
    tests.push_back(Generated(*generate::FindKind(kind), Within(bounds, size), seed));
  }
  return tests;
}

}  // namespace saintly::package
