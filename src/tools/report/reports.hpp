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

// How a report is to look.
struct Style {
  bool colour = false;
  bool all = false;  // Leave nothing out, however long the report grows.

  // `codes` are the terminal's, such as "1;31".
  std::string Paint(std::string_view codes, std::string_view text) const {
    if (!colour) return std::string(text);
    return std::string("\x1b[").append(codes).append("m").append(text).append("\x1b[0m");
  }
  std::string Bold(std::string_view text) const { return Paint("1", text); }
  std::string Faint(std::string_view text) const { return Paint("2", text); }

  // How many things to show, where a short report shows `usual`.
  std::size_t Limit(std::size_t usual) const { return all ? std::string::npos : usual; }
};

// The sentences that several reports and the pages share. Each is safe to print.

// The rule that ranks `better` above `worse`: "equal scores: C comes before B".
std::string WhyBefore(const Round& better, const Round& worse);

// Why a move with a higher score than the best has lost, if there is one. `moves` are in rank
// order.
std::optional<std::string> WhyHigherScoreLost(const std::vector<Round>& moves);

// "B 2 is not valid: no stack has B on top"
std::string SayRefusal(Move move, Refusal reason);

// With no capital or full stop: "round 2: D 2 scores 7, not 9", or "3 rounds, total score 21".
std::string SayVerdict(const check::Verdict& verdict);

// What heads the list of misreadings that fit the wrong round, or says that none does.
std::string SayMatches(const check::MisreadingMatches& matches, int round);

// What the commands print, for people and as the JSON of docs/json.md.

// solve
std::string JsonReport(const Transcript& game);

// explain
std::string TextReport(const check::GameSummary& summary, Style style);
std::string JsonReport(const check::GameSummary& summary);
std::string TextReport(const check::RoundExplanation& facts, Style style);
std::string JsonReport(const check::RoundExplanation& facts);

// check
struct CheckResult {
  check::Verdict verdict;
  bool any = false;
  check::MisreadingMatches matches{};
  std::string explain_command{};  // Empty if there is nothing to see, or no command would work.
  Transcript referee{};           // Its whole game. Only JSON and a valid game with `any` need it.
};
std::string TextReport(const CheckResult& result, Style style);
std::string JsonReport(const CheckResult& result);

// readings
std::string BeliefAndRule(const misreadings::Misreading& misreading, std::string_view indent);
std::string CatalogueReport(Style style);
std::string TextReport(const misreadings::Misreading& misreading, Style style);

// The summary that goes beside the transcript.
std::string TextReport(const SearchResult& result);
std::string JsonReport(const SearchResult& result);

}  // namespace saintly::report
