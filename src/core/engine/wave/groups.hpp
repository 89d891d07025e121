#pragma once

#include "engine/board/coins.hpp"
#include "engine/board/frame.hpp"

namespace saintly::engine::SAINTLY_ISA {

// Links holds the links between equal ordinary neighbours. Groups of every type are the connected
// parts of this one graph, so each step below serves all groups at once.
//
//     B A A C        B   A---A   C
//     B A D C        |   |       |
//     E D D C        B   A   D   C
//                            |   |
//                    E   D---D   C
template <class Frame>
class Links {
 public:
  using P = typename Frame::P;
  using Vector = typename Frame::Vector;

  Links(const Frame& frame, const Coins<P>& coins) : frame_(frame) {
    frame.Each([&](int i) {
      const Coins<Vector> here = coins[i];
      const Coins<Vector> next = coins.Map([&](const P& bits) { return frame.Left(bits, i); });
      up_[i] = here.Ordinary() & ~here.Differs(here.Map([&](Vector bits) { return bits >> 1; }));
      right_[i] = here.Ordinary() & ~here.Differs(next);
    });
    frame.Each([&](int i) { left_[i] = frame.Right(right_, i); });
  }

  // Sideways() returns the cells with a link to either side. Linked() returns those with any link,
  // which make up the groups of two or more.
  Vector Sideways(int i) const { return left_[i] | right_[i]; }
  Vector Linked(int i) const { return up_[i] | Down(i) | Sideways(i); }

  // Returns `cells`, with at least those that are one link away.
  P Spread(const P& cells) const {
    return Build(frame_, [&](int i) { return Climb(cells[i] | Reached(cells, i), i); });
  }

  // Grows `cells` to the whole groups that hold any of them.
  void Flood(P& cells) const {
    P reached = Build(frame_, [&](int i) { return Reached(cells, i); });
    int steps = 0;
    do {
      frame_.Each([&](int i) { cells[i] = Grow(cells[i] | reached[i], i); });
      if (!Frame::kInRegisters && ++steps == kStepsTogether) {
        FloodOneByOne(cells, {0, frame_.Size() - 1});
        return;
      }
    } while (Assign(frame_, reached, [&](int i) { return Reached(cells, i) & ~cells[i]; }));
  }

  // Sets `cores` to some cells of each of the whole `groups` that has five or more, with every
  // other cell within two links of one. Returns whether there are any.
  //
  // Without the top link of each 2x2 square, groups stay whole and have no cycle shorter than 6. A
  // group then has five coins exactly if some cell's links, plus its neighbours that have a further
  // link, number four:
  //
  //         o              o
  //         |              |
  //     o---@---o      o---@---o---o      o---o---@---o---o
  //         |
  //         o
  bool FindCoresOfFive(const P& groups, P& cores) const {
    const auto east = [&](int i) { return right_[i] & ~(right_[i] << 1 & Down(i)); };
    const P all_east = Build(frame_, east);
    const P west = Build(frame_, [&](int i) { return frame_.Right(all_east, i); });
    const P two = Build(frame_, [&](int i) { return TwoOf(up_[i], Down(i), east(i), west[i]); });
    return Assign(frame_, cores, [&](int i) {
      const Vector upright = up_[i] & Down(i);
      const Vector level = east(i) & west[i];
      const Vector three = (upright & (east(i) | west[i])) | (level & (up_[i] | Down(i)));
      const Vector n = up_[i] & two[i] >> 1;
      const Vector s = Down(i) & two[i] << 1;
      const Vector e = east(i) & frame_.Left(two, i);
      const Vector w = west[i] & frame_.Right(two, i);
      return groups[i] & ((upright & level) | (three & (n | s | e | w)) | TwoOf(n, s, e, w));
    });
  }

  // Adds to `cells` those of the whole `groups` that have five coins or more.
  void AddFives(const P& groups, P& cells) const {
    P cores;
    if (!FindCoresOfFive(groups, cores)) return;
    const P fives = Spread(Spread(cores));
    frame_.Each([&](int i) { cells[i] |= fives[i]; });
  }

  // Returns those of the whole `groups` that reach their type's size.
  P LargeEnough(const Coins<P>& coins, const P& groups) const {
    P large = Build(frame_, [&](int i) { return groups[i] & Linked(i) & coins.b0[i]; });
    P others;
    if (Assign(frame_, others, [&](int i) { return groups[i] & Linked(i) & ~coins.b0[i]; })) {
      AddFives(others, large);
    }
    return large;
  }

