#include "replay/replay.hpp"

#include <filesystem>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "replay/page.hpp"
#include "replay/recording.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

// What the page calls a file. It may be passed on, so it leaves out the user's folders.
std::string Title(const std::string& path) {
  return path == "-" ? "standard input" : std::filesystem::path(path).filename().string();
}

void CheckFiles(const Arguments& arguments) {
  RequireOneStandardInput({*arguments.Text("BOARD"), arguments.Text("TRANSCRIPT").value_or("")});
  const std::string output = *arguments.Text("--output");
  for (const std::string_view input : {"BOARD", "TRANSCRIPT"}) {
    const std::string path = arguments.Text(input).value_or("-");
    std::error_code missing;
    if (path != "-" && std::filesystem::equivalent(path, output, missing)) {
      throw UsageError(Format("the page would replace {} '{}'", input, text::Escape(path)));
    }
  }
}

replay::Replay Load(const Arguments& arguments) {
  const std::string path = *arguments.Text("BOARD");
  replay::Replay replay{Title(path), AskForBoard(path), ReadingOf(arguments)};
  Progress progress;
  if (const auto transcript = arguments.Text("TRANSCRIPT")) {
    FollowTranscript(replay, AskForTranscript(*transcript), Title(*transcript),
                     CountRounds(progress));
  } else {
    FollowReferee(replay, CountRounds(progress));
  }
  return replay;
}

std::string Render(const replay::Replay& replay) {
  Progress progress;
  const std::size_t rounds = replay.rounds.size();
  return replay::MakePage(Record(replay, [&](int done) {
    if (!progress.Due()) return;
    progress.Show(Format("recording round {} of {}", done, rounds), 1.0 * done / rounds);
  }));
}

int WriteReplay(const Arguments& arguments) {
  CheckFiles(arguments);
  const replay::Replay replay = Load(arguments);
  const std::string output = *arguments.Text("--output");
  if (output == "-") {
    Print(Render(replay));
    return kSuccess;
  }
  WriteFile(output, Render(replay));
  Print(Format("Wrote {}, with {}. Open it in a browser.\n", text::Escape(output),
               text::Count(std::ssize(replay.rounds), "round")));
  if (replay.comparison && !replay.comparison->verdict.IsCorrect()) {
    Print(Format("It is not the referee's game:\n  {}\n", replay.comparison->verdict.message));
  }
  return kSuccess;
}

}  // namespace

Command ReplayCommand() {
  return {
      .summary = "Write a web page that plays a game, wave by wave",
      .usage = {"replay BOARD [TRANSCRIPT] -o PAGE [options]"},
      .description =
          "The page is one file that opens from disk, with no network. Press ? in it for the keys."
          "\n\n"
          "It plays the referee's game, or the transcript's for as long as its moves are valid. It "
          "marks the first round where a transcript parts from the referee's game; the exit code "
          "is still 0.",
      .parameters = {{.name = "BOARD",
                      .help = "The board, or - for standard input",
                      .required = true,
                      .path = true},
                     {.name = "TRANSCRIPT",
                      .help = "The game to play, or - for standard input",
                      .path = true},
                     {.name = "--output",
                      .value = "PAGE",
                      .help = "The page to write, or - for standard output",
                      .alias = "-o",
                      .required = true,
                      .path = true},
                     ReadingParameter()},
      .examples = {{"saintly replay board.txt -o game.html", "Watch the referee's game"},
                   {"./solution < board.txt | saintly replay board.txt - -o game.html",
                    "See where a solution goes wrong"}},
      .run = WriteReplay,
  };
}

}  // namespace saintly::cli
