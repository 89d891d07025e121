#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/suspects.hpp"
#include "saintly/move.hpp"

// The sentences that several reports and the pages share. Each is safe to print.
namespace saintly::report {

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
std::string SaySuspects(const check::Suspects& suspects, int round);

}  // namespace saintly::report
