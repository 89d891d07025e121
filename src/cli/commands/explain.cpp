#include <iterator>
#include <span>

#include "cli/common.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

std::optional<Move> MoveOf(const Arguments& arguments) {
  const std::optional<std::string> move = arguments.Text("--move");
  try {
    return move ? std::optional(text::ParseMove(*move, "--move")) : std::nullopt;
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
}

Transcript RefereesGame(const Board& board, Reading reading) {
  Progress progress;
  return Referee(board, {.reading = reading}, CountRounds(progress));
}

// Up to `count` rounds. The rest of a game can take far longer than its start.
Transcript RefereesOpening(const Board& board, Reading reading, std::int64_t count) {
  Progress progress;
  const auto on_round = CountRounds(progress);
  Game game(board, {.reading = reading});
  while (std::ssize(game.History()) < count) {
    const std::optional<Round> best = game.BestMove();
    if (!best) break;
    on_round(game.Play(best->move));
  }
  return game.History();
}

// The rounds before `round`, as the referee plays them or as --transcript does.
Transcript History(const Board& board, std::int64_t round, const Arguments& arguments) {
  const Reading reading = ReadingOf(arguments);
  Transcript game;
  std::string limit;
  if (const std::optional<std::string> path = arguments.Text("--transcript")) {
    const check::Verdict verdict = check::Check(board, AskForTranscript(*path), {reading, true});
    game = verdict.accepted;
    limit = verdict.IsCorrect() ? "the transcript has " + text::Count(std::ssize(game), "round")
                                : "the transcript is wrong: " + report::SayVerdict(verdict);
  } else {
    game = RefereesOpening(board, reading, round - 1);
    limit = "the game has " + text::Count(std::ssize(game), "round");
  }
  if (round > std::ssize(game) + 1) {
    throw std::runtime_error(Format("there is no round {}, as {}", round, limit));
  }
  game.resize(round - 1);
  return game;
}

int Explain(const Arguments& arguments) {
  const std::string path = arguments.Text("BOARD").value();
  RequireOneStandardInput({path, arguments.Text("--transcript").value_or("")});
  const std::optional<std::int64_t> round = arguments.Integer("--round", 1, kMaxCoins);
  const std::optional<Move> move = MoveOf(arguments);
  if (arguments.Has("--transcript") && !round) throw UsageError("--transcript needs --round");
  const Reading reading = ReadingOf(arguments);
  const Board board = AskForBoard(path);

  const auto print = [&](const auto& facts) {
    Print(arguments.Has("--json")
              ? report::JsonReport(facts)
              : report::TextReport(facts, {UseColour(), arguments.Has("--all")}));
  };
  if (round || move) {
    print(
        explain::ExplainRound(board, History(board, round.value_or(1), arguments), move, reading));
  } else {
    print(explain::Summarise(board, RefereesGame(board, reading), reading));
  }
  return kSuccess;
}

}  // namespace

Command ExplainCommand() {
  return {
      .summary = "Show what happens in a round, and why",
      .usage = {"explain BOARD [--round N] [--move MOVE] [options]"},
      .description =
          "For a round, shows the board, the valid moves in rank order, the rule that decides "
          "between the best two, and then the move, wave by wave. Without --round or --move, sums "
          "up the game and says why it ends.\n\n"
          "A long game, a long cascade and a large board are shown in part. A picture marks the "
          "rows and stacks that it leaves out with ':' and '..'.",
      .parameters = {{.name = "BOARD",
                      .help = "The board; standard input for -",
                      .required = true,
                      .path = true},
                     {.name = "--round",
                      .value = "N",
                      .help = "The round, from 1. One past the last shows how the game ends"},
                     {.name = "--move",
                      .value = "MOVE",
                      .help = "Show this move, such as \"B 2\", or why it is not valid. The round "
                              "is 1 unless --round is given"},
                     {.name = "--transcript",
                      .value = "FILE",
                      .help = "Reach the round by this transcript's moves, not the referee's",
                      .path = true},
                     {.name = "--all", .help = "Show every round, move, wave and group"},
                     ReadingParameter(),
                     {.name = "--json", .help = "Print the same facts, in full, as JSON"}},
      .examples = {{"saintly explain board.txt", "Sum up the game"},
                   {"saintly explain board.txt --round 2", "The second round, wave by wave"},
                   {"saintly explain board.txt --round 2 --move \"B 2\"",
                    "What another move would have done"}},
      .run = Explain,
  };
}

}  // namespace saintly::cli
