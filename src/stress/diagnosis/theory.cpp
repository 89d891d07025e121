#include "stress/diagnosis/theory.hpp"

#include "check/matches.hpp"
#include "generate/random.hpp"
#include "reference/round.hpp"

namespace saintly::stress {

Theory::Theory(MisreadingList held, Reading referee)
    : held_(std::move(held)), rules_(misreadings::RulesWith(held_, referee)) {}

Transcript Theory::Predict(const Board& board) const { return reference::PlayGame(rules_, board); }

bool Theory::Predicts(const LoggedRun& seen) const {
  return seen.played && check::Predicts(rules_, seen.board, *seen.played);
}

std::vector<Theory> AllTheories(Reading referee) {
  const auto catalogue = misreadings::Catalogue(referee);
  std::vector<Theory> theories;
  for (const auto& only : catalogue) theories.emplace_back(MisreadingList{&only}, referee);
  for (std::size_t first = 0; first < catalogue.size(); ++first) {
    for (const auto& second : catalogue.subspan(first + 1)) {
      theories.emplace_back(MisreadingList{&catalogue[first], &second}, referee);
    }
  }
  return theories;
}

std::vector<Board> TellApart(const Theory& a, const Theory& b, const std::vector<Board>& starts,
                             std::size_t wanted, contest::Bounds bounds, std::uint64_t seed,
                             Deadline deadline) {
  constexpr int kTries = 1500;
  generate::Random random(seed);
  std::vector<Board> found;
  for (int tries = 0; tries < kTries && found.size() < wanted && Clock::now() < deadline; ++tries) {
    Board board = random.OneIn(3) ? SmallRandomBoard(bounds, random)
                                  : Mutate(random.Pick(starts), random, bounds);
    if (!IsSmall(board) || !bounds.Allow(board)) continue;
    if (a.Predict(board) != b.Predict(board)) found.push_back(std::move(board));
  }
  return found;
}

}  // namespace saintly::stress
