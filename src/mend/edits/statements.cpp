// This file proposes edits of whole statements: one too many or too few, one in the wrong place,
// and an `if` too many.
#include <algorithm>
#include <cstdlib>

#include "mend/edits/proposals.hpp"

namespace saintly::mend {
namespace {

constexpr int kLongestRun = 8;       // So many statements may cross a brace together.
constexpr int kFarthestMove = 3;     // A move may pass so many statements and braces.
constexpr int kShortStatement = 30;  // This counts tokens.
constexpr std::string_view kJumps = "return break continue";

// A slot is a place for a statement.
struct Slot {
  const CodeBlock* block;
  std::size_t index;
  int at;  // This token follows it.
};

class StatementEditor {
 public:
  explicit StatementEditor(Proposals& all) : all_(all), source_(all.source), names_(all.names) {
    for (const CodeBlock& block : source_.blocks) {
      for (const Span statement : block.statements) ends_[statement.begin] = statement.end;
      if (!IsEditable(block)) continue;
      for (std::size_t i = 0; i <= block.statements.size(); ++i) {
        if (i > 0 && source_.Is(block.statements[i - 1].begin, kJumps)) break;
        slots_.push_back(
            {&block, i,
             i < block.statements.size() ? block.statements[i].begin : block.inside.end});
      }
    }
  }

  void Propose() {
    for (const CodeBlock& block : source_.blocks) {
      if (!IsEditable(block)) continue;
      ChangeCondition(block);
      for (std::size_t i = 0; i < block.statements.size(); ++i) {
        MoveOrErase(block, i);
        Repeat(block, i);
        FollowSubscripts(block, i);
      }
    }
    for (const Slot& slot : slots_) InsertMissing(slot);
  }

 private:
  bool IsEditable(const CodeBlock& block) const {
    const bool is_else_if =
        source_.Is(block.head.begin, "else") && source_.Is(block.head.end, "if");
    return block.runs && !block.statements.empty() && !source_.Is(block.inside.begin, ";") &&
           !source_.Is(block.head.begin, "switch class") && !is_else_if;
  }

  // Only in Python may a function end without its `return`.
  bool IsNeeded(Span statement) const {
    if (source_.IsPython()) return source_.Declares(statement);
    return source_.Is(statement.begin, "return") && statement.Size() > 2;
  }

  // Returns how many statements, not counting those inside others, lie wholly between two places.
  int StatementsBetween(int begin, int end) const {
    int count = 0;
    for (int at = begin; at < end && count <= kFarthestMove; ++at) {
      const auto statement = ends_.find(at);
      if (statement == ends_.end() || statement->second > end) continue;
      ++count;
      at = statement->second - 1;
    }
    return count;
  }

  void MoveOrErase(const CodeBlock& block, std::size_t first) {
    std::vector<Splice> erased;
    bool declares = false;
    for (std::size_t i = first; i < block.statements.size() && erased.size() < kLongestRun; ++i) {
      const Span run{block.statements[first].begin, block.statements[i].end};
      if (IsNeeded(block.statements[i]) ||
          (run == block.inside && (source_.IsPython() || !block.open)))
        return;
      erased.push_back(Erase(source_, block.statements[i]));
      declares = declares || source_.Declares(block.statements[i]);
      if (declares && (i == first || run.end < block.inside.end)) continue;
      if (i == first) all_.Add(run.Size() < kShortStatement ? 3 : 6, erased);
      for (const Slot& slot : slots_) Move(block, run, erased, slot);
    }
  }

  void Move(const CodeBlock& from, Span run, const std::vector<Splice>& erased, const Slot& slot) {
    const CodeBlock& to = *slot.block;
    const auto holds = [](const CodeBlock& outer, const CodeBlock& inner) {
      return outer.inside.Holds(inner.inside);
    };
    if ((!holds(from, to) && !holds(to, from)) || (run.Holds(to.inside) && &to != &from)) return;
    const int passed = StatementsBetween(std::min(run.end, slot.at), std::max(run.begin, slot.at));
    const int steps = passed + std::abs(to.depth - from.depth);
    const auto more = static_cast<int>(erased.size()) - 1;
    if (steps == 0 || steps > kFarthestMove || run.Holds({slot.at, slot.at})) return;
    if (((more > 0 || !to.open) && passed > 0) || !names_.AreKnown(run, slot.at)) return;
    // It is at the end of a block that a brace or an indent goes astray.
    const bool at_an_end =
        slot.at >= run.end ? run.end == from.inside.end : slot.at == to.inside.end;
    std::vector<Splice> splices = erased;
    splices.push_back(Insert(source_, to, slot.index, Unindented(source_, run)));
    all_.Add(1.5 + 1.5 * steps + 0.4 * more + (at_an_end || &to == &from ? 0 : 1),
             std::move(splices));
  }

