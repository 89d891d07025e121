#pragma once

#include <optional>
#include <string_view>

#include "stress/findings/finding.hpp"

namespace saintly::stress {

// Valgrind's first use of a value that was never set.
struct UnsetUse {
  SourceLine line;
  bool on_stack = false;  // Whether the value was a local variable's.
};

std::optional<UnsetUse> ReadUnsetUse(std::string_view valgrind_output, const Source& source);

// `proven` is whether the program was seen to behave otherwise with other garbage.
Finding UnsetFinding(const std::optional<UnsetUse>& use, bool proven, const Source& source);

}  // namespace saintly::stress
