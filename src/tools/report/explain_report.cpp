#include <algorithm>
#include <iterator>
#include <set>
#include <span>
#include <utility>

#include "report/picture.hpp"
#include "report/reports.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::report {
namespace {

using reference::Cells;
using reference::Table;

// A short report shows this much of a move.
constexpr ViewSize kViewSize = {10, 11};
constexpr std::size_t kActivatedCoins = 5;
constexpr std::size_t kStackNumbers = 10;
constexpr std::size_t kGroups = 4;
constexpr std::size_t kFirstWaves = 3;  // The last wave is shown too.

void Append(Cells& cells, const Cells& more) {
  cells.insert(cells.end(), more.begin(), more.end());
}

std::string Place(Cell cell) { return Format("({},{})", cell.row + 1, cell.stack + 1); }

std::string Describe(const Group& group) {
  const std::size_t size = group.cells.size();
  const std::string least = Place(group.cells.front());
  return group.leaves ? Say("a group of {0} {1}, which leaves a new {2} at {3}", size,
                            Letter(group.type), Letter(*group.leaves), least)
                      : Say("a group of {0} {1} at {2}, which leaves nothing", size,
                            Letter(group.type), least);
}

std::string Line(std::string_view step, std::string_view what) {
  return Format("  {:<10}{}\n", step, what);
}

// A Narrator copies what the record says onto a table, step by step, and tells of each step.
class Narrator {
 public:
  Narrator(const Board& board, const MoveRecord& record, Style style)
      : record_(record), style_(style), table_(board) {}

  std::string Tell() {
    std::string text = Opening();
    const std::span<const Wave> waves = record_.waves;
    const std::size_t first =
        waves.size() > kFirstWaves + 2 ? style_.Limit(kFirstWaves) : waves.size();
    for (std::size_t index = 0; index < waves.size(); ++index) {
      if (index < first || index + 1 == waves.size()) {
        text += TellWave(index);
        continue;
      }
      if (index == first) text += SumUp(first, waves.size() - 1);
      Settle(waves[index]);
      Clear(waves[index]);
    }
    return text;
  }

 private:
  std::string Opening() {
    const auto [type, stack] = record_.move;
    std::vector<Panel> panels = {{Say("picked"), table_, record_.picked}};
    std::set<int> sources;
    for (const Cell cell : record_.picked) {
      sources.insert(cell.stack + 1);
      table_.Pop(cell.stack);
    }
    std::string text = Line(
        Say("Pick"), Say("{0} {1} from {2}", record_.picked.size(), Letter(type), Stacks(sources)));
    Cells focus;
    if (record_.swept_type) {
      focus = {{table_.Height(stack) - 1, stack}};
      panels.push_back({Say("swept"), table_, record_.swept});
      text += Sweep();
    } else {
      focus = {record_.placed.front()};
      for (const Cell cell : record_.placed) table_.Push(cell.stack, {type, true});
      panels.push_back({Say("placed"), table_});
      text += Line(Say("Place"), Say("them on stack {0}, active, from row {1} up", stack + 1,
                                     record_.placed.front().row + 1));
    }
    focus.insert(focus.end(), record_.picked.rbegin(), record_.picked.rend());
    Append(focus, record_.placed);
    focus.insert(focus.end(), record_.swept.rbegin(), record_.swept.rend());
    return Section(Say("The play"), record_.opening_score, text, panels, focus);
  }

  std::string Sweep() {
    for (const Cell cell : record_.swept)
      table_[cell] = {record_.refill, record_.refill.has_value()};
    cleared_ = record_.swept;
    if (record_.refill) new_coins_ = record_.swept;
    const Coin type = *record_.swept_type;
    return Line(Say("Sweep"), Say("{0} {1}, as stack {2} now has {1} on top", record_.swept.size(),
                                  Letter(type), record_.move.stack + 1)) +
           Line(Say("Refill"),
                record_.refill ? Say("each swept cell with an active {0}", Letter(*record_.refill))
                               : Say("nothing: the swept cells stay empty"));
  }

