#include "misreadings/catalogue.hpp"
#include "saintly/saintly.hpp"
#include "tests/library/implementations.hpp"
#include "tests/support/shell.hpp"

namespace saintly::test {
namespace {

class Cases : public OnEachImplementation {
 protected:
  static std::string Play(const std::filesystem::path& board, Reading reading) {
    return ToText(Referee(ParseBoard(ReadFile(board)), {GetParam(), reading}));
  }

  // Returns how many boards the folder has.
  static int ExpectAnswers(std::string_view folder, Reading reading = Reading::kStandard) {
    int boards = 0;
    for (std::filesystem::path path : std::filesystem::directory_iterator(SourcePath(folder))) {
      if (path.extension() != ".in") continue;
      const std::string game = Play(path, reading);
      EXPECT_EQ(game, ReadFile(path.replace_extension(".ans"))) << path;
      ++boards;
    }
    return boards;
  }
};

TEST_P(Cases, SamplesPassUnderBothReadings) {
  EXPECT_EQ(ExpectAnswers("data/samples"), 4);
  EXPECT_EQ(ExpectAnswers("data/samples", Reading::kSpecialPicksActivate), 4);
}

TEST_P(Cases, EveryMisreadingsCasePasses) {
  EXPECT_EQ(ExpectAnswers("tests/cases/rules"), misreadings::Catalogue().size());
}

TEST_P(Cases, TheOpenReadingHasItsOwnAnswer) {
  const std::string name = SourcePath("tests/cases/rules/special-picks-activate");
  EXPECT_EQ(Play(name + ".in", Reading::kSpecialPicksActivate), ReadFile(name + ".wrong"));
}

INSTANTIATE_TEST_SUITE_P(, Cases, Implementations());

}  // namespace
}  // namespace saintly::test