  // What is missing in one place is often written in another, or nearly so.
  void Repeat(const CodeBlock& block, std::size_t index) {
    Span statement = block.statements[index];
    const int equals = source_.Find(statement, "=");
    if (source_.Declares(statement)) {
      if (equals == statement.end ||
          source_.Find(statement, ", const constexpr final") < statement.end)
        return;
      statement.begin = equals - 1;
    }
    if (statement.Size() > kShortStatement || !all_.IsFree(statement) ||
        source_.Is(statement.begin, kJumps))
      return;
    const int value = equals + 1;
    const bool resets = source_.Is(value, "0 false False None [ { set dict list deque new") ||
                        source_.Is(statement.begin, "memset fill");
    const std::map<std::string_view, std::string_view> opposites = {
        {"true", "false"}, {"false", "true"}, {"True", "False"},
        {"False", "True"}, {"0", "1"},        {"1", "0"}};
    const std::string_view name = source_.Word(statement.begin);
    for (const Slot& slot : slots_) {
      if (!names_.AreKnown(statement, slot.at) ||
          (equals < statement.end && !names_.IsKnown(name, slot.at)))
        continue;
      const double cost = CostAt(slot, name);
      Put(cost + (resets ? 0 : 1.5), slot, Unindented(source_, statement));
      const auto opposite = opposites.find(source_.Word(value));
      if (equals < statement.end && opposite != opposites.end())
        Put(cost + 1, slot, With(source_, statement, value, opposite->second));
    }
    if (!names_.IsUse(statement.begin)) return;
    for (const std::string_view rival : names_.UsedLike(statement.begin, statement.begin)) {
      Put(6.5, {&block, index + 1, statement.end},
          With(source_, statement, statement.begin, rival));
    }
  }

  // Arrays of one shape change together: where one cell is set, another array's may have to be.
  void FollowSubscripts(const CodeBlock& block, std::size_t index) {
    const Span statement = block.statements[index];
    const int at = statement.begin;
    const int equals = source_.Find(statement, "=");
    if (!names_.IsUse(at) || !source_.Is(at + 1, "[") || equals == statement.end) return;
    const int value = equals + 1;
    const std::string semicolon = source_.IsPython() ? "" : ";";
    std::vector<std::string> values = {"1", "0"};
    if (source_.IsJava()) values = {"true", "false"};
    if (source_.IsPython()) values = {"True", "False"};
    for (const std::string_view rival : names_.UsedLike(at, at)) {
      for (const std::string& flag : values) {
        Put(5, {&block, index + 1, statement.end},
            With(source_, {at, value}, at, rival).append(" ").append(flag).append(semicolon));
      }
    }
  }

  // A statement is likelier to be missing near its name, and at either end of a block.
  double CostAt(const Slot& slot, std::string_view name) const {
    const bool at_edge = slot.index == 0 || slot.at == slot.block->inside.end;
    const int distance = names_.Distance(name, slot.at);
    return 4.5 + (at_edge ? 0 : 0.5) + (slot.block->open ? 0 : 2) + std::min(distance, 12) / 6.0;
  }

  void Put(double cost, const Slot& slot, std::string statement) {
    all_.Add(cost, {Insert(source_, *slot.block, slot.index, std::move(statement))});
  }

  void InsertMissing(const Slot& slot) {
    for (const std::string_view name : names_.VariablesAt(slot.at)) {
      char hole = names_.IsCompound(name, "[") ? 'B' : 'N';
      if (names_.IsCompound(name, ":")) hole = 'A';
      if (hole == 'N' && names_.IsCompound(name)) continue;
      double cost = CostAt(slot, name) + (hole == 'N' ? 2 : 0);
      for (const std::string& pattern : all_.table.missing) {
        if (pattern[pattern.find('$') + 1] != hole) continue;
        Put(cost, slot, Fill(pattern, {0, {{hole, name}}}));
        cost += 1.5;
      }
    }
  }

  void ChangeCondition(const CodeBlock& block) {
    const Span head = block.head;
    if (!source_.Is(head.begin, "if elif while") || head.Size() < (source_.IsPython() ? 3 : 4))
      return;
    const Span whole = source_.StatementAt(head.begin);
    if (whole.begin == head.begin && whole.end <= block.inside.end + 1 &&
        !source_.Is(block.inside.begin, kJumps)) {
      all_.Add(2.5, {Replace(source_, {head.begin, head.begin + 1},
                             source_.Is(head.begin, "if") ? "while" : "if")});
      all_.Add(3, {Replace(source_, whole,
                           IndentLike(source_, whole.begin, Unindented(source_, block.inside)))});
    }
  }

  Proposals& all_;
  const Outline& source_;
  const Names& names_;
  std::vector<Slot> slots_;
  std::map<int, int> ends_;  // This maps each statement's first token to its end.
};

}  // namespace

void ProposeForStatements(Proposals& proposals) { StatementEditor(proposals).Propose(); }

}  // namespace saintly::mend
