#include <algorithm>
#include <array>

#include "generate/kinds.hpp"
#include "package/test_set/test.hpp"
#include "saintly/game.hpp"
#include "words/format.hpp"

namespace saintly::package {
namespace {

struct Recipe {
  std::string_view kind;
  generate::Size size;
};

// Many sizes are next to a power of two, where arrays and words end.
constexpr auto kRecipes = std::to_array<Recipe>({
    {"one-stack", {2000, 1}},
    {"ties", {2000, 20}},
    {"pile-up", {2000, 20}},
    {"empty-stacks", {2000, 20}},
    {"small-specials", {2000, 20}},
    {"avalanche", {2000, 19}},
    {"avalanche", {33, 20}},
    {"small-specials", {20, 20}},
    {"uniform", {1024, 16}},
    {"specials-on-top", {1025, 17}},
    {"ties", {40, 20}},
    {"empty-stacks", {30, 20}},
    {"avalanche", {65, 20}},
    {"small-specials", {64, 8}},
    {"low-coins", {2000, 9}},
    {"pairs", {1999, 7}},
    {"avalanche", {257, 20}},
    {"avalanche", {129, 17}},
    {"avalanche", {12, 20}},
    {"small-specials", {32, 9}},
    {"ties", {12, 19}},
    {"empty-stacks", {9, 13}},
    {"avalanche", {16, 12}},
    {"avalanche", {24, 10}},
    {"avalanche", {10, 15}},
    {"avalanche", {20, 18}},
    {"pile-up", {300, 7}},
    {"avalanche", {100, 14}},
    {"small-specials", {7, 20}},
    {"ties", {6, 11}},
    {"avalanche", {500, 11}},
    {"small-specials", {11, 6}},
});

// A random game may end at once, so this takes the seed with the longest game of the first few.
Test Make(const generate::Kind& kind, generate::Size size) {
  const int seeds = std::clamp(40'000 / (size.rows * size.stacks), 1, 30);
  int best = 1;
  std::size_t most_rounds = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    const std::size_t rounds = Referee(generate::Generate(kind, size, seed)).size();
    if (rounds <= most_rounds) continue;
    best = seed;
    most_rounds = rounds;
  }
  return {Format("{}-{}x{}", kind.name, size.rows, size.stacks),
          Format("{} (saintly generate {} --rows {} --stacks {} --seed {}).", kind.description,
                 kind.name, size.rows, size.stacks, best),
          generate::Generate(kind, size, best)};
}

}  // namespace

std::vector<Test> GeneratedTests() {
  std::vector<Test> tests;
  for (const generate::Kind& kind : generate::BenchmarkKinds()) {
    tests.push_back(Make(kind, kind.size));
  }
  for (const auto& [kind, size] : kRecipes) tests.push_back(Make(*generate::FindKind(kind), size));
  return tests;
}

}  // namespace saintly::package
