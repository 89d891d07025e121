#include "stress/report/reason.hpp"

#include <cstring>

#include "check/judge_tokens.hpp"
#include "check/verdict.hpp"
#include "text/decoder.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::stress {
namespace {

Reason WrongAnswer(const Trial& trial, Reading reading) {
  if (JudgeTokens(trial.run.output).empty()) return {"the program printed nothing"};
  text::StringSource output(trial.run.output);
  const check::Verdict verdict = check::Check(
      trial.board, text::ReadPartialTranscript(output, "output"), {.reading = reading});
  if (!verdict.IsCorrect()) return {verdict.message, verdict.round};
  // Our reader forgives more than a judge does.
  const std::string answer = ToText(trial.answer);
  const TokenDifference difference = FirstDifference(answer, trial.run.output).value();
  return {Format("the game is right, but a judge rejects {} where it expects {}",
                 text::Quote(difference.found),
                 difference.expected.empty() ? "the end" : text::Quote(difference.expected))};
}

std::string RuntimeError(const Run& run) {
  if (run.ending == Ending::kExited) return Format("the program exited with status {}", run.code);
  return Format("the program was killed by signal {} ({})", run.code, strsignal(run.code));
}

std::string OutputLimit(const Run& run) {
  const bool on_output = std::ssize(run.output) > kMostOutput;
  return Format("the program printed more than {} MB on standard {}",
                (on_output ? kMostOutput : kMostErrorOutput) / kMegabyte,
                on_output ? "output" : "error");
}

std::string ReadingOption(const Settings& settings) {
  return settings.reading == Reading::kStandard
             ? ""
             : Format(" --reading {}", misreadings::kOpenReading);
}

// A source's program is gone by now, so it takes stress to run it again.
std::string Reproduce(const Settings& settings, const std::string& board) {
  std::string command;
  for (const std::string& word : settings.command) command += ShellQuote(word) + ' ';
  if (!settings.is_source) return Format("{}< {}", command, board);
  command += "--board " + board + ReadingOption(settings);
  const Limits usual = Settings().limits;
  if (settings.limits.time != usual.time) {
    command += Format(" --time-limit {}", settings.limits.time.count());
  }
  if (settings.limits.memory != usual.memory) {
    command += Format(" --memory-limit {}", settings.limits.memory / kMegabyte);
  }
  return "saintly stress " + command;
}

}  // namespace

Reason ReasonFor(const Trial& trial, const Settings& settings) {
  const Limits& limits = settings.limits;
  switch (trial.verdict) {
    case Verdict::kRuntimeError:
      return {RuntimeError(trial.run)};
    case Verdict::kTimeLimit:
      return {Format("the program was still running after {} s", limits.time.count())};
    case Verdict::kMemoryLimit:
      return {Format("the program used more than {} MB", limits.memory / kMegabyte)};
    case Verdict::kOutputLimit:
      return {OutputLimit(trial.run)};
    default:
      return WrongAnswer(trial, settings.reading);
  }
}

NextSteps NextStepsFor(const Trial& trial, const Reason& reason, const Settings& settings,
                       const SavedFiles& files) {
  const std::string board = ShellQuote(files.BoardPath());
  const bool in_the_game = reason.round && *reason.round <= std::ssize(trial.answer);
  const std::string round = in_the_game ? Format(" --round {}", *reason.round) : "";
  const std::string output = trial.played ? ' ' + ShellQuote(files.OutputPath()) : "";
  const std::string page = ShellQuote((files.folder / "game.html").string());
  return {Reproduce(settings, board),
          Format("saintly explain {}{}{}", board, round, ReadingOption(settings)),
          Format("saintly replay {}{} -o {}{}", board, output, page, ReadingOption(settings))};
}

}  // namespace saintly::stress
