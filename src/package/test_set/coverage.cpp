#include "package/test_set/coverage.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "check/prediction.hpp"
#include "generate/change.hpp"
#include "misreadings/catalogue.hpp"
#include "reference/round.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "words/format.hpp"

namespace saintly::package {
namespace {

bool GetsWrong(const reference::Rules& rules, const Board& board, const Transcript& answer) {
  return !check::Predicts(rules, board, answer);
}

}  // namespace

Coverage::Coverage(Reading reading) : reading_(reading) {
  for (const misreadings::Misreading& entry : misreadings::Catalogue()) {
    Suspect suspect{
        misreadings::RulesWith({&entry}, reading), ParseBoard(entry.board), {entry.name, {}}};
    if (entry.name == misreadings::kOpenReading && reading != Reading::kStandard) {
      suspect.caught.misreading = "special-picks-do-not-activate";
    }
    suspects_.push_back(std::move(suspect));
  }
}

void Coverage::Play(const Test& test) {
  played_.push_back(test.board);
  for (Suspect& suspect : suspects_) {
    if (GetsWrong(suspect.rules, test.board, test.answer))
      suspect.caught.tests.push_back(test.name);
  }
}

std::optional<Test> Coverage::NextTest() {
  std::vector<const Suspect*> wanted;
  for (const Suspect& suspect : suspects_) {
    if (suspect.caught.tests.size() < kLeastFailures) wanted.push_back(&suspect);
  }
  if (wanted.empty()) return std::nullopt;

  // Tests are scarce, so of several boards for the first, take the one that serves most others too.
  constexpr int kChoices = 24;
  Board best;
  std::size_t most = 0;
  for (int choice = 0; choice < kChoices && most < wanted.size(); ++choice) {
    Board board = NewTrap(*wanted.front());
    const std::size_t count = Failing(wanted, board).size();
    if (count <= most) continue;
    best = std::move(board);
    most = count;
  }
  const std::string_view name = wanted.front()->caught.misreading;
  return Test{std::string(name), Format("Made to fail the rare misreading {}.", name), best};
}

std::vector<Catch> Coverage::Catches() const {
  std::vector<Catch> catches;
  catches.reserve(suspects_.size());
  for (const Suspect& suspect : suspects_) catches.push_back(suspect.caught);
  return catches;
}

std::vector<const Coverage::Suspect*> Coverage::Failing(const std::vector<const Suspect*>& suspects,
                                                        const Board& board) const {
  const Transcript answer = Referee(board, {.reading = reading_});
  std::vector<const Suspect*> failing = suspects;
  std::erase_if(failing, [&](const Suspect* one) { return !GetsWrong(one->rules, board, answer); });
  return failing;
}

// A random walk from the example, over boards that the suspect gets wrong.
Board Coverage::NewTrap(const Suspect& suspect) {
  constexpr int kSteps = 8;
  constexpr int kTries = 20'000;
  Board board = suspect.example;
  for (int steps = 0, tries = 0; tries < kTries; ++tries) {
    Board next = generate::Mutate(board, random_);
    if (Failing({&suspect}, next).empty()) continue;
    board = std::move(next);
    const bool is_new = std::find(played_.begin(), played_.end(), board) == played_.end();
    if (++steps >= kSteps && is_new) return board;
  }
  throw std::logic_error(Format("found no test that {} fails", suspect.caught.misreading));
}

}  // namespace saintly::package
