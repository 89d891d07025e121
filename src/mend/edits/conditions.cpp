// This file proposes missing conditions. Each is a clause, such as `y < 6`, in a frame, such as
// `t == 7 && ...` or `if (...) continue;`.
#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <utility>

#include "mend/edits/proposals.hpp"
#include "words/say.hpp"

namespace saintly::mend {
namespace {

constexpr std::string_view kComparisons = "< <= > >= == !=";
constexpr std::string_view kHarmlessCalls = "len size length empty isEmpty back get";
constexpr char kHole = '\x01';  // In a frame, this stands for the clause.
constexpr double kWeightOfClause = 1.4;
constexpr int kNearLines = 3;
constexpr std::size_t kMostTerms = 16;
constexpr std::size_t kMostInCondition = 250;  // A frame gets only so many clauses.
constexpr std::size_t kMostInNewIf = 60;

// This maps texts to their costs.
using Costed = std::map<std::string, double>;

void Offer(Costed& texts, std::string_view text, double cost) {
  double& least = texts.try_emplace(std::string(text), cost).first->second;
  least = std::min(least, cost);
}

std::vector<std::pair<double, std::string>> Cheapest(const Costed& texts, std::size_t most) {
  std::vector<std::pair<double, std::string>> sorted;
  for (const auto& [text, cost] : texts) sorted.emplace_back(cost, text);
  std::ranges::sort(sorted);
  sorted.resize(std::min(most, sorted.size()));
  return sorted;
}

class ConditionEditor {
 public:
  explicit ConditionEditor(Proposals& all) : all_(all), source_(all.source), names_(all.names) {
    const std::vector<Token> term = Tokenise("$P", source_.language.source);
    for (int at = 0; at < source_.Size(); ++at) {
      if (!all_.IsFree({at, at + 1}) || source_.Is(source_.StatementAt(at).begin, "#")) continue;
      NoteOperand(at);
      if (source_.IsName(at) && source_.Is(at + 1, "= ==") && source_.IsName(at + 2)) {
        likes_.emplace(source_.Word(at), source_.Word(at + 2));
      }
      const bool begins_term = source_.Is(at - 1, "&& || and or if elif while") ||
                               (source_.Is(at - 2, "if while") && !source_.IsPython());
      if (!begins_term || source_.Is(at, "1 true True") ||
          (source_.Is(at, "(") && !source_.IsPython()))
        continue;
      for (const Match& match : Matches(term, source_, names_, at))
        tests_.push_back({at, match.end});
    }
  }

  void Propose() {
    for (const CodeBlock& block : source_.blocks) {
      if (!block.runs || block.statements.empty()) continue;
      const Span head = block.head;
      const int bracket = source_.IsPython() ? 0 : 1;
      if (source_.Is(head.begin, "if elif while") && head.Size() > 2 + bracket) {
        Extend({head.begin + 1 + bracket, head.end - 1}, block.inside);
      }
      if (source_.Is(head.begin, "switch class") || (source_.IsPython() && block.depth == 0))
        continue;
      for (std::size_t i = 0; i < block.statements.size(); ++i) Guard(block, i);
    }
  }

 private:
  // Notes what is read as a number, and what it is compared with.
  void NoteOperand(int at) {
    if (!names_.IsUse(at) && !source_.Is(at, "len")) return;
    const std::vector<int> ends = OperandEnds(source_, at);
    if (ends.empty()) return;
    const Span operand{at, ends.back()};
    const int end = operand.end;
    if (operand.Size() == 1 && names_.IsCompound(source_.Word(at))) return;
    if (!IsHarmless(operand)) return;
    const bool is_compared = source_.Is(end, kComparisons) && source_.Skip(end) == end + 1;
    const bool is_number = is_compared || source_.Is(at - 1, "< <= > >= == != [ + - += ++ --") ||
                           source_.Is(end, "+ - += -= ++ --");
    if (is_number) numbers_.push_back(operand);
    if (!is_compared) return;
    const int stop = source_.Find({end + 1, source_.LineAt(at).end},
                                  ") ] } , ; : ? && || and or if else for < <= > >= == !=");
    const Span value{end + 1, stop};
    if (value.Size() <= 0 || !IsHarmless(value)) return;
    bounds_.push_back(value);
    compared_.emplace(source_.Text(operand), source_.Text(value));
    if (!source_.IsName(value.begin)) constants_.emplace(source_.Word(at), source_.Text(value));
    if (source_.Is(end, "== !=")) likes_.emplace(source_.Word(value.begin), source_.Word(at));
  }

