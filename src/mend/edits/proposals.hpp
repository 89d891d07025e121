#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "mend/edits/names.hpp"
#include "mend/edits/outline.hpp"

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

// Returns where an operand may end: `a[i].x` does so after `a`, `]` or `x`.
std::vector<int> OperandEnds(const Outline& source, int at);

// Returns `span` with other text in place of the word at `at`, wherever that stands.
std::string With(const Outline& source, Span span, int at, std::string_view text);

std::string Fill(std::string pattern, const Match& match);

// This class collects the edits that are worth trying on a source.
class Proposals {
 public:
  explicit Proposals(const Outline& outline);

  // Drops an edit whose splices overlap, or touch what must stay.
  void Add(double cost, std::vector<Splice> splices, std::optional<Clause> clause = {});
  // Does the same, at a higher cost the less the new text is like the rest of the source.
  void AddInPlace(double cost, std::vector<Splice> splices);
  // Returns whether the tokens may be changed, moved or copied.
  bool IsFree(Span span) const;
  // Returns the edits, the likeliest first, and no two with the same result.
  std::vector<Edit> Ranked();

  const Outline& source;
  const Names names;
  const SlipTable table;

 private:
  using Phrase = std::array<std::string_view, 3>;

  void Keep(Span span);
  double Oddness(const Splice& splice) const;

  std::vector<Edit> edits_;
  std::vector<bool> kept_;         // No edit may touch these tokens.
  std::map<Phrase, int> phrases_;  // This counts how often three tokens follow each other.
};

void ProposeInExpressions(Proposals& proposals);
void ProposeForStatements(Proposals& proposals);
void ProposeConditions(Proposals& proposals);

// Returns the edits of all three sorts, the likeliest first.
std::vector<Edit> ProposeEdits(const Outline& source);

}  // namespace saintly::mend
