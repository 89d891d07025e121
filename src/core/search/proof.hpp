#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "saintly/game.hpp"
#include "search/deadline.hpp"
#include "search/memory.hpp"
#include "threads/pool.hpp"

namespace saintly::search {

// A Key is a whole board in few bits: equal keys are equal boards.
using Key = std::vector<std::uint64_t>;

// The table holds what the proof has settled: the most that the rest of the game can score from a
// position. A hash only says where to look, and whole keys are compared. When full, it forgets the
// smallest bounds. Threads may share Find() and Store().
class TranspositionTable {
 public:
  // Makes a table for `board` and the positions that can follow it.
  TranspositionTable(const Board& board, std::size_t most_bytes);

  // Makes room for `entries`, as far as its bytes allow.
  void Grow(std::size_t entries);

  void MakeKey(const Game& game, Key& key) const;
  std::optional<Score> Find(std::uint64_t hash, const Key& key);
  void Store(std::uint64_t hash, std::span<const std::uint64_t> key, Score most);

 private:
  // These are an entry's words. The bound is stored plus one, so that 0 is a free entry.
  enum Field { kHash, kBound, kKey };
  static constexpr std::size_t kWays = 4;  // A bucket has this many entries.

  std::size_t BucketWords() const { return kWays * (kKey + key_words_); }
  // Returns the entry with this key, or else the one of its bucket that is least worth keeping.
  std::span<std::uint64_t> EntryFor(std::uint64_t hash, std::span<const std::uint64_t> key);
  std::mutex& LockFor(std::uint64_t hash) { return locks_[hash % buckets_ % locks_.size()]; }

  std::size_t key_words_;
  std::size_t most_buckets_;
  std::size_t buckets_ = 1;
  std::vector<std::uint64_t> words_;
  std::vector<std::mutex> locks_{256};
};

// A Proof is a complete depth-first search. It leaves out only what the bound or its table rules
// out.
class Proof {
 public:
  Proof(const Board& board, Options options, const MemoryPlan& memory)
      : board_(board),
        options_(options),
        deepest_(memory.undo_rounds),
        table_(board, memory.table_bytes) {}

  // Puts any better game that it meets in `best`, and returns whether no game beats that. It gives
  // up after `positions`, and a later attempt gains from what this one settled.
  bool Attempt(Transcript& best, std::int64_t positions, ThreadPool& pool, Deadline& deadline);

 private:
  class Explorer;

  const Board& board_;
  Options options_;
  std::size_t deepest_;  // The proof gives up on a game of more rounds.
  TranspositionTable table_;

  // The explorers of an attempt share these.
  std::atomic<std::int64_t> positions_left_ = 0;
  std::atomic<Score> best_total_ = 0;
  std::mutex best_mutex_;
  Transcript best_;
};

}  // namespace saintly::search
