#pragma once

#include <span>

#include "misreadings/catalogue.hpp"
#include "text/sentence.hpp"

namespace saintly::misreadings {

using reference::Cells;
using reference::Groups;
using reference::Rules;
using reference::Table;

// Each of these parts of the catalogue has its own file.
std::span<const Misreading> ReadingTheBoard();
std::span<const Misreading> PickingAndPlacing();
std::span<const Misreading> SpecialCoins();
std::span<const Misreading> TheSweep();
std::span<const Misreading> Activation();
std::span<const Misreading> Merging();
std::span<const Misreading> TheLeastCell();
std::span<const Misreading> ChoosingTheMove();

// Makes every move invalid that `test` holds for.
inline void Forbid(Rules& rules, bool (*test)(const MoveRecord&)) {
  Wrap(rules.is_valid, [test](const auto& is_valid, const MoveRecord& record) {
    return is_valid(record) && !test(record);
  });
}

}  // namespace saintly::misreadings
