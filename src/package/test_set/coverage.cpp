#include "package/test_set/coverage.hpp"

#include <algorithm>
#include <utility>

#include "check/prediction.hpp"
#include "generate/change.hpp"
#include "misreadings/catalogue.hpp"
#include "package/test_set/subtasks.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "words/format.hpp"

namespace saintly::package {

Coverage::Coverage(Reading reading, const contest::Bounds& bounds)
    : reading_(reading),
      bounds_{std::min(bounds.rows, kSmallRows), std::min(bounds.stacks, contest::kMaxStacks),
              bounds.specials} {
  for (const misreadings::Misreading& entry : misreadings::Catalogue(reading)) {
    suspects_.push_back({misreadings::RulesWith({&entry}, reading),
                         {entry.name, {}},
                         CutTo(bounds_, ParseBoard(entry.board))});
  }
}

void Coverage::Play(const Test& test) {
  Avoid(test.board);
  for (Suspect& suspect : suspects_) {
    if (check::Predicts(suspect.rules, test.board, test.answer)) continue;
    if (suspect.caught.tests.empty() && !GetsWrong(suspect, suspect.example)) {
      suspect.example = test.board;
    }
    suspect.caught.tests.push_back(test.name);
  }
}

std::optional<Test> Coverage::NextTest() {
  std::vector<Suspect*> wanted;
  for (Suspect& suspect : suspects_) {
    if (suspect.caught.tests.size() < kLeastFailures && !suspect.given_up) {
      wanted.push_back(&suspect);
    }
  }
  std::stable_sort(wanted.begin(), wanted.end(), [](const Suspect* a, const Suspect* b) {
    return a->caught.tests.size() < b->caught.tests.size();
  });
  for (; !wanted.empty(); wanted.erase(wanted.begin())) {
    const std::string_view name = wanted.front()->caught.misreading;
    if (std::optional<Board> board = BestTrap(wanted)) {
      return Test{std::string(name), Format("Made to fail the rare misreading {}.", name), *board};
    }
    wanted.front()->given_up = true;
  }
  return std::nullopt;
}

std::vector<Catch> Coverage::Catches() const {
  std::vector<Catch> catches;
  catches.reserve(suspects_.size());
  for (const Suspect& suspect : suspects_) catches.push_back(suspect.caught);
  return catches;
}

bool Coverage::GetsWrong(const Suspect& suspect, const Board& board) const {
  return !check::Predicts(suspect.rules, board, Referee(board, {.reading = reading_}));
}

// A random walk from the example, which keeps to boards that the suspect gets wrong once it has
// found one. The bounds may have spoilt the example, and may allow no such board at all.
std::optional<Board> Coverage::NewTrap(Suspect& suspect) {
  constexpr int kSteps = 8;
  constexpr int kTries = 2000;
  constexpr int kLostFor = 10;  // Then it starts again, before the board has grown large.
  std::optional<Board> trap;
  Board board = suspect.example;
  bool lost = !GetsWrong(suspect, board);
  for (int steps = 0, tries = 1; tries <= kTries && (steps < kSteps || !trap); ++tries) {
    Board next = generate::Mutate(board, random_, bounds_);
    if (GetsWrong(suspect, next)) {
      if (std::exchange(lost, false)) suspect.example = next;
      if (std::find(taken_.begin(), taken_.end(), next) == taken_.end()) trap = next;
      board = std::move(next);
      ++steps;
    } else if (lost) {
      board = tries % kLostFor == 0 ? suspect.example : std::move(next);
    }
  }
  return trap;
}

std::optional<Board> Coverage::BestTrap(const std::vector<Suspect*>& wanted) {
  constexpr int kChoices = 24;
  std::optional<Board> best;
  std::ptrdiff_t most = 0;
  for (int choice = 0; choice < kChoices && most < std::ssize(wanted); ++choice) {
    std::optional<Board> board = NewTrap(*wanted.front());
    if (!board) break;
    const std::ptrdiff_t count = std::count_if(
        wanted.begin(), wanted.end(), [&](const Suspect* one) { return GetsWrong(*one, *board); });
    if (count <= most) continue;
    best = std::move(board);
    most = count;
  }
  return best;
}

}  // namespace saintly::package
