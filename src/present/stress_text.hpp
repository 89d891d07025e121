#pragma once

#include <string>

#include "present/failure_folder.hpp"

// This is what `stress` prints for a person.
namespace saintly::present {

// Returns all that is known before any edit is tried.
std::string ReportAsText(const Feedback& feedback, const StressCall& call);

// Returns what follows that, which may be nothing.
std::string MendingAsText(const Mending& mending, const StressCall& call);

}  // namespace saintly::present
