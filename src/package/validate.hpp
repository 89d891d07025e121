#pragma once

#include <optional>
#include <streambuf>
#include <string>
#include <string_view>

namespace saintly::package {

// The strict check that a judge applies to a test: exact white space, no leading zeros and the
// contest's limits. Returns "NAME:LINE:COLUMN: found ...; expected ...", or nothing if it is valid.
// The package's validator is made from this source, so it uses only the standard library.
std::optional<std::string> FirstFault(std::streambuf& input, std::string_view name);

}  // namespace saintly::package
