#pragma once

#include <optional>
#include <string>

#include "stress/report/save.hpp"
#include "stress/stress.hpp"

namespace saintly::stress {

// Why a trial failed.
struct Reason {
  std::string text;            // One sentence, safe to print, with no capital or full stop.
  std::optional<int> round{};  // The first wrong round, from 1, if a round is to blame.
};

Reason ReasonFor(const Trial& trial, const Settings& settings);

// Shell commands for looking further into a saved failure.
struct NextSteps {
  std::string reproduce;
  std::string explain;
  std::string replay;
};

NextSteps NextStepsFor(const Trial& trial, const Reason& reason, const Settings& settings,
                       const SavedFiles& files);

}  // namespace saintly::stress
