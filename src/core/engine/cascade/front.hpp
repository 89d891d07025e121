#pragma once

#include "engine/board/box.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A Front says how far a cascade has come.
struct Front {
  // A window with fewer rows to spare would seldom hold a wave.
  static constexpr int kLeastSpareRows = 8;
  // A rectangle keeps at most this many spare rows on the side that the cascade is leaving.
  static constexpr int kMostRowsBehind = 5;

  // Returns the lowest row of a window of `rows` rows for the coins of `box`, or -1 if they are too
  // many. Most of the spare rows go on the side that the cascade is heading for.
  int BaseFor(const Box& box, int rows, int most_behind = kMostRowsBehind) const {
    const int spare = rows - 1 - (box.top - box.bottom);
    if (spare < kLeastSpareRows) return -1;
    const int behind = std::min(spare / 3, most_behind);
    return std::max(0, box.bottom - (rising ? behind : spare - behind));
  }

  void MoveTo(const Box& box) {
    rising = box.bottom + box.top > active.bottom + active.top;
    active = box;
  }

  Box active;
  bool trial = false;  // The move will be taken back, so the board need not show how it ends.
  Score score = 0;
  Score rival = 0;  // A trial may stop short once it is sure to score less than this.
  bool rising = false;
};

}  // namespace saintly::engine::SAINTLY_ISA
