#include "search/playouts.hpp"

#include <algorithm>
#include <mutex>
#include <random>
#include <span>
#include <utility>
#include <vector>

namespace saintly::search {
namespace {

using Generator = std::mt19937_64;

// Returns the rounds before a random point of the game, so that a round that scores much is often
// played again. The cut goes back 0 to 127 rounds more, seldom far, to change what led up to that
// round.
Transcript RandomOpening(Transcript game, Generator& random) {
  Score points = 1 + static_cast<Score>(random() % TotalScore(game));
  for (; points > 0; game.pop_back()) points -= game.back().score;
  const std::size_t most_back = std::min<std::size_t>(1 << random() % 8, game.size() + 1);
  game.resize(game.size() - random() % most_back);
  return game;
}

// Tries `moves` in a random order until one is valid.
bool PlayAny(Game& game, std::vector<Move>& moves, Generator& random) {
  for (std::size_t tried = 0; tried < moves.size(); ++tried) {
    std::swap(moves[tried], moves[tried + random() % (moves.size() - tried)]);
    if (game.TryPlay(moves[tried])) return true;
  }
  return false;
}

std::vector<Move> MovesOf(std::span<const Coin> types, int width) {
  std::vector<Move> moves;
  for (const Coin type : types) {
    for (int stack = 0; stack < width; ++stack) moves.push_back({type, stack});
  }
  return moves;
}

}  // namespace

Transcript ImproveByPlayouts(const Board& board, Options options, Transcript best, double end,
                             ThreadPool& pool, Deadline& deadline) {
  std::mutex best_mutex;
  pool.Run([&](int thread) {
    Generator random(thread);
    DeadlinePoller poller(deadline);
    // Y turns coins into no others, so it comes last.
    static_assert(kCoins.back() == Coin::kY);
    std::vector<Move> moves = MovesOf(std::span(kCoins).first(kCoins.size() - 1), board.Width());
    std::vector<Move> last_moves = MovesOf(std::span(kCoins).last(1), board.Width());
    std::unique_lock lock(best_mutex);
    while (!best.empty() && deadline.Elapsed() < end) {
      const Transcript opening = RandomOpening(best, random);
      lock.unlock();
      Game game(board, options);
      const Transcript& played = game.History();
      while (played.size() < opening.size()
                 ? game.TryPlay(opening[played.size()].move).has_value()
                 : PlayAny(game, moves, random) || PlayAny(game, last_moves, random)) {
        game.ForgetUndo();
        if (poller.ExpiredAfter(played.back().score)) return;
      }
      lock.lock();
      if (game.Total() > TotalScore(best)) best = played;
    }
  });
  return best;
}

}  // namespace saintly::search
