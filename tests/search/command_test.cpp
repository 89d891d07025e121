#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "saintly/text.hpp"
#include "tests/support/shell.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;

TEST(SearchCommand, PrintsAGameThatCheckAcceptsAndReplayPlays) {
  const Shell shell;
  const Result result = shell.Run(
      "saintly generate avalanche --rows 15 --stacks 8 > b && saintly search b --width 5 > g && "
      "saintly check --any b g && saintly replay b g -o page.html");
  EXPECT_EQ(result.status, 0) << result.err;
  const Score total = TotalScore(ParseTranscript(shell.Read("g")));
  EXPECT_THAT(result.err, HasSubstr("Total " + std::to_string(total) + ". The referee scores"));
}

TEST(SearchCommand, StopsAtAProofAndReportsItInJson) {
  const Result result = Shell().Run("saintly search --seconds 1000000 --json", "1 5 FFXEX");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out,
            R"({"rounds":[{"type":"X","stack":4,"score":3},{"type":"F","stack":1,"score":3}],)"
            R"("total_score":6,"referee_total_score":4,"upper_bound":6,"proved_best":true})"
            "\n");
  EXPECT_THAT(result.err, HasSubstr("proved best"));
}

TEST(SearchCommand, TakesTheOtherReading) {
  const auto total = [](const std::string& options) {
    return TotalScore(ParseTranscript(Shell().Run("saintly search " + options, "1 5 FFXEX").out));
  };
  EXPECT_EQ(total(""), 6);
  EXPECT_EQ(total("--reading special-picks-activate"), 5);
}

// The second thread starts after the command has begun to listen.
TEST(SearchCommand, PrintsItsBestGameAtCtrlC) {
  const Result result = Shell().Run(R"sh(
    set -em
    saintly generate uniform --rows 300 > b
    saintly search b --seconds 1000000 --threads 2 > g &
    while tasks=$(ls /proc/$!/task) && [ "$tasks" = $! ]; do sleep 0.05; done
    kill -INT $!
    wait $!
    saintly check --any b g)sh");
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, HasSubstr("Valid"));
}

TEST(SearchCommand, RefusesWhatCannotWork) {
  for (const auto& [options, cause] :
       {std::pair("--width 2000000000", "; --width "),
        std::pair("--width 5 --seconds 1", "not both"), std::pair("--threads 0", "--threads"),
        std::pair("--seconds nan", "--seconds")}) {
    const Result result = Shell().Run(std::string("saintly search ") + options, "1 2 BB");
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace saintly::test
