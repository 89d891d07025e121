#pragma once

#include <cstddef>

#include "saintly/search.hpp"

namespace saintly::search {

// A MemoryPlan says how a search shares out SearchOptions::megabytes.
struct MemoryPlan {
  int threads;              // Each thread has a game of its own.
  std::size_t undo_rounds;  // Each of those games can undo this many rounds.
  int widest;               // This is the beam's greatest width.
  std::size_t table_bytes;  // The proof's table may take this much.
};

// Throws SearchTooLarge if one thread does not fit, at the width asked for or else at 1.
MemoryPlan PlanMemory(const Board& board, const SearchOptions& options);

}  // namespace saintly::search
