#pragma once

#include <cstdint>

#include "saintly/search.hpp"
#include "search/beam.hpp"
#include "search/crew.hpp"
#include "search/proof.hpp"
#include "search/watch.hpp"

namespace saintly::search {

// Shares a search's time among passes of the beam and attempts at a proof, and keeps the best game.
class Searcher {
 public:
  Searcher(const Board& board, const SearchOptions& options, const SearchObserver& observer);

  SearchResult Run();

 private:
  struct Plan {
    double reach = 0;      // It plays again the rounds in which the best game clears so many coins.
    double positions = 0;  // It tries about so many, or as many as the time allows.
    std::uint64_t seed = 0;
  };

  // The first rounds of the best game, and the board that they leave.
  struct Opening {
    Transcript rounds;
    Board board;
    int coins_cleared_later = 0;
  };

  void SearchToWidth();
  void SearchAgainstTheClock();
  // Returns whether the board may be small enough to prove.
  bool Pass(Plan plan);
  bool MayProve(const Beam& beam) const;
  void Prove(double positions, Crew& crew);

  Opening OpeningOf(double reach) const;
  void KeepFindings(const Opening& opening, const Beam& beam);
  void LetRefereeFinish(const Opening& opening, const Transcript& line);
  void Keep(Transcript game);

  Score Best() const { return TotalScore(result_.rounds); }
  bool Over() { return result_.proved_best || watch_.Expired(); }
  double Done() const;

  const Board& board_;
  const int coins_;
  const SearchOptions options_;
  const Options rules_;
  const int widest_;
  SearchResult result_;
  double referee_seconds_for_a_point_ = 0;
  double positions_a_second_ = 10000;  // A guess, until a pass has measured it.
  int beam_coins_;
  Watch watch_;
  Crew crew_;
  Proof proof_;
};

}  // namespace saintly::search
