#include "saintly/version.hpp"

namespace saintly {

std::string_view Version() { return SAINTLY_VERSION; }

std::string_view EnginePath() { return "reference"; }

}  // namespace saintly
