// This file proposes edits within a statement: its operators, constants, names and lists.
#include <algorithm>
#include <charconv>
#include <set>

#include "mend/edits/proposals.hpp"

namespace saintly::mend {
namespace {

constexpr std::string_view kCoins = "ABCDEFXY";
constexpr int kLargestConstant = 100;  // Larger numbers are sizes, which no small board fills.

// Each item that moves has here the place that it comes from, and the one that it goes to.
using Permutation = std::vector<std::pair<int, int>>;

// Two items change places, or six go from ABCDEF to ACEBDF.
std::vector<std::pair<double, Permutation>> OtherOrders(int count) {
  std::vector<std::pair<double, Permutation>> orders;
  for (int i = 0; i < count; ++i) {
    for (int j = i + 1; j < std::min(count, i + 6); ++j) {
      orders.push_back({j == i + 1 ? 1.5 : 3.5, {{i, j}, {j, i}}});
    }
    if (i + 6 > count) continue;
    orders.push_back({2, {{i + 2, i + 1}, {i + 4, i + 2}, {i + 1, i + 3}, {i + 3, i + 4}}});
  }
  return orders;
}

class ExpressionEditor {
 public:
  explicit ExpressionEditor(Proposals& all) : all_(all), source_(all.source), names_(all.names) {
    for (int at = 0; at < source_.Size(); ++at) {
      if (source_.Is(at, "void")) voids_.insert(source_.Word(at + 1));
      if (PartnerOf(at) > 0) pairs_.emplace(source_.Word(at), source_.Word(PartnerOf(at)));
    }
  }

  void Propose() {
    for (int at = 0; at < source_.Size(); ++at) {
      UseTable(at);
      ChangeNumber(at);
      if (source_.tokens[at].is_string) ChangeCoins(at);
      if (names_.IsUse(at)) ChangeName(at);
      const Span inside{at + 1, source_.Skip(at) - 1};
      if (!source_.Is(at, "( [ {") || source_.Find(inside, "; :") < inside.end) continue;
      if (source_.IsPython() || !source_.Declares(inside)) Reorder(source_.Split(inside, ","));
      if (source_.Is(at, "[") && source_.Is(inside.end + 1, "[")) {
        Reorder({inside, {inside.end + 2, source_.Skip(inside.end + 1) - 1}});
      }
    }
  }

 private:
  using Renaming = std::map<std::string_view, std::string_view>;

  void Change(double cost, Span span, std::string text) {
    all_.AddInPlace(cost, {Replace(source_, span, std::move(text))});
  }

  void UseTable(int at) {
    const bool initialises =
        source_.Is(at, "=") && (source_.IsName(at - 1) ? !names_.IsUse(at - 1)
                                                       : source_.Declares(source_.StatementAt(at)));
    for (const auto& [cost, written, meant] : all_.table.slips) {
      if (initialises && !meant.starts_with("= ")) continue;
      for (const Match& match : Matches(written, source_, names_, at))
        Change(cost, {at, match.end}, Fill(meant, match));
    }
  }

  void Reorder(const std::vector<Span>& items) {
    if (std::ranges::any_of(items, [](Span item) { return item.Size() <= 0; })) return;
    for (const auto& [cost, order] : OtherOrders(static_cast<int>(items.size()))) {
      std::vector<Splice> splices;
      for (const auto& [from, to] : order) {
        splices.push_back(Replace(source_, items[to], std::string(source_.Text(items[from]))));
      }
      all_.AddInPlace(cost, splices);
    }
  }

  // Edits a string of coins' letters. No other string is ever edited.
  void ChangeCoins(int at) {
    const std::string coins = source_.tokens[at].text;
    if (coins.empty() || coins.find_first_not_of(kCoins) != std::string::npos) return;
    const char quote = source_.Word(at)[0];
    const auto add = [&](double cost, const std::string& other) {
      Change(cost, {at, at + 1}, quote + other + quote);
    };
    for (const auto& [cost, order] : OtherOrders(static_cast<int>(coins.size()))) {
      std::string other = coins;
      for (const auto& [from, to] : order) other[to] = coins[from];
      add(cost - 1, other);
    }
    for (const char coin : kCoins) {
      std::string fewer = coins;
      if (coins.size() == 1) add(std::abs(coin - coins[0]) == 1 ? 1 : 4, {coin});
      if (quote == '"' || source_.IsPython())
        add(3, std::erase(fewer, coin) > 0 ? fewer : coins + coin);
    }
  }

