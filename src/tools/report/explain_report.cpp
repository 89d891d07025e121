#include <algorithm>
#include <iterator>

#include "report/narration.hpp"
#include "report/picture.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "saintly/text.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::report {
namespace {

// What a short report shows.
constexpr std::size_t kMoves = 8;
constexpr std::size_t kRoundsAtEachEnd = 8;

std::string Contents(const Board& board) {
  return Format("{} in {}", text::Count(board.CoinCount(), "coin"),
                text::Count(board.Width(), "stack"));
}

std::string Ending(const std::vector<explain::Obstacle>& ending) {
  std::string text;
  const auto tell = [&](Refusal refusal, std::string_view before, std::string_view after) {
    std::vector<std::string> types;
    for (const explain::Obstacle& obstacle : ending) {
      if (obstacle.refusal == refusal) types.emplace_back(1, Letter(obstacle.type));
    }
    if (!types.empty())
      text += Format("  {} {} {}.\n", before, List(types, types.size(), "or"), after);
  };
  tell(Refusal::kScoresNothing, "Moving", "scores nothing on any stack");
  tell(Refusal::kOneSpecialCoin, "Only one", "can be picked, and a special type needs two");
  tell(Refusal::kNoOrdinaryTarget, "Picking", "leaves no ordinary coin on top of any stack");
  tell(Refusal::kNothingToPick, "No stack has", "on top");
  return text;
}

std::string RoundTable(const Transcript& rounds, Style style) {
  std::string text = style.Faint("    round  move     score    total") + '\n';
  const std::size_t left_out = rounds.size() - std::min(rounds.size(), 2 * kRoundsAtEachEnd);
  Score total = 0;
  for (std::size_t index = 0; index < rounds.size(); ++index) {
    total += rounds[index].score;
    if (style.all || left_out < 2 || index < kRoundsAtEachEnd ||
        index >= kRoundsAtEachEnd + left_out) {
      text += Format("{:>9}  {:<6}{:>8}{:>9}\n", index + 1, ToText(rounds[index].move),
                     rounds[index].score, total);
    } else if (index == kRoundsAtEachEnd) {
      text += Format("{:>9}  {} more rounds; --all shows them\n", ':', left_out);
    }
  }
  return text;
}

std::string Ranking(const explain::RoundExplanation& facts, Style style) {
  const std::vector<Round>& moves = facts.valid_moves;
  std::string text =
      Format("{}, best first\n", style.Bold(text::Count(std::ssize(moves), "valid move")));
  std::size_t shown = 0;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (index >= style.Limit(kMoves) && moves[index].move != facts.move) continue;
    text += Format("{:>5}. {:<6} scores {}\n", index + 1, ToText(moves[index].move),
                   moves[index].score);
    ++shown;
  }
  if (shown < moves.size()) {
    text += Format("       and {} more; --all shows them\n", moves.size() - shown);
  }
  const Round& best = moves.front();
  if (moves.size() == 1) return text + Format("\n{} is the only valid move.\n", ToText(best.move));
  const auto beats = [&](const Round& other) {
    return Format("{} beats {} ({}).\n", ToText(best.move), ToText(other.move),
                  WhyBefore(best, other));
  };
  text += '\n' + beats(moves[1]);
  if (facts.record && facts.move != best.move && facts.move != moves[1].move) {
    text += beats({facts.record->move, facts.record->score});
  }
  return text;
}

}  // namespace

std::string TextReport(const explain::GameSummary& summary, Style style) {
  const Transcript& rounds = summary.rounds;
  std::string text =
      Format("{}: {}\n\n{}\n{}: {}, total score {}\n", style.Bold("The board"),
             Contents(summary.board), DrawBoard(summary.board, style), style.Bold("The game"),
             text::Count(std::ssize(rounds), "round"), TotalScore(rounds));
  if (rounds.empty()) return text + "\nNo move is valid:\n" + Ending(summary.ending);

  const auto richest =
      std::max_element(rounds.begin(), rounds.end(),
                       [](const Round& a, const Round& b) { return a.score < b.score; });
  text += Format("\n{}\n{}: {}\n\n{}\n", RoundTable(rounds, style), style.Bold("The end"),
                 Contents(summary.board_after), DrawBoard(summary.board_after, style));
  return text + Format(
                    "The game ends because no move is valid:\n{}\n"
                    "Add --round N to see a round. Round {} scores most: {}.\n",
                    Ending(summary.ending), richest - rounds.begin() + 1, richest->score);
}

std::string TextReport(const explain::RoundExplanation& facts, Style style) {
  std::vector<Cell> focus;
  if (facts.record) {
    focus = {{facts.board.Height(facts.move->stack) - 1, facts.move->stack}};
    focus.insert(focus.end(), facts.record->picked.rbegin(), facts.record->picked.rend());
  }
  std::string text = Format("{}: {}\n\n{}\n", style.Bold(Format("Round {}", facts.round)),
                            Contents(facts.board), DrawBoard(facts.board, style, focus));
  text += facts.valid_moves.empty()
              ? "The game is over, because no move is valid:\n" + Ending(facts.ending)
              : Ranking(facts, style);
  if (facts.refusal) text += Format("\n{}.\n", InvalidMove(*facts.move, *facts.refusal).what());
  if (facts.record) {
    text += Format("\n{} scores {}, in {}\n{}", style.Bold(ToText(*facts.move)),
                   facts.record->score, text::Count(std::ssize(facts.record->waves), "wave"),
                   Narrate(facts.board, *facts.record, style));
  }
  return text;
}

}  // namespace saintly::report
