#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/finding.hpp"
#include "judge/source.hpp"

namespace saintly::stress {

// The difference between two texts, line by line.
class Patch {
 public:
  Patch(std::string_view before, std::string_view after);

  // The numbers that the changed lines had. A new line counts for the one that it comes before.
  std::vector<int> LinesChanged() const;
  // As `diff -u` writes it, with the bytes of each line as they are.
  std::string Unified(const std::string& file) const;
  // Only the changes, with their numbers, to be read.
  std::string Shown() const;
  // One for each changed line, which says `lead` and then what to do there.
  Findings AsFindings(const Source& source, const Sentence& lead) const;

 private:
  struct Line {
    char sign;  // ' ', '-' or '+'.
    std::string text;
    int before;  // Its number in each text, or that of the next line that is there.
    int after;
  };

  // The line that is blamed for a change, and what stands in its place or before it.
  struct Change {
    bool removed = false;
    std::string added;
    std::size_t indent = 0;  // Of the last line added.
  };

  std::map<int, Change> Changes() const;

  std::vector<Line> lines_;
};

}  // namespace saintly::stress
