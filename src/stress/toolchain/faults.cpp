#include "stress/toolchain/faults.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "os/system.hpp"
#include "stress/toolchain/fault_patterns.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"

namespace saintly::stress {
namespace {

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
  std::optional<std::size_t> traceback;  // Where the one that we are in began.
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

std::string ErrorsOf(const os::Run& run) {
  const bool whole = std::ssize(run.error_tail) == run.error_size;
  return whole ? run.error_tail : run.error_head + '\n' + run.error_tail;
}

bool HasSanitizerReport(const os::Run& run) {
  const std::string errors = ErrorsOf(run);
  const bool marked = errors.find(": runtime error: ") != std::string::npos ||
                      errors.find("Sanitizer: ") != std::string::npos;
  return marked && !ReadFaults(errors, std::nullopt).empty();
}

Findings ReadFaults(std::string_view errors, const std::optional<Source>& source) {
  Findings faults;
  bool placing = false;  // Whether the frames that follow are the last fault's.
  for (const std::string& line : InOneOrder(errors)) {
    if (const Matched matched = MatchFirst(FaultPatterns(), line); matched.pattern) {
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
        os::ShellCommand({os::OwnName(), "stress", "--", "python2", source->Path()});
    fault.message = Both(fault.message, Sentence("To test it as it is: {0}", command));
  }
  return faults;
}

Findings ReadWarnings(std::string_view output, const Source& source) {
  Findings warnings;
  std::set<std::string_view> said;
  for (const std::string& line : words::SplitLines(output)) {
    const Matched matched = MatchFirst(WarningPatterns(), line);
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

}  // namespace saintly::stress
