// Where boards come from, and their text.

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "embedded/embedded.hpp"
#include "generate/change.hpp"
#include "generate/kinds.hpp"
#include "misreadings/catalogue.hpp"
#include "saintly/generate.hpp"
#include "saintly/text.hpp"
#include "wasm/calls.hpp"
#include "words/say.hpp"

namespace saintly::wasm {
namespace {

using replay::Line;
using report::ToJson;

Json Translations(std::string_view marked) {
  return replay::InEveryLanguage([&] { return std::string(Translate(marked)); });
}

// The contest's form, if that can hold the board.
std::string TextOf(const Board& board) {
  const auto is_level = [&](const Stack& stack) {
    return !stack.empty() && stack.size() == board.stacks.front().size();
  };
  return std::all_of(board.stacks.begin(), board.stacks.end(), is_level) ? ToText(board)
                                                                         : ToStacksText(board);
}

std::string BoardAnswer(const Board& board) {
  return Line({{"stacks", ToJson(board)}, {"text", TextOf(board)}});
}

// A lively board opens with a long cascade and much to choose from, and no first move ends it soon.
std::size_t Liveliness(const Board& board) {
  Game game(board);
  const std::vector<Round> moves = game.ValidMoves();
  if (moves.empty() || IsSpecial(moves.front().move.type)) return 0;
  std::size_t fewest_rounds = board.CoinCount();
  for (const Round& round : moves) {
    game.Play(round.move);
    fewest_rounds = std::min(fewest_rounds, Referee(game.CurrentBoard()).size());
    game.Undo();
  }
  return game.Record(moves.front().move).waves.size() * moves.size() * fewest_rounds;
}

}  // namespace

std::string About(const Json& /*request*/, const OnProgress& /*on_progress*/) {
  Json about = replay::Setup();
  about["most_stacks"] = kMaxStacks;
  for (const auto& [name, text] : SampleFiles()) {
    if (name.ends_with(".in")) about["samples"].push_back(text);
  }
  for (const generate::Kind& kind : generate::AllKinds()) {
    about["kinds"].push_back(
        {{"name", kind.name}, {"description", Translations(kind.description)}});
  }
  for (const misreadings::Misreading& entry : misreadings::Catalogue()) {
    about["misreadings"].push_back({{"name", entry.name},
                                    {"topic", Translations(entry.topic)},
                                    {"belief", Translations(entry.belief)},
                                    {"rule", Translations(entry.rule)},
                                    {"open", entry.open}});
  }
  return Line(about);
}

std::string Read(const Json& request, const OnProgress& /*on_progress*/) {
  const auto text = request.at("text").get<std::string>();
  const auto name = request.at("name").get<std::string>();
  if (request.value("transcript", false)) {
    return Line({{"moves", ToJson(ParseTranscript(text, name))}});
  }
  return Line({{"stacks", ToJson(ParseBoard(text, name))}});
}

std::string Write(const Json& request, const OnProgress& /*on_progress*/) {
  return Line(
      {{"text", TextOf(BoardOf(request))}, {"transcript", ToText(GameOf(request).History())}});
}

std::string Generate(const Json& request, const OnProgress& /*on_progress*/) {
  const generate::Kind kind = generate::AllKinds().at(request.at("kind"));
  const generate::Size size = FitSize(kind, {request.at("rows"), request.at("stacks")});
  return BoardAnswer(generate::Generate(kind, size, request.at("seed")));
}

std::string Deal(const Json& request, const OnProgress& /*on_progress*/) {
  constexpr int kTries = 100;
  const std::uint64_t first = request.at("seed").get<std::uint64_t>() * kTries;
  std::pair<std::size_t, Board> best;
  for (std::uint64_t seed = first; seed < first + kTries; ++seed) {
    generate::Random random(seed);
    Board board = generate::WithSpecials(GenerateBoard("uniform", 6, 8, seed), 4, random);
    const std::size_t liveliness = Liveliness(board);
    if (liveliness >= best.first) best = {liveliness, std::move(board)};
  }
  return BoardAnswer(best.second);
}

}  // namespace saintly::wasm
