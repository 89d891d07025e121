// What only POSIX, or only Linux, has or lets us see.

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "os/terminal.hpp"
#include "tests/os/puppet.hpp"

namespace saintly::os {
namespace {

class PosixPuppet : public Puppet {
 protected:
  static Request Bash(const std::string& script) {
    Request request = Doing({});
    request.command = {FindProgram("bash").value_or(""), "-c", script};
    return request;
  }

  // Runs a program in a process of its own, which the program then sends `signal`.
  [[noreturn]] static void BeSignalled(const std::string& signal) {
    {
      Runners runners(1);
      WriteFile("scratch", runners.Scratch().string());
      runners.Execute(0, Bash("eval $PUPPET beat pulse '&'; eval $PUPPET await pulse; kill -" +
                              signal + " " + std::to_string(getpid()) + "; wait"));
    }
    _exit(0);
  }
};

TEST_F(PosixPuppet, IsStoppedAtTheCpuLimitWhereverItSpins) {
  for (Request request : {Doing({"spin", ""}), Doing({"child", "spin 0"}),
                          Bash("while :; do $(type -P true); done")}) {
    request.limits = {.cpu = Seconds(0.2), .clock = Seconds(200)};
    const os::Run run = Execute(request);
    EXPECT_EQ(run.ending, Ending::kCpuLimit);
    EXPECT_GT(run.usage.cpu, request.limits.cpu);
  }
  EXPECT_LT(Do({}).usage.cpu, Seconds(0.6));  // A run's time is its own.
}

TEST_F(PosixPuppet, HasThePagesThatItSharesCountedOnce) {
  // Each subshell is a fork of one that holds 20 MB or more.
  const std::string fill = "big=$(eval $PUPPET print-kb 20000); ";
  const os::Run alone = Execute(Bash(fill + "sleep 0.3"));
  const os::Run forked = Execute(Bash(fill + "for _ in {1..12}; do (sleep 0.3; :) & done; wait"));
  EXPECT_LT(forked.usage.memory, alone.usage.memory + 100 * kMegabyte);

  CommandLine words = {"fill-mb", "300"};
  for (int i = 0; i < 20; ++i) words.insert(words.end(), {"child", ""});
  Request request = Doing(words);
  request.limits.memory = 512 * kMegabyte;
  const os::Run run = Execute(request);
  EXPECT_TRUE(run.Succeeded());
  EXPECT_GT(run.usage.memory, 300 * kMegabyte);
}

TEST_F(PosixPuppet, HasTheStackThatItIsGiven) {
  if (StackCeiling()) GTEST_SKIP() << "this system limits the stack";
  Request request = Doing({"recurse-kb", "20000"});
  request.limits.stack = 256 * kMegabyte;
  EXPECT_TRUE(Execute(request).Succeeded());
  request.limits.stack = kMegabyte;
  EXPECT_FALSE(Execute(request).Succeeded());
}

TEST_F(PosixPuppet, LeavesNoChildThatLeftItsGroup) {
  EXPECT_TRUE(
      Execute(Bash("set -m; (eval $PUPPET beat pulse &); eval $PUPPET await pulse")).Succeeded());
  EXPECT_FALSE(HasPulse());
}

TEST_F(PosixPuppet, InheritsNoIgnoredSignal) {
  runners_.reset();
  const auto before = std::signal(SIGPIPE, SIG_IGN);
  runners_.emplace(1);
  std::signal(SIGPIPE, before);
  EXPECT_EQ(Execute(Bash("kill -PIPE $$")).crash, "SIGPIPE");
}

TEST_F(PosixPuppet, SaysWhyItCannotRun) {
  const auto run_text = [&] { Execute({.command = {"./text"}, .limits = Doing({}).limits}); };
  WriteFile("text", "echo 0\n");
  EXPECT_EQ(Complaint(run_text), "cannot run './text': Permission denied");
  std::filesystem::permissions("text", std::filesystem::perms::owner_all);
  EXPECT_EQ(Complaint(run_text), "cannot run './text': Exec format error");
}

using PosixPuppetDeathTest = PosixPuppet;

TEST_F(PosixPuppetDeathTest, LeavesNothingWhenWeAreInterrupted) {
  runners_.reset();
  EXPECT_EXIT(BeSignalled("INT"), testing::KilledBySignal(SIGINT), "");
  EXPECT_FALSE(std::filesystem::exists(ReadFile("scratch")));
  EXPECT_FALSE(HasPulse());
}

TEST_F(PosixPuppetDeathTest, LeavesNothingSoonAfterWeAreKilled) {
  runners_.reset();
  EXPECT_EXIT(BeSignalled("KILL"), testing::KilledBySignal(SIGKILL), "");
  while (std::filesystem::exists(ReadFile("scratch"))) usleep(10000);
  EXPECT_FALSE(HasPulse());
}

TEST(StackCeilingDeathTest, IsTheHardLimit) {
  const auto tell = [] {
    const rlimit limit{4 * kMegabyte, 4 * kMegabyte};
    setrlimit(RLIMIT_STACK, &limit);
    _exit(static_cast<int>(StackCeiling().value_or(0) / kMegabyte));
  };
  EXPECT_EXIT(tell(), testing::ExitedWithCode(4), "");
}

TEST(InterruptScopeDeathTest, TurnsCtrlCIntoAFlagForAWhile) {
  const auto interrupt_twice = [] {
    std::signal(SIGINT, SIG_DFL);
    {
      const InterruptScope scope;
      PrintError(scope.Flag() ? "up " : "down ");
      std::raise(SIGINT);
      PrintError(scope.Flag() ? "up" : "down");
    }
    std::raise(SIGINT);
  };
  EXPECT_EXIT(interrupt_twice(), testing::KilledBySignal(SIGINT), "down up");
}

}  // namespace
}  // namespace saintly::os
