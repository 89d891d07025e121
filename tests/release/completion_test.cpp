#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "os/terminal.hpp"
#include "tests/support/shell.hpp"
#include "words/say.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;

// What Tab offers for the last of `words`, in a folder with two files.
std::string Offers(std::string_view words) {
  const Shell shell;
  shell.Write("my board.txt", "");
  shell.Write("small.txt", "");
  const Result result =
      shell.Run(Format(R"(
      source {}
      COMP_WORDS=(saintly {})
      COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
      $(complete -p saintly | cut -d ' ' -f 3)
      printf '%s\n' "${{COMPREPLY[@]}}" | sort)",
                       os::ShellQuote(BuildPath("saintly.bash").string()), words));
  EXPECT_EQ(result.err, "");
  return result.out;
}

TEST(Completion, TheFirstWordIsASubcommandAFileOrAnOption) {
  EXPECT_EQ(Offers("s"), "search\nsmall.txt\nsolve\nstress\nsubmission\n");
  EXPECT_EQ(Offers("--v"), "--version\n");
  EXPECT_EQ(Offers("--e"), "--engine\n");
}

TEST(Completion, OffersWhatAParameterTakes) {
  EXPECT_EQ(Offers("--engine ''"), "fast\nreference\n");
  EXPECT_EQ(Offers("solve --engine = r"), "reference\n");
  EXPECT_EQ(Offers("solve --engine ="), "fast\nreference\n");
  EXPECT_EQ(Offers("solve --json m"), "my board.txt\n");
  EXPECT_EQ(Offers("replay small.txt -o s"), "small.txt\n");
  EXPECT_EQ(Offers("generate ava"), "avalanche\n");
  EXPECT_EQ(Offers("generate --seed ''"), "\n");
}

TEST(Completion, WordsAfterTheSeparatorAreNotOurs) {
  EXPECT_EQ(Offers("stress -- program --j"), "\n");
}

TEST(Manual, HasEverySubcommandAndOption) {
  const Result page = Shell().Run("groff -man -ww -rLL=999n -Tascii -P-cbou " +
                                  os::ShellQuote(BuildPath("saintly.1").string()));
  EXPECT_EQ(page.err, "");
  for (const auto& [name, describe] : cli::kSubcommands) {
    const cli::Command command = describe();
    const std::string offers = Offers(Format("{} -", name));
    for (const cli::Parameter& parameter : command.parameters) {
      EXPECT_THAT(page.out, HasSubstr(Sentence(parameter.help, parameter.usual).InEnglish()));
      if (parameter.IsPositional()) continue;
      EXPECT_THAT(offers, HasSubstr(Format("{}\n", parameter.name)));
    }
    for (const cli::Example& example : command.examples) {
      EXPECT_THAT(page.out, HasSubstr(std::string(example.command)));
    }
  }
}

}  // namespace
}  // namespace saintly::test
