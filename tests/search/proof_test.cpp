// The bound and the proof, against a search that tries everything.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <random>
#include <set>
#include <string_view>
#include <vector>

#include "saintly/search.hpp"
#include "saintly/text.hpp"
#include "search/evaluation.hpp"
#include "search/proof.hpp"
#include "tests/search/games.hpp"

namespace saintly::test {
namespace {

// The most that the rest of a game can score. It knows no bound and no hash.
class Naive {
 public:
  // Hears once of each position that can be reached.
  using Visit = std::function<void(Game&, Score most)>;

  explicit Naive(Visit visit = {}) : visit_(std::move(visit)) {}

  Score Most(Game& game) {
    const std::string board = ToStacksText(game.CurrentBoard());
    if (const auto known = known_.find(board); known != known_.end()) return known->second;
    Score most = 0;
    for (const Round& round : game.ValidMoves()) most = std::max(most, MostBy(round, game));
    if (visit_) visit_(game, most);
    return known_[board] = most;
  }

  Score MostBy(Round round, Game& game) {
    game.Play(round.move);
    const Score most = round.score + Most(game);
    game.Undo();
    return most;
  }

 private:
  Visit visit_;
  std::map<std::string, Score> known_;
};

// Uneven boards of up to 24 coins, from alphabets that merge often or are rich in X and Y.
void ForSmallBoards(int count, const std::function<void(const Board&, Reading)>& check) {
  constexpr std::array<std::string_view, 8> kAlphabets = {
      "ABCDEF", "BDF", "AAABBC", "ABCDEFXY", "ABCDEFXXXY", "AABXX", "BDFXY", "ACEXXYY"};
  std::mt19937 random(count);
  for (int i = 0; i < count && !testing::Test::HasFailure(); ++i) {
    const std::string_view letters = kAlphabets[i % kAlphabets.size()];
    Board board{std::vector<Stack>(1 + random() % 6)};
    for (int coins = 4 + random() % 21; coins > 0; --coins) {
      const Coin coin = *CoinOf(letters[random() % letters.size()]);
      board.stacks[random() % board.Width()].push_back(coin);
    }
    SCOPED_TRACE(ToStacksText(board));
    check(board, Reading::kStandard);
    if (letters.find('X') != std::string_view::npos) check(board, Reading::kSpecialPicksActivate);
  }
}

Score NaiveBest(const Board& board, Reading reading) {
  Game game(board, {.reading = reading});
  return Naive().Most(game);
}

TEST(Bound, HoldsInEveryPositionAndForEveryMove) {
  int reached = 0;
  ForSmallBoards(800, [&](const Board& board, Reading reading) {
    Naive naive([&](Game& game, Score most) {
      EXPECT_GE(UpperBound(game), most);
      reached += most > 10 && UpperBound(game) == most ? 1 : 0;
      for (const Round& round : game.ValidMoves()) {
        const int picked = search::OnTop(game)[round.move.type];
        EXPECT_GE(search::BoundStartingWith(round, picked, search::OnBoard(game)),
                  naive.MostBy(round, game));
      }
    });
    Game game(board, {.reading = reading});
    naive.Most(game);
  });
  EXPECT_GT(reached, 100);
}

TEST(Bound, FollowsTheCoinsFromTypeToType) {
  const auto bound = [](std::string_view board) { return UpperBound(Game(ParseBoard(board))); };
  EXPECT_EQ(bound("1 4 AAAA"), 0);
  EXPECT_EQ(bound("1 6 AAAAAB"), 5 + 2);
  EXPECT_EQ(bound("1 5 AAAAX"), 0);
  EXPECT_EQ(bound("1 6 AAAAYY"), 2 + 4);
  EXPECT_EQ(bound("1 6 AAAAXX"), 2 + 4 + 4);
  EXPECT_EQ(bound("1 11 AXXXXXXXXXX"), 10 + 5);
  EXPECT_EQ(bound("1 13 AXXXXXXXXXXXX"), 12 + 6);
}

TEST(Choices, LeadToEveryBoardThatAValidMoveDoes) {
  const auto outcomes = [](Game& game, const std::vector<Round>& moves) {
    std::set<std::pair<Score, std::string>> all;
    for (const Round& round : moves) {
      game.Play(round.move);
      all.emplace(round.score, ToStacksText(game.CurrentBoard()));
      game.Undo();
    }
    return all;
  };
  ForSmallBoards(300, [&](const Board& board, Reading reading) {
    Game start(board, {.reading = reading});
    Naive([&](Game& game, Score) {
      std::vector<Round> choices;
      search::ListChoices(game, search::OnTop(game), choices);
      EXPECT_EQ(outcomes(game, choices), outcomes(game, game.ValidMoves()));
    }).Most(start);
  });
}

// With no beam to find the best game for it, in short attempts, and in a table that forgets.
TEST(Proof, FindsTheBestGameByItself) {
  ForSmallBoards(801, [](const Board& board, Reading reading) {
    const Score most = NaiveBest(board, reading);
    for (const std::size_t bytes : {0, 1 << 20}) {
      search::Deadline deadline(kAges, [] { return true; });
      ThreadPool pool(1);
      search::Proof proof(board, {.reading = reading}, {1, 1024, 1, bytes});
      Transcript best;
      for (int positions = 1; !proof.Attempt(best, positions, pool, deadline);) positions *= 3;
      EXPECT_EQ(TotalScore(best), most);
    }
  });
}

TEST(Proof, EndsATimedSearchWithTheBestGame) {
  ForSmallBoards(802, [](const Board& board, Reading reading) {
    const SearchResult result = Search(board, {.seconds = kAges, .reading = reading});
    ExpectSound(board, result, reading);
    EXPECT_TRUE(result.proved_best);
    EXPECT_EQ(TotalScore(result.rounds), NaiveBest(board, reading));
  });
}

TEST(Proof, IsNeverClaimedForALesserGame) {
  int lesser = 0;
  ForSmallBoards(803, [&](const Board& board, Reading reading) {
    const Score most = NaiveBest(board, reading);
    for (const SearchOptions options : {SearchOptions{.seconds = 0, .reading = reading},
                                        SearchOptions{.width = 1, .reading = reading}}) {
      const SearchResult result = Search(board, options);
      ExpectSound(board, result, reading);
      EXPECT_GE(result.upper_bound, most);
      lesser += TotalScore(result.rounds) < most ? 1 : 0;
    }
  });
  EXPECT_GT(lesser, 100);
}

}  // namespace
}  // namespace saintly::test
