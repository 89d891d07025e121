#pragma once

#include "engine/coins.hpp"

namespace saintly::engine::SAINTLY_ISA {

// The links between equal ordinary neighbours. Groups of every type are the connected parts of this
// one graph, so each step below serves all groups at once.
template <class P>
struct Links {
  static Links Of(const Coins<P>& c) {
    return {c.Ordinary() & ~c.Differs({c.b0.Down(), c.b1.Down(), c.b2.Down()}),
            c.Ordinary() & ~c.Differs({c.b0.Left(), c.b1.Left(), c.b2.Left()})};
  }

  // Cells in groups of two or more.
  P Linked() const { return up | up.Up() | right | right.Right(); }

  // `cells`, with at least those one link away. The addition carries up a whole vertical run.
  P Spread(P cells) const {
    if constexpr (P::kVectors == 1) {  // One vector waits on latency, so take all steps at once.
      return cells | ((up + (cells & up)) ^ up) | (cells.Down() & up) | (cells & right).Right() |
             (cells.Left() & right);
    }
    cells = cells | (cells.Down() & up);
    cells = cells | (cells.Left() & right);
    cells = cells | ((up + (cells & up)) ^ up);
    return cells | (cells & right).Right();
  }

  // The whole groups that hold any of `cells`.
  P Flood(P cells) const {
    for (;;) {
      const P more = Spread(cells);
      if (!(more ^ cells).Any()) return cells;
      cells = more;
    }
  }

  // Some cells of each group of five or more, with every other within two links of one.
  //
  // Without the top link of each 2x2 square, groups stay whole and have no cycle shorter than 6. A
  // group then has five coins exactly if some cell's links, plus its neighbours that have a further
  // link, number four.
  P CoresOfFive() const {
    const P down = up.Up();
    const P east = right & ~(right.Up() & down);
    const P west = east.Right();
    const P two = AtLeastTwo(up, down, east, west);
    const P three = (up & down & (east | west)) | (east & west & (up | down));
    const P n = up & two.Down();
    const P s = down & two.Up();
    const P e = east & two.Left();
    const P w = west & two.Right();
    return (up & down & east & west) | (three & (n | s | e | w)) | AtLeastTwo(n, s, e, w);
  }

  static P AtLeastTwo(const P& a, const P& b, const P& c, const P& d) {
    return (a & b) | (c & d) | ((a | b) & (c | d));
  }

  P up;     // The cell is linked to the one above it.
  P right;  // The cell is linked to the one on its right.
};

// Those of the whole `groups` that reach their type's size.
template <class P>
P LargeEnough(const Coins<P>& coins, const Links<P>& links, const P& groups) {
  const P linked = groups & links.Linked();
  const P pairs = linked & coins.b0;
  const P fives = linked & ~coins.b0;
  // A wide plane seldom has only a few, and counting costs more there.
  if (P::kVectors == 1 ? fives.Count() < 5 : !fives.Any()) return pairs;
  const P cores = links.CoresOfFive() & fives;
  return cores.Any() ? pairs | links.Spread(links.Spread(cores)) : pairs;
}

// The least cell of each of the whole `groups`.
//
// It is the left end of a horizontal run that has no link down. A group can have two such runs only
// if one of its runs rests on two others like a bridge, and it has at most one more of them than it
// has bridges. So a group is searched only if some bridge does not rule out one by itself.
template <class P>
P LeastCells(const Links<P>& links, const P& groups) {
  const P down = links.up.Up();
  const P left = links.right.Right();
  P least = groups & ~(down | left);
  P bridges{};
  // Walks left from each link down, along the part of its run that overhangs.
  for (P walk = groups & down & left & ~left.Up(); walk.Any(); walk = walk & left & ~down) {
    walk = walk.Left();
    least = least & ~walk;
    bridges = bridges | (walk & down);
  }
  if (!bridges.Any()) return least;
  P right_legs{};
  for (P walk = bridges; walk.Any(); walk = walk & ~down) {
    walk = walk.Right();
    right_legs = right_legs | (walk & down);
  }
  // The cell under a right leg loses to the one under the left leg.
  P in_doubt = right_legs & ~least.Up();
  least = least & ~right_legs.Down();
  while (in_doubt.Any()) {
    const P group = links.Flood(in_doubt.Least());
    least = (least & ~group) | group.Least();
    in_doubt = in_doubt & ~group;
  }
  return least;
}

}  // namespace saintly::engine::SAINTLY_ISA
