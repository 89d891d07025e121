#include "replay/setup.hpp"

#include <utility>

#include "words/language.hpp"

namespace saintly::replay {
namespace {

Json Describe(Coin coin) {
  return {{"letter", report::ToJson(coin)},
          {"value", IsSpecial(coin) ? Json() : Json(FaceValue(coin))},
          {"merge_size", IsSpecial(coin) ? Json() : Json(MergeSize(coin))},
          {"merges_into", report::ToJson(MergesInto(coin))}};
}

Json Describe(const words::Language& language) {
  // A page may evaluate no text, so it gets the rule as a table. From 100 on, rules repeat.
  constexpr int kCounts = 200;
  Json plurals = Json::array();
  for (int count = 0; count < kCounts; ++count) plurals.push_back(language.plural_form(count));
  Json entries = Json::object();
  for (const auto& [english, forms] : language.Entries()) entries[std::string(english)] = forms;
  return {{"code", language.code},
          {"name", language.Name()},
          {"plurals", std::move(plurals)},
          {"entries", std::move(entries)}};
}

}  // namespace

Json Setup() {
  Json setup;
  for (const Coin coin : kCoins) setup["coins"].push_back(Describe(coin));
  for (const words::Language& language : words::Languages()) {
    setup["languages"].push_back(Describe(language));
  }
  return setup;
}

Json InEveryLanguage(const std::function<std::string()>& say) {
  Json sentences;
  for (const words::Language& language : words::Languages()) {
    const words::LanguageScope scope(language);
    sentences[std::string(language.code)] = say();
  }
  return sentences;
}

std::string Line(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

}  // namespace saintly::replay
