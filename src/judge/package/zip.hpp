#pragma once

#include <string>

#include "judge/package/layout.hpp"

namespace saintly::judge {

// Writes `files` at the root of a new archive. Its bytes depend on nothing else. Returns false,
// with errno set, if a write fails.
bool WriteZip(const std::string& path, const Files& files);

}  // namespace saintly::judge
