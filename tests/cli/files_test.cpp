#include "os/files.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "os/terminal.hpp"
#include "tests/support/shell.hpp"

namespace saintly::test {
namespace {

using testing::EndsWith;

// The message of a command that must exit with 2 and print no result.
std::string Trouble(const std::string& command) {
  const Shell shell;
  shell.Write("board", "1 2\nBB\n");
  const Result result = shell.Run(command);
  EXPECT_EQ(result.status, 2) << command;
  EXPECT_EQ(result.out, "") << command;
  return result.err;
}

TEST(Trouble, BadInputGetsOneMessageWithItsPlace) {
  EXPECT_EQ(Trouble("echo AB >>board; saintly board"),
            "saintly: board:3:1: found an extra row; expected the end after 1 row of 2 letters\n");
  EXPECT_EQ(Trouble("echo 1 2 BZ | saintly"),
            "saintly: <stdin>:1:6: found 'Z'; expected a coin: A, B, C, D, E, F, X or Y\n");
}

TEST(Trouble, AFailedReadIsNotTheEndOfTheInput) {
  EXPECT_EQ(Trouble("saintly $'a\\e[2J\\xff.in'"),
            "saintly: cannot open 'a\\x1b[2J\\xff.in': No such file or directory\n");
  EXPECT_EQ(Trouble("saintly ."), "saintly: cannot read '.': Is a directory\n");
  EXPECT_EQ(Trouble("saintly <&-"), "saintly: cannot read '<stdin>': Bad file descriptor\n");
}

TEST(Trouble, EndlessInputIsRefused) {
  EXPECT_THAT(Trouble("saintly /dev/zero"), EndsWith("as in a binary file; expected text\n"));
  EXPECT_THAT(Trouble("{ cat board; yes '' 2>&-; } | saintly"),
              EndsWith("found more than 32 MB of text; expected the end of the input\n"));
}

TEST(Trouble, AFullDiskIsReported) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
  for (const std::string arguments : {"board", "--help", "--version"}) {
    EXPECT_EQ(Trouble("saintly >/dev/full " + arguments),
              "saintly: cannot write to '<stdout>': No space left on device\n");
  }
  EXPECT_THROW(WriteFile("/dev/full", "text"), std::system_error);
}

TEST(Trouble, AReaderThatLeavesEarlyGetsNoComplaint) {
  EXPECT_EQ(Trouble("set -o pipefail; saintly generate uniform --rows 50000 | true"), "");
}

TEST(WriteFile, ReplacesAFileThroughALinkAndKeepsItsMode) {
  const Shell shell;
  shell.Run("echo old >file; chmod 700 file; ln -s file link");
  WriteFile(shell.Path("link"), "new\n");
  EXPECT_EQ(shell.Run("ls -AF; cat file").out, "file*\nlink@\nnew\n");
}

TEST(WriteFileDeathTest, LeavesTheOldFileWhenTheDiskFills) {
  const Shell shell;
  shell.Write("file", "old\n");
  const auto write_too_much = [&] {
    const rlimit limit{1000, 1000};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
      WriteFile(shell.Path("file"), std::string(2000, 'x'));
    } catch (const std::system_error& error) {
      PrintError(error.what());
    }
    _exit(0);
  };
  EXPECT_EXIT(write_too_much(), testing::ExitedWithCode(0), "cannot write '.*': File too large");
  EXPECT_EQ(shell.Run("ls -A; cat file").out, "file\nold\n");
}

TEST(WriteFile, AddsToStandardOutputRatherThanReplacingIt) {
  testing::internal::CaptureStdout();
  Print("one ");
  WriteFile("/dev/stdout", "two");
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "one two");
}

TEST(WriteFile, ThreadsMayShareAFolder) {
  const Shell shell;
  const auto write = [&](const char* name) {
    for (int i = 0; i < 100; ++i) WriteFile(shell.Path(name), name);
  };
  std::future<void> other = std::async(std::launch::async, write, "a");
  write("b");
  other.get();
  EXPECT_EQ(shell.Run("ls -A; cat a b").out, "a\nb\nab");
}

TEST(ShellQuote, BashReadsBackTheSameWord) {
  const Shell shell;
  for (const std::string word : {"", "a b", "it's", "$(x) `y` \\ \"", "~", "输入", "\\'\n\377a"}) {
    EXPECT_EQ(shell.Run("printf '[%s]' " + ShellQuote(word)).out, '[' + word + ']');
  }
  EXPECT_EQ(ShellQuote("data/1.in"), "data/1.in");
  EXPECT_EQ(ShellQuote("\x1B"), "$'\\x1b'");
}

}  // namespace
}  // namespace saintly::test
