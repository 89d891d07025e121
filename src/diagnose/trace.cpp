// A trace is what a program says of its own work on standard error. docs/trace.md gives its form.

#include <algorithm>
#include <charconv>
#include <iterator>
#include <map>
#include <sstream>

#include "diagnose/causes.hpp"
#include "reference/round.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"

namespace saintly::diagnose {
namespace {

struct TraceLine {
  enum class Kind { kRound, kWave, kTry };

  Kind kind;
  int number;  // This is its line in standard error.
  std::string text;
  bool is_readable = false;
  Move move{};
  Score score = 0;
  Board board{};
};

using Kind = TraceLine::Kind;
using Trace = std::vector<TraceLine>;

template <class Number>
bool ReadNumber(const std::string& word, Number& number) {
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc() && end == word.data() + word.size();
}

std::optional<Coin> CoinOf(char letter) {
  const auto* const coin = std::ranges::find(kCoins, letter, Letter);
  return coin == kCoins.end() ? std::nullopt : std::optional(*coin);
}

// Empty stacks at the right end do not count, so a dot may follow every stack.
bool ReadStacks(const std::string& word, int width, Board& board) {
  board.stacks.emplace_back();
  for (const char letter : word) {
    if (letter == '.') {
      board.stacks.emplace_back();
    } else if (const std::optional<Coin> coin = CoinOf(letter)) {
      board.stacks.back().push_back(*coin);
    } else {
      return false;
    }
  }
  while (board.Width() > width && board.stacks.back().empty()) board.stacks.pop_back();
  board.stacks.resize(std::max(board.Width(), width));
  return true;
}

// `words` follow the first. The board of one empty stack has no letters.
bool ReadWords(std::vector<std::string> words, int width, TraceLine& line) {
  const std::size_t count = line.kind == Kind::kRound ? 1 : 3;
  if (width == 1 && words.size() + 1 == count) words.emplace_back();
  if (words.size() != count) return false;
  if (line.kind != Kind::kRound) {
    const std::optional<Coin> type = words[0].size() == 1 ? CoinOf(words[0][0]) : std::nullopt;
    int stack = 0;
    if (!type || !ReadNumber(words[1], stack) || stack < 0) return false;
    line.move = {*type, stack - 1};
    if (stack == 0) return false;
  }
  return line.kind == Kind::kTry ? ReadNumber(words.back(), line.score)
                                 : ReadStacks(words.back(), width, line.board);
}

Trace ReadTrace(std::string_view errors, int width) {
  static const std::map<std::string, Kind> kKinds = {
      {"round", Kind::kRound}, {"wave", Kind::kWave}, {"try", Kind::kTry}};
  Trace trace;
  for (int number = 0; const std::string& text : words::SplitLines(errors)) {
    ++number;
    std::istringstream stream(text);
    std::string first;
    if (!(stream >> first) || !kKinds.contains(first)) continue;
    TraceLine& line = trace.emplace_back(TraceLine{kKinds.at(first), number, text});
    line.is_readable = ReadWords({std::istream_iterator<std::string>(stream), {}}, width, line);
  }
  return trace;
}

// Returns the cells in which two boards differ, least first.
std::vector<Cell> DifferingCells(const Board& a, const Board& b) {
  const auto coin_at = [](const Board& board, Cell cell) {
    const bool is_there = cell.stack < board.Width() && cell.row < board.Height(cell.stack);
    return is_there ? std::optional(board.stacks[cell.stack][cell.row]) : std::nullopt;
  };
  std::vector<Cell> cells;
  for (Cell cell; cell.stack < std::max(a.Width(), b.Width()); ++cell.stack) {
    for (cell.row = 0; coin_at(a, cell) || coin_at(b, cell); ++cell.row) {
      if (coin_at(a, cell) != coin_at(b, cell)) cells.push_back(cell);
    }
  }
  std::ranges::sort(cells, std::less());
  return cells;
}

// Returns the board after each fall of a move. A move that cannot even start has none.
std::vector<Board> BoardsAfterFalls(const Board& board, Move move, Reading reading) {
  std::vector<Board> boards;
  reference::Rules rules = reference::LiteralRules(reading);
  misreadings::Wrap(rules.settle,
                    [&](const auto& settle, const auto& all, reference::Table& table) {
                      settle(all, table);
                      boards.push_back(table.ToBoard());
                    });
  PlayMove(rules, board, move, reference::Waves::kFirstAndLast);
  return boards;
}

// A follower walks through a trace by one reading, and stops at the first line that is wrong.
class Follower {
 public:
  // `is_whole` says that no line was lost.
  Follower(const Trace& trace, const JudgedRun& run, bool is_whole, Reading reading)
      : trace_(trace), reading_(reading) {
    PlayRounds(run.board, run.played);
    const auto names_a_round = [](const TraceLine& line) {
      return line.is_readable && line.kind == Kind::kRound;
    };
    if (std::ranges::any_of(trace, names_a_round)) {
      FollowRounds(is_whole);
    } else {
      FollowTries();
    }
  }

