// What contestants' programs do to a test runner. `saintly` itself is the right solution here.

#include "tests/stress/stress_shell.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Runner : public StressShell {
 protected:
  // The first sample is always tried, however short the time.
  Result Briefly(const std::string& script, const std::string& options = "") const {
    Write("program.sh", script);
    return Stress("--seconds 0.2 " + options + " -- bash program.sh");
  }

  // Of the processes whose ids are in the file "pids".
  std::string Survivors() const {
    EXPECT_NE(Read("pids"), "");
    return Bash("for pid in $(<pids); do kill -0 $pid && echo $pid; done").out;
  }

  // Job control gives the child a process group of its own.
  static constexpr const char* kFamily =
      "sleep 200 & near=$!; set -m; sleep 200 & echo $$ $near $! >> pids; wait";
};

TEST_F(Runner, EndsAProgramAndItsChildrenAtTheTimeLimit) {
  EXPECT_THAT(Briefly(kFamily, "--time-limit 2"), Reports(1, "Time limit exceeded"));
  EXPECT_EQ(Survivors(), "");
}

TEST_F(Runner, DoesNotWaitForAChildThatHoldsTheOutputOpen) {
  EXPECT_THAT(Briefly("sleep 200 & echo $! >> pids; saintly"), Passes());
  EXPECT_EQ(Survivors(), "");
}

TEST_F(Runner, TimesASleeperByTheClock) {
  EXPECT_THAT(Briefly("sleep 200", "--time-limit 0.2"), Reports(1, "still running after 0.2 s"));
}

TEST_F(Runner, ShrinksAHang) {
  Write("program.sh", "board=$(cat); [[ $board == *F* ]] && sleep 200; saintly <<< $board");
  const Result result = Stress("--time-limit 2 --json -- bash program.sh");
  EXPECT_THAT(result, Reports(1, R"({"verdict":"time_limit","board":"1 1\nF\n")"));
}

TEST_F(Runner, TakesMoreThanAPipeHoldsOnEitherStream) {
  EXPECT_THAT(Briefly("printf %300000s; printf %300000s >&2; saintly"), Passes());
}

TEST_F(Runner, StopsEndlessOutput) {
  EXPECT_THAT(Briefly("yes", "--time-limit 100"), Reports(1, "more than 8 MB on standard output"));
  EXPECT_THAT(Briefly("yes >&2", "--time-limit 100"), Reports(1, "64 MB on standard error"));
}

TEST_F(Runner, JudgesAProgramThatReadsNothing) {
  EXPECT_THAT(Bash("saintly generate uniform > big.txt;"
                   "saintly stress --seconds 0.2 --board big.txt -- echo nonsense"),
              Reports(1, "found 'nonsense'"));
}

TEST_F(Runner, IgnoresWhiteSpaceAndCaseAsAJudgeDoes) {
  EXPECT_THAT(Briefly(R"(saintly | sed 's/$/ \r/')"), Passes());
  EXPECT_THAT(Briefly(R"sh(printf %s "$(saintly)")sh"), Passes());
  EXPECT_THAT(Briefly(R"(saintly | tr 'A-Z \n' 'a-z\n ')"), Passes());
}

TEST_F(Runner, RejectsWhatOnlyOurOwnReaderForgives) {
  EXPECT_THAT(Briefly(R"(printf '\xEF\xBB\xBF'; saintly)"), Reports(1, "Wrong answer"));
  EXPECT_THAT(Briefly("printf 0; saintly"), Reports(1, "Wrong answer"));
  EXPECT_THAT(Briefly("printf +; saintly"), Reports(1, "Wrong answer"));
  EXPECT_THAT(Briefly("saintly; echo done"), Reports(1, "found 'done'"));
}

