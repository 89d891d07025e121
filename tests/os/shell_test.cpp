#include "os/shell.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "os/system.hpp"
#include "tests/support/shell.hpp"

namespace saintly::os {
namespace {

constexpr ShellKind kPowerShell = ShellKind::kPowerShell;

TEST(ShellQuote, BashReadsBackTheSameWord) {
  const test::Shell shell;
  for (const std::string word : {"", "a b", "it's", "$(x) `y` \\ \"", "~", "输入", "\\'\n\377a"}) {
    EXPECT_EQ(shell.Run(ShellCommand({"printf", "[%s]", word})).out, '[' + word + ']');
  }
  EXPECT_EQ(ShellQuote("data/1.in"), "data/1.in");
  EXPECT_EQ(ShellQuote("\x1B"), "$'\\x1b'");
}

TEST(ShellQuote, PowerShellExpandsNothing) {
  for (const auto& [word, quoted] : {std::pair(R"(C:\data\1.in)", R"(C:\data\1.in)"),
                                     {"--round", "--round"},
                                     {"--", "'--'"},
                                     {"-a.b", "'-a.b'"},
                                     {"a,b", "'a,b'"},
                                     {"@a", "'@a'"},
                                     {"$x `y`", "'$x `y`'"},
                                     {"it's ‘输入’", "'it''s ‘‘输入’’'"},
                                     {"a\x1B$", R"-("a$([char]27)$([char]36)")-"}}) {
    EXPECT_EQ(ShellQuote(word, kPowerShell), quoted);
  }
}

TEST(ShellCommand, ReadsAFileInEitherShell) {
  const test::Shell shell;
  shell.Write("my board", "ab");
  const std::string line =
      ShellCommand({"tr", "a", "'"}, "my board") + " && " + ShellCommand({"echo", "!"});
  EXPECT_EQ(shell.Run(line).out, "'b!\n");
  EXPECT_EQ(ShellCommand({"./my a.exe", "1"}, "[1].in", kPowerShell),
            "Get-Content -LiteralPath '[1].in' | & './my a.exe' 1");
}

TEST(SplitWords, AgreesWithBash) {
  const test::Shell shell;
  for (const std::string line :
       {R"(g++ -I"my dir")", R"(  a\ b   'c\'"d\"\e\\" '' )", "a\t\"'\""}) {
    std::string words;
    for (const std::string& word : SplitWords(line).value_or(CommandLine())) {
      words += '[' + word + ']';
    }
    EXPECT_EQ(words, shell.Run("printf '[%s]' " + line).out);
  }
}

TEST(SplitWords, ExpandsNothingAndKeepsWindowsPaths) {
  EXPECT_EQ(SplitWords("$(rm) *;"), CommandLine({"$(rm)", "*;"}));
  EXPECT_EQ(SplitWords(R"("C:\my gcc\g++" -IC:\a\)", kPowerShell),
            CommandLine({R"(C:\my gcc\g++)", R"(-IC:\a\)"}));
}

TEST(CommandInVariable, TakesAPathWithSpacesAndRefusesAnOpenQuote) {
  const test::Shell shell;
  shell.Run("touch 'my g++'; chmod +x my*");
  setenv("SAINTLY_TEST_CXX", shell.Path("my g++").c_str(), 1);
  EXPECT_EQ(CommandInVariable("SAINTLY_TEST_CXX"), CommandLine{shell.Path("my g++")});
  setenv("SAINTLY_TEST_CXX", "g++ -I'a", 1);
  EXPECT_THROW(CommandInVariable("SAINTLY_TEST_CXX"), std::runtime_error);
  unsetenv("SAINTLY_TEST_CXX");
  EXPECT_EQ(CommandInVariable("SAINTLY_TEST_CXX"), CommandLine());
}

TEST(LocaleDeathTest, IsTheFirstVariableThatIsNotEmpty) {
  const auto tell = [] {
    for (const char* const name : {"LANG", "LC_MESSAGES", "LC_ALL"}) setenv(name, "", 1);
    for (const char* const name : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
      setenv(name, name, 1);
      std::fputs((Locale() + ' ').c_str(), stderr);
    }
    std::_Exit(0);
  };
  EXPECT_EXIT(tell(), testing::ExitedWithCode(0), "LANG LC_MESSAGES LC_ALL");
}

}  // namespace
}  // namespace saintly::os