  void Activate(const Wave& wave) {
    for (const Cell cell : wave.activated) table_[cell].active = true;
  }

  void Settle(const Wave& wave) {
    Activate(wave);
    for (int stack = 0; stack < table_.Width(); ++stack) table_.CloseGaps(stack);
  }

  void Clear(const Wave& wave) {
    for (const Cell cell : wave.active) table_[cell].active = false;
    cleared_.clear();
    new_coins_.clear();
    for (const Group& group : wave.groups) {
      for (const Cell cell : group.cells) table_[cell] = {};
      Append(cleared_, group.cells);
      if (!group.leaves) continue;
      table_[group.cells.front()] = {group.leaves, true};
      new_coins_.push_back(group.cells.front());
    }
    table_.SkipRowsAtRest();
  }

  std::string TellWave(std::size_t index) {
    const Wave& wave = record_.waves[index];
    std::string text;
    std::vector<Panel> panels;
    Cells focus = cleared_;
    if (!cleared_.empty()) {
      Activate(wave);
      panels.push_back({Say("activated"), table_, {}, new_coins_});
      text = Line(Say("Activate"), Activated(wave)) + Line(Say("Fall"), Fallen(wave));
    }
    Settle(wave);
    Panel& settled =
        panels.emplace_back(Panel{wave.groups.empty() ? Say("at rest") : Say("cleared"), table_});
    Clear(wave);
    settled.leaving = Table::Sorted(cleared_);
    focus.insert(focus.begin(), cleared_.begin(), cleared_.end());
    Append(focus, wave.activated);
    Append(focus, wave.active);
    return Section(Say("Wave {0}", index + 1), wave.score, text + Cleared(wave), panels, focus);
  }

  std::string Activated(const Wave& wave) const {
    if (wave.activated.empty()) return Say("nothing");
    std::vector<std::string> coins;
    for (const Cell cell : wave.activated) {
      coins.push_back(Say("{0} at {1}", Letter(*table_[cell].coin), Place(cell)));
    }
    return SayAll(coins, style_.Limit(kActivatedCoins));
  }

  std::string Fallen(const Wave& wave) const {
    if (wave.falls.empty()) return Say("nothing");
    int coins = 0;
    std::set<int> stacks;
    for (const Fall& fall : wave.falls) {
      coins += fall.count;
      stacks.insert(fall.from.stack + 1);
    }
    return SayCounted("{0} coin in {1}", "{0} coins in {1}", coins, Stacks(stacks));
  }

  std::string Cleared(const Wave& wave) const {
    if (wave.groups.empty()) {
      return Line(Say("End"), Say("no group is large enough and holds an active coin"));
    }
    std::string text;
    std::size_t shown = 0;
    for (const Group& group : wave.groups) {
      if (shown++ == style_.Limit(kGroups)) {
        return text + Line("", SayCounted("and {0} more group", "and {0} more groups",
                                          wave.groups.size() - kGroups));
      }
      text += Line(text.empty() ? Say("Clear") : "", Describe(group));
    }
    return text;
  }

  // Sums up the waves from `first` up to, but not including, `end`.
  std::string SumUp(std::size_t first, std::size_t end) {
    long long groups = 0;
    for (std::size_t index = first; index < end; ++index) {
      groups += std::ssize(record_.waves[index].groups);
    }
    return Heading(Say("Waves {0} to {1}", first + 1, end), record_.waves[end - 1].score) +
           Line(Say("Clear"), SayCounted("{0} group; --all shows each wave",
                                         "{0} groups; --all shows each wave", groups));
  }

