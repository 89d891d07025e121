#include <algorithm>
#include <utility>

#include "check/matches.hpp"
#include "generate/kinds.hpp"
#include "generate/random.hpp"
#include "misreadings/catalogue.hpp"
#include "package/test_set/test_set.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::package {

Coverage::Coverage(Reading reading, const contest::Bounds& bounds, int seed)
    : reading_(reading),
      bounds_{std::min(bounds.rows, kSmallRows), std::min(bounds.stacks, contest::kMaxStacks),
              bounds.specials},
      random_(1 + seed) {
  for (const misreadings::Misreading& entry : misreadings::Catalogue(reading)) {
    const Board example = ParseBoard(entry.board);
    tracked_.push_back({misreadings::RulesWith({&entry}, reading),
                        {entry.name, {}},
                        CutTo(bounds_, example),
                        bounds.specials == 0 && contest::CountSpecials(example) > 0});
  }
}

void Coverage::Play(const Test& test) {
  Avoid(test.board);
  for (Tracked& tracked : tracked_) {
    if (check::Predicts(tracked.rules, test.board, test.answer)) continue;
    if (tracked.caught.tests.empty() && !GetsWrong(tracked, tracked.example)) {
      tracked.example = test.board;
    }
    tracked.caught.tests.push_back(test.name);
  }
}

void Coverage::PlayUncaught(const Test& test) {
  constexpr int kMostWork = 2000;  // A round of the reference copies every coin for every stack.
  if (test.board.CoinCount() * test.board.Width() > kMostWork) return;
  for (Tracked& tracked : tracked_) {
    if (tracked.needs_specials || !tracked.caught.tests.empty()) continue;
    if (!check::Predicts(tracked.rules, test.board, test.answer)) {
      tracked.caught.tests.push_back(test.name);
    }
  }
}

std::optional<Test> Coverage::NextTest() {
  std::vector<Tracked*> wanted;
  for (Tracked& tracked : tracked_) {
    if (tracked.caught.tests.size() < kLeastFailures && !tracked.given_up) {
      wanted.push_back(&tracked);
    }
  }
  std::stable_sort(wanted.begin(), wanted.end(), [](const Tracked* a, const Tracked* b) {
    return a->caught.tests.size() < b->caught.tests.size();
  });
  for (; !wanted.empty(); wanted.erase(wanted.begin())) {
    const std::string_view name = wanted.front()->caught.misreading;
    if (std::optional<Board> board = BestFailingBoard(wanted)) {
      return Test{std::string(name), Say("Made to fail the rare misreading {0}.", name), *board};
    }
    wanted.front()->given_up = true;
  }
  return std::nullopt;
}

std::vector<Catch> Coverage::Catches() const {
  std::vector<Catch> catches;
  catches.reserve(tracked_.size());
  for (const Tracked& tracked : tracked_) catches.push_back(tracked.caught);
  return catches;
}

bool Coverage::GetsWrong(const Tracked& tracked, const Board& board) const {
  return !check::Predicts(tracked.rules, board, Referee(board, {.reading = reading_}));
}

// The bounds may have spoilt the example, and may allow no other.
bool Coverage::FindExample(Tracked& tracked) {
  constexpr int kTries = 1000;
  for (int tries = 0; tries < (tracked.needs_specials ? 1 : kTries); ++tries) {
    Board board = tracked.example;
    if (tries % 2 == 1) {
      const generate::Kind kind = random_.Pick(generate::BugFindingKinds());
      const int stacks = random_.Between(1, bounds_.stacks);
      const int rows = random_.Between(1, std::min(bounds_.rows, 2 + 30 / stacks));
      const generate::Size size = generate::FitSize(kind, {rows, stacks});
      board = CutTo(bounds_, generate::Generate(kind, size, random_.Next()));
    }
    if (tries > 0) board = generate::Mutate(std::move(board), random_, bounds_);
    if (!GetsWrong(tracked, board)) continue;
    tracked.example = std::move(board);
    return true;
  }
  return false;
}

// Takes a random walk from the example, over boards that the misreading gets wrong.
std::optional<Board> Coverage::NewFailingBoard(const Tracked& tracked, int& tries) {
  constexpr int kSteps = 8;
  std::optional<Board> found;
  Board board = tracked.example;
  for (int steps = 0; tries > 0; --tries) {
    if (std::find(taken_.begin(), taken_.end(), board) == taken_.end()) found = board;
    if (found && steps >= kSteps) break;
    Board next = generate::Mutate(board, random_, bounds_);
    if (!GetsWrong(tracked, next)) continue;
    board = std::move(next);
    ++steps;
  }
  return found;
}

std::optional<Board> Coverage::BestFailingBoard(const std::vector<Tracked*>& wanted) {
  constexpr int kChoices = 24;
  if (!FindExample(*wanted.front())) return std::nullopt;
  int tries = 1500;
  std::optional<Board> best;
  std::ptrdiff_t most = 0;
  for (int choice = 0; choice < kChoices && most < std::ssize(wanted); ++choice) {
    std::optional<Board> board = NewFailingBoard(*wanted.front(), tries);
    if (!board) break;
    const std::ptrdiff_t count = std::count_if(
        wanted.begin(), wanted.end(), [&](const Tracked* one) { return GetsWrong(*one, *board); });
    if (count <= most) continue;
    best = std::move(board);
    most = count;
  }
  return best;
}

}  // namespace saintly::package