  // Returns whether the source compares such a term with this constant. After `y = a[i]`, what
  // `a[j]` is compared with counts for `y`.
  bool MeetsConstant(const std::string& term, const std::string& value) const {
    const std::string_view name = std::string_view(term).substr(0, term.find_first_of("[.("));
    const auto [first, last] = likes_.equal_range(name);
    return constants_.contains({name, value}) || std::any_of(first, last, [&](const auto& like) {
             return constants_.contains({like.second, value});
           });
  }

  bool IsHarmless(Span span) const {
    for (int at = span.begin; at < span.end; ++at) {
      if (source_.Is(at, "++ -- = +=")) return false;
      if (source_.IsName(at) && source_.Is(at + 1, "(") && !source_.Is(at, kHarmlessCalls))
        return false;
    }
    return true;
  }

  // Returns 0 for tokens whose names are all mentioned in `focus`, and up to 2 for far ones.
  double Farness(Span span, Span focus) const {
    double farness = 0;
    for (int at = span.begin; at < span.end; ++at) {
      if (!names_.IsUse(at) || source_.Is(at + 1, "( [") || source_.Is(at - 1, ". ->")) continue;
      if (Mentions(focus, source_.Word(at))) continue;
      const int distance = names_.Distance(source_.Word(at), focus.begin);
      farness = std::max(farness, distance <= kNearLines ? 0.6 : std::min(distance / 5.0, 2.0));
    }
    return farness;
  }

  bool Mentions(Span span, std::string_view word) const {
    for (int at = span.begin; at < span.end; ++at) {
      if (source_.Word(at) == word) return true;
    }
    return false;
  }

  // Returns those of `spans` that suit a place, as they are or with one name changed for a near
  // one.
  Costed Suiting(const std::vector<Span>& spans, Span focus, int at) const {
    Costed texts;
    std::set<std::string_view> seen;
    std::vector<std::string_view> near = names_.VariablesAt(at);
    std::erase_if(near, [&](std::string_view name) {
      return names_.IsCompound(name) || !Mentions(focus, name);
    });
    for (const Span span : spans) {
      if (!seen.insert(source_.Text(span)).second) continue;
      if (names_.AreKnown(span, at)) {
        Offer(texts, source_.Text(span), Farness(span, focus) + (span.Size() > 1 ? 0.2 : 0));
      }
      for (int name = span.begin; span.Size() > 1 && name < span.end; ++name) {
        if (!names_.IsUse(name) || source_.Is(name + 1, "( [ . ->") ||
            source_.Is(name - 1, ". ->") || !names_.AreKnown({span.begin, name}, at) ||
            !names_.AreKnown({name + 1, span.end}, at))
          continue;
        for (const std::string_view other : near)
          Offer(texts, With(source_, span, name, other), 1.3);
      }
    }
    return texts;
  }

  // Returns the clauses that may stand before the token `at`, for the sake of the code in `focus`.
  Costed ClausesAt(Span focus, int at) const {
    Costed clauses;
    for (const auto& [test, cost] : Suiting(tests_, focus, at)) {
      Offer(clauses, test, cost);
      Offer(clauses, Format("{}({})", source_.language.not_word, test), cost + 0.8);
    }
    const Costed terms = Suiting(numbers_, focus, at);
    Costed values = {{"0", 0.4}, {"1", 0.9}, {"2", 1}};
    for (const Span bound : bounds_) {
      if (!names_.AreKnown(bound, at)) continue;
      Offer(values, source_.Text(bound), (bound.Size() > 1 ? 1.4 : 1) + Farness(bound, focus) / 3);
    }
    for (const auto& [term, cost] : terms) Offer(values, term, 1.3 + cost);
    for (const auto& [term_cost, term] : Cheapest(terms, kMostTerms)) {
      for (const auto& [value, value_cost] : values) {
        if (value == term) continue;
        const bool is_usual = compared_.contains({term, value}) || MeetsConstant(term, value);
        const double cost = term_cost + (is_usual ? 0.3 : value_cost);
        Compare(clauses, term, value, values, cost);
      }
    }
    return clauses;
  }