  std::string Stacks(const std::set<int>& numbers) const {
    if (numbers.size() == 1) return Say("stack {0}", *numbers.begin());
    if (numbers.size() > style_.Limit(kStackNumbers)) {
      return SayCounted("{0} stack", "{0} stacks", numbers.size());
    }
    std::vector<std::string> items;
    items.reserve(numbers.size());
    for (const int number : numbers) items.push_back(std::to_string(number));
    return Say("stacks {0}", SayAll(items));
  }

  std::string Heading(std::string_view title, Score score) {
    const Score gain = score - std::exchange(score_, score);
    return Format("\n{}{}\n", Say("{0}: score so far {1}", style_.Bold(title), score),
                  gain == 0 ? "" : Format(" (+{})", gain));
  }

  std::string Section(std::string_view title, Score score, std::string_view text,
                      const std::vector<Panel>& panels, const Cells& focus) {
    return Format("{}{}\n{}", Heading(title, score), text,
                  Draw(panels, ChooseView(panels, focus, kViewSize, style_), style_));
  }

  const MoveRecord& record_;
  Style style_;
  Table table_;
  Cells cleared_;    // The latest clearing emptied these cells.
  Cells new_coins_;  // That clearing left new coins in these cells.
  Score score_ = 0;  // This is the score that was last told.
};

}  // namespace

std::string Narrate(const Board& board, const MoveRecord& record, Style style) {
  return style.Faint(
             Say("[A] is taken away, (A) is active, <A> is new and active, and a dot is a gap.")) +
         '\n' + style.Faint(Say("Cells are (row,stack).")) + '\n' +
         Narrator(board, record, style).Tell();
}

namespace {

// A short report shows this many moves and rounds.
constexpr std::size_t kMoves = 8;
constexpr std::size_t kRoundsAtEachEnd = 8;

std::string BoardHeading(std::string_view title, const Board& board, Style style) {
  return SayCounted("{1}: {0} coin in {2}", "{1}: {0} coins in {2}", board.CoinCount(),
                    style.Bold(title), SayCounted("{0} stack", "{0} stacks", board.Width()));
}

std::string Ending(std::string_view title, const std::vector<check::Obstacle>& ending) {
  std::string text = Format("{}\n", title);
  const auto tell = [&](Refusal refusal, std::string_view sentence) {
    std::vector<std::string> types;
    for (const check::Obstacle& obstacle : ending) {
      if (obstacle.refusal == refusal) types.emplace_back(1, Letter(obstacle.type));
    }
    if (!types.empty()) text += Format("  {}\n", Say(Sentence(sentence, SayAny(types))));
  };
  tell(Refusal::kScoresNothing, Mark("Moving {0} scores nothing on any stack."));
  tell(Refusal::kOneSpecialCoin, Mark("Only one {0} can be picked, and a special type needs two."));
  tell(Refusal::kNoOrdinaryTarget,
       Mark("Picking {0} leaves no ordinary coin on top of any stack."));
  tell(Refusal::kNothingToPick, Mark("No stack has {0} on top."));
  return text;
}

std::string RoundTable(const Transcript& rounds, Style style) {
  const auto row = [](const auto&... cells) { return Format("{:>9}  {:<6}{:>8}{:>9}", cells...); };
  std::string text = style.Faint(row(Say("round"), Say("move"), Say("score"), Say("total"))) + '\n';
  const std::size_t left_out = rounds.size() - std::min(rounds.size(), 2 * kRoundsAtEachEnd);
  Score total = 0;
  for (std::size_t index = 0; index < rounds.size(); ++index) {
    total += rounds[index].score;
    if (style.all || left_out < 2 || index < kRoundsAtEachEnd ||
        index >= kRoundsAtEachEnd + left_out) {
      text += row(index + 1, ToText(rounds[index].move), rounds[index].score, total) + '\n';
    } else if (index == kRoundsAtEachEnd) {
      text += Format("{:>9}  {}\n", ':',
                     SayCounted("{0} more round; --all shows it",
                                "{0} more rounds; --all shows them", left_out));
    }
  }
  return text;
}

std::string MoveList(const check::RoundExplanation& facts, Style style) {
  const std::vector<Round>& moves = facts.valid_moves;
  std::string text = style.Bold(SayCounted("{0} valid move, best first",
                                           "{0} valid moves, best first", moves.size())) +
                     '\n';
  std::size_t shown = 0;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (index >= style.Limit(kMoves) && moves[index].move != facts.move) continue;
    text += Format(
        "{:>5}. {}\n", index + 1,
        Say("{0} scores {1}", Format("{:<6}", ToText(moves[index].move)), moves[index].score));
    ++shown;
  }
  if (shown == moves.size()) return text;
  return text + Format("       {}\n", Say("and {0} more; --all shows them", moves.size() - shown));
}

