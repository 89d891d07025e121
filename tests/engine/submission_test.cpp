#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "generate/kinds.hpp"
#include "generate/random.hpp"
#include "os/terminal.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "tests/support/shell.hpp"

namespace saintly::test {
namespace {

// It has other followers than the library, and the expander has rewritten its text. Some boards of
// each kind are tall enough for a cascade to leave every window.
TEST(FastSubmission, PlaysAsTheReferenceDoesOnRandomBoards) {
  const Shell shell;
  const std::string program = os::ShellQuote(BuildPath("bench/submission").string());
  const char* const fuzz = std::getenv("SAINTLY_FUZZ");
  const int scale = fuzz ? std::stoi(fuzz) : 1;
  generate::Random random(scale);
  std::size_t rounds = 0;
  for (const generate::Kind& kind : generate::AllKinds()) {
    for (int i = 0; i < 10 * scale; ++i) {
      const generate::Size size =
          i % 5 == 0 ? generate::Size{random.Between(70, 140), random.Between(3, 12)}
                     : generate::Size{random.Between(1, 24), random.Between(1, 20)};
      const Board board =
          generate::Mutate(Generate(kind, FitSize(kind, size), random.Next()), random);
      const Transcript game = Referee(board, {Implementation::kReference});
      ASSERT_EQ(shell.Run(program, ToText(board)).out, ToText(game)) << ToText(board);
      rounds += game.size();
    }
  }
  EXPECT_GT(rounds, 1000U);
}

}  // namespace
}  // namespace saintly::test
