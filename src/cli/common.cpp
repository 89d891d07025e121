#include "cli/common.hpp"

#include <algorithm>
#include <filesystem>

#include "os/files.hpp"
#include "os/system.hpp"
#include "present/stress_report.hpp"
#include "text/characters.hpp"
#include "text/read.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

constexpr NumberOption<int> kMostRowsOption{
    "--max-rows",
    "N",
    Mark("The most rows that a board may have (default {0})"),
    {1, kMaxCoins},
    contest::kMaxRows};
constexpr NumberOption<int> kMostStacksOption{"--max-stacks",
                                              "M",
                                              Mark("The most stacks (default {0})"),
                                              {1, kMaxStacks},
                                              contest::kMaxStacks};
constexpr NumberOption<int> kMostSpecialsOption{"--max-specials",
                                                "K",
                                                Mark("The most special coins (default {0})"),
                                                {0, kMaxCoins},
                                                contest::kMaxSpecialCoins};
constexpr NumberOption<int> kThreadsOption{
    "--threads", "N", Mark("The most threads to use (default: one for each core)"), {1, 1024}};

void Prompt(const std::string& path, std::string_view sentence) {
  if (path != "-" || !os::IsInputTyped()) return;
  os::PrintError(
      Format("saintly: {}\n", Say(Sentence(sentence, os::SystemConventions().end_of_input))));
}

}  // namespace

Parameter ReadingParameter() {
  return {.name = "--reading",
          .value = "NAME",
          .help = Mark("special-picks-activate: take the other side of the one open rule"),
          .choices = {misreadings::kOpenReading}};
}

Reading ReadingOf(const Arguments& arguments) {
  return arguments.Has("--reading") ? Reading::kSpecialPicksActivate : Reading::kStandard;
}

Parameter ThreadsParameter() { return kThreadsOption; }

int ThreadsOf(const Arguments& arguments) {
  return kThreadsOption.GivenIn(arguments).value_or(os::CoreCount());
}

Options GameOptionsOf(const Arguments& arguments) {
  return {.reading = ReadingOf(arguments), .threads = ThreadsOf(arguments)};
}

std::vector<Parameter> WithBoundsParameters(std::vector<Parameter> parameters) {
  parameters.insert(parameters.end(), {kMostRowsOption, kMostStacksOption, kMostSpecialsOption});
  return parameters;
}

contest::Bounds BoundsOf(const Arguments& arguments) {
  const contest::Bounds bounds{kMostRowsOption.In(arguments), kMostStacksOption.In(arguments),
                               kMostSpecialsOption.In(arguments)};
  if (bounds.rows > kMaxCoins / bounds.stacks) {
    throw UsageError(Say("a board of {0} x {1} is too large: the limit is {2} coins", bounds.rows,
                         bounds.stacks, kMaxCoins));
  }
  return bounds;
}

const misreadings::Misreading& MisreadingNamed(std::string_view name) {
  if (const misreadings::Misreading* const found = misreadings::Find(name)) return *found;
  throw UsageError(
      Say("no misreading is called {0}; 'saintly readings' lists them", text::Quote(name)));
}

std::function<void(const Round&)> CountRounds(os::Progress& progress) {
  return [&progress, rounds = 0](const Round&) mutable {
    ++rounds;
    if (progress.Due()) progress.Show(Say("round {0}", rounds));
  };
}

void AnnounceWaiting(const std::string& path) {
  Prompt(path, Mark("waiting for a board on standard input. Paste it and press {0},\nor press "
                    "Ctrl-C and see 'saintly --help'."));
}

std::string BoardFileAt(const std::string& path) {
  const std::string inside = present::FailureFolder{path}.BoardPath();
  std::error_code absent;
  return path != "-" && !path.empty() && std::filesystem::exists(inside, absent) ? inside : path;
}

std::optional<std::string> OutputFileIn(const std::string& path) {
  const std::string output = present::FailureFolder{path}.OutputPath();
  std::error_code absent;
  const bool is_there =
      BoardFileAt(path) != path && !std::filesystem::is_empty(output, absent) && !absent;
  return is_there ? std::optional(output) : std::nullopt;
}

Board AskForBoard(const std::string& path) {
  AnnounceWaiting(path);
  os::InputFile file(BoardFileAt(path));
  return text::ReadEitherForm(file, file.Name(), [](const Sentence& warning) {
    os::PrintError(Format("saintly: {}\n", Say(warning)));
  });
}

text::PartialTranscript AskForTranscript(const std::string& path, std::string_view name) {
  Prompt(path, Mark("waiting for a transcript on standard input. Paste it and press {0},\nor press "
                    "Ctrl-C and see 'saintly --help'."));
  os::InputFile file(path);
  return text::ReadPartialTranscript(file, name.empty() ? file.Name() : name);
}

void RequireOneStandardInput(const std::vector<std::string>& paths) {
  if (std::count(paths.begin(), paths.end(), "-") > 1) {
    throw UsageError(Say("only one file can be standard input (-)"));
  }
}

}  // namespace saintly::cli
