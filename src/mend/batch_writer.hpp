#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "mend/edits/outline.hpp"

namespace saintly::mend {

using Edits = std::vector<const Edit*>;

// Writes many edits into one source, so that they cost one compile. The variable SAINTLY_EDITS
// switches them on by their numbers, as the program runs. See hosts/.
class BatchWriter {
 public:
  explicit BatchWriter(const Outline& source);

  // Returns false for an edit of what must be known while compiling, such as a macro or a
  // signature.
  bool CanHold(const Edit& edit) const;
  std::string Write(const Edits& edits) const;
  // Returns the numbers of the edits in `written` whose lines a compiler's `messages` name.
  static std::set<std::size_t> Blamed(std::string_view written, std::string_view messages);

 private:
  // A site is tokens in whose place a choice can stand.
  struct Site {
    enum class Kind { kStatement, kValue, kCondition };
    auto operator<=>(const Site&) const = default;

    Span span;
    Kind kind = Kind::kStatement;
  };

  void AddHead(Span head);
  void AddDeclaration(Span statement, bool runs);
  void AddValue(Span value);
  std::optional<Site> SiteOf(const Splice& splice) const;
  std::string Choice(const Site& site, const Edit& edit, std::size_t number) const;
  std::string WritePython(const Edits& edits) const;

  const Outline& source_;
  std::vector<Site> sites_;
  std::vector<std::string> words_;  // These are the tokens as the batch has them.
};

}  // namespace saintly::mend
