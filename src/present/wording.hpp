#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grade/sheet.hpp"
#include "judge/excerpt.hpp"

// These are the words for one program's feedback, which every report shares.
namespace saintly::present {

using namespace grade;

std::string_view NameOf(Verdict verdict);  // The JSON has this, as in "wrong_answer".
std::string SayVerdict(Verdict verdict);

// A reason says why a run failed.
struct Reason {
  std::string text;            // It is one sentence, safe to print, with no capital or full stop.
  std::optional<int> round{};  // If a round is to blame, this is its number from 1.
};

Reason ReasonFor(const JudgedRun& failure, const Conditions& conditions);

// Returns "a.cpp:57: The sentence.", and under it the source line.
std::string Describe(const Finding& finding);

// Returns whether the report tells the finding in a part of its own, and so need not list it.
bool IsToldApart(const Finding& finding);

// Draws both boards side by side, and marks the cell in which they differ.
std::string DrawDifference(const Departure::Boards& boards);
std::string SayDeparture(const Departure& departure);

// Returns each changed line with its number and its sign, as in "76 - i < 3".
words::Lines DiffLines(const CheckedEdit& edit);

std::string SayWhyNoEdit(const Mending& mending);

// Returns the edits that mend the source called `file`, or why there is none.
std::string SayMending(const Mending& mending, const std::string& file);

// Returns what is known of the misreadings when none is shown to be held, if that is worth saying.
std::optional<std::string> SayNoMisreading(const Feedback& feedback, const Conditions& conditions);
std::string SayHint(const Hint& hint);

// Says in a few words what is wrong with a program, or nothing if it is right.
std::string BriefCause(const GradedProgram& program);
// Says what to change, in sentences that the student can act on.
std::string Advice(const Feedback& feedback, const Conditions& conditions);
// Returns the brief cause if the mistake has a name, and otherwise the advice.
std::string NameOrAdvice(const GradedProgram& program, const Conditions& conditions);
// Returns the first edit on one line, or why there is none.
std::string BriefEdit(const Mending& mending);

std::string Megabytes(const Feedback& feedback);
std::string SayLimits(const Conditions& conditions);

}  // namespace saintly::present
