#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "mend/edits/names.hpp"

// The table slips.txt, and the patterns that it is written in.
namespace saintly::stress {

struct Slip {
  double cost = 0;
  std::vector<Token> written;
  std::string meant;
};

struct SlipTable {
  explicit SlipTable(Dialect dialect);

  std::vector<Slip> slips;
  std::vector<std::string> missing;
};

struct Match {
  int end = 0;
  std::map<char, std::string_view> holes{};  // What $A and the like stand for.
};

// The ways in which the tokens from `at` on fit a pattern.
std::vector<Match> Matches(const std::vector<Token>& pattern, const Outline& source,
                           const Names& names, int at);

std::string Fill(std::string pattern, const Match& match);

}  // namespace saintly::stress
