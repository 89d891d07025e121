#pragma once

#include "engine/board/plane.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A cell is a three-bit code: 0 empty, 1 special, 2 to 7 for A to F. So a merge adds one, and F
// wraps round to empty. Bit 0 of an ordinary code is set for the types that merge in pairs.
inline constexpr int kSpecialCode = 1;
inline constexpr int kOrdinaryTypes = 6;

constexpr int CodeOf(Coin coin) {
  return IsSpecial(coin) ? kSpecialCode : static_cast<int>(coin) + 2;
}
constexpr Coin OrdinaryCoin(int code) { return static_cast<Coin>(code - 2); }

// Coins holds the codes of many cells, a bit of each in each plane. Bits is a Plane, a vector or a
// word.
template <class Bits>
struct Coins {
  // Read() and Write() use three places in memory that lie `step` words apart.
  static Coins Read(const U64* at, std::ptrdiff_t step) {
    return {Load<Bits>(at), Load<Bits>(at + step), Load<Bits>(at + 2 * step)};
  }
  void Write(U64* at, std::ptrdiff_t step) const {
    Store(at, b0);
    Store(at + step, b1);
    Store(at + 2 * step, b2);
  }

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
  auto Map(Change change) const -> Coins<decltype(change(std::declval<const Bits&>()))> {
    return {change(b0), change(b1), change(b2)};
  }
  // Returns vector i of each of the three planes.
  auto operator[](int i) const {
    return Map([i](const Bits& plane) { return plane[i]; });
  }
  template <class Vector>
  void Set(int i, const Coins<Vector>& coins) {
    b0[i] = coins.b0;
    b1[i] = coins.b1;
    b2[i] = coins.b2;
  }

  Coins operator&(const Bits& cells) const { return {b0 & cells, b1 & cells, b2 & cells}; }
  Coins operator|(const Coins& other) const {
    return {b0 | other.b0, b1 | other.b1, b2 | other.b2};
  }

  // Empties the cleared cells, but puts the next type in those of them that are `merged`.
  Coins Cleared(const Bits& cleared, const Bits& merged) const {
    const Bits carry = b0 & merged;
    return Coins{b0 ^ merged, b1 ^ carry, b2 ^ (b1 & carry)} & ~(cleared ^ merged);
  }

  static Bits Broadcast(int bit) {
    if constexpr (std::is_integral_v<Bits>) {
      return -static_cast<Bits>(bit);
    } else if constexpr (std::is_class_v<Bits>) {
      return Bits::Fill(-static_cast<typename Bits::Word>(bit));
    } else {
      return Bits{} - static_cast<WordOf<Bits>>(bit);
    }
  }

  Bits b0, b1, b2;
};

}  // namespace saintly::engine::SAINTLY_ISA
