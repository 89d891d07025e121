#pragma once

#include <string>

namespace saintly::os::native {

// The user's language where no variable names one.
std::string DefaultLocale();

// The folders that are searched when PATH is not set.
std::string DefaultSearchPath();

}  // namespace saintly::os::native
