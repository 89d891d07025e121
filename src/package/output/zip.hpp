#pragma once

#include <optional>
#include <streambuf>
#include <string>

#include "package/files.hpp"

namespace saintly::package {

// An archive with `files` at its root. Its bytes depend on nothing else: entries have a fixed date,
// and are stored, because zlib's forks deflate to different bytes.
std::string Zip(const Files& files);

// The files of such an archive. Nothing for any other, such as one with a compressed entry.
std::optional<Files> Unzip(std::streambuf& archive);

}  // namespace saintly::package
