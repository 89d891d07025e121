#include <algorithm>
#include <iterator>
#include <span>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "os/files.hpp"
#include "report/reports.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

constexpr NumberOption<std::int64_t> kRoundOption{
    "--round",
    "N",
    Mark("The round, from 1. One past the last shows how the game ends"),
    {1, kMaxCoins}};

std::optional<Move> MoveOf(const Arguments& arguments) {
  const std::optional<std::string> move = arguments.Text("--move");
  try {
    return move ? std::optional(text::ParseMove(*move, "--move")) : std::nullopt;
  } catch (const InputError& error) {
    throw UsageError(SayWhat(error));
  }
}

// Returns the referee's first `count` rounds. The rest of a game can take far longer than its
// start.
Transcript RefereesOpening(const Board& board, Options options, std::int64_t count) {
  os::Progress progress;
  const auto on_round = CountRounds(progress);
  Game game(board, options);
  while (std::ssize(game.History()) < count) {
    const std::optional<Round> best = game.BestMove();
    if (!best) {
      throw std::runtime_error(SayCounted("there is no round {1}, as the game has {0} round",
                                          "there is no round {1}, as the game has {0} rounds",
                                          game.History().size(), count + 1));
    }
    on_round(game.Play(best->move));
    game.ForgetUndo();
  }
  return game.History();
}

Transcript TranscriptsOpening(const Board& board, Options options, std::int64_t count,
                              const text::PartialTranscript& transcript) {
  os::Progress progress;
  const auto opening = std::span(transcript.rounds)
                           .first(std::min<std::int64_t>(count, std::ssize(transcript.rounds)));
  const Game game = check::PlayWhileRight(
      board, opening, {options.reading, true, CountRounds(progress), options.threads});
  if (std::ssize(game.History()) == count) return game.History();
  const check::Verdict verdict =
      check::Check(board, transcript, {options.reading, true, {}, options.threads});
  throw std::runtime_error(
      verdict.IsCorrect() ? SayCounted("there is no round {1}, as the transcript has {0} round",
                                       "there is no round {1}, as the transcript has {0} rounds",
                                       verdict.accepted.size(), count + 1)
                          : Say("there is no round {0}, as the transcript is wrong: {1}", count + 1,
                                report::SayVerdict(verdict)));
}

int RunExplain(const Arguments& arguments) {
  const std::string path = arguments.Text("BOARD").value();
  RequireOneStandardInput({path, arguments.Text("--transcript").value_or("")});
  std::optional<std::int64_t> round = kRoundOption.GivenIn(arguments);
  const std::optional<Move> move = MoveOf(arguments);
  if (arguments.Has("--transcript") && !round)
    throw UsageError(Say("{0} needs {1}", "--transcript", "--round"));
  const Options options = GameOptionsOf(arguments);
  const Board board = AskForBoard(path);
  // Of a failure's folder, the round to see is the first that the program got wrong.
  if (const std::optional<std::string> output = OutputFileIn(path); output && !round && !move) {
    round = check::Check(board, AskForTranscript(*output),
                         {.reading = options.reading, .threads = options.threads})
                .round;
  }

  os::Progress progress;
  const auto print = [&](const auto& facts) {
    progress.Show(Say("writing the report"));
    const std::string text =
        arguments.Has("--json")
            ? report::JsonReport(facts)
            : report::TextReport(facts, {os::UseColour(), arguments.Has("--all")});
    progress.Erase();
    os::Print(text);
  };
  if (round || move) {
    const std::optional<std::string> transcript = arguments.Text("--transcript");
    const std::int64_t before = round.value_or(1) - 1;
    const Transcript history =
        transcript ? TranscriptsOpening(board, options, before, AskForTranscript(*transcript))
                   : RefereesOpening(board, options, before);
    print(check::ExplainRound(board, history, move, options, [&](double done) {
      if (progress.Due()) progress.Show(Say("recording the waves"), done);
    }));
  } else {
    const Transcript game = Referee(board, options, CountRounds(progress));
    print(check::Summarise(board, game, options.reading));
  }
  return kSuccess;
}

}  // namespace

Command ExplainCommand() {
  return {
      .summary = Mark("Show what happens in a round, and why"),
      .usage = {"explain BOARD [--round N] [--move MOVE] [options]"},
      .description = Mark(
          "For a round, shows the board, the valid moves in rank order, the rule that decides "
          "between the best two, and then the move, wave by wave. Without --round or --move, sums "
          "up the game and says why it ends.\n\n"
          "A long game, a long cascade and a large board are shown in part. A picture marks the "
          "rows and stacks that it leaves out with ':' and '..'."),
      .parameters = {{.name = "BOARD",
                      .help = Mark("The board; standard input for -"),
                      .required = true,
                      .path = true},
                     kRoundOption,
                     {.name = "--move",
                      .value = "MOVE",
                      .help =
                          Mark("Show this move, such as \"B 2\", or why it is not valid. The round "
                               "is 1 unless --round is given")},
                     {.name = "--transcript",
                      .value = "FILE",
                      .help = Mark("Reach the round by this transcript's moves, not the referee's"),
                      .path = true},
                     {.name = "--all", .help = Mark("Show every round, move, wave and group")},
                     ReadingParameter(),
                     ThreadsParameter(),
                     {.name = "--json", .help = Mark("Print the same facts, in full, as JSON")}},
      .examples = {{"saintly explain board.txt", Mark("Sum up the game")},
                   {"saintly explain board.txt --round 2", Mark("The second round, wave by wave")},
                   {"saintly explain board.txt --round 2 --move \"B 2\"",
                    Mark("What another move would have done")}},
      .run = RunExplain,
  };
}

}  // namespace saintly::cli
