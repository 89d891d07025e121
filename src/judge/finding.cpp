#include "judge/finding.hpp"

#include <algorithm>
#include <array>

#include "words/say.hpp"

namespace saintly::stress {
namespace {

struct KindWords {
  std::string_view name;
  std::string_view title{};  // Only for what a class can be taught to avoid.
};

constexpr auto kKindWords = std::to_array<KindWords>({
    {"not_built"},
    {"outside_limits"},
    {"sync_with_stdio", Mark("C and C++ streams mixed after sync_with_stdio(false)")},
    {"opens_file", Mark("a file in place of standard input or output")},
    {"python2", "Python 2"},
    {"uninitialised", Mark("a variable that is never set")},
    {"out_of_bounds", Mark("an index out of bounds")},
    {"dangling", Mark("a reference to what is gone")},
    {"missing_return", Mark("a missing return")},
    {"overflow", Mark("an integer overflow")},
    {"truncation", Mark("a type that is too narrow")},
    {"stack_overflow", Mark("recursion that is too deep")},
    {"undefined_behaviour", Mark("undefined behaviour")},
    {"assertion", Mark("a failed assertion")},
    {"exception", Mark("an uncaught exception")},
    {"edit"},
    {"misreading"},
    {"too_slow", Mark("too slow")},
    {"growth"},
    {"open_reading"},
    {"possible_misreading"},
    {"common_feature"},
    {"compiler_warning"},
    {"flaky"},
    {"deep_stack"},
    {"crlf"},
    {"standard"},
    {"stack_limit"},
    {"missing_tool"},
});
static_assert(kKindWords.size() == static_cast<std::size_t>(FindingKind::kMissingTool) + 1);

}  // namespace

std::string_view Name(FindingKind kind) { return kKindWords[static_cast<int>(kind)].name; }

std::string_view Title(FindingKind kind) { return kKindWords[static_cast<int>(kind)].title; }

void Add(Findings& findings, const Findings& more) {
  for (const Finding& finding : more) {
    const auto vaguer = [&](const Finding& known) {
      return known.kind == finding.kind && !known.line;
    };
    if (finding.line) std::erase_if(findings, vaguer);
    const auto same = [&](const Finding& known) {
      if (known.kind != finding.kind) return false;
      if (known.line) return !finding.line || known.line->number == finding.line->number;
      return known.message.InEnglish() == finding.message.InEnglish();
    };
    if (std::ranges::any_of(findings, same)) continue;
    findings.insert(std::ranges::upper_bound(findings, finding.kind, {}, &Finding::kind), finding);
  }
}

bool HasFault(const Findings& findings) {
  return std::ranges::any_of(findings, IsFault, &Finding::kind);
}

Sentence Both(const Sentence& first, const Sentence& second) {
  // TRANSLATORS: two whole sentences, one after the other.
  return Sentence("{0} {1}", first, second);
}

std::string Figure(double seconds) { return Format("{:.{}f}", seconds, seconds < 10 ? 2 : 0); }

std::string WithCommas(long long number) {
  return number < 1000 ? std::to_string(number)
                       : Format("{},{:03}", WithCommas(number / 1000), number % 1000);
}

}  // namespace saintly::stress