  std::size_t reached = 0;  // So many lines were followed.
  std::optional<Departure> departure;

 private:
  struct TrueRound {
    Score ScoreOf(Move move) const {
      const auto found = std::ranges::find(moves, move, &Round::move);
      return found == moves.end() ? 0 : found->score;
    }

    Board board;
    std::vector<Round> moves;  // The best comes first.
  };

  // The rounds are those of the program's own game, for as long as the rules can follow it.
  void PlayRounds(const Board& board, const std::optional<Transcript>& played) {
    for (Game game(board, {.reading = reading_});;) {
      const std::size_t round = rounds_.size();
      const auto& moves =
          rounds_.emplace_back(TrueRound{game.CurrentBoard(), game.ValidMoves()}).moves;
      const auto best = moves.empty() ? std::nullopt : std::optional(moves[0]);
      const auto own = !played                  ? best
                       : round < played->size() ? std::optional((*played)[round])
                                                : std::nullopt;
      if (!is_output_wrong_) wrong_ = round;
      is_output_wrong_ = is_output_wrong_ || own != best;
      if (!own || !game.TryPlay(own->move)) return;
    }
  }

  bool Fits(const TraceLine& line, std::size_t first, std::size_t last) const {
    return std::any_of(rounds_.begin() + first, rounds_.begin() + last + 1, [&](const auto& round) {
      return round.ScoreOf(line.move) == std::max<Score>(line.score, 0);
    });
  }

  Sentence SayWrongScore(const TraceLine& line, std::size_t round) const {
    const Score score = rounds_[round].ScoreOf(line.move);
    return score == 0
               ? Sentence("Round {0}, trying {1}: it is not valid, but your program says {2}.",
                          round + 1, ToText(line.move), line.score)
               : Sentence("Round {0}, trying {1}: it scores {2}, but your program says {3}.",
                          round + 1, ToText(line.move), score, line.score);
  }

  // Without `round` lines, a try could belong to any round.
  void FollowTries() {
    for (; reached < trace_.size(); ++reached) {
      const TraceLine& line = trace_[reached];
      if (line.kind != Kind::kTry || !line.is_readable || Fits(line, 0, rounds_.size() - 1))
        continue;
      departure = {
          Sentence("Trying {0}, your program says {1}. That fits no round up to round {2}, "
                   "where it scores {3}.",
                   ToText(line.move), line.score, wrong_ + 1, rounds_[wrong_].ScoreOf(line.move))};
      return;
    }
  }

  // A line that cannot be read may have begun a round, so the round is one of `first_` to
  // `latest_`.
  void FollowRounds(bool is_whole) {
    for (; reached < trace_.size(); ++reached) {
      const TraceLine& line = trace_[reached];
      if (line.kind == Kind::kRound) {
        if (!BeginRound(line)) return;
      } else if (line.kind == Kind::kTry) {
        CheckTry(line);
      } else if (line.is_readable && first_ != kNone && first_ == latest_) {
        CheckWave(line);
      }
      if (departure) return;
    }
    if (is_whole) CheckBestWasShown();
  }

