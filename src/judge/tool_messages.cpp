#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "judge/tool_messages.hpp"
#include "os/system.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"

namespace saintly::judge {
namespace {

using enum FindingKind;

// A pattern pairs a tool's words for a fault with ours. The first that matches a line counts.
struct FaultPattern {
  // It matches anywhere in a line, or after ^ at its start. Each * stands for text, and gives the
  // sentence its {0}, {1} and so on.
  std::string_view pattern;
  FindingKind kind;
  std::string_view sentence;  // This is empty for a message that means no bug.
};

constexpr auto kIndexAndLength = Mark("Index {0} is out of bounds: the length is {1}.");
constexpr auto kIndexOnly = Mark("Index {0} is out of bounds.");
constexpr auto kSomeIndex = Mark("An index is out of bounds.");
constexpr auto kPastAnArray = Mark("It reads or writes past the end of an array.");
constexpr auto kEmptyContainer = Mark("It takes an element from an empty container.");
constexpr auto kGoneVariable = Mark("It uses a local variable that no longer exists.");
constexpr auto kTooDeep = Mark("The stack overflows: the recursion is too deep, or has no end.");
constexpr auto kNoReturn = Mark("A function that should return a value ends without a return.");
constexpr auto kByZero = Mark("It divides by zero.");
constexpr auto kNullPointer = Mark("It uses a null pointer.");
constexpr auto kUncaught = Mark("It stops with an error: {0}");
constexpr auto kChecksSay = Mark("The compiler's checks report: {0}");
constexpr auto kMisusedContainer = Mark("It misuses an iterator or a container.");
constexpr auto kBadComparison =
    Mark("A comparison for sorting is true of equal elements. Use < and not <=.");
constexpr auto kFailedAssertion = Mark("An assertion fails: {0}");
constexpr auto kOldPython = Mark("This is Python 2, but it was run as Python 3.");

constexpr auto kFaultPatterns = std::to_array<FaultPattern>({
    // Go
    {"panic: runtime error: index out of range [*] with length *", kOutOfBounds, kIndexAndLength},
    {"panic: runtime error: index out of range [*]", kOutOfBounds, kIndexOnly},
    {"panic: runtime error: slice bounds out of range", kOutOfBounds, kSomeIndex},
    {"^panic: *", kException, kUncaught},
    {"^fatal error: stack overflow", kStackOverflow, kTooDeep},

    // UndefinedBehaviorSanitizer also reports size() - 1 in an int and -1 in a byte, which are
    // meant.
    {": runtime error: index * out of bounds for type '*'", kOutOfBounds,
     Mark("Index {0} is out of bounds for an array of type {1}.")},
    {": runtime error: implicit conversion * of value 184467440* value to -", kTruncation, ""},
    {": runtime error: implicit conversion * of value -* value to *unsigned)", kTruncation, ""},
    {": runtime error: implicit conversion * of value * (* to type '*'* value to * (", kTruncation,
     Mark("The value {1} became {5}, because it does not fit in the type {3}.")},
    {": runtime error: signed integer overflow: * cannot be represented in type '*'", kOverflow,
     Mark("The result of {0} does not fit in the type {1}.")},
    {": runtime error: execution reached the end of a value-returning", kMissingReturn, kNoReturn},
    {": runtime error: * with insufficient space", kOutOfBounds, kPastAnArray},
    {": runtime error: division by zero", kUndefinedBehaviour, kByZero},
    {": runtime error: null pointer passed as argument", kUndefinedBehaviour, ""},
    {": runtime error: * null pointer", kUndefinedBehaviour, kNullPointer},
    {": runtime error: *", kUndefinedBehaviour, kChecksSay},

    // AddressSanitizer reports an abort after the message that explains it.
    {"ERROR: AddressSanitizer: *-buffer-*flow", kOutOfBounds, kPastAnArray},
    {"ERROR: AddressSanitizer: container-overflow", kOutOfBounds, kSomeIndex},
    {"ERROR: AddressSanitizer: heap-use-after-free", kDangling,
     Mark("It uses memory that was freed. A vector that grows moves its elements.")},
    {"ERROR: AddressSanitizer: stack-use-after-", kDangling, kGoneVariable},
    {"ERROR: AddressSanitizer: stack-overflow", kStackOverflow, kTooDeep},
    {"ERROR: AddressSanitizer: SEGV", kOutOfBounds,
     Mark("It uses an address that it does not own: a wild index or pointer.")},
    {"ERROR: AddressSanitizer: ABRT", kAssertion, ""},
    {"ERROR: AddressSanitizer: * on ", kUndefinedBehaviour, kChecksSay},
    {"ERROR: AddressSanitizer: *", kUndefinedBehaviour, kChecksSay},
    {"WARNING: MemorySanitizer: use-of-uninitialized-value", kUninitialised,
     Mark("It uses a value that was never set.")},

    // The C and C++ libraries
    {"^Error: attempt to subscript container with out-of-bounds index *, but container only "
     "holds * ",
     kOutOfBounds, kIndexAndLength},
    {"^Error: attempt to subscript", kOutOfBounds, kSomeIndex},
    {"^Error: attempt to access an element in an empty", kOutOfBounds, kEmptyContainer},
    {"^Error: attempt to * singular", kDangling,
     Mark("It uses an iterator that is no longer valid.")},
    {"^Error: attempt to * past-the-end", kOutOfBounds, kPastAnArray},
    {"^Error: comparison doesn't meet irreflexive", kUndefinedBehaviour, kBadComparison},
    {"^Error: elements in iterator range", kUndefinedBehaviour,
     Mark("It uses a range as if it were sorted, and it is not.")},
    {"^Error: attempt to ", kUndefinedBehaviour, kMisusedContainer},
    {"Assertion '*size()' failed", kOutOfBounds, kSomeIndex},
    {"Assertion '!*empty()' failed", kOutOfBounds, kEmptyContainer},
    {"Assertion `*' failed", kAssertion, kFailedAssertion},
    {"Assertion '*' failed", kAssertion, kFailedAssertion},
    {"^Assertion failed! Expression: *", kAssertion, kFailedAssertion},
    {"^Assertion failed: (*), function", kAssertion, kFailedAssertion},
    {"^Assertion failed: *, file", kAssertion, kFailedAssertion},
    {"^terminate called after throwing an instance of 'std::out_of_range'", kOutOfBounds,
     kSomeIndex},
    {"^terminate called after throwing an instance of '*'", kException, kUncaught},

    // LLVM's libc++, which a Mac has
    {"^libc++abi* exception of type std::out_of_range", kOutOfBounds, kSomeIndex},
    {"^libc++abi* exception of type *", kException, Mark("It stops with an error: {1}")},
    {"c++/v1/*assertion * failed: *out of bounds", kOutOfBounds, kSomeIndex},
    {"c++/v1/*assertion !empty() failed", kOutOfBounds, kEmptyContainer},
    {"c++/v1/*assertion * failed: *strict*weak ordering", kUndefinedBehaviour, kBadComparison},
    {"c++/v1/*assertion * failed: ", kUndefinedBehaviour, kMisusedContainer},

    // Java
    {"IndexOutOfBoundsException: Index * out of bounds for length *", kOutOfBounds,
     kIndexAndLength},
    {"java.lang.*IndexOutOfBoundsException", kOutOfBounds, kSomeIndex},
    {"java.lang.StackOverflowError", kStackOverflow, kTooDeep},
    {"java.lang.ExceptionInInitializerError", kException, ""},
    {"^Exception in thread \"*\" *", kException, Mark("It stops with an error: {1}")},
    {"^Caused by: *", kException, kUncaught},

    // Rust
    {"panicked at *index out of bounds: the len is * but the index is *", kOutOfBounds,
     Mark("Index {2} is out of bounds: the length is {1}.")},
    {"panicked at *attempt to * with overflow", kOverflow,
     Mark("The result does not fit in its type, and wraps round.")},
    {"panicked at *: *", kException, Mark("It stops with an error: {1}")},
    {"^thread '* has overflowed its stack", kStackOverflow, kTooDeep},

    // Python
    {"SyntaxError: Missing parentheses in call to", kPython2, kOldPython},
    {"^Traceback: NameError: name 'raw_input'", kPython2, kOldPython},
    {"^Traceback: NameError: name 'xrange'", kPython2, kOldPython},
    {"^Traceback: IndexError: pop from", kOutOfBounds, kEmptyContainer},
    {"^Traceback: IndexError", kOutOfBounds, kSomeIndex},
    {"^Traceback: RecursionError", kStackOverflow,
     Mark("The recursion is deeper than Python allows: see sys.setrecursionlimit.")},
    {"^Traceback: UnboundLocalError: *'*'", kUninitialised,
     Mark("'{1}' is used before it is set.")},
    {"^Traceback: *", kException, kUncaught},
});

constexpr auto kSizeOfPointer = Mark("This sizeof gives the size of a pointer, not of an array.");
constexpr auto kUnordered =
    Mark("A variable is changed and used in one expression, in no fixed order.");
constexpr auto kUsedUnset = Mark("A variable is used before it is set.");

constexpr auto kWarningPatterns = std::to_array<FaultPattern>({
    {"[-Wreturn-type]", kMissingReturn, kNoReturn},
    {"[-Wuninitialized]", kUninitialised, kUsedUnset},
    {"[-Wreturn-local-addr]", kDangling, kGoneVariable},
    {"[-Wreturn-stack-address]", kDangling, kGoneVariable},
    {"array index * [-Warray-bounds]", kOutOfBounds, kSomeIndex},
    {"[-Waggressive-loop-optimizations]", kUndefinedBehaviour,
     Mark("A loop runs past the end of an array, or overflows.")},
    {"[-Wdiv-by-zero]", kUndefinedBehaviour, kByZero},
    {"[-Wdivision-by-zero]", kUndefinedBehaviour, kByZero},
    {"[-Wsequence-point]", kUndefinedBehaviour, kUnordered},
    {"[-Wunsequenced]", kUndefinedBehaviour, kUnordered},
    {"[-Wsizeof-pointer-memaccess]", kCompilerWarning, kSizeOfPointer},
    {"[-Wsizeof-array-argument]", kCompilerWarning, kSizeOfPointer},
    {"[-Wmemset-transposed-args]", kCompilerWarning,
     Mark("The last two arguments of memset are swapped.")},
    {"equality comparison * [-Wunused-comparison]", kCompilerWarning,
     Mark("This == does nothing. Was = meant?")},
    {"if statement * [-Wempty-body]", kCompilerWarning,
     Mark("A semicolon ends this if, so it guards nothing.")},
});

using Captures = std::array<std::string, 6>;

// Each * takes as little as it can, but one at the end takes the rest.
std::optional<Captures> MatchPattern(std::string_view pattern, std::string_view line) {
  constexpr std::size_t kLongestCapture = 160;
  const bool anchored = pattern.starts_with('^');
  pattern.remove_prefix(anchored ? 1 : 0);
  Captures captures;
  for (std::size_t part = 0;; ++part) {
    const std::string_view literal = pattern.substr(0, pattern.find('*'));
    const std::size_t at = pattern.empty() ? line.size() : line.find(literal);
    if (at == std::string_view::npos || (anchored && part == 0 && at > 0)) return std::nullopt;
    if (part > 0) {
      const std::string quoted = text::Quote(line.substr(0, at), kLongestCapture);
      captures.at(part - 1) = quoted.substr(1, quoted.size() - 2);
    }
    if (literal.size() == pattern.size()) return captures;
    line.remove_prefix(at + literal.size());
    pattern.remove_prefix(literal.size() + 1);
  }
}

struct Matched {
  const FaultPattern* pattern = nullptr;
  Captures captures{};

