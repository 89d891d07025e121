#include "reference/position.hpp"

#include <utility>

#include "reference/round.hpp"

namespace saintly::reference {
namespace {

class LiteralPosition final : public Position {
 public:
  LiteralPosition(const Board& board, Reading reading)
      : rules_(LiteralRules(reading)), boards_{board} {}

  std::unique_ptr<Position> Clone() const override {
    return std::make_unique<LiteralPosition>(*this);
  }
  Board ToBoard() const override { return boards_.back(); }
  std::vector<Round> ValidMoves() override { return reference::ValidMoves(rules_, boards_.back()); }

  std::optional<Round> PlayBest() override {
    std::optional<Outcome> outcome = PlayBestMove(rules_, boards_.back());
    if (!outcome) return std::nullopt;
    boards_.back() = std::move(outcome->board);
    return outcome->ToRound();
  }

  Score Play(Move move) override {
    auto result = PlayMove(rules_, boards_.back(), move);
    auto* outcome = std::get_if<Outcome>(&result);
    if (!outcome) return 0;
    boards_.push_back(std::move(outcome->board));
    return outcome->record.score;
  }

  void Undo() override { boards_.pop_back(); }

 private:
  Rules rules_;
  std::vector<Board> boards_;  // The current one last.
};

}  // namespace

std::unique_ptr<Position> MakePosition(const Board& board, Reading reading) {
  return std::make_unique<LiteralPosition>(board, reading);
}

}  // namespace saintly::reference
