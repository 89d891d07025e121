#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace saintly {

/// A Coin is the type of a coin. A to F are ordinary; X and Y are special.
enum class Coin : std::uint8_t { kA, kB, kC, kD, kE, kF, kX, kY };

inline constexpr std::array<Coin, 8> kCoins = {Coin::kA, Coin::kB, Coin::kC, Coin::kD,
                                               Coin::kE, Coin::kF, Coin::kX, Coin::kY};

constexpr bool IsSpecial(Coin coin) { return coin >= Coin::kX; }

constexpr char Letter(Coin coin) {
  const int index = static_cast<int>(coin);
  return static_cast<char>(IsSpecial(coin) ? 'X' + index - 6 : 'A' + index);
}

/// Returns the coin that a letter of either case names, if any.
constexpr std::optional<Coin> CoinOf(char letter) {
  const int lower = letter | ('a' - 'A');
  if (lower >= 'a' && lower <= 'f') return static_cast<Coin>(lower - 'a');
  if (lower == 'x' || lower == 'y') return static_cast<Coin>(lower - 'x' + 6);
  return std::nullopt;
}

/// Returns the number on the coin's face, or 0 for a special coin. It never affects a score.
constexpr int FaceValue(Coin coin) {
  return std::array{1, 5, 10, 50, 100, 500, 0, 0}[static_cast<int>(coin)];
}

/// Returns the fewest coins of an ordinary type that make a removable group.
constexpr int MergeSize(Coin ordinary) { return static_cast<int>(ordinary) % 2 == 0 ? 5 : 2; }

/// Returns the coin that a cleared group leaves. F leaves none, and special coins never merge.
constexpr std::optional<Coin> MergesInto(Coin coin) {
  if (coin >= Coin::kF) return std::nullopt;
  return static_cast<Coin>(static_cast<int>(coin) + 1);
}

}  // namespace saintly
