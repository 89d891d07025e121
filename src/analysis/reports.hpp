#pragma once

#include <string>

#include "analysis/explanation.hpp"
#include "analysis/style.hpp"
#include "analysis/suspects.hpp"
#include "analysis/verdict.hpp"
#include "misreadings/catalogue.hpp"

namespace saintly::analysis {

// What the commands print, for people and as the JSON of docs/json.md.

// solve
std::string JsonReport(const Transcript& game);

// explain
std::string TextReport(const GameSummary& summary, Style style);
std::string JsonReport(const GameSummary& summary);
std::string TextReport(const RoundExplanation& facts, Style style);
std::string JsonReport(const RoundExplanation& facts);

// check
struct CheckResult {
  Verdict verdict;
  bool any = false;
  Suspects suspects{};
  std::string explain_command{};  // Empty for a correct transcript.
};
std::string TextReport(const CheckResult& result, Style style);
std::string JsonReport(const CheckResult& result);

// readings
std::string CatalogueReport(Style style);
std::string TextReport(const misreadings::Misreading& misreading, Style style);

}  // namespace saintly::analysis
