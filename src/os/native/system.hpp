#pragma once

#include <filesystem>
#include <string>

namespace saintly::os::native {

// The user's language where no variable names one.
std::string DefaultLocale();

// Whether the system would run the file of exactly this name.
bool IsProgram(const std::filesystem::path& path);

// The folders that are searched when PATH is not set.
std::string DefaultSearchPath();

}  // namespace saintly::os::native
