#pragma once

#include "engine/plane.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A cell is a three-bit code: 0 empty, 1 special, 2 to 7 for A to F. So a merge adds one, and F
// wraps round to empty. Bit 0 of an ordinary code is set for the types that merge in pairs.
inline constexpr int kSpecialCode = 1;

constexpr int CodeOf(Coin coin) {
  return IsSpecial(coin) ? kSpecialCode : static_cast<int>(coin) + 2;
}
constexpr Coin OrdinaryCoin(int code) { return static_cast<Coin>(code - 2); }

// The codes of many cells, a bit of each in each plane. Bits is a Plane or a plain word.
template <class Bits>
struct Coins {
  Bits Ordinary() const { return b1 | b2; }
  Bits Occupied() const { return b0 | b1 | b2; }
  Bits Differs(const Coins& other) const {
    return (b0 ^ other.b0) | (b1 ^ other.b1) | (b2 ^ other.b2);
  }
  static Coins All(int code) {
    return {Broadcast(code & 1), Broadcast(code >> 1 & 1), Broadcast(code >> 2 & 1)};
  }
  Bits Holding(int code) const { return ~Differs(All(code)); }

  template <class Change>
  Coins Map(Change change) const {
    return {change(b0), change(b1), change(b2)};
  }
  Coins operator&(const Bits& cells) const { return {b0 & cells, b1 & cells, b2 & cells}; }
  Coins operator|(const Coins& other) const {
    return {b0 | other.b0, b1 | other.b1, b2 | other.b2};
  }

  // Empties the cleared cells, but puts the next type in those of them that are `merged`.
  Coins Cleared(const Bits& cleared, const Bits& merged) const {
    return (*this & ~cleared) | (Coins{~b0, b1 ^ b0, b2 ^ (b1 & b0)} & merged);
  }

  static Bits Broadcast(int bit) {
    if constexpr (std::is_integral_v<Bits>) {
      return -static_cast<Bits>(bit);
    } else {
      return Bits::Fill(-static_cast<typename Bits::Word>(bit));
    }
  }

  Bits b0, b1, b2;
};

}  // namespace saintly::engine::SAINTLY_ISA
