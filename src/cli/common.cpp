#include "cli/common.hpp"

#include <unistd.h>

#include <algorithm>

#include "os/files.hpp"
#include "text/escape.hpp"
#include "words/say.hpp"

namespace saintly::cli {

Parameter ReadingParameter() {
  return {.name = "--reading",
          .value = "NAME",
          .help = "special-picks-activate: take the other side of the one open rule",
          .choices = {kOpenReading}};
}

Reading ReadingOf(const Arguments& arguments) {
  return arguments.Text("--reading") == kOpenReading ? Reading::kSpecialPicksActivate
                                                     : Reading::kStandard;
}

std::vector<Parameter> WithBoundsParameters(std::vector<Parameter> parameters) {
  parameters.insert(
      parameters.end(),
      {{"--max-rows", "N", Mark("The most rows that a board may have (default 2000)")},
       {"--max-stacks", "M", Mark("The most stacks (default 20)")},
       {"--max-specials", "K", Mark("The most special coins (default 20)")}});
  return parameters;
}

contest::Bounds BoundsOf(const Arguments& arguments) {
  contest::Bounds bounds;
  bounds.rows = arguments.Integer("--max-rows", 1, kMaxCoins).value_or(bounds.rows);
  bounds.stacks = arguments.Integer("--max-stacks", 1, kMaxStacks).value_or(bounds.stacks);
  bounds.specials = arguments.Integer("--max-specials", 0, kMaxCoins).value_or(bounds.specials);
  if (bounds.rows > kMaxCoins / bounds.stacks) {
    throw UsageError(Say("a board of {0} x {1} is too large: the limit is {2} coins", bounds.rows,
                         bounds.stacks, kMaxCoins));
  }
  return bounds;
}

const misreadings::Misreading& MisreadingNamed(std::string_view name) {
  if (const misreadings::Misreading* const found = misreadings::Find(name)) return *found;
  throw UsageError(
      Format("no misreading is called {}; 'saintly readings' lists them", text::Quote(name)));
}

std::function<void(const Round&)> CountRounds(Progress& progress) {
  return [&progress, rounds = 0](const Round&) mutable {
    ++rounds;
    if (progress.Due()) progress.Show(Format("round {}", rounds));
  };
}

void AnnounceWaiting(const std::string& path, std::string_view what) {
  if (path != "-" || isatty(STDIN_FILENO) == 0) return;
  PrintError(
      Format("saintly: waiting for {} on standard input. Paste it and press Ctrl-D,\n"
             "or press Ctrl-C and see 'saintly --help'.\n",
             what));
}

Board AskForBoard(const std::string& path) {
  AnnounceWaiting(path, "a board");
  return LoadBoard(path);
}

text::PartialTranscript AskForTranscript(const std::string& path) {
  AnnounceWaiting(path, "a transcript");
  InputFile file(path);
  return text::ReadPartialTranscript(file, file.Name());
}

void RequireOneStandardInput(const std::vector<std::string>& paths) {
  if (std::count(paths.begin(), paths.end(), "-") > 1) {
    throw UsageError("only one file can be standard input (-)");
  }
}

}  // namespace saintly::cli