std::string WhyBest(const check::RoundExplanation& facts) {
  const std::vector<Round>& moves = facts.valid_moves;
  const Round& best = moves.front();
  if (moves.size() == 1) return Say("{0} is the only valid move.", ToText(best.move)) + '\n';
  const auto beats = [&](const Round& other) {
    return Say("{0} beats {1} ({2}).", ToText(best.move), ToText(other.move),
               WhyBefore(best, other)) +
           '\n';
  };
  std::string text = beats(moves[1]);
  if (facts.record && facts.move != best.move && facts.move != moves[1].move) {
    text += beats({facts.record->move, facts.record->score});
  }
  const std::optional<std::string> lost = WhyHigherScoreLost(moves);
  return lost && moves[1].score <= best.score ? text + *lost + '\n' : text;
}

}  // namespace

std::string TextReport(const check::GameSummary& summary, Style style) {
  const Transcript& rounds = summary.rounds;
  std::string text =
      Format("{}\n\n{}\n{}\n\n", BoardHeading(Say("The board"), summary.board, style),
             DrawBoard(summary.board, style),
             SayCounted("{1}: {0} round, total score {2}", "{1}: {0} rounds, total score {2}",
                        rounds.size(), style.Bold(Say("The game")), TotalScore(rounds)));
  if (rounds.empty()) return text + Ending(Say("No move is valid:"), summary.ending);

  const auto richest =
      std::max_element(rounds.begin(), rounds.end(),
                       [](const Round& a, const Round& b) { return a.score < b.score; });
  return text + Format("{}\n{}\n\n{}\n{}\n{}\n", RoundTable(rounds, style),
                       BoardHeading(Say("The end"), summary.board_after, style),
                       DrawBoard(summary.board_after, style),
                       Ending(Say("The game ends because no move is valid:"), summary.ending),
                       Say("Add --round N to see a round. Round {0} scores most: {1}.",
                           richest - rounds.begin() + 1, richest->score));
}

std::string TextReport(const check::RoundExplanation& facts, Style style) {
  std::vector<Cell> focus;
  if (facts.record) {
    focus = {{facts.board.Height(facts.move->stack) - 1, facts.move->stack}};
    focus.insert(focus.end(), facts.record->picked.rbegin(), facts.record->picked.rend());
  }
  std::string text =
      Format("{}\n\n{}\n", BoardHeading(Say("Round {0}", facts.round), facts.board, style),
             DrawBoard(facts.board, style, focus));
  text += facts.valid_moves.empty()
              ? Ending(Say("The game is over, because no move is valid:"), facts.ending)
              : MoveList(facts, style) + '\n' + WhyBest(facts);
  if (facts.refusal) text += Format("\n{}\n", Say("{0}.", SayRefusal(*facts.move, *facts.refusal)));
  if (!facts.record) return text;
  return text + Format("\n{}\n{}",
                       SayCounted("{1} scores {2}, in {0} wave", "{1} scores {2}, in {0} waves",
                                  facts.record->waves.size(), style.Bold(ToText(*facts.move)),
                                  facts.record->score),
                       Narrate(facts.board, *facts.record, style));
}

}  // namespace saintly::report
