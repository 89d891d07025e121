#pragma once

#include "diagnose/feedback.hpp"

// This file finds what keeps a program's input or output from getting through.
namespace saintly::diagnose {

// Blames the call sync_with_stdio(false), if the source mixes the streams of C and C++, and passes
// a board without that call which it fails with it.
Findings FindUnsyncedStreams(const Solution& solution, const JudgedRun& failure, Judge& judge);

// Says where the program takes the board from and puts its answer, if those are not the judge's
// places. Both are seen in runs: the source only says which names are worth trying.
Findings FindOpenedFiles(const Solution& solution, const JudgedRun& failure, Judge& judge);

}  // namespace saintly::diagnose
