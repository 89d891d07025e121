#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generate/random.hpp"
#include "package/test_set/test.hpp"
#include "reference/rules.hpp"

namespace saintly::package {

// The tests that one misreading was seen to fail.
struct Catch {
  std::string_view misreading;
  std::vector<std::string> tests;
};

// Plays the catalogue of misreadings on tests, and makes tests for those that fail too few.
class Coverage {
 public:
  static constexpr int kLeastFailures = 3;

  // `reading` is the right one, so the other side of it counts as a misreading.
  explicit Coverage(Reading reading);

  // The test must have its answer.
  void Play(const Test& test);

  // A new test for a misreading that has failed too few, or nothing if none has.
  std::optional<Test> NextTest();

  // In the catalogue's order.
  std::vector<Catch> Catches() const;

 private:
  struct Suspect {
    reference::Rules rules;
    Board example;  // The catalogue's board for it.
    Catch caught;
  };

  // Those of `suspects` that get `board` wrong.
  std::vector<const Suspect*> Failing(const std::vector<const Suspect*>& suspects,
                                      const Board& board) const;
  // A board like the suspect's example that it gets wrong, and that no test has yet.
  Board NewTrap(const Suspect& suspect);

  Reading reading_;
  std::vector<Suspect> suspects_;
  std::vector<Board> played_;
  generate::Random random_{1};
};

}  // namespace saintly::package
