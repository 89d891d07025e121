#include "wasm/calls.hpp"

#include <exception>
#include <map>
#include <stdexcept>

#include "saintly/text.hpp"
#include "text/refusal.hpp"
#include "words/say.hpp"

namespace saintly::wasm {
namespace {

std::string Failure(const std::exception& error) {
  Json failure = {{"fault", replay::InEveryLanguage([&] { return SayWhat(error); })}};
  if (const auto* const input = dynamic_cast<const InputError*>(&error)) {
    failure["place"] = {{"line", input->Line()}, {"column", input->Column()}};
  }
  return replay::Line(failure);
}

Coin CoinNamed(char letter) { return CoinOf(letter).value(); }

}  // namespace

std::string Answer(std::string_view request, const OnProgress& on_progress) {
  static const std::map<std::string, decltype(&About)> kCalls = {
      {"about", About}, {"read", Read},      {"write", Write},   {"generate", Generate},
      {"deal", Deal},   {"record", Record},  {"survey", Survey}, {"search", Search},
      {"check", Check}, {"misread", Misread}};
  try {
    const Json json = Json::parse(request);
    return kCalls.at(json.at("call"))(json, on_progress);
  } catch (const std::exception& error) {
    return Failure(error);
  }
}

Board BoardOf(const Json& request) {
  Board board;
  for (const Json& letters : request.at("stacks")) {
    Stack& stack = board.stacks.emplace_back();
    for (const char letter : letters.get<std::string>()) stack.push_back(CoinNamed(letter));
  }
  return board;
}

Game GameOf(const Json& request) {
  Game game(BoardOf(request));
  for (const Json& named : request.at("moves")) {
    const Move move{CoinNamed(named.at("type").get<std::string>().at(0)),
                    named.at("stack").get<int>() - 1};
    if (game.TryPlay(move)) continue;
    // InvalidMove has only its English.
    throw text::Worded<std::invalid_argument>(text::RefusalSentence(move, *game.WhyNot(move)));
  }
  return game;
}

}  // namespace saintly::wasm