  // Offers each comparison of a term with a value, unless another value gives the same.
  static void Compare(Costed& clauses, const std::string& term, const std::string& value,
                      const Costed& values, double cost) {
    const bool is_digit = value.size() == 1 && std::isdigit(value[0] & 0x7F) != 0;
    const bool has_next = is_digit && values.contains({static_cast<char>(value[0] + 1)});
    const bool is_letter = value[0] == '"' || value[0] == '\'';
    if (clauses.contains(Format("{} != {}", value, term))) return;
    for (const std::string_view sign : {"!=", "==", "<", ">=", ">", "<="}) {
      const bool is_order = !IsAmong(sign, "== !=");
      if (has_next && IsAmong(sign, value == "0" ? "" : "> <=")) continue;
      Offer(clauses, Format("{} {} {}", term, sign, value),
            cost + (is_letter && is_order ? 0.5 : 0));
    }
  }

  // Adds an edit for each clause, which takes the place of the hole in the frame.
  void Fill(double cost, const Splice& frame, bool acts_if,
            const std::vector<std::pair<double, std::string>>& clauses) {
    const std::size_t hole = frame.text.find(kHole);
    ++frames_;
    for (const auto& [clause_cost, clause] : clauses) {
      Splice splice = frame;
      splice.text.replace(hole, 1, clause);
      all_.Add(cost + kWeightOfClause * clause_cost, {splice},
               Clause{frames_, hole, clause.size(), acts_if});
    }
  }

  // Joins a clause to a condition, or to one of its alternatives, or breaks its ties with one.
  void Extend(Span condition, Span body) {
    if (source_.Find(condition, "; , ? = if") < condition.end) return;
    const std::string_view both = source_.language.and_word;
    const std::string_view either = source_.language.or_word;
    const Span focus{condition.begin, std::min(body.end, body.begin + 40)};
    const auto clauses = Cheapest(ClausesAt(focus, condition.end), kMostInCondition);
    // A clause that keeps a subscript in range must come before it.
    std::vector<std::pair<double, std::string>> before;
    std::vector<std::pair<double, std::string>> after;
    for (const auto& clause : clauses) {
      const std::string first = Tokenise(clause.second, source_.language.source)[0].text;
      const bool is_bound = Mentions(condition, "[") && Mentions(condition, first);
      (is_bound ? before : after).push_back(clause);
    }
    const auto join = [&](double cost, Span part, const std::string& text, std::string_view word) {
      Fill(cost, Replace(source_, part, Format("{} {} {}", kHole, word, text)), word == either,
           before);
      Fill(cost, Replace(source_, part, Format("{} {} {}", text, word, kHole)), word == either,
           after);
    };
    const std::string text(source_.Text(condition));
    const std::vector<Span> alternatives = source_.Split(condition, either);
    join(4.5, condition, alternatives.size() > 1 ? '(' + text + ')' : text, both);
    join(5, condition, text, either);
    for (const Span part : alternatives) {
      if (alternatives.size() > 1 && part.Size() > 0)
        join(5.7, part, std::string(source_.Text(part)), both);
    }
    const int sign = source_.Find(condition, "< >");
    if (sign == condition.end || source_.Find(condition, "&& || and or") < condition.end) return;
    const std::string tie =
        Format("{} {} ({} == {} {} {})", text, either, source_.Text({condition.begin, sign}),
               source_.Text({sign + 1, condition.end}), both, kHole);
    const auto terms = Cheapest(Suiting(numbers_, focus, condition.end), kMostTerms / 2);
    Costed orders;
    for (const auto& [cost, less] : terms) {
      for (const auto& [other_cost, more] : terms) {
        if (less != more) Offer(orders, Format("{} < {}", less, more), cost + other_cost);
      }
    }
    Fill(4.5, Replace(source_, condition, tie), true, Cheapest(orders, kMostInNewIf));
  }