  Sentence Worded() const {
    const auto& [a, b, c, d, e, f] = captures;
    return Sentence(pattern->sentence, a, b, c, d, e, f);
  }
};

Matched MatchFirst(std::span<const FaultPattern> patterns, std::string_view line) {
  for (const FaultPattern& pattern : patterns) {
    if (auto captures = MatchPattern(pattern.pattern, line)) return {&pattern, *captures};
  }
  return {};
}

// Puts every report in one order: a line that says what happened, then its frames from the
// innermost. Python has them the other way round, Rust breaks the first line in two, and MinGW
// gives an assertion's file before its expression.
words::Lines InOneOrder(std::string_view errors) {
  words::Lines lines;
  std::optional<std::size_t> traceback;  // The current traceback began at this line.
  for (std::string line : words::SplitLines(errors)) {
    if (line.ends_with('\r')) line.pop_back();
    const bool syntax_error = !traceback && line.starts_with("  File \"");
    if (line.starts_with("Traceback (most recent call last)")) {
      traceback = lines.size();
    } else if (syntax_error) {
      traceback = lines.size();
      lines.push_back(line);
    } else if (traceback && !line.starts_with(' ')) {
      lines.push_back("Traceback: " + line);
      std::reverse(lines.begin() + static_cast<std::ptrdiff_t>(*traceback), lines.end());
      traceback.reset();
    } else if (!lines.empty() && lines.back().ends_with(':') &&
               lines.back().find("panicked at") != std::string::npos) {
      lines.back() += ' ' + line;
    } else if (line.starts_with("Expression: ") && lines.size() > 2 &&
               lines.end()[-2].starts_with("File: ")) {
      lines.insert(lines.end() - 2, "Assertion failed! " + line);
    } else if (!traceback || line.starts_with("  File \"")) {
      lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace

bool HasSanitizerReport(std::string_view errors) {
  const bool marked = errors.find(": runtime error: ") != std::string::npos ||
                      errors.find("Sanitizer: ") != std::string::npos;
  return marked && !ReadFaults(errors, std::nullopt).empty();
}

Findings ReadFaults(std::string_view errors, const std::optional<Source>& source) {
  Findings faults;
  bool placing = false;  // If true, the frames that follow are the last fault's.
  for (const std::string& line : InOneOrder(errors)) {
    if (const Matched matched = MatchFirst(kFaultPatterns, line); matched.pattern) {
      const bool is_bug = !matched.pattern->sentence.empty();
      if (is_bug) faults.push_back({matched.pattern->kind, matched.Worded()});
      placing = is_bug || (placing && matched.pattern->kind == FindingKind::kAssertion);
    }
    if (!placing || !source || line.find("(lambda at ") != std::string::npos) continue;
    faults.back().line = source->Locate(line);
    placing = !faults.back().line;
  }
  for (Finding& fault : faults) {
    if (fault.kind != FindingKind::kPython2 || !source) continue;
    const std::string command =
        os::ShellCommand({os::OwnName(), "stress", "--", "python2", source->Name()});
    fault.message = Both(fault.message, Sentence("To test it as it is: {0}", command));
  }
  return faults;
}

Findings ReadWarnings(std::string_view output, const Source& source) {
  Findings warnings;
  std::set<std::string_view> said;
  for (const std::string& line : words::SplitLines(output)) {
    const Matched matched = MatchFirst(kWarningPatterns, line);
    const auto place =
        matched.pattern ? source.Locate(line.substr(0, line.find(": "))) : std::nullopt;
    if (!place || !said.insert(matched.pattern->sentence).second) continue;
    warnings.push_back(
        {matched.pattern->kind, Sentence("The compiler warns: {0}", matched.Worded()), place});
  }
  return warnings;
}

// Go's errors have no such word, and follow a heading.
std::string FirstError(std::string_view output) {
  std::string first;
  for (std::string line : words::SplitLines(output)) {
    if (line.ends_with('\r')) line.pop_back();
    if (line.starts_with("collect2")) break;  // It only says that the linker failed.
    for (const std::string_view word : {"error:", "Error:", "error[", "multiple definition"}) {
      if (line.find(word) != std::string::npos) return line;
    }
    if (first.empty() && !line.starts_with('#') && !line.ends_with(':')) first = line;
  }
  return first;
}

}  // namespace saintly::judge
