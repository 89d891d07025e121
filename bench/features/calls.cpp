// Usage: calls ROWS STACKS SEED. Prints the milliseconds and the name of each main call. It is
// compiled against earlier libraries too, so it uses only what 1.2.0 has.

#include <chrono>
#include <cstdio>
#include <functional>
#include <string>

#include "saintly/saintly.hpp"

namespace {

void Time(const char* name, const std::function<void()>& call) {
  const auto start = std::chrono::steady_clock::now();
  std::chrono::duration<double, std::milli> taken{};
  int calls = 0;
  for (; taken.count() < 10; ++calls) {
    call();
    taken = std::chrono::steady_clock::now() - start;
  }
  std::printf("%f %s\n", taken.count() / calls, name);
}

}  // namespace

int main(int argc, char** argv) {
  using namespace saintly;
  if (argc != 4) return 2;
  const auto generate = [&] {
    return GenerateBoard("uniform", std::stoi(argv[1]), std::stoi(argv[2]), std::stoi(argv[3]));
  };
  const Board board = generate();
  const std::string text = ToText(board);
  const Game game(board);
  const Move first = game.BestMove().value().move;
  Time("GenerateBoard", generate);
  Time("ParseBoard", [&] { ParseBoard(text); });
  Time("ToText", [&] { ToText(board); });
  Time("Referee", [&] { Referee(board); });
  Time("Search, width 1", [&] { Search(board, {.width = 1}); });
  Time("Game, played by BestMove", [&] {
    Game played(board);
    while (const auto best = played.BestMove()) played.Play(best->move);
  });
  Time("Game::ValidMoves", [&] { game.ValidMoves(); });
  Time("Game::Record", [&] { game.Record(first); });
}
