// What contestants' programs do to a test runner. `saintly` itself is the right solution here.

#include "tests/stress/stress_shell.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class BlackBoxes : public StressShell {
 protected:
  // The samples and two full-size boards are always tried, however short the time.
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

TEST_F(BlackBoxes, EndsAProgramAndItsChildrenAtTheTimeLimit) {
  EXPECT_THAT(Briefly(kFamily, "--time-limit 0.2"), Reports(1, "Time limit exceeded"));
  EXPECT_EQ(Survivors(), "");
}

TEST_F(BlackBoxes, ShrinksAHang) {
  Write("program.sh",
        "board=$(cat); [[ $board == *F* ]] && while :; do :; done; saintly <<< $board");
  const Result result =
      Stress("--time-limit 0.3 --seconds 250 --max-rows 9 --json -- bash program.sh");
  EXPECT_THAT(result, Reports(1, R"({"verdict":"time_limit","board":"1 1\nF\n")"));
}

TEST_F(BlackBoxes, StopsEndlessOutput) {
  EXPECT_THAT(Briefly("yes", "--time-limit 100"), Reports(1, "more than 8 MB on standard output"));
  EXPECT_THAT(Briefly("yes >&2", "--time-limit 100"), Reports(1, "64 MB on standard error"));
}

TEST_F(BlackBoxes, JudgesAProgramThatReadsNothing) {
  EXPECT_THAT(Bash("saintly generate uniform > big.txt;"
                   "saintly stress --seconds 0.2 --board big.txt -- echo nonsense"),
              Reports(1, "found 'nonsense'"));
}

TEST_F(BlackBoxes, IgnoresWhiteSpaceAndCaseAsAJudgeDoes) {
  EXPECT_THAT(Briefly(R"(saintly | sed 's/$/ \r/')"), PassesTheRequiredBoards());
  EXPECT_THAT(Briefly(R"sh(printf %s "$(saintly)")sh"), PassesTheRequiredBoards());
  EXPECT_THAT(Briefly(R"(saintly | tr 'A-Z \n' 'a-z\n ')"), PassesTheRequiredBoards());
}

TEST_F(BlackBoxes, RejectsWhatOnlyOurOwnReaderForgives) {
  EXPECT_THAT(Briefly(R"(printf '\xEF\xBB\xBF'; saintly)"), Reports(1, "Wrong answer"));
  EXPECT_THAT(Briefly("printf 0; saintly"), Reports(1, "Wrong answer"));
  EXPECT_THAT(Briefly("printf +; saintly"), Reports(1, "Wrong answer"));
  EXPECT_THAT(Briefly("saintly; echo done"), Reports(1, "found 'done'"));
}

