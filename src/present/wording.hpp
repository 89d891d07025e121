#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "diagnose/stress.hpp"
#include "present/failure_folder.hpp"

namespace saintly::stress {

std::string_view Name(Judgement judgement);   // "wrong_answer"
std::string_view Title(Judgement judgement);  // For Translate(): "Wrong answer"

// Why a run failed.
struct Reason {
  std::string text;            // One sentence, safe to print, with no capital or full stop.
  std::optional<int> round{};  // The first wrong round, from 1, if a round is to blame.
};

Reason ReasonFor(const JudgedRun& failure, const Conditions& conditions);

// Shell commands for looking further into a saved failure.
struct NextSteps {
  std::string reproduce;
  std::string explain;
  std::string replay;
};

NextSteps NextStepsFor(const Failure& failure, const Reason& reason, const StressPlan& plan,
                       const SavedFiles& files, bool keep_language);

}  // namespace saintly::stress
