#include "cli/testlib.hpp"

#include <array>
#include <stdexcept>

#include "check/strict.hpp"
#include "cli/common.hpp"
#include "os/files.hpp"
#include "report/reports.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {

std::string TestlibResult::Line() const {
  constexpr std::array kWords = {"ok", "wrong answer", "wrong output format", "FAIL"};
  return Format("{} {}\n", kWords[static_cast<int>(status)], message);
}

std::string TestlibResult::Xml() const {
  constexpr std::array kOutcomes = {"accepted", "wrong-answer", "presentation-error", "fail"};
  // As ASCII, it is the same in the encoding that testlib declares and in any other.
  std::string escaped;
  for (std::string_view rest = message; !rest.empty();) {
    const auto [code, bytes, valid] = text::FirstCharacter(rest);
    const bool plain = code < 0x7F && code != '<' && code != '>' && code != '&';
    const unsigned allowed = code == 0xFFFE || code == 0xFFFF ? 0xFFFD : code;
    escaped += plain ? std::string(1, rest[0]) : Format("&#{};", allowed);
    rest.remove_prefix(bytes);
  }
  return Format(
      "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\">{}</result>\n",
      kOutcomes[static_cast<int>(status)], escaped);
}

namespace {

TestlibResult ResultFor(const check::Verdict& output) {
  using enum TestlibResult::Status;
  const auto wrong =
      output.kind == check::Verdict::Kind::kMalformed ? kWrongOutputFormat : kWrongAnswer;
  return {output.IsCorrect() ? kOk : wrong, report::SayVerdict(output)};
}

// Far more than the longest game's transcript.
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
  auto blame = TestlibResult::Status::kFail;
  try {
    const check::CheckOptions options{ReadingOf(arguments)};
    const Board board = os::ReadWith(ReadBoard, *arguments.Text("BOARD"));
    const auto jury =
        check::Check(board, ReadStrictly(*arguments.Text("ANSWER"), "answer"), options);
    if (!jury.IsCorrect())
      return {blame, "the jury's answer is wrong: " + report::SayVerdict(jury)};
    blame = TestlibResult::Status::kWrongOutputFormat;
    const text::PartialTranscript output = ReadStrictly(*arguments.Text("TRANSCRIPT"), "output");
    return ResultFor(check::Check(board, output, options));
  } catch (const std::runtime_error& error) {
    return {blame, error.what()};
  }
}

}  // namespace

int Announce(const TestlibResult& result) {
  os::PrintError(result.Line());
  return static_cast<int>(result.status);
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
  os::WriteFile(*report, arguments.Has("-appes") ? result.Xml() : result.message);
  return Announce(result);
}

}  // namespace saintly::cli
