#include "replay/replay.hpp"

#include <cassert>
#include <utility>

#include "saintly/game.hpp"
#include "text/sentence.hpp"
#include "words/embedded.hpp"
#include "words/say.hpp"

namespace saintly::replay {

void FollowTranscript(Replay& replay, const text::PartialTranscript& transcript, std::string name,
                      const std::function<void(const Round&)>& on_round) {
  const Options options{.reading = replay.reading, .threads = replay.threads};
  check::Verdict verdict = check::Check(replay.board, transcript,
                                        {.reading = replay.reading, .threads = replay.threads});
  if (verdict.fault) throw text::ReadError(*verdict.fault);
  replay.comparison = {std::move(name), std::move(verdict),
                       Referee(replay.board, options, on_round)};

  Game game(replay.board, options);
  for (const Round& round : transcript.rounds) {
    if (const auto refusal = game.WhyNot(round.move)) {
      replay.stop = Sentence("The replay stops at round {0}, where {1}.", replay.rounds.size() + 1,
                             text::RefusalSentence(round.move, *refusal));
      return;
    }
    game.Play(round.move);
    game.ForgetUndo();
    replay.rounds.push_back(round);
  }
  if (transcript.fault) {
    const Sentence& fault = *transcript.fault;
    replay.stop = Sentence("The rest cannot be read: {0}.", fault);
  } else if (game.BestMove()) {
    replay.stop = Sentence("The transcript stops, with valid moves left.");
  }
}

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

namespace saintly {

// Returns the page as web/Page.cmake bundles it, with no game.
EmbeddedFiles PageFiles();

namespace replay {
namespace {

// Returns a script element that holds `json`. Each '<' is escaped, so no text can end the element.
std::string DataElement(std::string_view id, std::string_view json) {
  std::string element = Format("<script id=\"{}\" type=\"application/x-ndjson\">\n", id);
  for (const char byte : json) {
    if (byte == '<') {
      element += "\\u003c";
    } else {
      element += byte;
    }
  }
  return element + "</script>\n";
}

}  // namespace

std::string MakePage(std::string_view recording) {
  constexpr std::string_view kMarker = "<!-- recording -->";
  std::string page(Contents(PageFiles(), "replay.html"));
  const std::size_t place = page.find(kMarker);
  assert(place != std::string::npos);
  return page.replace(place, kMarker.size(),
                      DataElement("setup", Line(Setup())) + DataElement("game", recording));
}

}  // namespace replay
}  // namespace saintly
