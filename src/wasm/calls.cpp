#include "wasm/calls.hpp"

#include <algorithm>
#include <cstdint>
#include <exception>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "check/matches.hpp"
#include "generate/kinds.hpp"
#include "generate/random.hpp"
#include "misreadings/catalogue.hpp"
#include "reference/rules.hpp"
#include "replay/replay.hpp"
#include "report/reports.hpp"
#include "saintly/generate.hpp"
#include "saintly/search.hpp"
#include "saintly/text.hpp"
#include "text/sentence.hpp"
#include "words/embedded.hpp"
#include "words/say.hpp"

namespace saintly::wasm {
namespace {
using replay::Json;
using replay::Line;
using report::ToJson;

Coin CoinNamed(char letter) { return CoinOf(letter).value(); }

// Returns the board that a request gives as "stacks".
Board BoardOf(const Json& request) {
  Board board;
  for (const Json& letters : request.at("stacks")) {
    Stack& stack = board.stacks.emplace_back();
    for (const char letter : letters.get<std::string>()) stack.push_back(CoinNamed(letter));
  }
  return board;
}

// Returns the game after the request's "moves".
Game GameOf(const Json& request) {
  Game game(BoardOf(request));
  for (const Json& named : request.at("moves")) {
    const Move move{CoinNamed(named.at("type").get<std::string>().at(0)),
                    named.at("stack").get<int>() - 1};
    if (game.TryPlay(move)) continue;
    // InvalidMove has only its English, so the page could not translate it.
    throw text::Worded<std::invalid_argument>(text::RefusalSentence(move, *game.WhyNot(move)));
  }
  return game;
}

// These calls make boards, and read and write their text.

Json Translations(std::string_view marked) {
  return replay::InEveryLanguage([&] { return std::string(Translate(marked)); });
}

// Writes a board in the contest's form if that can hold it, and otherwise stack by stack.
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

// These calls serve a game that the visitor plays.

std::string Record(const Json& request, const OnProgress& on_progress) {
  const Game game = GameOf(request);
  replay::Replay replay{.name = "", .board = BoardOf(request), .rounds = game.History()};
  if (request.value("finish", false)) {
    const Transcript rest = Referee(game.CurrentBoard());
    replay.rounds.insert(replay.rounds.end(), rest.begin(), rest.end());
  }
  const auto tell = [&](int done) { on_progress(1.0 * done / replay.rounds.size()); };
  return replay::Record(replay, tell, request.value("known", 0));
}

std::string Survey(const Json& request, const OnProgress& /*on_progress*/) {
  const Game game = GameOf(request);
  const std::vector<Round> moves = game.ValidMoves();
  // The picks come from the rules, as a type may have coins to pick and yet no valid move to
  // record.
  const reference::Rules rules = reference::LiteralRules();
  const reference::Table table(game.CurrentBoard());
  Json types = Json::array();
  for (const Coin type : kCoins) {
    reference::Cells picked;
    for (int stack = 0; stack < game.Width(); ++stack) {
      for (const Cell cell : rules.pick_from(rules, table, type, stack)) picked.push_back(cell);
    }
    std::vector<Score> scores(game.Width());
    for (const auto& [move, score] : moves) {
      if (move.type == type) scores[move.stack] = score;
    }
    types.push_back({{"picked", replay::Packed(picked)}, {"scores", scores}});
  }
  return Line({{"types", std::move(types)}});
}

std::string Search(const Json& request, const OnProgress& on_progress) {
  const auto observe = [&](const SearchResult& /*best*/, double done) {
    on_progress(done);
    return true;
  };
  const SearchResult result =
      saintly::Search(GameOf(request).CurrentBoard(),
                      {.seconds = request.at("seconds"), .megabytes = 256}, observe);
  return Line({{"moves", ToJson(result.rounds)},
               {"total", TotalScore(result.rounds)},
               {"referee_total", result.referee_total},
               {"proved_best", result.proved_best}});
}

// These calls show where an answer goes wrong, and what a misreading does.

Json Describe(const check::MisreadingMatches& matches, int round) {
  return {{"heading", replay::InEveryLanguage([&] { return report::SayMatches(matches, round); })},
          {"other_side", matches.IsOtherSide()},
          {"found", misreadings::NamesOf(matches.found)},
          {"untried", misreadings::NamesOf(matches.untried)}};
}

std::string Check(const Json& request, const OnProgress& on_progress) {
  replay::Replay replay{.name = "", .board = BoardOf(request)};
  std::stringbuf source(request.at("text").get<std::string>());
  const auto transcript =
      text::ReadPartialTranscript(source, request.at("name").get<std::string>());
  FollowTranscript(replay, transcript, "", {});
  const check::Verdict& verdict = replay.comparison->verdict;
  const check::MisreadingMatches matches = check::MatchMisreadings(
      replay.board, transcript, verdict, {}, [&](double done) { on_progress(done / 2); });
  const auto tell = [&](int done) { on_progress(0.5 + 0.5 * done / replay.rounds.size()); };
  // The first line is the game's, and gains a key.
  std::string lines = replay::Record(replay, tell);
  const std::size_t first = lines.find('\n') + 1;
  Json game = Json::parse(lines.substr(0, first));
  game["suspects"] = matches.sought ? Describe(matches, *verdict.round) : Json();
  return lines.replace(0, first, Line(game));
}

std::string Misread(const Json& request, const OnProgress& /*on_progress*/) {
  const misreadings::Misreading& belief = misreadings::Catalogue()[request.at("misreading")];
  const Board board = ParseBoard(belief.board);
  if (request.at("held")) return replay::RecordMisread({&belief}, board, Reading::kStandard);
  return replay::Record({.name = "", .board = board, .rounds = Referee(board)}, [](int) {});
}

std::string Failure(const std::exception& error) {
  Json failure = {{"fault", replay::InEveryLanguage([&] { return SayWhat(error); })}};
  if (const auto* const input = dynamic_cast<const InputError*>(&error)) {
    failure["place"] = {{"line", input->Line()}, {"column", input->Column()}};
  }
  return Line(failure);
}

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

}  // namespace saintly::wasm
