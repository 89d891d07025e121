#include "judge/finding.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "words/say.hpp"

namespace saintly::judge {
namespace {

// The most useful kind comes first.
constexpr auto kKinds = [] {
  using enum FindingKind;
  return std::to_array<KindFacts>({
      {kUnconfined, "unconfined", Role::kSetting},
      {kNotBuilt, "not_built", Role::kObstacle},
      {kOutsideLimits, "outside_limits", Role::kSetting},
      {kSyncWithStdio, "sync_with_stdio", Role::kObstacle,
       Mark("C and C++ streams mixed after sync_with_stdio(false)")},
      {kOpensFile, "opens_file", Role::kObstacle,
       Mark("a file in place of standard input or output")},
      {kPython2, "python2", Role::kObstacle, "Python 2"},
      {kUninitialised, "uninitialised", Role::kFault, Mark("a variable that is never set")},
      {kOutOfBounds, "out_of_bounds", Role::kFault, Mark("an index out of bounds")},
      {kDangling, "dangling", Role::kFault, Mark("a reference to what is gone")},
      {kMissingReturn, "missing_return", Role::kFault, Mark("a missing return")},
      {kOverflow, "overflow", Role::kFault, Mark("an integer overflow")},
      {kTruncation, "truncation", Role::kFault, Mark("a type that is too narrow")},
      {kStackOverflow, "stack_overflow", Role::kFault, Mark("recursion that is too deep")},
      {kUndefinedBehaviour, "undefined_behaviour", Role::kFault, Mark("undefined behaviour")},
      {kAssertion, "assertion", Role::kFault, Mark("a failed assertion")},
      {kException, "exception", Role::kFault, Mark("an uncaught exception")},
      {kEdit, "edit", Role::kEdit},
      {kMisreading, "misreading", Role::kRule},
      {kTrace, "trace", Role::kClue},
      {kNeverEnds, "never_ends", Role::kClue, Mark("it never ends")},
      {kTooSlow, "too_slow", Role::kClue, Mark("too slow")},
      {kGrowth, "growth", Role::kClue},
      {kOpenReading, "open_reading", Role::kRule},
      {kPossibleMisreading, "possible_misreading", Role::kClue},
      {kCommonFeature, "common_feature", Role::kClue},
      {kCompilerWarning, "compiler_warning", Role::kClue},
      {kFlaky, "flaky", Role::kClue},
      {kDeepStack, "deep_stack", Role::kClue},
      {kCrlf, "crlf", Role::kClue},
      {kStandard, "standard", Role::kSetting},
      {kStackLimit, "stack_limit", Role::kSetting},
      {kMissingTool, "missing_tool", Role::kSetting},
  });
}();

std::ptrdiff_t RankOf(const Finding& finding) { return &FactsOf(finding.kind) - kKinds.data(); }

}  // namespace

const KindFacts& FactsOf(FindingKind kind) {
  const auto* const facts = std::ranges::find(kKinds, kind, &KindFacts::kind);
  assert(facts != kKinds.end());
  return *facts;
}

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
    findings.insert(std::ranges::upper_bound(findings, RankOf(finding), {}, RankOf), finding);
  }
}

const Finding* FindIn(const Findings& findings, FindingKind kind) {
  const auto found = std::ranges::find(findings, kind, &Finding::kind);
  return found == findings.end() ? nullptr : &*found;
}

const Finding* FindIn(const Findings& findings, Role role) {
  const auto found = std::ranges::find_if(findings, [&](const auto& one) { return one.Is(role); });
  return found == findings.end() ? nullptr : &*found;
}

bool BlamesTheCode(const Findings& findings) {
  return FindIn(findings, Role::kObstacle) != nullptr || FindIn(findings, Role::kFault) != nullptr;
}

Sentence Both(const Sentence& first, const Sentence& second) {
  // TRANSLATORS: two whole sentences, one after the other.
  return Sentence("{0} {1}", first, second);
}

std::string WithCommas(long long number) {
  return number < 1000 ? std::to_string(number)
                       : Format("{},{:03}", WithCommas(number / 1000), number % 1000);
}

}  // namespace saintly::judge
