#include "stress/diagnosis/possible.hpp"

#include <algorithm>
#include <span>

#include "check/matches.hpp"
#include "check/strict.hpp"
#include "stress/diagnosis/theory.hpp"

namespace saintly::stress {

Findings PossibleMisreadings(const JudgedRun& failure, const RunLog& log, Reading referee) {
  const text::PartialTranscript output = check::ReadAsJudge(failure.run.output, "output");
  const check::CheckOptions options{referee};
  const check::MisreadingMatches suspects = check::MatchMisreadings(
      failure.board, output, check::Check(failure.board, output, options), options);
  if (suspects.evidence == check::Evidence::kContradicted) return {};

  constexpr std::size_t kMostWitnesses = 300;
  const auto seen = std::span(log.small).first(std::min(log.small.size(), kMostWitnesses));
  const auto fits = [&](const MisreadingList& held) {
    const Theory theory(held, referee);
    return std::ranges::all_of(
        seen, [&](const LoggedRun& run) { return !run.played || theory.Predicts(run); });
  };
  const auto* const open = misreadings::Find(misreadings::kOpenReading, referee);
  Findings findings;
  for (const misreadings::Misreading* suspect : suspects.found) {
    if (!fits({suspect}) && (suspect == open || !fits({open, suspect}))) continue;
    findings.push_back(
        {FindingKind::kPossibleMisreading,
         Both(Sentence("On this board it goes wrong as the misreading {0} would.", suspect->name),
              Sentence(suspect->belief))});
  }
  return findings;
}

}  // namespace saintly::stress
