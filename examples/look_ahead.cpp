// A bot that looks one round ahead, where the referee takes what scores most at once. To change
// how it plays, change Evaluate().
//
//   look_ahead < board.txt | saintly check --any board.txt -

#include <array>
#include <iostream>
#include <saintly/saintly.hpp>
#include <vector>

using namespace saintly;

// A guess at the game's final total.
double Evaluate(const Game& game) {
  double value = game.Total();
  if (!game.BestMove()) return value;

  // A coin earns its own point, and a share of the coin that its group leaves.
  constexpr std::array kWorth = {1.332, 1.66, 1.32, 1.6, 1.2, 1.0, 1.0, 1.0};
  for (const Coin type : kCoins) value += kWorth[static_cast<int>(type)] * game.Count(type);

  // B and D merge in pairs, so a pile of many wastes their shares.
  for (int stack = 0; stack < game.Width(); ++stack) {
    const auto top = game.CoinAt({game.Height(stack) - 1, stack});
    if (top == Coin::kB || top == Coin::kD) value -= 0.5;
  }
  return value;
}

Move Choose(Game& game, const std::vector<Round>& moves) {
  Move best = moves.front().move;
  double best_value = 0;
  for (const Round& round : moves) {
    game.Play(round.move);
    const double value = Evaluate(game);
    game.Undo();
    if (value > best_value) {
      best = round.move;
      best_value = value;
    }
  }
  return best;
}

int main() try {
  Game game(ReadBoard(std::cin));
  std::vector<Round> moves;
  while (game.ListMoves(moves), !moves.empty()) game.Play(Choose(game, moves));
  std::cout << ToText(game.History()) << std::flush;
  return std::cout ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
