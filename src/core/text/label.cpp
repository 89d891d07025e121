#include <algorithm>
#include <initializer_list>

#include "text/characters.hpp"
#include "text/read.hpp"

namespace saintly::text {
namespace {

constexpr int kMaxLabelLines = 6;

struct Label {
  std::optional<Word> start;   // This is the label's first word.
  std::optional<Word> number;  // This is the word after the label.
  bool buries_data = false;
  bool names_output = false;
};

bool StartsLikeNumber(std::string_view word) {
  const std::size_t first = word.find_first_not_of("+-.");
  return first != std::string_view::npos && word[first] >= '0' && word[first] <= '9';
}

bool Mentions(const Word& word, std::initializer_list<const char*> names) {
  const std::string lower = LowerCase(word.text);
  return std::any_of(names.begin(), names.end(),
                     [&](const char* name) { return lower.find(name) != std::string::npos; });
}

bool NamesOutput(const Word& word) {
  return Mentions(word, {"output", "answer", "输出", "輸出", "答案"});
}

// Returns whether the number just read begins a board or a game, as in "Output: 3 A 1 12" but not
// in "Case: 3".
bool BeginsData(Scanner& scanner, Place number) {
  if (scanner.AtEnd()) return true;
  const Word& next = scanner.Next();
  scanner.PutBack();
  return (next.IsCoins() && !next.after_fence) ||
         (next.place.line == number.line && (next.Number() || next.NamesStacks()));
}

// Skips a line of a label. It stops early at data that follows a colon, or at two numbers in a row:
// those may be data too, which must not be skipped in silence.
void SkipLabelLine(Scanner& scanner, Label& label) {
  const int line = scanner.Here().line;
  bool after_colon = false;
  for (bool after_number = false; !scanner.AtLineEnd() && scanner.Here().line == line;) {
    Word word = scanner.Next();
    label.names_output |= NamesOutput(word);
    const bool has_colon = word.text.find(':') != std::string::npos;
    word.text.erase(0, word.text.rfind(':') + 1);
    word.place.column = scanner.Here().column - static_cast<int>(word.text.size());
    const bool number = word.Number().has_value();
    label.buries_data = number && after_number && !has_colon;
    if (label.buries_data) return;
    if (number && (has_colon || after_colon) && BeginsData(scanner, word.place)) {
      label.number = word;
      return;
    }
    after_colon = has_colon;
    after_number = number && !has_colon;
  }
}

Label ReadLabel(Scanner& scanner) {
  Label label;
  for (int lines = 0; lines <= kMaxLabelLines && !label.number && !scanner.AtEnd(); ++lines) {
    const Word first = scanner.Next();
    if (StartsLikeNumber(first.text)) {
      label.number = first;
      break;
    }
    if (!label.start) label.start = first;
    if (first.IsCoins() && !first.after_fence) break;
    scanner.PutBack();
    SkipLabelLine(scanner, label);
    if (label.buries_data) return {.start = first, .number = {}, .buries_data = true};
  }
  return label;
}

}  // namespace

Word FirstNumber(Scanner& scanner, std::string_view missing, std::string_view buried) {
  const Label label = ReadLabel(scanner);
  if (label.number) return *label.number;
  if (!label.start) scanner.Fail({}, Sentence(missing, Sentence("no text")));
  // Text that no number follows was no label, so the fault lies with that text.
  scanner.FailOn(*label.start, label.buries_data ? buried : missing);
}

bool MayBeginOutputLabel(const Word& word) {
  return NamesOutput(word) || Mentions(word, {"sample", "example", "expected"}) ||
         LowerCase(word.text).find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
}

std::optional<Word> FirstNumberOfOutput(Scanner& scanner) {
  const Label label = ReadLabel(scanner);
  return label.names_output ? label.number : std::nullopt;
}

}  // namespace saintly::text
