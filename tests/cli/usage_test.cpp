#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "saintly/version.hpp"
#include "tests/support/shell.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Usage, SolveIsTheDefaultAndReadsAFileOrStandardInput) {
  const Shell shell;
  const std::string board = ReadFile(SourcePath("data/samples/1.in"));
  for (const char* name : {"board", "-board", "check"}) shell.Write(name, board);
  for (const char* command :
       {"saintly <board", "saintly - <board", "cat board | saintly solve", "saintly board",
        "saintly solve board", "saintly -- -board", "saintly solve check",
        "saintly --engine reference board", "saintly board --engine=fast"}) {
    const Result result = shell.Run(command);
    EXPECT_EQ(result.status, 0) << command;
    EXPECT_EQ(result.out, "3\nA 1 12\nD 2 7\nF 2 2\n") << command;
    EXPECT_EQ(result.err, "") << command;
  }
}

TEST(Usage, OptionsMayComeBeforeTheSubcommand) {
  const Shell shell;
  shell.Run("cp \"$SOURCE\"/data/samples/1.* .");
  EXPECT_THAT(shell.Run("saintly --json check 1.in 1.ans").out,
              StartsWith(R"({"verdict":"correct")"));
  EXPECT_THAT(shell.Run("saintly --round 2 explain 1.in").out, StartsWith("Round 2"));
  EXPECT_THAT(shell.Run("saintly -o check replay 1.in").out, StartsWith("Wrote check"));
  EXPECT_THAT(shell.Run("saintly 1.in check").err, HasSubstr("one argument too many"));
}

TEST(Usage, VersionNamesTheEnginesPath) {
  const Result result = Shell().Run("saintly --version");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, Format("saintly {} ({})\n", Version(), EnginePath()));
}

TEST(Usage, EverySubcommandHasHelpWithItsParametersAndExamples) {
  const Shell shell;
  const Result overview = shell.Run("saintly -h");
  EXPECT_EQ(overview.status, 0);
  for (const auto& [name, describe] : cli::kSubcommands) {
    EXPECT_THAT(overview.out, HasSubstr(Format("\n  {} ", name)));
    const Result help = shell.Run(Format("saintly {} --help", name));
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, StartsWith("Usage: saintly "));
    EXPECT_THAT(help.out, HasSubstr("\nExamples:\n  "));
    for (const cli::Parameter& parameter : describe().parameters) {
      EXPECT_THAT(help.out, HasSubstr(Format(" {} ", parameter.name)));
    }
  }
}

TEST(Usage, HelpFitsATerminalExceptForWholeCommands) {
  std::string commands = "for lang in en zh; do saintly --lang $lang --help";
  for (const auto& [name, describe] : cli::kSubcommands) {
    commands += Format("; saintly --lang $lang {} --help", name);
  }
  const std::string help = Shell().Run(commands + "; done").out;
  EXPECT_THAT(help, testing::AllOf(HasSubstr("Examples:"), HasSubstr("示例")));
  for (const std::string& line : words::SplitLines(help)) {
    EXPECT_TRUE(words::ScreenWidth(line) <= 80 || line.find("saintly ") != std::string::npos)
        << line;
  }
}

TEST(Usage, AMistakePointsToTheRightHelp) {
  const Shell shell;
  Result result = shell.Run("saintly slove");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.err,
            "saintly: 'slove' is neither a subcommand nor a file\nTry 'saintly --help'.\n");
  result = shell.Run("saintly solve --jsn");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, "");
  EXPECT_EQ(result.err, "saintly: there is no option '--jsn'\nTry 'saintly solve --help'.\n");
}

}  // namespace
}  // namespace saintly::test
