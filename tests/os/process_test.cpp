// What contestants' programs do to a test runner, on every system. tests/windows runs this too.

#include <future>

#include "tests/os/puppet.hpp"

namespace saintly::os {
namespace {

TEST_F(Puppet, GetsItsInputAndGivesItsOutputAndStatus) {
  Request request = Doing({"copy", "-", "log", "oops", "exit", "3"});
  for (const std::string input : {"a long first input\r\n\x1a\xff", "short", ""}) {
    request.input = input;
    const os::Run run = Execute(request);
    EXPECT_EQ(run.ending, Ending::kExited);
    EXPECT_EQ(run.code, 3);
    EXPECT_EQ(run.output, input);
    EXPECT_EQ(run.errors, "oops");
  }
}

TEST_F(Puppet, GetsEachArgumentAsItIs) {
  CommandLine words;
  std::string expected;
  for (const std::string word :
       {"", "a b", "\"", R"(a\"b\\)", R"(my dir\)", "$HOME; %PATH% & 'x'", "输入 🪙"}) {
    words.insert(words.end(), {"print", word});
    expected += '[' + word + ']';
  }
  EXPECT_EQ(Do(words).output, expected);
}

TEST_F(Puppet, RunsInItsFolderWithItsVariablesForOneRunOnly) {
  MakeNewFolder("空 folder");
  const std::string copy = "./my 程序" + std::string(SystemConventions().executable_suffix);
  std::filesystem::copy(Program(), copy);
  Request request = Doing({"create", "out.txt", "variable", "GREETING"});
  request.command[0] = FindProgram("./my 程序").value_or("");
  request.folder = "空 folder";
  request.environment = {{"GREETING", "你好 a=b"}};
  EXPECT_EQ(Execute(request).output, "你好 a=b");
  EXPECT_EQ(List("空 folder"), "out.txt ");
  EXPECT_EQ(Do({"create", "here", "variable", "GREETING"}).output, "");
  EXPECT_EQ(ReadFile("here"), "made");
}

TEST_F(Puppet, MayPrintMoreThanAPipeHoldsAndReadNothing) {
  Request request = Doing({"log", "first", "log-kb", "3000", "print-kb", "3000", "log", "last"});
  const std::string input(kMegabyte, 'i');
  request.input = input;
  const os::Run run = Execute(request);
  EXPECT_TRUE(run.Succeeded());
  EXPECT_EQ(run.output.size(), 3000 * 1024);
  EXPECT_EQ(run.error_size, 3000 * 1024 + 9);
  EXPECT_TRUE(run.errors == "first" + std::string(64 * 1024 - 5, 'e') + '\n' +
                                std::string(256 * 1024 - 4, 'e') + "last");
}

TEST_F(Puppet, MayHaveItsErrorsAmongItsOutput) {
  Request request = Doing({"print", "a", "log", "b", "print", "c"});
  request.merge_errors = true;
  EXPECT_EQ(Execute(request).output, "[a]b[c]");
}

TEST_F(Puppet, MayPrintUpToTheLimitAndNoMore) {
  EXPECT_TRUE(Do({"print-kb", "8192"}).Succeeded());
  EXPECT_EQ(Do({"print-kb", "8193", "spin", ""}).ending, Ending::kOutputLimit);
  EXPECT_EQ(Do({"log-kb", "65537", "spin", ""}).ending, Ending::kOutputLimit);
}

TEST_F(Puppet, IsStoppedAtTheCpuLimit) {
  Request request = Doing({"spin", ""});
  request.limits = {.cpu = Seconds(0.3), .clock = Seconds(20)};
  const os::Run run = Execute(request);
  EXPECT_EQ(run.ending, Ending::kCpuLimit);
  EXPECT_GT(run.usage.cpu, request.limits.cpu);
}

TEST_F(Puppet, MaySleepPastTheCpuLimitButNotPastTheClock) {
  Request request = Doing({"sleep-ms", "700"});
  request.limits = {.cpu = Seconds(0.5), .clock = Seconds(100)};
  const os::Run run = Execute(request);
  EXPECT_TRUE(run.Succeeded());
  EXPECT_GT(run.usage.clock, request.limits.cpu);

  request = Doing({"sleep-ms", "200000"});
  request.limits.clock = Seconds(0.2);
  EXPECT_EQ(Execute(request).ending, Ending::kClockLimit);
}

TEST_F(Puppet, IsStoppedAtTheMemoryLimitWithItsChildren) {
  Request request = Doing({"fill-mb", "60", "child", "fill-mb 60 sleep-ms 200000"});
  request.limits.memory = 110 * kMegabyte;
  const os::Run run = Execute(request);
  EXPECT_EQ(run.ending, Ending::kMemoryLimit);
  EXPECT_GT(run.usage.memory, 110 * kMegabyte);
}

TEST_F(Puppet, CrashesByName) {
  const os::Run run = Do({"log", "before", "poke", "8"});
  EXPECT_EQ(run.ending, Ending::kCrashed);
  EXPECT_TRUE(run.crash == "SIGSEGV" || run.crash == "STATUS_ACCESS_VIOLATION");
  EXPECT_TRUE(run.errors.starts_with("before"));
  EXPECT_EQ(Do({"exit", "-1"}).ending, Ending::kExited);
}

TEST_F(Puppet, LeavesNoChildWhenItExits) {
  EXPECT_TRUE(Do({"background", "beat pulse", "await", "pulse", "exit", "0"}).Succeeded());
  EXPECT_FALSE(HasPulse());
}

TEST_F(Puppet, LeavesNoChildWhenItIsCancelled) {
  Request request = Doing({"child", "beat pulse"});
  request.wanted = [] { return !std::filesystem::exists("pulse") || !HasPulse(); };
  EXPECT_EQ(Execute(request).ending, Ending::kCancelled);
  EXPECT_FALSE(HasPulse());
  EXPECT_TRUE(Do({}).Succeeded());
}

TEST_F(Puppet, RunsBesideAnother) {
  std::future<os::Run> other = std::async(std::launch::async, [&] {
    return runners_->Execute(1, Doing({"create", "a", "await", "b", "print", "1"}));
  });
  EXPECT_EQ(Do({"await", "a", "create", "b", "print", "0"}).output, "[0]");
  EXPECT_EQ(other.get().output, "[1]");
}

TEST_F(Puppet, HasItsTemporaryFilesRemoved) {
  const Path scratch = runners_->Scratch();
  EXPECT_EQ(Do({"variable", "TMPDIR", "create", (scratch / "left").string()}).output,
            scratch.string());
  runners_.reset();
  EXPECT_FALSE(std::filesystem::exists(scratch));
}

TEST_F(Puppet, ThatIsMissingIsAnErrorAndNoVerdict) {
  EXPECT_EQ(Complaint([&] { Execute({.command = {"./missing"}, .limits = Doing({}).limits}); }),
            "cannot run './missing': No such file or directory");
  EXPECT_EQ(FindProgram("no-such-program"), std::nullopt);
}

}  // namespace
}  // namespace saintly::os
