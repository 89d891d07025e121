#include <algorithm>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "cli/testlib.hpp"
#include "os/files.hpp"
#include "report/reports.hpp"
#include "saintly/text.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

// A file's name as a word that cannot be taken for an option.
std::string FileWord(const std::string& path) {
  return ShellQuote(path.size() > 1 && path.starts_with('-') ? "./" + path : path);
}

std::string ExplainCall(const check::Verdict& verdict, const Arguments& arguments) {
  std::string call = "saintly explain " + FileWord(*arguments.Text("BOARD"));
  if (verdict.round) call += Format(" --round {}", *verdict.round);
  if (verdict.found && verdict.expected && verdict.found->move != verdict.expected->move) {
    call += " --move " + ShellQuote(ToText(verdict.found->move));
  }
  const Transcript& played = verdict.accepted;
  const bool left_the_referee =
      std::mismatch(played.begin(), played.end(), verdict.referee.begin(), verdict.referee.end())
          .first != played.end();
  if (verdict.round && left_the_referee)
    call += " --transcript " + FileWord(*arguments.Text("TRANSCRIPT"));
  if (ReadingOf(arguments) != Reading::kStandard) call += Format(" --reading {}", kOpenReading);
  return call;
}

report::CheckResult Judge(const Board& board, const text::PartialTranscript& transcript,
                          const Arguments& arguments) {
  Progress progress;
  const check::CheckOptions options{ReadingOf(arguments), arguments.Has("--any"),
                                    CountRounds(progress)};
  report::CheckResult result{check::Check(board, transcript, options), options.any};
  if (options.any || arguments.Has("--json")) result.referee = Referee(board, {.reading = options.reading});
  if (result.verdict.IsCorrect()) return result;
  result.suspects =
      check::FindSuspects(board, transcript, result.verdict, options,
                          [&](double done) { progress.Show("trying misreadings", done); });
  result.explain_command = ExplainCall(result.verdict, arguments);
  return result;
}

// Judges read exit code 2 as a verdict on the contestant, so even bad usage is a FAIL.
cli::Ruling RuleAsTestlib(const Arguments& arguments) {
  if (!arguments.Has("ANSWER") || arguments.Has("--any") || arguments.Has("--json")) {
    return {cli::Ruling::Status::kFail,
            "the call is 'saintly check --testlib INPUT OUTPUT ANSWER', without --any or --json"};
  }
  return cli::RuleAsTestlib(*arguments.Text("BOARD"), *arguments.Text("TRANSCRIPT"),
                            *arguments.Text("ANSWER"), ReadingOf(arguments));
}

int Check(const Arguments& arguments) {
  if (arguments.Has("--testlib")) {
    const cli::Ruling ruling = RuleAsTestlib(arguments);
    PrintError(ruling.Line());
    return static_cast<int>(ruling.status);
  }
  if (!arguments.Has("TRANSCRIPT")) throw UsageError("check needs a BOARD and a TRANSCRIPT");
  if (arguments.Has("ANSWER")) throw UsageError("check takes a third file only with --testlib");
  const std::string board_path = *arguments.Text("BOARD");
  const std::string transcript_path = *arguments.Text("TRANSCRIPT");
  RequireOneStandardInput({board_path, transcript_path});
  const Board board = AskForBoard(board_path);
  const report::CheckResult result = Judge(board, AskForTranscript(transcript_path), arguments);
  Print(arguments.Has("--json") ? JsonReport(result) : TextReport(result, {UseColour()}));
  return result.verdict.IsCorrect() ? kSuccess : kWrong;
}

}  // namespace

Command CheckCommand() {
  return {
      .summary = "Find the first wrong round of a transcript",
      .usage = {"check BOARD TRANSCRIPT [options]", "check --testlib INPUT OUTPUT ANSWER"},
      .description =
          "Exits with 0 if the transcript is the referee's game. Otherwise exits with 1, and names "
          "the first wrong round, what is wrong with it, and the known misreadings that would "
          "explain it.\n\n"
          "With --testlib it is a checker for a judge. It compares as judges do, writes one line "
          "to standard error, and exits with 0 (ok), 1 (wrong answer), 2 (wrong output format) or "
          "3 (FAIL: the jury's files are wrong).",
      .parameters = {{.name = "BOARD", .help = "The board; standard input for -", .path = true},
                     {.name = "TRANSCRIPT",
                      .help = "The output to check; standard input for -",
                      .path = true},
                     {.name = "ANSWER", .help = "The jury's answer, with --testlib", .path = true},
                     {.name = "--any",
                      .help = "Accept any valid moves with true scores, and compare the total with "
                              "the referee's"},
                     {.name = "--testlib", .help = "Act as a testlib checker"},
                     ReadingParameter(),
                     {.name = "--json", .help = "Print the verdict as JSON"}},
      .examples = {{"./solution < board.txt | saintly check board.txt -",
                    "Check a solution's output"},
                   {"saintly check board.txt game.txt --any", "Check the game of your own player"},
                   {"oj test --judge-command 'saintly check --testlib'",
                    "Have online-judge-tools show the first wrong round"}},
      .run = Check,
  };
}

}  // namespace saintly::cli
