#include "cli/testlib.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

#include "check/strict_transcript.hpp"
#include "check/verdict.hpp"
#include "os/files.hpp"
#include "report/wording.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

using Status = Ruling::Status;

// Far more than the longest game's transcript.
constexpr std::size_t kMaxBytes = 32 << 20;

std::string ReadAll(InputFile& file) {
  std::string text;
  std::array<char, 16384> chunk{};
  while (const std::streamsize count = file.sgetn(chunk.data(), chunk.size())) {
    text.append(chunk.data(), count);
    if (text.size() > kMaxBytes) {
      throw std::runtime_error(
          Format("{} is longer than any transcript", text::Quote(file.Name(), 256)));
    }
  }
  return text;
}

// Throws std::runtime_error if the file cannot be read.
text::PartialTranscript ReadStrictly(const std::string& path, std::string_view name) {
  InputFile file(path);
  return check::ReadAsJudge(ReadAll(file), name);
}

Ruling RuleOnOutput(const Board& board, const std::string& output, Reading reading) {
  text::PartialTranscript transcript;
  try {
    transcript = ReadStrictly(output, "output");
  } catch (const std::runtime_error& error) {
    return {Status::kWrongOutputFormat, error.what()};
  }
  const check::Verdict verdict = check::Check(board, transcript, {reading});
  if (verdict.IsCorrect()) return {Status::kOk, report::SayVerdict(verdict)};
  const bool malformed = verdict.kind == check::Verdict::Kind::kMalformed;
  return {malformed ? Status::kWrongOutputFormat : Status::kWrongAnswer,
          report::SayVerdict(verdict)};
}

}  // namespace

std::string Ruling::Line() const {
  constexpr std::array kWords = {"ok", "wrong answer", "wrong output format", "FAIL"};
  return Format("{} {}\n", kWords[static_cast<int>(status)], message);
}

Ruling RuleAsTestlib(const std::string& input, const std::string& output, const std::string& answer,
                     Reading reading) {
  try {
    const Board board = LoadBoard(input);
    const check::Verdict jury = check::Check(board, ReadStrictly(answer, "answer"), {reading});
    if (!jury.IsCorrect())
      return {Status::kFail, "the jury's answer is wrong: " + report::SayVerdict(jury)};
    return RuleOnOutput(board, output, reading);
  } catch (const std::exception& error) {
    return {Status::kFail, error.what()};
  }
}

}  // namespace saintly::cli
