#pragma once

#include <vector>

#include "diagnose/feedback.hpp"

// This file finds what would make another judge's verdict differ from ours.
namespace saintly::diagnose {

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
