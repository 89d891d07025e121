#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mend/batch_runner.hpp"

namespace saintly::stress {

// Neither member is set if the text did not compile, or the time ran out.
struct Checked {
  std::optional<int> boards_passed{};
  std::optional<Board> refutation{};
};

// Builds `text` as a judge would, and tries it on the boards that `failed` and on new ones. No two
// checks may share a `seed`, as a refutation helps to choose the next edit.
Checked CheckEdit(const std::string& text, const Original& original,
                  const std::vector<Board>& failed, std::uint64_t seed, Lab& lab,
                  const Wanted& wanted);

}  // namespace saintly::stress
