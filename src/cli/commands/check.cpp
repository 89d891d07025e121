#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include "check/strict.hpp"
#include "check/verdict.hpp"
#include "cli/command.hpp"
#include "cli/common.hpp"
#include "os/files.hpp"
#include "os/system.hpp"
#include "report/reports.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {

namespace {

// An Outcome is one of testlib's four results, in each of its spellings.
struct Outcome {
  int exit_code;
  std::string_view words;
  std::string_view xml;
};

constexpr Outcome kOk{0, "ok", "accepted"};
constexpr Outcome kWrongAnswer{1, "wrong answer", "wrong-answer"};
constexpr Outcome kWrongOutputFormat{2, "wrong output format", "presentation-error"};
constexpr Outcome kFail{3, "FAIL", "fail"};

// A TestlibResult is what a testlib checker says. A judge reads it, so the message is in English.
struct TestlibResult {
  Outcome outcome;
  std::string message;
};

// Returns the report in the form that -appes asks for.
std::string AsXml(const TestlibResult& result) {
  // As ASCII, the message is the same in the encoding that testlib declares and in any other.
  std::string escaped;
  for (std::string_view rest = result.message; !rest.empty();) {
    const auto [code, bytes, valid] = text::FirstCharacter(rest);
    const bool plain = code < 0x7F && code != '<' && code != '>' && code != '&';
    const unsigned allowed = code == 0xFFFE || code == 0xFFFF ? 0xFFFD : code;
    escaped += plain ? std::string(1, rest[0]) : Format("&#{};", allowed);
    rest.remove_prefix(bytes);
  }
  return Format(
      "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\">{}</result>\n",
      result.outcome.xml, escaped);
}

TestlibResult ResultFor(const check::Verdict& output) {
  const Outcome wrong =
      output.kind == check::Verdict::Kind::kMalformed ? kWrongOutputFormat : kWrongAnswer;
  return {output.IsCorrect() ? kOk : wrong, report::SayVerdict(output)};
}

// This is far more than the longest game's transcript.
constexpr std::size_t kMaxTranscriptBytes = 32 << 20;

text::PartialTranscript ReadStrictly(const std::string& path, std::string_view name) {
  os::InputFile file(path);
  std::string text;
  std::array<char, 16384> chunk{};
  while (const std::streamsize count = file.sgetn(chunk.data(), chunk.size())) {
    if (text.append(chunk.data(), count).size() <= kMaxTranscriptBytes) continue;
    throw std::runtime_error(
        Format("{} is longer than any transcript", text::Quote(file.Name(), 256)));
  }
  return check::ReadAsJudge(text, name);
}

// A fault in the input or the answer is the jury's, and one in the output is the contestant's.
TestlibResult CheckFiles(const Arguments& arguments) {
  Outcome blame = kFail;
  try {
    // A judge shares its cores among many runs, so a checker takes more than one only if asked.
    const check::CheckOptions options{
        .reading = ReadingOf(arguments),
        .threads = arguments.Has("--threads") ? ThreadsOf(arguments) : 1};
    const Board board = os::ReadWith(ReadBoard, *arguments.Text("BOARD"));
    const auto jury =
        check::Check(board, ReadStrictly(*arguments.Text("ANSWER"), "answer"), options);
    if (!jury.IsCorrect())
      return {blame, "the jury's answer is wrong: " + report::SayVerdict(jury)};
    blame = kWrongOutputFormat;
    const text::PartialTranscript output = ReadStrictly(*arguments.Text("TRANSCRIPT"), "output");
    return ResultFor(check::Check(board, output, options));
  } catch (const std::runtime_error& error) {
    return {blame, error.what()};
  }
}

// Prints the result's line, and returns its exit code.
int Announce(const TestlibResult& result) {
  os::PrintError(Format("{} {}\n", result.outcome.words, result.message));
  return result.outcome.exit_code;
}

int CheckAsTestlib(const Arguments& arguments) {
  const std::optional<std::string> report = arguments.Text("REPORT");
  if (!arguments.Has("ANSWER") || arguments.Has("--any") || arguments.Has("--json") ||
      (arguments.Has("-appes") && !report)) {
    throw UsageError(
        "the call is 'saintly check --testlib INPUT OUTPUT ANSWER [REPORT [-appes]]', without "
        "--any or --json");
  }
  const Words inputs = {*arguments.Text("BOARD"), *arguments.Text("TRANSCRIPT"),
                        *arguments.Text("ANSWER")};
  RequireOneStandardInput(inputs);
  if (!report) return Announce(CheckFiles(arguments));
  for (const std::string& input : inputs) {
    if (os::IsSameFile(*report, input))
      throw UsageError("the report would replace " + text::Quote(input, 256));
  }
  os::CheckCanWriteFile(*report);
  const TestlibResult result = CheckFiles(arguments);
  os::WriteFile(*report, arguments.Has("-appes") ? AsXml(result) : result.message);
  return Announce(result);
}

// Returns the command that shows the wrong round, or "" if that would need a file that cannot be
// read again.
std::string ExplainCall(const Board& board, const check::Verdict& verdict,
                        const Arguments& arguments) {
  Words call = {os::OwnName(), "explain"};
  const auto add_file = [&](const std::string& path) {
    // Without the dot it would be an option.
    call.push_back(path.starts_with('-') ? "./" + path : path);
    return os::CanReadAgain(path);
  };
  if (!add_file(BoardFileAt(*arguments.Text("BOARD")))) return "";
  if (verdict.round) call.insert(call.end(), {"--round", std::to_string(*verdict.round)});
  if (verdict.found && verdict.expected && verdict.found->move != verdict.expected->move) {
    // The program scored its own move rightly if it only missed a better one.
    const bool missed_best = verdict.kind == check::Verdict::Kind::kNotBest;
    call.insert(call.end(),
                {"--move", ToText((missed_best ? verdict.expected : verdict.found)->move)});
  }
  const Reading reading = ReadingOf(arguments);
  if (verdict.round && arguments.Has("--any") &&
      check::PlayWhileRight(board, verdict.accepted, {reading}).History() != verdict.accepted) {
    call.emplace_back("--transcript");
    if (!add_file(arguments.Text("TRANSCRIPT").value_or("-"))) return "";
  }
  for (const std::string& word : misreadings::OptionFor(reading)) call.push_back(word);
  return os::ShellCommand(arguments.Has("--json") ? call : os::InReadersLanguage(call));
}

// Prints the report, in which the verdict comes at once, and returns whether the transcript is
// right.
bool JudgeTranscript(const Board& board, const text::PartialTranscript& transcript,
                     const Arguments& arguments) {
  os::Progress progress;
  const check::CheckOptions options{ReadingOf(arguments), arguments.Has("--any"),
                                    CountRounds(progress), ThreadsOf(arguments)};
  report::CheckResult result{check::Check(board, transcript, options), options.any};
  const bool correct = result.verdict.IsCorrect();
  if (arguments.Has("--json") || (correct && options.any)) {
    result.referee = correct && !options.any
                         ? result.verdict.accepted
                         : Referee(board, GameOptionsOf(arguments), CountRounds(progress));
  }
  const bool json = arguments.Has("--json");
  const report::Style style{os::UseColour()};
  const auto print = [&](const std::string& text) {
    progress.Erase();
    os::Print(text);
  };
  result.is_other_side = TakesOtherSide(board, transcript, result.verdict, options);
  if (!json) print(TextVerdict(result, style));
  if (correct) {
    if (json) print(JsonReport(result));
    return true;
  }
  result.matches =
      check::MatchMisreadings(board, transcript, result.verdict, options,
                              [&](double done) { progress.Show(Say("trying misreadings"), done); });
  result.explain_command = ExplainCall(board, result.verdict, arguments);
  print(json ? JsonReport(result) : TextDiagnosis(result, style));
  return false;
}

int RunCheck(const Arguments& arguments) {
  if (arguments.Has(kTestlibFlag)) return CheckAsTestlib(arguments);
  const std::string board_path = arguments.Text("BOARD").value_or("");
  const std::optional<std::string> transcript_path =
      arguments.Has("TRANSCRIPT") ? arguments.Text("TRANSCRIPT") : OutputFileIn(board_path);
  if (!transcript_path) throw UsageError(Say("check needs a BOARD and a TRANSCRIPT"));
  if (arguments.Has("ANSWER"))
    throw UsageError(Say("check takes a third file only with --testlib"));
  for (const std::string_view option : {"-appes", "--testset", "--group"}) {
    if (arguments.Has(option)) throw UsageError(Say("{0} needs {1}", option, kTestlibFlag));
  }
  RequireOneStandardInput({board_path, *transcript_path});
  const Board board = AskForBoard(board_path);
  return JudgeTranscript(board, AskForTranscript(*transcript_path), arguments) ? kSuccess : kWrong;
}

}  // namespace

