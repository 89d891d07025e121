#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "mend/language.hpp"

namespace saintly::mend {

// A patch is the difference between two texts, line by line.
class Patch {
 public:
  Patch(std::string_view before, std::string_view after);

  // Returns the numbers that the changed lines had. A new line counts for the one that it comes
  // before.
  std::vector<int> LinesChanged() const;
  // Returns the patch as `diff -u` writes it, with the bytes of each line as they are.
  std::string Unified(const std::string& file) const;
  // Returns the changed lines, and the line before each new one.
  std::vector<DiffLine> LinesToShow() const;
  // Returns a finding for each changed line, which says `lead` and then what to do there.
  Findings AsFindings(const Source& source, const Sentence& lead) const;

 private:
  // A change says what stands in the place of a line, or before it.
  struct Change {
    bool removed = false;
    std::string added;
    std::size_t indent = 0;  // This is the indent of the last line added.
  };

  std::map<int, Change> Changes() const;

  std::vector<DiffLine> lines_;
};

}  // namespace saintly::mend
