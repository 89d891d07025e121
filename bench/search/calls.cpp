// Measures what each call of the library costs. docs/library.md has the figures.

#include <cstdio>
#include <ctime>
#include <map>
#include <numeric>
#include <string>
#include <vector>

#include "saintly/saintly.hpp"
#include "saintly/search.hpp"

namespace saintly::bench {
namespace {

// In CPU time. It repeats the call until the clock's own cost is lost in the total.
template <class Call>
double Microseconds(Call call) {
  for (int calls = 1;; calls *= 4) {
    const std::clock_t start = std::clock();
    for (int i = 0; i < calls; ++i) call();
    const double taken = 1e6 * (std::clock() - start) / CLOCKS_PER_SEC;
    if (taken > 1000) return taken / calls;
  }
}

// For each call, its costs in the order measured.
using Costs = std::map<std::string, std::vector<double>>;

void MeasurePosition(Game& game, Costs& costs) {
  const auto measure = [&](const char* name, auto call) {
    costs[name].push_back(Microseconds(call));
  };
  std::vector<Round> moves = game.ValidMoves();
  const Board board = game.CurrentBoard();
  const auto measure_play = [&](const char* name, Game& played) {
    measure(name, [&] {
      for (const Round& round : moves) {
        played.Play(round.move);
        played.Undo();
      }
    });
    costs[name].back() /= moves.size();
  };
  Game unhashed(board);
  measure_play("Play and Undo", unhashed);
  measure("Game, and its first Hash", [&] { Game(board).Hash(); });
  measure("Game", [&] { Game(board).Width(); });
  measure("Hash", [&] { game.Hash(); });
  measure_play("Play and Undo, after a Hash", game);
  measure("Count", [&] { game.Count(Coin::kA); });
  measure("Total", [&] { game.Total(); });
  measure("Height", [&] { game.Height(1); });
  measure("CoinAt", [&] { game.CoinAt({0, 1}); });
  measure("ListMoves", [&] { game.ListMoves(moves); });
  measure("ValidMoves", [&] { game.ValidMoves(); });
  measure("BestMove", [&] { game.BestMove(); });
  measure("WhyNot, nothing to pick", [&] { game.WhyNot({Coin::kX, 0}); });
  measure("Record", [&] { game.Record(moves.front().move); });
  measure("CurrentBoard", [&] { game.CurrentBoard(); });
  measure("copying a Game", [&] { Game(game).Width(); });
  measure("UpperBound", [&] { UpperBound(game); });
  for (int i = 0; i < 6 * game.Width(); ++i) {
    const Move move{kCoins[i % 6], i / 6};
    if (game.WhyNot(move) != Refusal::kScoresNothing) continue;
    measure("TryPlay, scores nothing", [&] { game.TryPlay(move); });
    break;
  }
}

// Ten positions from the first half of the referee's game on a uniform board.
Costs MeasureBoard(int rows, int stacks) {
  Costs costs;
  const Board board = GenerateBoard("uniform", rows, stacks);
  const std::string text = ToText(board);
  costs["GenerateBoard"] = {Microseconds([&] { GenerateBoard("uniform", rows, stacks); })};
  costs["ParseBoard"] = {Microseconds([&] { ParseBoard(text); })};
  costs["ToText"] = {Microseconds([&] { ToText(board); })};
  costs["ToStacksText"] = {Microseconds([&] { ToStacksText(board); })};
  costs["Referee"] = {Microseconds([&] { Referee(board); })};
  const Transcript rounds = Referee(board);
  Game game(board);
  for (std::size_t twentieth = 0; twentieth < 10; ++twentieth) {
    while (game.History().size() < rounds.size() * twentieth / 20) {
      game.Play(rounds[game.History().size()].move);
    }
    MeasurePosition(game, costs);
  }
  return costs;
}

double Mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / values.size();
}

}  // namespace
}  // namespace saintly::bench

int main() {
  using namespace saintly::bench;
  const Costs small = MeasureBoard(20, 10);
  Costs large = MeasureBoard(2000, 20);
  std::puts("| call | 20×10, µs | 2000×20, µs |\n|---|--:|--:|");
  for (const auto& [name, costs] : small) {
    std::printf("| %s | %.3f | %.3f |\n", name.c_str(), Mean(costs), Mean(large[name]));
  }
}
