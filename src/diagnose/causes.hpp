#pragma once

#include <vector>

#include "diagnose/feedback.hpp"

// Each function here looks for one sort of cause.
namespace saintly::diagnose {

// Blames the call sync_with_stdio(false), if the source mixes the streams of C and C++, and passes
// a board without that call which it fails with it.
Findings FindUnsyncedStreams(const Solution& solution, const JudgedRun& failure, Judge& judge);

// Says where the program takes the board from and puts its answer, if those are not the judge's
// places. Both are seen in runs: the source only says which names are worth trying.
Findings FindOpenedFiles(const Solution& solution, const JudgedRun& failure, Judge& judge);

// Runs the program once more with SAINTLY_TRACE set, compares what it prints with the rules, and
// sets `failure.traced`.
Findings FollowTrace(Failure& failure, const Program& program, Judge& judge);

// Runs the program on further boards, sets `failure.rules`, and returns the findings that follow.
// Misreadings play too slowly to be confirmed on large boards.
Findings FindMisreadRules(Failure& failure, const Program& program, Judge& judge,
                          Deadline deadline);

// Looks for what all failing boards have and most passing boards lack, and sets the failure's round
// to explain. It runs the program on further boards, above all on some that would prove that wrong.
Findings FindCommonFeature(Failure& failure, const Program& program, Judge& judge,
                           Deadline deadline);

// These would make another judge's verdict differ from ours.
struct Risks {
  Findings findings;
  // If true, a value outgrows its type on large boards only. That may be meant, so it is no
  // finding.
  bool wraps_on_large = false;
};

// Returns what would make a program that passes here fail elsewhere: undefined behaviour, a stack
// of over 1 MB, or lines that end in CRLF. A few boards are tried however little is `allowed`.
Risks FindPortabilityRisks(const Solution& solution, Judge& judge, Seconds allowed);

// Returns what may fail a program that a judge would take: a given board that is outside the
// limits, or a system that allows too small a stack.
Findings UnfairCircumstances(const std::vector<NamedBoard>& given, const Conditions& conditions);

}  // namespace saintly::diagnose