TEST_F(Runner, ShowsStrangeBytesEscaped) {
  const std::string script = R"(printf '\xFF\x1B[2J\n')";
  const Result result = Briefly(script);
  EXPECT_THAT(result, Reports(1, R"(\xff\x1b[2J)"));
  EXPECT_EQ(result.out.find_first_of("\xFF\x1B"), std::string::npos);
  EXPECT_EQ(Read("failure-1/output.txt"), "\xFF\x1B[2J\n");
  EXPECT_THAT(Briefly(script, "--json"), Reports(1, R"("output":"\ufffd\u001b[2J\n")"));
}

TEST_F(Runner, ReportsASignalOrAStatusWithTheEndOfStandardError) {
  const Result exited = Briefly("saintly; seq 100000 >&2; exit 3");
  EXPECT_THAT(exited, Reports(1, "exited with status 3"));
  EXPECT_THAT(exited.out, HasSubstr("  99999\n  100000\n"));
  EXPECT_THAT(Briefly("kill -SEGV $$"), Reports(1, "killed by signal 11"));
}

TEST_F(Runner, PassesOnNoIgnoredSignal) {
  EXPECT_THAT(Briefly("kill -PIPE $$; saintly"), Reports(1, "killed by signal 13"));
  EXPECT_THAT(Briefly("kill -XFSZ $$; saintly"), Reports(1, "killed by signal 25"));
}

TEST_F(Runner, UsesNoShellAndPrintsCommandsThatWork) {
  Write("it's a $dir/run", "#!/bin/sh\necho \"$1\"\n");
  const Result result = Bash(R"sh(set -e; chmod +x it*/run
      saintly stress --seconds 0.2 -o "a b" -- it*/run '$HOME; *' > report || true
      eval "$(sed -n 's/ *Reproduce://p' report)" | cmp - "a b/failure-1/output.txt"
      eval "$(sed -n 's/ *Explain://p' report)"
      eval "$(sed -n 's/ *Replay://p' report)")sh");
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(Read("a b/failure-1/output.txt"), "$HOME; *\n");
  EXPECT_THAT(Read("a b/failure-1/game.html"), HasSubstr("<html"));
}

TEST_F(Runner, LeavesNothingWhenItIsInterrupted) {
  Write("program.sh", kFamily);
  for (const auto& [name, status] : {std::pair("INT", "130\n"), {"TERM", "143\n"}}) {
    const Result result = Bash(std::string(R"(: > pids
        saintly stress --time-limit 100 -- bash program.sh & stress=$!
        until [[ -s pids ]]; do sleep 0.02; done
        kill -)") + name + " $stress; wait $stress; echo $?; ls tmp");
    EXPECT_EQ(result.out, status);
    EXPECT_THAT(result.err, Not(HasSubstr("saintly:")));
    EXPECT_EQ(Survivors(), "");
  }
}

TEST_F(Runner, TidiesUpSoonAfterItIsKilledOutright) {
  Write("program.sh", kFamily);
  Bash(R"sh(saintly stress --jobs 1 --time-limit 100 -- bash program.sh & stress=$!
      until [[ -s pids ]]; do sleep 0.02; done
      kill -KILL $stress
      for _ in {1..3000}; do [[ -z $(ls tmp) ]] && break; sleep 0.02; done)sh");
  EXPECT_EQ(Survivors(), "");
}

TEST_F(Runner, SaysWhenASlowProgramLeftBoardsUntried) {
  const Result result = Briefly("sleep 0.3; saintly", "--jobs 1");
  EXPECT_THAT(result, Reports(0, "1 of 4 samples"));
  EXPECT_THAT(result.out, HasSubstr("Raise --seconds"));
}

TEST_F(Runner, NeverOverwritesAndReportsEvenIfItCannotSave) {
  Write("failure-1/board.txt", "mine");
  Write("failure-2", "mine too");
  EXPECT_THAT(Briefly("echo nonsense"), Reports(1, "Saved in failure-3"));
  EXPECT_EQ(Read("failure-1/board.txt"), "mine");
  EXPECT_EQ(Read("failure-3/expected.txt"), Bash("saintly failure-3/board.txt").out);
  const Result unsaved = Briefly("echo nonsense", "-o failure-2");
  EXPECT_THAT(unsaved, Refuses("cannot create 'failure-2/failure-1'"));
  EXPECT_THAT(unsaved.out, HasSubstr("Wrong answer"));
}

TEST_F(Runner, RefusesWhatItCannotRun) {
  Write("text", "echo 0\n");
  EXPECT_THAT(Stress(""), Refuses("give a source file"));
  EXPECT_THAT(Stress("text"), Refuses("-- before a program"));
  EXPECT_THAT(Stress("-- ./missing"), Refuses("cannot run './missing': No such file"));
  EXPECT_THAT(Stress("-- ./text"), Refuses("cannot run './text': Permission denied"));
  Bash("chmod +x text");
  EXPECT_THAT(Stress("-- ./text"), Refuses("Exec format error"));
  EXPECT_THAT(Stress("-- text"), Refuses("for the one in this folder, say ./text"));
  EXPECT_THAT(Stress("missing.cpp"), Refuses("cannot open 'missing.cpp'"));
  EXPECT_THAT(Bash("touch a.cpp; CXX=no-such-c++ saintly stress a.cpp"),
              Refuses("cannot find 'no-such-c++'"));
}

}  // namespace
}  // namespace saintly::test
