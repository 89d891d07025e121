#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "mend/edits/names.hpp"

// This file reads the table slips.txt, and matches the patterns that it is written in.
namespace saintly::mend {

struct Slip {
  double cost = 0;
  std::vector<Token> written;
  std::string meant;
};

struct SlipTable {
  explicit SlipTable(const EditLanguage& language);

  std::vector<Slip> slips;
  std::vector<std::string> missing;
};

struct Match {
  int end = 0;
  std::map<char, std::string_view> holes{};  // This is what $A and the like stand for.
};

// Returns the ways in which the tokens from `at` on fit a pattern.
std::vector<Match> Matches(const std::vector<Token>& pattern, const Outline& source,
                           const Names& names, int at);

std::string Fill(std::string pattern, const Match& match);

}  // namespace saintly::mend