  // Returns false if nothing more can be followed.
  bool BeginRound(const TraceLine& line) {
    if (!line.is_readable) {
      ++latest_;
      return true;
    }
    // A second line for the same round is harmless if no try came between.
    if (first_ != kNone && !has_tried_ && line.board == rounds_[first_].board) return true;
    CheckBestWasShown();
    const std::size_t next = first_ + 1;
    if (departure || next == rounds_.size()) return false;
    for (std::size_t round = next; round <= latest_ + 1 && round < rounds_.size(); ++round) {
      if (rounds_[round].board != line.board) continue;
      first_ = latest_ = round;
      has_tried_ = shows_best_ = false;
      boards_.clear();
      waved_.reset();
      return true;
    }
    // A program may play the game twice, as the count of its rounds must be printed first.
    const bool plays_again =
        next > 0 && rounds_[next].moves.empty() && line.board == rounds_[0].board;
    if (first_ != latest_ || plays_again) return false;
    const Cell cell = DifferingCells(rounds_[next].board, line.board).at(0);
    departure = {
        Sentence("Round {0} starts from the wrong board.", next + 1),
        {{Sentence("Your board differs at row {0} of stack {1}.", cell.row + 1, cell.stack + 1),
          rounds_[next].board, line.board, cell}}};
    return false;
  }

  void CheckTry(const TraceLine& line) {
    // A try may come before the first `round` line.
    if (latest_ == kNone) latest_ = 0;
    const std::size_t first = first_ == kNone ? 0 : first_;
    const std::vector<Round>& moves = rounds_[first].moves;
    shows_best_ =
        shows_best_ || !line.is_readable || (!moves.empty() && line.move == moves[0].move);
    if (!line.is_readable) return;
    has_tried_ = true;
    waved_.reset();
    if (!Fits(line, first, std::min(latest_, rounds_.size() - 1)))
      departure = {SayWrongScore(line, first)};
  }

  // A wrong board is compared with the most alike of those that could have come next.
  void CheckWave(const TraceLine& line) {
    const auto [place, is_new] = boards_.try_emplace({line.move.type, line.move.stack});
    std::vector<Board>& boards = place->second;
    if (is_new) boards = BoardsAfterFalls(rounds_[first_].board, line.move, reading_);
    if (boards.empty()) return;
    if (const auto same = std::ranges::find(boards, line.board); same != boards.end()) {
      waved_ = {line.move, same - boards.begin() + 1};
      return;
    }
    const std::ptrdiff_t done = waved_ && waved_->first == line.move ? waved_->second : 0;
    const auto right = std::ranges::min_element(
        boards.begin() + std::min(done, std::ssize(boards) - 1), boards.end(), {},
        [&](const Board& board) { return DifferingCells(board, line.board).size(); });
    const Cell cell = DifferingCells(*right, line.board).at(0);
    const auto end = std::find_if(trace_.begin() + reached, trace_.end(), [](const TraceLine& one) {
      return one.is_readable && one.kind != Kind::kWave;
    });
    const bool scores_wrongly = end != trace_.end() && end->kind == Kind::kTry &&
                                end->move == line.move && !Fits(*end, first_, first_);
    departure = {scores_wrongly ? SayWrongScore(*end, first_)
                                : Sentence("Round {0}, trying {1}: a wave goes wrong.", first_ + 1,
                                           ToText(line.move)),
                 {{Sentence("After wave {0}, your board differs at row {1} of stack {2}.",
                            right - boards.begin() + 1, cell.row + 1, cell.stack + 1),
                   *right, line.board, cell}}};
  }

  // A program may skip any move, so only the round that it then gets wrong can show a fault.
  void CheckBestWasShown() {
    const bool prints_tries = std::ranges::count(trace_, Kind::kTry, &TraceLine::kind) > 0;
    if (!is_output_wrong_ || first_ != wrong_ || shows_best_ || !prints_tries) return;
    if (rounds_[wrong_].moves.empty()) return;
    const Round best = rounds_[wrong_].moves[0];
    departure = {
        Sentence("Round {0}: the best move is {1}, which scores {2}, but your trace has no "
                 "try of it.",
                 wrong_ + 1, ToText(best.move), best.score)};
  }

  static constexpr std::size_t kNone = -1;  // One more than this is the first round.

  const Trace& trace_;
  Reading reading_;
  std::vector<TrueRound> rounds_;
  std::size_t wrong_ = 0;  // This is the first round that the output gets wrong, or else the last.
  bool is_output_wrong_ = false;

