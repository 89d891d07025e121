#include "mend/edits/proposals.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace saintly::mend {

Proposals::Proposals(const Outline& outline)
    : source(outline), names(outline), table(outline.language), kept_(outline.Size()) {
  for (int at = 0; at < source.Size(); ++at) {
    ++phrases_[{source.Word(at - 1), source.Word(at), source.Word(at + 1)}];
    if (source.Is(at, "<") && source.Skip(at) > at + 1) Keep({at, source.Skip(at)});
    if (source.Is(at, "# import using") && !source.Is(at + 1, "define"))
      Keep(source.StatementAt(at));
    // Java needs no `return` after such a loop, as long as it stays just so.
    if (source.Is(at, "while") && source.Is(at + 2, "true") && source.Is(at + 3, ")"))
      Keep({at, at + 4});
  }
  for (const CodeBlock& block : source.blocks) {
    // A macro for a loop declares its first argument.
    const int at = block.head.begin;
    if (source.IsName(at) && source.Is(at + 1, "(") && block.head.Size() > 3)
      Keep({at + 2, at + 3});
  }
}

void Proposals::Keep(Span span) {
  std::fill(kept_.begin() + span.begin, kept_.begin() + span.end, true);
}

// What is kept may still move or go as a part of something larger.
bool Proposals::IsFree(Span span) const {
  return span.Size() <= 0 || (!kept_[span.begin] && !kept_[span.end - 1]);
}

void Proposals::Add(double cost, std::vector<Splice> splices, std::optional<Clause> clause) {
  std::ranges::sort(splices, {}, [](const Splice& one) { return std::pair(one.begin, one.end); });
  std::size_t reached = 0;
  for (const auto& [tokens, begin, end, text] : splices) {
    if (!IsFree(tokens) || begin < std::exchange(reached, end)) return;
  }
  edits_.push_back({cost, std::move(splices), clause});
}

void Proposals::AddInPlace(double cost, std::vector<Splice> splices) {
  double oddness = 0;
  for (const Splice& splice : splices)
    oddness += Oddness(splice) / static_cast<double>(splices.size());
  Add(cost + oddness, std::move(splices));
}

// Returns a cost from 0 to 3. Programs repeat themselves, so wrong text tends to be rare in a
// source, and the text that was meant does not.
double Proposals::Oddness(const Splice& splice) const {
  const auto [begin, end] = splice.tokens;
  const std::vector<Token> tokens = Tokenise(splice.text, source.language.source);
  std::vector<std::string_view> words = {source.Word(begin - 2), source.Word(begin - 1)};
  for (const Token& token : tokens) {
    words.push_back(std::string_view(splice.text).substr(token.begin, token.end - token.begin));
  }
  words.insert(words.end(), {source.Word(end), source.Word(end + 1)});
  double unseen = 0;
  for (std::size_t i = 2; i < words.size(); ++i) {
    unseen += phrases_.contains({words[i - 2], words[i - 1], words[i]}) ? 0 : 1;
  }
  const bool repeated =
      phrases_.at({source.Word(begin - 1), source.Word(begin), source.Word(begin + 1)}) > 1;
  return 2.5 * unseen / static_cast<double>(words.size() - 2) + (repeated ? 0.5 : 0);
}

std::vector<Edit> Proposals::Ranked() {
  std::ranges::stable_sort(edits_, {}, &Edit::cost);
  const std::hash<std::string> hash;
  std::unordered_set<std::size_t> results = {hash(source.text)};
  std::vector<Edit> ranked;
  for (Edit& edit : edits_) {
    if (results.insert(hash(Apply(source, edit.splices))).second) ranked.push_back(std::move(edit));
  }
  return ranked;
}

std::vector<Edit> ProposeEdits(const Outline& source) {
  Proposals proposals(source);
  ProposeInExpressions(proposals);
  ProposeForStatements(proposals);
  ProposeConditions(proposals);
  return proposals.Ranked();
}

}  // namespace saintly::mend
