#include "saintly/version.hpp"

#include "engine/paths.hpp"

namespace saintly {

std::string_view Version() { return SAINTLY_VERSION; }

std::string_view EnginePath() { return engine::ChosenPath().name; }

}  // namespace saintly
