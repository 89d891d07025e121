#pragma once

#include <string>

#include "package/layout.hpp"

namespace saintly::package {

// Writes `files` at the root of a new archive. Its bytes depend on nothing else. Returns false,
// with errno set, if a write fails.
bool WriteZip(const std::string& path, const Files& files);

}  // namespace saintly::package