  // Returns the ways to leave a block early: `continue` in a loop, and the function's first return.
  std::vector<std::string> ExitsFrom(const CodeBlock& block) const {
    std::vector<std::string> exits;
    const CodeBlock* function = nullptr;
    for (const CodeBlock& outer : source_.blocks) {
      if (!outer.runs || outer.depth == 0 || !outer.inside.Holds(block.inside)) continue;
      const int word = outer.head.begin;
      const bool is_macro =
          function != nullptr && source_.IsName(word) && source_.Is(word + 1, "(");
      if (exits.empty() && (is_macro || source_.Is(word, "for while do")))
        exits.emplace_back(source_.IsPython() ? "continue" : "continue;");
      if (function == nullptr || source_.Is(word, "def")) function = &outer;
    }
    if (!exits.empty() || function == nullptr) return exits;
    for (int at = function->inside.begin; at < function->inside.end; ++at) {
      if (source_.Is(at, "return")) return {std::string(source_.Text(source_.StatementAt(at)))};
    }
    return {source_.IsPython() ? "return" : "return;"};
  }

  // Java refuses a whole batch, and blames no edit, if a result or a first value may be missing.
  bool MayBeSkipped(Span statement) const {
    if (source_.Declares(statement)) return false;
    if (source_.IsPython()) return true;
    if (source_.Is(statement.begin, "return throw")) return false;
    if (!source_.IsJava() || !source_.Is(statement.begin + 1, "=")) return true;
    for (const CodeBlock& block : source_.blocks) {
      if (!block.runs || !block.inside.Holds(statement)) continue;
      for (int at = block.inside.begin; at < statement.begin; ++at) {
        const bool is_same = source_.Word(at) == source_.Word(statement.begin);
        if (is_same && !names_.IsUse(at) && source_.Is(at + 1, "; ,")) return false;
      }
    }
    return true;
  }

  // Puts a statement under a new `if`, or a new `if` that leaves the block before it.
  void Guard(const CodeBlock& block, std::size_t index) {
    const Span statement = block.statements[index];
    const int at = statement.begin;
    if (source_.Is(at, "# case default def class @ ;")) return;
    if (source_.IsPython() && !source_.Indent(at)) return;
    const Span focus{at, std::min(statement.end, at + 30)};
    const auto clauses = Cheapest(ClausesAt(focus, at), kMostInNewIf);
    const std::string head =
        source_.IsPython() ? Format("if {}: ", kHole) : Format("if ({}) ", kHole);
    const bool has_block = std::ranges::any_of(source_.blocks, [&](const CodeBlock& inner) {
      return inner.head.begin == at && inner.depth > 0;
    });
    if (!has_block && MayBeSkipped(statement) &&
        (block.open || !source_.Is(statement.end, "else"))) {
      Fill(6, Replace(source_, statement, head + std::string(source_.Text(statement))), false,
           clauses);
    }
    if (!block.open) return;
    for (const std::string& exit : ExitsFrom(block)) {
      Fill(6.2, Insert(source_, block, index, head + exit), true, clauses);
    }
  }

  Proposals& all_;
  const Outline& source_;
  const Names& names_;
  std::vector<Span> tests_;    // These are the terms of the source's own conditions.
  std::vector<Span> numbers_;  // These operands are read as numbers.
  std::vector<Span> bounds_;   // Something is compared with these.
  std::set<std::pair<std::string_view, std::string_view>> compared_;
  // These go by the name with which an operand begins.
  std::set<std::pair<std::string_view, std::string_view>> constants_;
  std::multimap<std::string_view, std::string_view> likes_;
  int frames_ = 0;
};

}  // namespace

void ProposeConditions(Proposals& proposals) { ConditionEditor(proposals).Propose(); }

}  // namespace saintly::mend
