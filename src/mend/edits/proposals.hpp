#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "mend/edits/edit.hpp"
#include "mend/edits/patterns.hpp"

namespace saintly::stress {

// The edits of a source that have been thought of so far.
class Proposals {
 public:
  explicit Proposals(const Outline& outline);

  // Drops an edit whose splices overlap, or touch what must stay.
  void Add(double cost, std::vector<Splice> splices);
  // The same, at a higher cost the less the new text is like the rest of the source.
  void AddInPlace(double cost, std::vector<Splice> splices);
  // Whether the tokens may be changed, moved or copied.
  bool IsFree(Span span) const;
  // The likeliest first, and no two with the same result.
  std::vector<Edit> Ranked();

  const Outline& source;
  const Names names;
  const SlipTable table;

 private:
  using Phrase = std::array<std::string_view, 3>;

  void KeepRisksAway();
  void Keep(Span span);
  double Oddness(const Splice& splice) const;

  std::vector<Edit> edits_;
  std::set<std::string_view> risky_names_;
  std::vector<bool> kept_;         // The tokens that no edit may touch.
  std::map<Phrase, int> phrases_;  // How often three tokens follow each other.
};

void ProposeInExpressions(Proposals& proposals);
void ProposeForStatements(Proposals& proposals);

// Both of those, ranked. No edit touches what names a file or starts a program.
std::vector<Edit> ProposeEdits(const Outline& source);

}  // namespace saintly::stress
