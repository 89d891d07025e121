#pragma once

#include <string>

#include "check/suspects.hpp"
#include "check/verdict.hpp"
#include "explain/explanation.hpp"
#include "misreadings/catalogue.hpp"
#include "report/style.hpp"

namespace saintly::report {

// What the commands print, for people and as the JSON of docs/json.md.

// solve
std::string JsonReport(const Transcript& game);

// explain
std::string TextReport(const explain::GameSummary& summary, Style style);
std::string JsonReport(const explain::GameSummary& summary);
std::string TextReport(const explain::RoundExplanation& facts, Style style);
std::string JsonReport(const explain::RoundExplanation& facts);

// check
struct CheckResult {
  check::Verdict verdict;
  bool any = false;
  check::Suspects suspects{};
  std::string explain_command{};  // Empty if there is nothing to see, or no command would work.
  Transcript referee{};           // Its whole game. Only JSON and a valid game with `any` need it.
};
std::string TextReport(const CheckResult& result, Style style);
std::string JsonReport(const CheckResult& result);

// readings
std::string BeliefAndRule(const misreadings::Misreading& misreading, std::string_view indent);
std::string CatalogueReport(Style style);
std::string TextReport(const misreadings::Misreading& misreading, Style style);

}  // namespace saintly::report
