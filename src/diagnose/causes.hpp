#pragma once

#include "diagnose/feedback.hpp"

// Each function here looks for one sort of cause, and has a file of its own.
namespace saintly::diagnose {

// Blames the call sync_with_stdio(false), if the source mixes the streams of C and C++, and passes
// a board without that call which it fails with it.
Findings FindUnsyncedStreams(const Solution& solution, const JudgedRun& failure, Judge& judge);

// Says where the program takes the board from and puts its answer, if those are not the judge's
// places. Both are seen in runs: the source only says which names are worth trying.
Findings FindOpenedFiles(const Solution& solution, const JudgedRun& failure, Judge& judge);

// Runs the program on further boards, sets `failure.rules`, and returns the findings that follow.
// Misreadings play too slowly to be confirmed on large boards.
Findings FindMisreadRules(Failure& failure, const Program& program, Judge& judge,
                          Deadline deadline);

// Looks for what all failing boards have and most passing boards lack, and sets the failure's round
// to explain. It runs the program on further boards, above all on some that would prove that wrong.
Findings FindCommonFeature(Failure& failure, const Program& program, Judge& judge,
                           Deadline deadline);

}  // namespace saintly::diagnose
