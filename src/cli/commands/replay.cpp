#include <filesystem>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "present/stress_report.hpp"
#include "replay/replay.hpp"
#include "report/reports.hpp"
#include "saintly/game.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

// A page may be passed on, so it leaves out the user's folders.
std::string WithoutFolders(const std::string& path) {
  return path == "-" ? "" : std::filesystem::path(path).filename().string();
}

struct ReplayFiles {
  std::string board;
  std::optional<std::string> transcript;
  std::string page;
};

ReplayFiles ReplayFilesOf(const Arguments& arguments) {
  const std::string path = *arguments.Text("BOARD");
  ReplayFiles files{BoardFileAt(path), arguments.Text("TRANSCRIPT"), ""};
  if (!files.transcript) files.transcript = OutputFileIn(path);
  if (files.board == path && !arguments.Has("--output")) {
    throw UsageError(Say("{0} needs {1}", "replay", "--output PAGE"));
  }
  files.page = arguments.Text("--output")
                   .value_or((os::Path(path) / present::FailureFolder::kReplayFile).string());
  RequireOneStandardInput({files.board, files.transcript.value_or("")});
  if (files.page == "-") return files;
  for (const auto& [name, input] : {std::pair("BOARD", std::optional(files.board)),
                                    std::pair("TRANSCRIPT", files.transcript)}) {
    if (input && os::IsSameFile(files.page, *input)) {
      throw UsageError(Say("the page would replace {0} '{1}'", name, text::Escape(files.page)));
    }
  }
  os::CheckCanWriteFile(files.page);
  return files;
}

replay::Replay LoadReplay(const ReplayFiles& files, const Arguments& arguments) {
  const Options options = GameOptionsOf(arguments);
  replay::Replay replay{.name = WithoutFolders(files.board),
                        .board = AskForBoard(files.board),
                        .reading = options.reading,
                        .threads = options.threads};
  os::Progress progress;
  if (files.transcript) {
    const std::string name = WithoutFolders(*files.transcript);
    FollowTranscript(replay, AskForTranscript(*files.transcript, name), name,
                     CountRounds(progress));
  } else {
    replay.rounds = Referee(replay.board, options, CountRounds(progress));
  }
  return replay;
}

std::string RenderReplay(const replay::Replay& replay) {
  os::Progress progress;
  const std::size_t rounds = replay.rounds.size();
  return replay::MakePage(Record(replay, [&](int done) {
    if (!progress.Due()) return;
    progress.Show(Say("recording round {0} of {1}", done, rounds), 1.0 * done / rounds);
  }));
}

int WriteReplay(const Arguments& arguments) {
  const ReplayFiles files = ReplayFilesOf(arguments);
  const replay::Replay replay = LoadReplay(files, arguments);
  const std::string& output = files.page;
  if (output == "-") {
    os::Print(RenderReplay(replay));
    return kSuccess;
  }
  os::WriteFile(output, RenderReplay(replay));
  os::Print(SayCounted("Wrote {1}, with {0} round. Open it in a browser.",
                       "Wrote {1}, with {0} rounds. Open it in a browser.", replay.rounds.size(),
                       text::Escape(output)) +
            '\n');
  if (replay.comparison && !replay.comparison->verdict.IsCorrect()) {
    os::Print(Format("{}\n  {}\n", Say("It is not the referee's game:"),
                     report::SayVerdict(replay.comparison->verdict)));
  }
  return kSuccess;
}

}  // namespace

Command ReplayCommand() {
  return {
      .summary = Mark("Write a web page that plays a game, wave by wave"),
      .usage = {"replay BOARD [TRANSCRIPT] -o PAGE [options]", "replay FAILURE_FOLDER [options]"},
      .description = Mark(
          "The page is one file that opens from disk, with no network. Press ? in it for the keys."
          "\n\n"
          "It plays the referee's game, or the transcript's for as long as its moves are valid. It "
          "marks the first round where a transcript parts from the referee's game; the exit code "
          "is still 0."),
      .parameters = {{.name = "BOARD",
                      .help = Mark("The board, or - for standard input"),
                      .required = true,
                      .path = true},
                     {.name = "TRANSCRIPT",
                      .help = Mark("The game to play, or - for standard input"),
                      .path = true},
                     {.name = "--output",
                      .value = "PAGE",
                      .help = Mark("The page to write, or - for standard output"),
                      .alias = "-o",
                      .path = true},
                     ReadingParameter(),
                     ThreadsParameter()},
      .examples = {{"saintly replay board.txt -o game.html", Mark("Watch the referee's game")},
                   {"./solution < board.txt | saintly replay board.txt - -o game.html",
                    Mark("See where a solution goes wrong")}},
      .run = WriteReplay,
  };
}

}  // namespace saintly::cli
