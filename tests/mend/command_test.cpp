#include "tests/mend/mend_shell.hpp"

namespace saintly::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Mending : public MendShell {
 protected:
  const std::string right_ = Right("arrays.c");
  const std::string wrong_ = Changed(right_, {{"picked < 2", "picked <= 2"}});
};

TEST_F(Mending, FollowsTheReportAndSavesAPatch) {
  Write("a.c", wrong_);
  const Result result = Mend("a.c");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(
      result.out,
      ContainsRegex("Replay: .*\n\na.c:67: With this edit it passes all [0-9],[0-9]{3} boards "
                    "that were tried.\n  67 - if \\(picked <= 2 .*\n  67 \\+ if \\(picked < 2 "));
  EXPECT_THAT(result.out, HasSubstr("patch a.c failure-1/fix.patch\n"));
  EXPECT_THAT(result.out, HasSubstr("A copy with the edit is failure-1/mended.c\n"));
  EXPECT_EQ(Patched("a.c", wrong_), right_);
}

TEST_F(Mending, IsInTheJsonAndKeepsTheBytesOfAFileFromWindows) {
  const auto as_saved = [](const std::string& text) {
    std::string saved = "\xEF\xBB\xBF/* \xD6\xD0\xCE\xC4 */ ";
    for (const char c : text) saved.append(c == '\n' ? "\r" : "").push_back(c);
    return saved;
  };
  Write("a.c", as_saved(wrong_));
  const auto report = nlohmann::json::parse(Mend("a.c", "--json").out);
  EXPECT_THAT(Gist(report), HasSubstr(" edit:67"));
  EXPECT_EQ(report["failure"]["patch"], "failure-1/fix.patch");
  EXPECT_EQ(report["failure"]["mended"], "failure-1/mended.c");
  EXPECT_EQ(Read("failure-1/mended.c"), as_saved(right_));
  EXPECT_EQ(report["mending"]["status"], "mended");
  EXPECT_EQ(Patched("a.c", as_saved(wrong_)), as_saved(right_));
}

TEST_F(Mending, CanBeTurnedOffOrBounded) {
  Write("a.c", wrong_);
  const auto report = nlohmann::json::parse(Stress("a.c --seconds 1 --edit-seconds 0 --json").out);
  EXPECT_THAT(Gist(report), Not(HasSubstr("edit")));
  EXPECT_TRUE(report["failure"]["patch"].is_null());
  EXPECT_THAT(Stress("a.c --seconds 1 --edit-seconds 0.01"), Reports(1, "in the time allowed"));
  EXPECT_EQ(Bash("ls */fix.patch").out, "");
  EXPECT_THAT(Stress("a.c --edit-seconds -1"), Refuses("--edit-seconds"));
}

// A precompiled header shows that mending has begun.
TEST_F(Mending, KeepsTheReportAfterCtrlC) {
  Write(
      "a.cpp",
      "#include <stdio.h>\nint main() { for (volatile int i = 0; i < 9; i += 1) puts(\"0\"); }\n" +
          Changed(right_, {{"main", "unused"}}));
  const Result result = Bash(
      "set -m; saintly stress a.cpp --seconds 1 --edit-seconds 280 --json &\n"
      "until compgen -G 'tmp/*/*/*/saintly.hpp' > /dev/null || ! kill -0 $!; do sleep 0.05; done\n"
      "kill -INT $!; wait $!");
  EXPECT_EQ(result.status, 1);
  const auto report = nlohmann::json::parse(result.out);
  EXPECT_EQ(report["verdict"], "wrong_answer");
  EXPECT_EQ(report["mending"]["status"], "interrupted");
}

TEST_F(Mending, SaysWhyItTriesNoEdit) {
  const std::string wrong = "#include <stdio.h>\nint main(void) { puts(\"0\"); }\n";
  const auto trying = [&](const std::string& text) {
    Write("a.c", text);
    return Stress("a.c --seconds 0.01 --max-rows 7");
  };
  EXPECT_THAT(trying(wrong + "//" + std::string(33'000, ' ')), Reports(1, "is over 32 KB"));
  EXPECT_THAT(trying(wrong + "#if 0\n{\n#endif\n"), Reports(1, "brackets do not pair off"));
  EXPECT_THAT(Stress("--seconds 0.01 -- echo 0"), Reports(1, "that needs a source file"));
}

// The likeliest edit makes the program right on the boards that it failed, and on no others.
TEST_F(Mending, OffersNoEditThatOnlyHidesTheFailure) {
  Write("a.c", R"(#include <stdio.h>
int main(void) {
  int rounds = 1;
  printf("%d\n", rounds);
})");
  const auto report = nlohmann::json::parse(Stress("a.c --json --seconds 0.5 --max-rows 2").out);
  EXPECT_EQ(report["mending"]["status"], "none_found");
  EXPECT_TRUE(report["failure"]["patch"].is_null());
}

// Every edit that gets to the right program leaves it hanging on boards of over 60 rows.
TEST_F(Mending, OffersNoEditThatHangsOnALargeBoard) {
  Write("a.c", R"(#include <stdio.h>
#include <unistd.h>
#define PLAY execlp("sh", "sh", "-c", "read n m; while [ $n -gt 60 ]; do :; done; { echo $n $m; cat; } | saintly", NULL)
int main(void) {
  if (0) PLAY;
  puts("0");
})");
  Bash("saintly generate uniform --rows 150 --stacks 3 > large.txt");
  const Result result = Stress("a.c --board large.txt --time-limit 0.5 --edit-seconds 6");
  EXPECT_THAT(result, Reports(1, "No small edit was found"));
}

TEST_F(Mending, JudgesEditsByTheProgramsSideOfTheOpenReading) {
  Write("a.c", R"(#include <unistd.h>
int main(void) {
  char start[1] = {0};
  pread(0, start, 1, 0);
  int crashes = 1;
  if (crashes && start[0] == '2') return 1;
  execlp("saintly", "saintly", "--reading", "special-picks-activate", NULL);
})");
  const Result result = Stress("a.c --seconds 2 --max-rows 3");
  EXPECT_THAT(result, Reports(1, "With this edit it passes"));
  EXPECT_THAT(result.out, HasSubstr("That allows for its side of the open reading."));
}

}  // namespace
}  // namespace saintly::test
