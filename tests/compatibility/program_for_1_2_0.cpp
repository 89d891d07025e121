// A program on all that 1.2.0 added to the public headers. Never change it to suit the library.

#include <functional>
#include <iostream>
#include <saintly/saintly.hpp>

int main() try {
  saintly::Game game(saintly::ParseBoard("6 3  EEF EED ACC AAC AAC AAC"));
  game.Play(game.BestMove().value().move);
  std::invoke(&saintly::Game::ForgetUndo, game);
  game.Play(game.BestMove().value().move);
  if (game.Undo() && !game.Undo() && game.History().size() == 1 && game.Total() == 12) return 0;
  std::cerr << "no longer true: ForgetUndo makes the rounds so far final, and keeps them\n";
  return 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
