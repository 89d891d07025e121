#include "search/proof.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "search/evaluation.hpp"

namespace saintly::search {
namespace {

// A key has a digit for each coin, and a 0 after each stack. No move adds to the coins.
constexpr int kDigitBits = 4;
constexpr int kDigitsInWord = 64 / kDigitBits;
static_assert(kCoins.size() < 1U << kDigitBits);

bool HoldsKey(std::span<const std::uint64_t> entry, std::span<const std::uint64_t> key) {
  return std::equal(key.begin(), key.end(), entry.last(key.size()).begin());
}

}  // namespace

// Growing holds the old entries and at least twice as many new ones, so those get two thirds.
TranspositionTable::TranspositionTable(const Board& board, std::size_t most_bytes)
    : key_words_((board.CoinCount() + board.Width()) / kDigitsInWord + 1),
      most_buckets_(most_bytes / 3 * 2 / sizeof(std::uint64_t) / BucketWords()),
      words_(BucketWords()) {}

void TranspositionTable::Grow(std::size_t entries) {
  const std::size_t buckets = std::min(entries / kWays, most_buckets_);
  if (buckets < 2 * buckets_) return;
  const Key old = std::exchange(words_, Key(buckets * BucketWords()));
  buckets_ = buckets;
  for (std::size_t at = 0; at < old.size(); at += kKey + key_words_) {
    if (old[at + kBound] == 0) continue;
    Store(old[at + kHash], {&old[at + kKey], key_words_}, static_cast<Score>(old[at + kBound] - 1));
  }
}

void TranspositionTable::MakeKey(const Game& game, Key& key) const {
  key.assign(key_words_, 0);
  int digit = 0;
  for (int stack = 0, width = game.Width(); stack < width; ++stack, ++digit) {
    for (int row = 0, height = game.Height(stack); row < height; ++row, ++digit) {
      const std::uint64_t code = static_cast<std::uint64_t>(*game.CoinAt({row, stack})) + 1;
      key[digit / kDigitsInWord] |= code << digit % kDigitsInWord * kDigitBits;
    }
  }
}

std::optional<Score> TranspositionTable::Find(std::uint64_t hash, const Key& key) {
  const std::lock_guard lock(LockFor(hash));
  const std::span<const std::uint64_t> entry = EntryFor(hash, key);
  if (entry[kBound] == 0 || !HoldsKey(entry, key)) return std::nullopt;
  return static_cast<Score>(entry[kBound] - 1);
}

void TranspositionTable::Store(std::uint64_t hash, std::span<const std::uint64_t> key, Score most) {
  const std::lock_guard lock(LockFor(hash));
  const std::span<std::uint64_t> entry = EntryFor(hash, key);
  entry[kHash] = hash;
  entry[kBound] = most + 1;
  std::copy(key.begin(), key.end(), entry.begin() + kKey);
}

std::span<std::uint64_t> TranspositionTable::EntryFor(std::uint64_t hash,
                                                      std::span<const std::uint64_t> key) {
  const std::size_t size = kKey + key_words_;
  std::span<std::uint64_t> least;
  for (std::size_t way = 0; way < kWays; ++way) {
    const std::span entry(&words_[hash % buckets_ * BucketWords() + way * size], size);
    if (entry[kHash] == hash && HoldsKey(entry, key)) return entry;
    if (least.empty() || entry[kBound] < least[kBound]) least = entry;
  }
  return least;
}

// An Explorer is one thread's walk over the whole tree. Each takes the moves in its own order, and
// skips what another has settled.
class Proof::Explorer {
 public:
  Explorer(Proof& proof, int thread, Deadline& deadline)
      : proof_(proof), thread_(thread), poller_(deadline), game_(proof.board_, proof.options_) {}

  // Returns a total that no game from here passes, and that the best game reaches. Returns nothing
  // if the explorer gave up.
  std::optional<Score> Explore() {
    const Score bound = game_.Total() + Bound(OnBoard(game_));
    if (bound <= proof_.best_total_) return bound;

    proof_.table_.MakeKey(game_, key_);
    if (poller_.ExpiredAfter(key_.size())) return std::nullopt;
    const std::optional<Score> known = proof_.table_.Find(game_.Hash(), key_);
    if (known && game_.Total() + *known <= proof_.best_total_) return game_.Total() + *known;

    const std::size_t depth = game_.History().size();
    if (depth == moves_.size() || --proof_.positions_left_ < 0) return std::nullopt;
    const std::optional<Score> most = ExploreMoves(moves_[depth]);
    if (!most) return std::nullopt;
    proof_.table_.MakeKey(game_, key_);
    proof_.table_.Store(game_.Hash(), key_, *most - game_.Total());
    return most;
  }

 private:
  std::optional<Score> ExploreMoves(std::vector<Round>& moves) {
    const Counts picks = OnTop(game_);
    ListChoices(game_, picks, moves);
    if (moves.empty()) OfferGame();
    Score most = DropHopeless(picks, moves);
    const std::uint64_t first = thread_ * (game_.Hash() >> 32);
    for (std::size_t tried = 0; tried < moves.size(); ++tried) {
      const Round round = game_.Play(moves[(first + tried) % moves.size()].move);
      const std::optional<Score> total = Explore();
      game_.Undo();
      if (!total || poller_.ExpiredAfter(round.score)) return std::nullopt;
      most = std::max(most, *total);
    }
    return most;
  }

  // Drops the moves that the bound rules out unplayed, which on a flat board is most of them.
  // Returns the most that a game could score by one of those, or by ending here.
  Score DropHopeless(const Counts& picks, std::vector<Round>& moves) const {
    const Counts counts = OnBoard(game_);
    Score most = game_.Total();
    Round judged;
    Score bound = 0;
    std::size_t kept = 0;
    for (const Round& round : moves) {
      if (!AreAlike(round, judged)) {
        judged = round;
        bound = game_.Total() + BoundStartingWith(round, picks[round.move.type], counts);
      }
      if (bound > proof_.best_total_) {
        moves[kept++] = round;
      } else {
        most = std::max(most, bound);
      }
    }
    moves.resize(kept);
    return most;
  }

  void OfferGame() {
    if (game_.Total() <= proof_.best_total_) return;
    const std::lock_guard lock(proof_.best_mutex_);
    if (game_.Total() <= proof_.best_total_) return;
    proof_.best_ = game_.History();
    proof_.best_total_ = game_.Total();
  }

  Proof& proof_;
  int thread_;
  DeadlinePoller poller_;
  Game game_;
  Key key_;
  std::vector<std::vector<Round>> moves_{proof_.deepest_};  // Each depth has its list.
};

bool Proof::Attempt(Transcript& best, std::int64_t positions, ThreadPool& pool,
                    Deadline& deadline) {
  table_.Grow(2 * positions);
  positions_left_ = positions;
  best_ = best;
  best_total_ = TotalScore(best);
  std::atomic<bool> complete = false;
  pool.Run([&](int thread) {
    if (Explorer(*this, thread, deadline).Explore()) complete = true;
    positions_left_ = 0;
  });
  best = best_;
  return complete;
}

}  // namespace saintly::search
