#pragma once

#include <string>

#include "saintly/search.hpp"

namespace saintly::report {

// The summary that goes beside the transcript.
std::string TextReport(const SearchResult& result);
std::string JsonReport(const SearchResult& result);

}  // namespace saintly::report
