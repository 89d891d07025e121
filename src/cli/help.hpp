#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "text/sentence.hpp"

namespace saintly::cli {

// A row of a table in --help and in the man page.
struct Term {
  std::string name;
  std::string_view meaning;
};

inline constexpr std::string_view kUsage = "[SUBCOMMAND] [ARGUMENTS]";
inline constexpr std::string_view kAbout = Mark(
    "Referees Saintly Coins, problem H of the 2018 ICPC Asia East Continent Final. Without a "
    "subcommand it runs solve.");

std::vector<Term> GeneralOptions();
std::vector<Term> ExitCodes();
std::vector<Term> EnvironmentVariables();
std::vector<Term> ParameterTerms(const Command& command);

// What `saintly --help` prints.
std::string Overview();

// What `saintly SUBCOMMAND --help` prints.
std::string Help(const Command& command);

}  // namespace saintly::cli
