#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>

#include "saintly/game.hpp"
#include "search/crew.hpp"
#include "search/ledger.hpp"
#include "search/watch.hpp"

namespace saintly::search {

// A complete depth-first search. It leaves out only what the bound or its ledger rules out.
class Proof {
 public:
  Proof(const Board& board, Options options, std::size_t most_bytes)
      : board_(board), options_(options), ledger_(board, most_bytes) {}

  // Puts any better game that it meets in `best`, and returns whether no game beats that. It gives
  // up after `positions`, and a later attempt gains from what this one settled.
  bool Attempt(Transcript& best, std::int64_t positions, Crew& crew, Watch& watch);

 private:
  class Explorer;

  const Board& board_;
  Options options_;
  Ledger ledger_;

  // What the explorers of an attempt share.
  std::atomic<std::int64_t> positions_left_ = 0;
  std::atomic<Score> best_total_ = 0;
  std::mutex best_mutex_;
  Transcript best_;
};

}  // namespace saintly::search
