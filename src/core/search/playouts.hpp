#pragma once

#include "saintly/game.hpp"
#include "search/deadline.hpp"
#include "threads/pool.hpp"

namespace saintly::search {

// Cuts `best` short at random places, plays on by random moves, and keeps any whole game that
// scores more, until `end` on the deadline's clock. Where one cascade can take most of the board,
// the beam's guesses say little, and many quick games find the lucky ones.
Transcript ImproveByPlayouts(const Board& board, Options options, Transcript best, double end,
                             ThreadPool& pool, Deadline& deadline);

}  // namespace saintly::search