  void ChangeNumber(int at) {
    const std::string_view word = source_.Word(at);
    const char* const end = word.data() + word.size();
    int number = 0;
    if (std::from_chars(word.data(), end, number).ptr != end || number > kLargestConstant) return;
    const auto add = [&](double cost, int other) {
      if (other >= 0 || !source_.Is(at - 1, "- +"))
        Change(cost, {at, at + 1}, std::to_string(other));
    };
    add(1, number + 1);
    add(number > 0 ? 1 : 2, number - 1);
    for (int other = -1; other <= std::ssize(kCoins); ++other)
      add(other == -number || other == 2 || other == 5 ? 3.5 : 5.5, other);
    for (const std::string_view name : names_.VariablesAt(at)) {
      if (!names_.IsCompound(name) && names_.Distance(name, at) < 6)
        Change(5.5, {at, at + 1}, std::string(name));
    }
  }

  // Returns the second of two names that stand as in `r, c` or `[r][c]`, or 0.
  int PartnerOf(int at) const {
    const int next = source_.Is(at + 1, ",") ? at + 2 : at + 3;
    const bool paired = next == at + 2 || (source_.Is(at + 1, "]") && source_.Is(at + 2, "["));
    return paired && source_.IsName(at) && source_.IsName(next) ? next : 0;
  }

  // Returns 0 for related names, such as `r` and `c`, `dx` and `dy`, or `r` and `nr`, and up to 2
  // for others.
  double Unlikeness(std::string_view a, std::string_view b) const {
    if (pairs_.contains({a, b}) || pairs_.contains({b, a})) return 0;
    if (a.size() > b.size()) std::swap(a, b);
    if (a.size() < b.size()) return b.starts_with(a) || b.ends_with(a) ? 0.5 : 2;
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    if (a.size() == 1) return std::abs(a[0] - b[0]) == 1 ? 0 : 1;
    return a.substr(at + 1) == b.substr(at + 1) ? 0 : 1.5;
  }

  void Rename(double cost, Span span, const Renaming& renaming) {
    std::vector<Splice> splices;
    for (int at = span.begin; at < span.end; ++at) {
      const auto found = renaming.find(source_.Word(at));
      if (found == renaming.end() || !names_.IsUse(at)) continue;
      splices.push_back(Replace(source_, {at, at + 1}, std::string(found->second)));
    }
    all_.AddInPlace(cost, splices);
  }

  // Changes a name here alone, or all along its line, or together with its partner.
  void ChangeName(int at) {
    const Span line = source_.LineAt(at);
    const std::string_view name = source_.Word(at);
    const std::vector<std::string_view> rivals = names_.UsedLike(at, at);
    for (const std::string_view rival : rivals) {
      // GCC would refuse the whole batch, and name another edit's line.
      if (source_.Is(at - 1, "= ( {") && voids_.contains(rival) && !voids_.contains(name)) continue;
      const int distance = names_.Distance(rival, at);
      const double cost =
          1.5 + Unlikeness(name, rival) + (distance < 3 ? 0 : 1) + (distance < 15 ? 0 : 1);
      Rename(cost, {at, at + 1}, {{name, rival}});
      Rename(cost + 1.5, line, {{name, rival}});
      if (distance == 0) Rename(cost + 1.5, line, {{name, rival}, {rival, name}});
    }
    if (!names_.IsCompound(name) && source_.Is(at - 1, "[ ( , = += < <= > >= return")) {
      for (const char* number : {"0", "1"}) Change(5.5, {at, at + 1}, number);
    }
    const int partner = PartnerOf(at);
    for (const auto& [first, second] : pairs_) {
      if (partner == 0 || std::ranges::count(rivals, first) == 0 ||
          std::ranges::count(rivals, second) == 0)
        continue;
      const Renaming both = {{name, first}, {source_.Word(partner), second}};
      const double cost = names_.Distance(first, at) < 6 ? 2 : 4;
      Rename(cost, {at, partner + 1}, both);
      Rename(cost + 1.5, line, both);
    }
  }

  Proposals& all_;
  const Outline& source_;
  const Names& names_;
  std::set<std::pair<std::string_view, std::string_view>> pairs_;  // These names are partners.
  std::set<std::string_view> voids_;  // These functions return nothing.
};

}  // namespace

void ProposeInExpressions(Proposals& proposals) { ExpressionEditor(proposals).Propose(); }

}  // namespace saintly::mend