  // Keeps only the least cell of each of the whole `groups`.
  //
  // It is the left end of a horizontal run that has no link down. A group can have two such runs
  // only if one of its runs rests on two others like a bridge:
  //
  //     o---o---o      The cell under the right leg loses to the one under the left leg. If
  //     |       |      that leg goes further down, the group is searched.
  //     @       o
  void KeepLeastCells(P& groups) const {
    P walk;
    P bridges = Build(frame_, [&](int) { return Vector{}; });
    bool walking = Assign(frame_, walk, [&](int i) {
      const Vector overhangs = groups[i] & Down(i) & left_[i] & ~(left_[i] << 1);
      groups[i] &= ~(Down(i) | left_[i]);
      return overhangs;
    });
    // Walks left from each link down, along the part of its run that overhangs.
    Vector any_bridge{};
    while (walking) {
      // An interleaved frame looks back at its first vector, but a band is too large to copy.
      const std::conditional_t<Frame::kInRegisters, P, const P&> from = walk;
      walking = Assign(frame_, walk, [&](int i) {
        const Vector step = frame_.Left(from, i);
        groups[i] &= ~step;
        any_bridge |= bridges[i] |= step & Down(i);
        return step & left_[i] & ~Down(i);
      });
    }
    if (Any(any_bridge)) CrossBridges(bridges, groups);
  }

 private:
  // In a long frame, few vectors are still growing after this many steps of a flood.
  static constexpr int kStepsTogether = 4;

  // A VectorRange is some vectors in a row, both ends included.
  struct VectorRange {
    int first;
    int last;
  };

  static Vector TwoOf(Vector a, Vector b, Vector c, Vector d) {
    return (a & b) | (c & d) | ((a | b) & (c | d));
  }

  Vector Down(int i) const { return up_[i] << 1; }
  // Returns the cells linked to one of `cells` that is beside or over them.
  Vector Reached(const P& cells, int i) const {
    return (frame_.Left(cells, i) & right_[i]) | (frame_.Right(cells, i) & left_[i]) |
           (cells[i] >> 1 & up_[i]);
  }
  // The addition carries up a whole vertical run.
  Vector Climb(Vector cells, int i) const { return cells | ((up_[i] + (cells & up_[i])) ^ up_[i]); }
  Vector Grow(Vector cells, int i) const {
    if constexpr (P::kVectors > 2) cells |= cells >> 1 & up_[i];
    if constexpr (P::kRows == 64) cells |= cells >> 2 & up_[i] & up_[i] >> 1;
    return Climb(cells, i);
  }

  // Fills each vector in turn, and steps back when one has grown. `cells` must have climbed, and
  // lie in `span`. Returns the span that they fill.
  VectorRange FloodOneByOne(P& cells, VectorRange span) const {
    for (int i = std::max(span.first - 1, 0); i <= span.last + 1 && i < frame_.Size();) {
      int next = i + 1;
      for (Vector more; Any(more = Reached(cells, i) & ~cells[i]); next = std::max(i - 1, 0)) {
        cells[i] = Grow(cells[i] | more, i);
        span = {std::min(span.first, i), std::max(span.last, i)};
      }
      i = next;
    }
    return span;
  }

  // `walk` starts at the left leg of each bridge.
  void CrossBridges(P& walk, P& least) const {
    P right_legs = Build(frame_, [&](int) { return Vector{}; });
    for (bool walking = true; walking;) {
      const P step = Build(frame_, [&](int i) { return frame_.Right(walk, i); });
      walking = Assign(frame_, walk, [&](int i) {
        right_legs[i] |= step[i] & Down(i);
        return step[i] & ~Down(i);
      });
    }
    P doubts;
    const bool doubting =
        Assign(frame_, doubts, [&](int i) { return right_legs[i] & ~(least[i] << 1); });
    frame_.Each([&](int i) { least[i] &= ~(right_legs[i] >> 1); });
    if (doubting) SearchGroups(doubts, least);
  }

  // Corrects `least` in each group that holds one of the `doubts`.
  void SearchGroups(P& doubts, P& least) const requires Frame::kInRegisters {
    const auto least_of = [&](const P& cells) {
      return Frame::Leftmost(cells & P::Fill(LowestRow(Union(cells))));
    };
    do {
      const P start = least_of(doubts);
      P group = P::From([&](int i) { return Climb(start[i], i); });
      Flood(group);
      least = (least & ~group) | least_of(group);
      doubts = doubts & ~group;
    } while (Any(doubts));
  }

  // Corrects `least` in a long frame, where a group lies in few of the vectors.
  void SearchGroups(P& doubts, P& least) const {
    const auto least_of = [&](Vector cells) { return Leftmost(cells & LowestRow(cells)); };
    P group = Build(frame_, [&](int) { return Vector{}; });
    for (int at = 0; at < frame_.Size(); ++at) {
      while (Any(doubts[at])) {
        group[at] = Climb(least_of(doubts[at]), at);
        const VectorRange span = FloodOneByOne(group, {at, at});
        std::pair winner{kMaxCoins, at};  // This is the row and the vector of the least cell.
        for (int i = span.first; i <= span.last; ++i) {
          const int row = frame_.Corner(i).row + std::countr_zero(RowsOf(group[i]));
          if (row < winner.first) winner = {row, i};
          least[i] &= ~group[i];
          doubts[i] &= ~group[i];
        }
        least[winner.second] |= least_of(group[winner.second]);
        for (int i = span.first; i <= span.last; ++i) group[i] = Vector{};
      }
    }
  }

  static typename P::Word LowestRow(Vector cells) { return RowsOf(cells) & -RowsOf(cells); }

  const Frame& frame_;
  P up_;  // The cell is linked to the one above it.
  P left_;
  P right_;
};

}  // namespace saintly::engine::SAINTLY_ISA
