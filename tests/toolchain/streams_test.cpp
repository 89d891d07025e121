// Where a program reads and writes.

#include "tests/toolchain/sources.hpp"

namespace saintly::test {
namespace {

using Files = Sources;
using Streams = Sources;

constexpr const char* kPair =
    R"(freopen("coins.in", "r", stdin); freopen("coins.out", "w", stdout);)";

TEST_F(Files, InPlaceOfStandardOutput) {
  const Result result = Briefly("a.c", Doing(R"(freopen("out.txt", "w", stdout);)"), "--json");
  EXPECT_EQ(Gist(result), "wrong_answer opens_file:5");
  EXPECT_THAT(result.out, HasSubstr("writes to the file 'out.txt', but a judge reads standard"));
  EXPECT_FALSE(std::filesystem::exists(Path("out.txt")));
}

TEST_F(Files, InPlaceOfStandardInputThroughAMacroOrInAFolder) {
  const std::string macro = "#define file(x) freopen(#x \".in\", \"r\", stdin)\n";
  EXPECT_THAT(Briefly("a.c", Doing("file(coins);", macro), "--json"),
              Reports(1, R"("line":6,"message":"It reads the file 'coins.in')"));
  EXPECT_THAT(Briefly("a.c", Doing(R"(freopen("/no/such/in.txt", "r", stdin);)")),
              Reports(1, "It reads the file '/no/such/in.txt'"));
}

TEST_F(Files, AsAPairSuggestFileIo) {
  EXPECT_THAT(Briefly("a.c", Doing(kPair)), Reports(1, "--file-io coins."));
  Bash("cc it*/a.c");
  EXPECT_THAT(Bash(std::string(kBrief) + "-- ./a.out"), Reports(1, "--file-io coins."));
  EXPECT_THAT(Bash(std::string(kBrief) + "--file-io coins -- ./a.out"), PassesTheRequiredBoards());
}

TEST_F(Files, AreAllThatFileIoGivesAndTakes) {
  EXPECT_THAT(Briefly("a.c", Doing(kPair), "--file-io coins"), PassesTheRequiredBoards());
  const Result standard = Bash(std::string(kBrief) + "--file-io coins -- saintly");
  EXPECT_THAT(standard, Reports(1, "It reads standard input, but the board is in 'coins.in'."));
  EXPECT_THAT(standard, Reports(1, "It writes to standard output"));
  EXPECT_THAT(Briefly("a.c", Doing(kPair), "--file-io coin"),
              Reports(1, "It reads the file 'coins.in', but the board is in 'coin.in'."));
  EXPECT_THAT(Stress("--file-io ../coins -- saintly"), Refuses("expected a name with no folder"));
}

TEST_F(Files, HaveTheOutputLimit) {
  EXPECT_THAT(
      Bash(std::string(kBrief) + "--file-io a -- sh -c 'head -c 9000000 /dev/zero > a.out'"),
      Reports(1, "Output limit exceeded"));
}

TEST_F(Streams, ThatAreMixedAfterSyncWithStdioBlameThatCall) {
  const Result result = Briefly("a.cpp", R"(#include <iostream>
      #include <cstdio>
      int main() {
        std::ios::sync_with_stdio(false);
        FILE* game = popen("saintly", "r");
        for (int c; (c = fgetc(game)) != EOF;) std::cout << char(c);
        fclose(stdout);
      })",
                                "--json");
  EXPECT_THAT(Gist(result), StartsWith("wrong_answer sync_with_stdio:4"));
  EXPECT_THAT(result.out, HasSubstr("is lost at fclose"));
}

}  // namespace
}  // namespace saintly::test