  std::size_t first_ = kNone;
  std::size_t latest_ = kNone;
  bool has_tried_ = false;
  bool shows_best_ = false;
  std::map<std::pair<Coin, int>, std::vector<Board>> boards_;  // These are each move's true boards.
  std::optional<std::pair<Move, std::ptrdiff_t>> waved_;  // This move has had so many right waves.
};

// If no run has shown the program's side of the open reading, the trace itself decides.
std::optional<Departure> FirstDeparture(const Trace& trace, const JudgedRun& run, bool is_whole,
                                        Reading ours, int lead_of_other_side) {
  const Reading other =
      ours == Reading::kStandard ? Reading::kSpecialPicksActivate : Reading::kStandard;
  const Follower likelier(trace, run, is_whole, lead_of_other_side > 0 ? other : ours);
  if (lead_of_other_side != 0) return likelier.departure;
  const Follower rival(trace, run, is_whole, other);
  const auto fit = [](const Follower& one) { return std::pair(one.reached, !one.departure); };
  return (fit(rival) > fit(likelier) ? rival : likelier).departure;
}

Sentence SayUnreadable(const TraceLine& line) {
  const std::string quoted = text::Quote(line.text.substr(0, line.text.find('\r')), 60);
  if (line.kind == Kind::kRound) {
    return Sentence(
        "Line {0} of standard error cannot be read: {1}. Expected a line like 'round "
        "EBB..B', with each stack from the bottom up, and dots between.",
        line.number, quoted);
  }
  return Sentence(
      "Line {0} of standard error cannot be read: {1}. Expected a line like '{2}', "
      "where stacks count from 1.",
      line.number, quoted, line.kind == Kind::kTry ? "try B 1 3" : "wave B 1 EC..");
}

}  // namespace

Findings FollowTrace(Failure& failure, const Program& program, Judge& judge) {
  const JudgedRun& shown = failure.shown;
  const bool hangs = shown.verdict == Verdict::kTimeLimit;
  failure.traced.errors = shown.run.errors;
  if (hangs && !IsSmall(shown.board)) return {};
  Program tracing = program;
  tracing.environment.emplace_back("SAINTLY_TRACE", "1");
  tracing.errors_kept = os::kMostOutput;
  JudgedRun judged;
  judge.workers.ForEach(1, [&](const Workers::Task& task) {
    const Seconds limit = hangs ? judge.PatienceWith(program) : judge.conditions.time_limit;
    judged = judge.Run(tracing, shown.board, limit, task.job).value();
  });
  const os::Run& run = judged.run;
  failure.traced.errors = run.errors;
  // A finding may quote the trace, and a student's large board is a secret test.
  if (shown.board.CoinCount() > (program.sandbox ? kSmallBoardCoins : kMostTracedCoins)) return {};

  const bool is_whole = run.Succeeded() && run.error_size <= tracing.errors_kept;
  std::string_view errors = std::string_view(run.errors).substr(0, tracing.errors_kept);
  if (!is_whole) errors = errors.substr(0, errors.rfind('\n') + 1);
  const Trace trace = ReadTrace(errors, shown.board.Width());
  failure.traced.has_trace = std::ranges::any_of(trace, &TraceLine::is_readable);
  if (!failure.traced.has_trace) return {};

  // If stacks count from 0, every line that can be read is about another move than it says.
  const auto from_zero =
      std::ranges::find(trace, -1, [](const auto& one) { return one.move.stack; });
  const auto unread = std::ranges::find(trace, false, &TraceLine::is_readable);
  std::optional<Departure>& departure = failure.traced.departure;
  if (from_zero == trace.end()) {
    departure = FirstDeparture(trace, judged, is_whole, judge.conditions.reading,
                               judge.LogOf(program).lead_of_other_side);
  }
  if (!departure && unread != trace.end()) {
    departure = {SayUnreadable(from_zero == trace.end() ? *unread : *from_zero)};
  }
  if (!departure) return {};
  return {{FindingKind::kTrace,
           departure->boards ? Both(departure->what, departure->boards->where) : departure->what}};
}

}  // namespace saintly::diagnose
