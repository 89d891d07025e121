#include "stress/trial.hpp"

#include "check/judge_tokens.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "stress/boards.hpp"

namespace saintly::stress {
namespace {

// The game that a judge would take `output` for, if any. No game has more rounds than coins.
std::optional<Transcript> ReadAsJudge(std::string_view output, int coins) {
  const std::vector<std::string_view> tokens = JudgeTokens(output);
  if (std::ssize(tokens) > 1 + 3 * coins) return std::nullopt;
  std::string spaced;
  for (const std::string_view token : tokens) spaced.append(token).push_back(' ');
  try {
    Transcript played = ParseTranscript(spaced);
    if (FirstDifference(ToText(played), output)) return std::nullopt;
    return played;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Verdict VerdictOf(const Trial& trial) {
  if (trial.run.ending == Ending::kTimeLimit) return Verdict::kTimeLimit;
  if (trial.run.ending == Ending::kMemoryLimit) return Verdict::kMemoryLimit;
  if (trial.run.ending == Ending::kOutputLimit) return Verdict::kOutputLimit;
  if (!trial.run.Succeeded()) return Verdict::kRuntimeError;
  if (trial.played == trial.answer) return Verdict::kAccepted;
  return trial.fits_other_reading ? Verdict::kOtherReading : Verdict::kWrongAnswer;
}

}  // namespace

Reading OtherThan(Reading reading) {
  return reading == Reading::kStandard ? Reading::kSpecialPicksActivate : Reading::kStandard;
}

Trial Judge(Board board, Run run, Reading reading) {
  Trial trial;
  trial.answer = Referee(board, {.reading = reading});
  if (run.Succeeded()) {
    const bool right = !FirstDifference(ToText(trial.answer), run.output);
    trial.played = right ? trial.answer : ReadAsJudge(run.output, board.CoinCount());
    const bool may_differ = CountSpecials(board) > 0;
    trial.fits_other_reading =
        may_differ ? trial.played == Referee(board, {.reading = OtherThan(reading)}) : right;
  }
  trial.board = std::move(board);
  trial.run = std::move(run);
  trial.verdict = VerdictOf(trial);
  return trial;
}

bool FailAlike(const Trial& a, const Trial& b) {
  if (a.verdict != b.verdict) return false;
  return a.verdict != Verdict::kRuntimeError ||
         (a.run.ending == b.run.ending && a.run.code == b.run.code);
}

}  // namespace saintly::stress
