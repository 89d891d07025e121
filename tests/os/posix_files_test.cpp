// Links, modes, devices and pipes.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "os/files.hpp"
#include "tests/os/folder.hpp"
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
  EXPECT_THROW(os::WriteFile("/dev/full", "text"), std::system_error);
}

TEST(Trouble, AReaderThatLeavesEarlyGetsNoComplaint) {
  EXPECT_EQ(Trouble("set -o pipefail; saintly generate uniform --rows 50000 | true"), "");
}

TEST(WriteFile, ReplacesAFileThroughALinkAndKeepsItsMode) {
  const Shell shell;
  shell.Run("echo old >file; chmod 606 file; ln -s file link");
  os::WriteFile(shell.Path("link"), "new\n");
  EXPECT_EQ(shell.Run("ls -AF; cat file; ls -l file | cut -c-10").out,
            "file\nlink@\nnew\n-rw----rw-\n");
}

TEST(WriteFile, CreatesWhatADanglingLinkLeadsTo) {
  const Shell shell;
  shell.Run(
      "mkdir a; ln -s a/second first; ln -s file a/second; ln -s no/file lost; ln -s loop loop");
  os::WriteFile(shell.Path("first"), "new\n");
  EXPECT_EQ(shell.Run("ls -F first; cat a/file").out, "first@\nnew\n");
  EXPECT_THROW(os::CheckCanWriteFile(shell.Path("lost")), os::Error);
  EXPECT_THROW(os::CheckCanWriteFile(shell.Path("loop")), os::Error);
}

// A limit on the size of files fails a write as a full disk does.
TEST(WriteFileDeathTest, LeavesTheOldFileWhenTheDiskFills) {
  const Shell shell;
  shell.Run(R"(mkdir closed; seq 900 >long; echo old | tee file linked >closed/file
               ln linked copy; ln long long-copy; chmod -R a+rwX .; chmod 555 closed)");
  const std::string show = "ls -AR; tail -n 999 file linked closed/file long";
  const std::string before = shell.Run(show).out;
  const auto write_too_much = [&] {
    std::filesystem::current_path(shell.Path());
    if (geteuid() == 0 && setuid(65534) != 0) _exit(1);
    const rlimit limit{1000, 1000};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const char* const name : {"file", "linked", "closed/file", "long"}) {
      try {
        os::WriteFile(name, std::string(2000, 'x'));
      } catch (const std::system_error& error) {
        os::PrintError(error.what());
      }
    }
    _exit(0);
  };
  EXPECT_EXIT(write_too_much(), testing::ExitedWithCode(0),
              "^(cannot write '[a-z/]+': File too large){4}$");
  EXPECT_EQ(shell.Run(show + "; chmod 755 closed").out, before);
}

TEST(WriteFile, ChangesAFileUnderAllOfItsNames) {
  const Shell shell;
  shell.Run("echo older >file; ln file copy");
  for (const char* const text : {"new", "longer than the old"}) {
    os::WriteFile(shell.Path("file"), text);
    EXPECT_EQ(shell.Read("copy"), text);
  }
}

TEST(WriteFile, AddsToStandardOutputRatherThanReplacingIt) {
  testing::internal::CaptureStdout();
  os::Print("one ");
  os::WriteFile("/dev/stdout", "two");
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "one two");
}

TEST(WriteFolder, ReplacesAFolderThroughALinkAndKeepsItsMode) {
  const Shell shell;
  shell.Run("mkdir -m 750 folder; touch folder/old; ln -s folder link; ln -s absent dangling");
  for (const char* const name : {"link/", "dangling"}) {
    os::WriteFolder(
        shell.Path(name), [](const os::Path& folder) { os::WriteFile(folder / "new", ""); },
        os::RescueNothing);
  }
  EXPECT_EQ(shell.Run("ls -AF . absent folder | xargs; ls -ld folder | cut -c-10").out,
            ".: absent/ dangling@ folder/ link@ absent: new folder: new\ndrwxr-x---\n");
}

// A mount point cannot be renamed, and nothing can be renamed into it from outside.
TEST(WriteFolder, FillsAFolderFromInsideAndLeavesItInPlace) {
  const Shell shell;
  const std::string before = shell.Run("mkdir -p volume/lost+found; ls -di volume").out;
  os::WriteFolder(
      shell.Path("volume"),
      [&](const os::Path& folder) {
        EXPECT_EQ(shell.Run("ls -A").out, "volume\n");
        os::WriteFile(folder / "new", "");
      },
      os::RescueNothing);
  EXPECT_EQ(shell.Run("ls -di volume; ls -A volume").out, before + "lost+found\nnew\n");
}

TEST(WriteFileDeathTest, NeedsTheRightsThatAPlainWriteNeeds) {
  const Shell shell;
  shell.Run("touch open closed; chmod 666 open; chmod 444 closed; chmod 555 .");
  const auto write_as_a_user = [&] {
    std::filesystem::current_path(shell.Path());
    if (geteuid() == 0 && setuid(65534) != 0) _exit(1);
    for (const char* const name : {"open", "closed", "new"}) {
      try {
        os::CheckCanWriteFile(name);
        os::WriteFile(name, "text");
      } catch (const os::Error& error) {
        os::PrintError(error.what());
      }
    }
    _exit(0);
  };
  EXPECT_EXIT(write_as_a_user(), testing::ExitedWithCode(0),
              "^cannot write 'closed': Permission deniedcannot write 'new': Permission denied$");
  EXPECT_EQ(shell.Run("chmod 755 .; cat open").out, "text");
}

TEST(InputFileDeathTest, NeverStandsInForAClosedStandardInput) {
  const Shell shell;
  shell.Write("file", "text");
  const auto read_both = [&] {
    close(STDIN_FILENO);
    const os::InputFile first(shell.Path("file"));
    try {
      os::PrintError(os::ReadFile("-"));
    } catch (const os::Error& error) {
      os::PrintError(error.what());
    }
    _exit(0);
  };
  EXPECT_EXIT(read_both(), testing::ExitedWithCode(0), "cannot read '<stdin>': Bad file");
}

TEST(StandardInputDeathTest, IsTheFileThatItComesFromButCannotBeNamedAgain) {
  const Shell shell;
  shell.Write("file", "text");
  const auto ask = [&] {
    dup2(open(shell.Path("file").c_str(), O_RDONLY), STDIN_FILENO);
    const bool right = os::IsSameFile(shell.Path("file"), "-") && !os::CanReadAgain("/dev/stdin") &&
                       !os::CanReadAgain("/dev/fd/0");
    _exit(right ? 0 : 1);
  };
  EXPECT_EXIT(ask(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace saintly::test
