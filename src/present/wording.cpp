#include "present/wording.hpp"

#include <array>

#include "check/strict.hpp"
#include "check/verdict.hpp"
#include "report/reports.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr auto kJudgementWords = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"accepted", Mark("Accepted")},
    {"wrong_answer", Mark("Wrong answer")},
    {"wrong_answer", Mark("Wrong answer")},
    {"runtime_error", Mark("Runtime error")},
    {"time_limit", Mark("Time limit exceeded")},
    {"memory_limit", Mark("Memory limit exceeded")},
    {"output_limit", Mark("Output limit exceeded")},
    {"compile_error", Mark("Compile error")},
});
static_assert(kJudgementWords.size() == static_cast<std::size_t>(Judgement::kCompileError) + 1);

Reason WhyWrong(const JudgedRun& failure, Reading reading) {
  const std::string& output = failure.run.output;
  if (JudgeTokens(output).empty()) return {Say("the program printed nothing")};
  const check::Verdict verdict =
      check::Check(failure.board, check::ReadAsJudge(output, "output"), {.reading = reading});
  return {report::SayVerdict(verdict), verdict.round};
}

std::string WhyStopped(const os::Run& run, const Conditions& conditions) {
  switch (run.ending) {
    case os::Ending::kCpuLimit:
      return Say("the program was still running after {0} s of CPU time",
                 conditions.time_limit.count());
    case os::Ending::kClockLimit:
      return Say("the program was still running after {0} s by the clock, mostly asleep or waiting",
                 os::Limits{conditions.time_limit}.clock.count());
    case os::Ending::kOutputLimit:
      return std::ssize(run.output) > os::kMostOutput
                 ? Say("the program printed more than {0} MB on standard output",
                       os::kMostOutput / kMegabyte)
                 : Say("the program printed more than {0} MB on standard error",
                       os::kMostErrorOutput / kMegabyte);
    case os::Ending::kCrashed:
      return run.code > 0 && run.code < 128
                 ? Say("the program was killed by signal {0} ({1})", run.code, run.crash.name)
                 : Say("the program crashed with {0}", run.crash.name);
    default:
      return Say("the program exited with status {0}", run.code);
  }
}

// A source's program is gone by now, so it takes stress to run it again.
CommandLine StressAgain(const StressPlan& plan, const std::string& board) {
  const std::string& source = plan.command[0];
  CommandLine command = {os::OwnName(), "stress", source.starts_with('-') ? "./" + source : source,
                         "--board", board};
  const auto unless_usual = [&](const char* option, const auto& chosen, const auto& usual) {
    if (chosen != usual) command.insert(command.end(), {option, Format("{}", chosen)});
  };
  const Conditions& chosen = plan.conditions;
  const Conditions usual;
  unless_usual("--time-limit", chosen.time_limit.count(), usual.time_limit.count());
  unless_usual("--memory-limit", chosen.memory_limit / kMegabyte, usual.memory_limit / kMegabyte);
  unless_usual("--std", chosen.standard, usual.standard);
  unless_usual("--file-io", chosen.file_io, usual.file_io);
  unless_usual("--max-rows", chosen.bounds.rows, usual.bounds.rows);
  unless_usual("--max-stacks", chosen.bounds.stacks, usual.bounds.stacks);
  unless_usual("--max-specials", chosen.bounds.specials, usual.bounds.specials);
  return command;
}

}  // namespace

std::string_view Name(Judgement judgement) {
  return kJudgementWords[static_cast<int>(judgement)].first;
}

std::string_view Title(Judgement judgement) {
  return kJudgementWords[static_cast<int>(judgement)].second;
}

Reason ReasonFor(const JudgedRun& failure, const Conditions& conditions) {
  if (failure.judgement == Judgement::kMemoryLimit) {
    return {Say("the program used more than {0} MB", conditions.memory_limit / kMegabyte)};
  }
  return failure.run.Succeeded() ? WhyWrong(failure, conditions.reading)
                                 : Reason{WhyStopped(failure.run, conditions)};
}

NextSteps NextStepsFor(const Failure& failure, const Reason& reason, const StressPlan& plan,
                       const SavedFiles& files, bool keep_language) {
  CommandLine explain = {os::OwnName(), "explain", files.BoardPath()};
  const std::optional<int> round = failure.suspect_round ? failure.suspect_round : reason.round;
  if (round && *round >= 1 && *round <= std::ssize(failure.shown.answer)) {
    explain.insert(explain.end(), {"--round", std::to_string(*round)});
  }
  CommandLine replay = {os::OwnName(), "replay", files.BoardPath()};
  if (failure.shown.played) replay.push_back(files.OutputPath());
  replay.insert(replay.end(), {"-o", (files.folder / "game.html").string()});
  const auto typed = [&](CommandLine command) {
    for (const auto& word : misreadings::OptionFor(plan.conditions.reading))
      command.push_back(word);
    return os::ShellCommand(keep_language ? os::InReadersLanguage(command) : command);
  };
  return {plan.is_source ? typed(StressAgain(plan, files.BoardPath()))
                         : os::ShellCommand(plan.command, files.BoardPath()),
          typed(explain), typed(replay)};
}

}  // namespace saintly::stress
