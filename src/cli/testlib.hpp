#pragma once

#include <string_view>

#include "cli/command.hpp"
#include "report/testlib.hpp"

// `check` as a judge calls it.
namespace saintly::cli {

using report::Ruling;

inline constexpr std::string_view kTestlibFlag = "--testlib";

// Prints the ruling's line, and returns its exit code.
int Announce(const Ruling& ruling);

int CheckAsTestlib(const Arguments& arguments);

}  // namespace saintly::cli