TEST_F(BlackBoxes, ShowsStrangeBytesEscaped) {
  const std::string script = R"(printf '\xFF\x1B[2J\n')";
  const Result result = Briefly(script);
  EXPECT_THAT(result, Reports(1, R"(\xff\x1b[2J)"));
  EXPECT_EQ(result.out.find_first_of("\xFF\x1B"), std::string::npos);
  EXPECT_EQ(Read("failure-1/output.txt"), "\xFF\x1B[2J\n");
  EXPECT_THAT(Briefly(script, "--json"), Reports(1, R"("output":"\ufffd\u001b[2J\n")"));
}

TEST_F(BlackBoxes, ReportsASignalOrAStatusWithTheEndOfStandardError) {
  const Result exited = Briefly("saintly; seq 100000 >&2; exit 3");
  EXPECT_THAT(exited, Reports(1, "exited with status 3"));
  EXPECT_THAT(exited.out, HasSubstr("  99999\n  100000\n"));
  EXPECT_THAT(Briefly("kill -SEGV $$"), Reports(1, "killed by signal 11"));
}

TEST_F(BlackBoxes, UsesNoShellAndPrintsCommandsThatWork) {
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

TEST_F(BlackBoxes, AFailuresFolderStandsForItsFilesAndIsNotCopied) {
  const std::string script = "echo thinking$SAINTLY_TRACE >&2; echo 1 A 1 1";
  const Result first = Briefly(script);
  EXPECT_THAT(first, Reports(1, "output.txt and stderr.txt"));
  EXPECT_THAT(first.out, HasSubstr("\n  try B 1 3 "));
  EXPECT_EQ(Read("failure-1/stderr.txt"), "thinking1\n");
  EXPECT_THAT(Bash("saintly explain failure-1"), Reports(0, "Round 1"));
  EXPECT_THAT(Bash("saintly replay failure-1"), Reports(0, "Wrote failure-1/game.html"));
  EXPECT_THAT(Bash("saintly check failure-1"), Reports(1, "Wrong: round 1"));
  EXPECT_THAT(Briefly(script, "--board failure-1/board.txt"), Reports(1, "Saved in failure-1:"));
  EXPECT_THAT(Briefly("echo 1 A 1 2", "--board failure-1"), Reports(1, "Saved in failure-2:"));
}

TEST_F(BlackBoxes, ShowsTheTopOfATallBoard) {
  Bash("(echo 40 1; yes A | head -n 39; echo F) > tall.in");
  const std::string script = R"(board=$(cat); [[ $board == 40*F ]] || saintly <<< $board)";
  EXPECT_THAT(Briefly(script, "--board tall.in").out,
              testing::ContainsRegex("\n  \\.\\.\\.\n(  A\n)+  F\n"));
}

TEST_F(BlackBoxes, SuggestsCommandsInTheReadersLanguage) {
  EXPECT_THAT(Briefly("echo 0", "--lang zh"), Reports(1, "game.html --lang zh\n"));
  EXPECT_THAT(Briefly("echo 0", "--lang zh --json").out, Not(HasSubstr("--lang")));
}

TEST_F(BlackBoxes, LeavesNothingWhenItIsInterrupted) {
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

TEST_F(BlackBoxes, NeverOverwritesAndReportsEvenIfItCannotSave) {
  Write("failure-1/board.txt", "mine");
  Write("failure-2", "mine too");
  EXPECT_THAT(Briefly("echo nonsense"), Reports(1, "Saved in failure-3"));
  EXPECT_EQ(Read("failure-1/board.txt"), "mine");
  EXPECT_EQ(Read("failure-3/expected.txt"), Bash("saintly failure-3/board.txt").out);
  const Result unsaved = Briefly("rm -r gone; touch gone; echo nonsense", "--jobs 1 -o gone");
  EXPECT_THAT(unsaved, Refuses("cannot create 'gone/failure-1'"));
  EXPECT_THAT(unsaved.out, HasSubstr("Wrong answer"));
}

TEST_F(BlackBoxes, RefusesAnOutputFolderBeforeTheWork) {
  Write("file", "");
  EXPECT_THAT(Briefly("touch ran", "-o file/below"),
              Refuses("cannot create 'file/below/failure-1'"));
  EXPECT_THAT(Briefly("saintly", "-o new/folder"), PassesTheRequiredBoards());
  EXPECT_EQ(Bash("ls -A").out, "file\nprogram.sh\ntmp\n");
}

TEST_F(BlackBoxes, LimitsCpuTimeAndTheClockMoreLoosely) {
  const std::string options = "--time-limit 0.5 --max-rows 2 --max-stacks 2";
  EXPECT_THAT(Briefly("sleep 0.6; saintly", options), PassesTheRequiredBoards());
  EXPECT_THAT(Briefly("while :; do :; done", options), Reports(1, "after 0.5 s of CPU time"));
  EXPECT_THAT(Briefly("sleep 200", options), Reports(1, "after 2 s by the clock"));
}

TEST_F(BlackBoxes, TriesTheSamplesAndTwoLongGamesHoweverShortTheTime) {
  Write("program.sh", "sleep 0.02; saintly");
  const Result text = Stress("--seconds 0.01 -- bash program.sh");
  EXPECT_THAT(text, Reports(0, ": 4 samples, 0 of "));
  EXPECT_THAT(text.out, testing::StartsWith("The search was cut short"));
  EXPECT_THAT(text.out, HasSubstr(" 2 of 18 full-size boards"));
  EXPECT_THAT(text.out, HasSubstr("It skipped 3000 small boards."));
  EXPECT_THAT(text.out, testing::ContainsRegex("It skipped 16 full-size boards: [^.]*uniform"));
  EXPECT_THAT(text.out, Not(HasSubstr("Accepted")));
  const Result json = Stress("--seconds 0.01 --json -- bash program.sh");
  EXPECT_THAT(json, Reports(0, R"("search_complete":false)"));
  EXPECT_EQ(Gist(json), "accepted");
}

// It spins for over half of the limit on one board, and fails on one that only the package has.
TEST_F(BlackBoxes, TriesThePackagesTestsOnAProgramNearTheLimit) {
  const std::string size = " --max-rows 9 --max-stacks 4 ";
  Bash("saintly package -o tests --format oj" + size + "; cp tests/*winding-group.in trap.in");
  Write("slow.in", "1 1\nF\n");
  Write("program.sh", R"sh(board=$(cat); [[ $board == "$(<trap.in)" ]] && exit 1
      [[ $board == "$(<slow.in)" ]] && mkdir once &&
      until read -ra stat < /proc/$$/stat; ((stat[13] + stat[14] > 110)); do :; done
      saintly <<< $board)sh");
  const std::string options = size + "--seconds 0.01 --time-limit 2 ";
  EXPECT_THAT(Stress(options + "-- bash program.sh"), PassesTheRequiredBoards());
  const Result near = Stress(options + "--board slow.in -- bash program.sh");
  EXPECT_THAT(near, Reports(1, "Runtime error"));
  EXPECT_THAT(near.out, testing::ContainsRegex("tests[ \n]of[ \n]the[ \n]package"));
}

TEST_F(BlackBoxes, SaysWhatCheckFindsWhenThereIsNoTimeToDiagnose) {
  Write("open.in", "1 4 FFXX");
  const Result result = Briefly("sleep 0.5; saintly --reading x-keeps-500", "--board open.in");
  EXPECT_THAT(result, Reports(1, "no time to try every misreading"));
  EXPECT_THAT(result.out, HasSubstr("as the misreading x-keeps-500 would"));
}

TEST_F(BlackBoxes, NamesTheSlowestBoard) {
  Bash("saintly generate small --rows 7 --stacks 19 > slow.in");
  const std::string script = R"(board=$(cat); [[ $board == '7 19'* ]] &&
      while ((${#t} == 0)); do read -ra stat < /proc/$$/stat; ((stat[13] + stat[14] > 50)) && t=1; done
      saintly <<< $board)";
  EXPECT_THAT(Briefly(script, "--max-rows 7 --board slow.in"), Reports(0, "(7x19, slow.in)"));
}

TEST_F(BlackBoxes, TakesSeveralBoardsAndFolders) {
  Write("tests/secret/10.in", "1 2 FF");
  Write("tests/secret/9.in", "1 2 DD");
  Write("tests/invalid_input/1.in", "nonsense");
  Write("one.txt", "1 2 BB");
  Write("program.sh",
        "tail -1 >> seen; [[ $(tail -1 seen) == FF ]] || saintly <<< \"1 2 $(tail -1 seen)\"");
  EXPECT_THAT(Stress("--jobs 1 --max-rows 1 --max-stacks 2 --seconds 250 --board one.txt --board "
                     "tests -- bash program.sh"),
              Reports(1, "on a 1x2 board (tests/secret/10.in)"));
  EXPECT_THAT(Read("seen"), testing::StartsWith("BB\nDD\nFF\n"));
}

TEST_F(BlackBoxes, RefusesBoardsThatNoSolutionCouldRead) {
  Write("uneven.txt", "2 stacks\n1: AB\n2: C\n");
  Write("empty/notes.txt", "");
  EXPECT_THAT(Briefly("saintly", "--board uneven.txt"),
              Refuses("'uneven.txt' has uneven or empty"));
  EXPECT_THAT(Briefly("saintly", "--board empty"), Refuses("found no test in 'empty'"));
}

TEST_F(BlackBoxes, SaysWhenABoardIsOutsideTheLimits) {
  Write("wide.txt", "1 22 " + std::string(22, 'B'));
  Write("program.sh", "read -r n m; ((m > 20)) && exit 1; exec saintly <(echo $n $m; cat)");
  EXPECT_EQ(Gist(Stress("--json --board wide.txt -- bash program.sh")),
            "runtime_error outside_limits");
}

TEST_F(BlackBoxes, KeepsToTheChosenSize) {
  Write("program.sh", R"(board=$(cat); read -r n m <<< $board; specials=${board//[^XY]}
      ((n > 4 || m > 3 || ${#specials} > 1)) || saintly <<< $board)");
  EXPECT_THAT(Stress("--seconds 1 --max-rows 4 --max-stacks 3 --max-specials 1 -- bash program.sh"),
              PassesTheRequiredBoards());
}

TEST_F(BlackBoxes, DoesNotRuleOutMisreadingsThatItHasNotTried) {
  Bash("saintly generate high-score --rows 100 > big.txt");
  Write("program.sh", "saintly | sed 's/ 39..$/ 1/'");
  const Result result = Stress("--board big.txt --seconds 0.01 -- bash program.sh");
  EXPECT_THAT(result, Reports(1, "too large to try every misreading"));
  EXPECT_THAT(result.out, Not(HasSubstr("No known misreading")));
}

TEST_F(BlackBoxes, SaysWhenTheSystemKeepsTheStackSmall) {
  EXPECT_EQ(Gist(Bash("ulimit -s 8192; saintly stress --json --seconds 0.01 -- saintly")),
            "accepted stack_limit");
}

TEST_F(BlackBoxes, CutsNoCharacterInTwo) {
  std::string long_line = "x";
  for (int i = 0; i < 200; ++i) long_line += "\xE5\xAF\xB9";
  const Result result = Briefly("echo " + long_line + "; echo " + long_line + "x >&2; exit 1");
  EXPECT_THAT(result, Reports(1, "\xE5\xAF\xB9..."));
  EXPECT_THAT(result.out, Not(HasSubstr("\\x")));
}

TEST_F(BlackBoxes, RefusesWhatItCannotRun) {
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