int FailAsTestlib(const std::string& message) { return Announce({kFail, message}); }

Command CheckCommand() {
  return {
      .summary = Mark("Find the first wrong round of a transcript"),
      .usage = {"check BOARD TRANSCRIPT [options]",
                "check --testlib INPUT OUTPUT ANSWER [REPORT [-appes]]"},
      .description = Mark(
          "Exits with 0 if the transcript is the referee's game. Otherwise exits with 1, and names "
          "the first wrong round, what is wrong with it, and the known misreadings that would "
          "explain it.\n\n"
          "With --testlib it is a checker for a judge. It compares as judges do, writes one line "
          "to standard error, and exits with 0 (ok), 1 (wrong answer), 2 (wrong output format) or "
          "3 (FAIL: the jury's files or the call are wrong)."),
      .parameters =
          {{.name = "BOARD", .help = Mark("The board; standard input for -"), .path = true},
           {.name = "TRANSCRIPT",
            .help = Mark("The output to check; standard input for -"),
            .path = true},
           {.name = "ANSWER", .help = Mark("The jury's answer, with --testlib"), .path = true},
           {.name = "REPORT", .help = Mark("A file for the message, with --testlib"), .path = true},
           {.name = "--any",
            .help = Mark("Accept any valid moves with true scores, and compare the total with "
                         "the referee's")},
           {.name = kTestlibFlag, .help = Mark("Act as a testlib checker")},
           {.name = "-appes", .help = Mark("Write REPORT as XML"), .alias = "-APPES"},
           {.name = "--testset", .value = "NAME", .help = Mark("Taken from a judge, and ignored")},
           {.name = "--group", .value = "NAME", .help = Mark("Taken from a judge, and ignored")},
           ReadingParameter(),
           ThreadsParameter(),
           {.name = "--json", .help = Mark("Print the verdict as JSON")}},
      .examples = {{"./solution < board.txt | saintly check board.txt -",
                    Mark("Check a solution's output")},
                   {"saintly check board.txt game.txt --any",
                    Mark("Check the game of your own player")},
                   {"oj test --judge-command 'saintly check --testlib'",
                    Mark("Have online-judge-tools show the first wrong round")}},
      .run = RunCheck,
  };
}

}  // namespace saintly::cli
