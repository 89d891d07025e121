#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/explanation.hpp"
#include "check/matches.hpp"
#include "check/verdict.hpp"
#include "misreadings/catalogue.hpp"
#include "saintly/move.hpp"
#include "saintly/search.hpp"

namespace saintly::report {

// A Style says how a report is to look.
struct Style {
  bool colour = false;
  bool all = false;  // If true, nothing is left out, however long the report grows.

  // Colours `text` with the terminal's `codes`, such as "1;31".
  std::string Paint(std::string_view codes, std::string_view text) const {
    if (!colour) return std::string(text);
    return std::string("\x1b[").append(codes).append("m").append(text).append("\x1b[0m");
  }
  std::string Bold(std::string_view text) const { return Paint("1", text); }
  std::string Faint(std::string_view text) const { return Paint("2", text); }

  // Returns how many things to show, where a short report shows `usual`.
  std::size_t Limit(std::size_t usual) const { return all ? std::string::npos : usual; }
};

// Several reports and the pages share the following sentences. Each is safe to print.

// Says which rule ranks `better` above `worse`, as in "equal scores: C comes before B".
std::string WhyBefore(const Round& better, const Round& worse);

// Says why a move with a higher score than the best has lost, if there is one. `moves` are in rank
// order.
std::optional<std::string> WhyHigherScoreLost(const std::vector<Round>& moves);

// Says why a move is refused, as in "B 2 is not valid: no stack has B on top".
std::string SayRefusal(Move move, Refusal reason);

// Says the verdict with no capital or full stop, as in "round 2: D 2 scores 7, not 9" or "3 rounds,
// total score 21".
std::string SayVerdict(const check::Verdict& verdict);

std::string SayOtherSide();

// Returns the heading for the misreadings that fit the wrong round, or a sentence that none does.
std::string SayMatches(const check::MisreadingMatches& matches, int round);

// The commands print the following reports, as text for people and as the JSON of docs/json.md.

// `solve` prints this.
std::string JsonReport(const Transcript& game);

// `explain` prints these.
std::string TextReport(const check::GameSummary& summary, Style style);
std::string JsonReport(const check::GameSummary& summary);
std::string TextReport(const check::RoundExplanation& facts, Style style);
std::string JsonReport(const check::RoundExplanation& facts);

// A CheckResult is all that `check` prints.
struct CheckResult {
  check::Verdict verdict;
  bool any = false;
  bool is_other_side = false;  // If true, the other side of the open reading gives the transcript.
  check::MisreadingMatches matches{};
  // This is empty if there is nothing to see, or no command would work.
  std::string explain_command{};
  // This is the referee's whole game. Only JSON and a valid game with `any` need it.
  Transcript referee{};
};
// A wrong transcript's text has two parts. The first needs only the verdict, and so can come at
// once.
std::string TextVerdict(const CheckResult& result, Style style);
std::string TextDiagnosis(const CheckResult& result, Style style);
std::string JsonReport(const CheckResult& result);

// `readings` prints these.
std::string BeliefAndRule(const misreadings::Misreading& misreading, std::string_view indent);
std::string CatalogueReport(Style style);
std::string TextReport(const misreadings::Misreading& misreading, Style style);

// `search` prints these. The text is a summary that goes beside the transcript.
std::string TextReport(const SearchResult& result);
std::string JsonReport(const SearchResult& result);

}  // namespace saintly::report
