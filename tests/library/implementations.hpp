#pragma once

#include <gtest/gtest.h>

#include <ostream>

#include "saintly/game.hpp"

namespace saintly {

inline void PrintTo(Implementation implementation, std::ostream* out) {
  *out << (implementation == Implementation::kEngine ? "engine" : "reference");
}

namespace test {

using OnEachImplementation = testing::TestWithParam<Implementation>;

inline auto Implementations() {
  return testing::Values(Implementation::kEngine, Implementation::kReference);
}

}  // namespace test
}  // namespace saintly
