#include "package/programs.hpp"

#include "embedded/embedded.hpp"
#include "package/blanks.hpp"
#include "position/contest.hpp"

namespace saintly {
EmbeddedFiles ProgramFiles();
}  // namespace saintly

namespace saintly::package {
namespace {

std::string Source(std::string_view name, Reading reading) {
  return FillBlanks(Contents(ProgramFiles(), std::string(name) + ".cpp"),
                    {{"READING", reading == Reading::kStandard ? "false" : "true"}});
}

}  // namespace

std::string PlainSolution(Reading reading) { return Source("plain", reading); }

std::string FastSolution(Reading reading) { return Source("fast", reading); }

std::string InputValidator() {
  const contest::Bounds bounds;
  return FillBlanks(Contents(ProgramFiles(), "validator.cpp"),
                    {{"ROWS", std::to_string(bounds.rows)},
                     {"STACKS", std::to_string(bounds.stacks)},
                     {"SPECIALS", std::to_string(bounds.specials)}});
}

std::vector<Solution> Solutions(Reading reading) {
  std::vector<Solution> solutions = {
      {"accepted", "plain", PlainSolution(reading)},
      {"time_limit_exceeded", "literal", Source("literal", reading)}};
  for (const char* name :
       {"other_reading", "alphabetical_ties", "least_column_first", "no_special_priority",
        "single_special", "sixteen_bit_score", "wave_cap"}) {
    solutions.push_back({"wrong_answer", name, Source(name, reading)});
  }
  return solutions;
}

}  // namespace saintly::package
