#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "engine/paths.hpp"
#include "generate/kinds.hpp"
#include "os/terminal.hpp"
#include "saintly/text.hpp"
#include "tests/engine/comparison.hpp"
#include "tests/support/shell.hpp"
#include "words/say.hpp"

namespace saintly::test {
namespace {

void ExpectOnEveryPath(const Board& board, const std::string& answer) {
  for (const engine::CodePath& path : PathsToTest()) {
    const auto position = path.make_position(board, Reading::kStandard, {.threads = 2});
    Transcript transcript;
    while (const auto round = position->PlayBest()) transcript.push_back(*round);
    EXPECT_TRUE(ToText(transcript) == answer) << "on the " << path.name << " path";
  }
}

TEST(Answers, TheStoredBoardsOfTheBenchmark) {
  int boards = 0;
  for (std::filesystem::path path :
       std::filesystem::directory_iterator(SourcePath("bench/boards"))) {
    if (path.extension() != ".in") continue;
    SCOPED_TRACE(path);
    const Board board = ParseBoard(ReadFile(path));
    ExpectOnEveryPath(board, ReadFile(path.replace_extension(".ans")));
    ++boards;
  }
  EXPECT_GE(boards, 12);
}

// The reference would take minutes over boards of this size.
TEST(Answers, TallAndWideBoardsAgainstTheBaseline) {
  const Shell shell;
  std::vector kinds(generate::BenchmarkKinds().begin(), generate::BenchmarkKinds().end());
  kinds.insert(kinds.end(), generate::WorstCaseKinds().begin(), generate::WorstCaseKinds().end());
  for (const generate::Kind& kind : kinds) {
    for (const generate::Size size : {generate::Size{700, 20}, {2500, 7}, {150, 70}}) {
      SCOPED_TRACE(Format("{} {}x{}", kind.name, size.rows, size.stacks));
      const Board board = generate::Generate(kind, size, 7);
      ExpectOnEveryPath(
          board,
          shell.Run(os::ShellQuote(BuildPath("bench/baseline").string()), ToText(board)).out);
    }
  }
}

TEST(Answers, OneStackCanHoldTheLargestBoard) {
  ExpectOnEveryPath({std::vector(kMaxStacks, Stack(kMaxCoins / kMaxStacks, Coin::kA))},
                    Format("1\nA 1 {}\n", kMaxCoins / kMaxStacks * kMaxStacks));
  ExpectOnEveryPath({{Stack(kMaxCoins, Coin::kF)}}, Format("1\nF 1 {}\n", kMaxCoins));
}

TEST(Paths, TheEnvironmentChoosesOneAndVersionNamesIt) {
  const Shell shell;
  EXPECT_THAT(shell.Run("env -u SAINTLY_PATH saintly --version").out,
              testing::EndsWith(Format("({})\n", engine::AvailablePaths().back().name)));
  for (const engine::CodePath& path : engine::AvailablePaths()) {
    EXPECT_THAT(shell.Run(Format("SAINTLY_PATH={} saintly --version", path.name)).out,
                testing::EndsWith(Format("({})\n", path.name)));
  }
}

TEST(Paths, AnUnknownOneIsRefused) {
  const Result result = Shell().Run("SAINTLY_PATH=mmx saintly", "1 2 FF");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err,
              testing::HasSubstr("found 'mmx'; expected one that this CPU has: portable"));
}

}  // namespace
}  // namespace saintly::test
