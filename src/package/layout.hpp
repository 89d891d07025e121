#pragma once

#include <map>
#include <string>
#include <string_view>

#include "package/test_set/test_set.hpp"
#include "package/zip.hpp"

namespace saintly::package {

enum class PackageFormat {
  kLegacy,  // The problem package format's two versions.
  k2025,
  kOj,  // A plain folder of tests, for online-judge-tools.
};

// Every package has this file, which starts with this line. The name has no dot, or
// online-judge-tools would take it for a test.
inline constexpr std::string_view kReadmeName = "README";
inline constexpr std::string_view kReadmeTitle = "Saintly Coins, as written by `saintly package`\n";

Files LayOut(const TestSet& tests, PackageFormat format, Reading reading);

}  // namespace saintly::package
