#include <gtest/gtest.h>

#include "os/shell.hpp"
#include "tests/support/shell.hpp"

namespace saintly::test {
namespace {

Result CheckPage(const std::string& page) {
  const Shell shell;
  shell.Write("page.md", page);
  return shell.Run(os::ShellQuote(BuildPath("tests/docs/check_page").string()) + " page.md");
}

bool Passes(const std::string& block) {
  return CheckPage("```console\n" + block + "```\n").status == 0;
}

TEST(CheckPage, ReportsOtherOutputWithItsLine) {
  const Result result = CheckPage("# Title\n```console\n$ echo one\ntwo\n```\n");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.out,
            "page.md:3: $ echo one\n--- the page shows\ntwo\n--- the command prints\none\n\n");
}

TEST(CheckPage, CommandsShareAFolderAndTheLastStatus) {
  EXPECT_TRUE(
      Passes("$ echo one \\\n  two >file; exit 3\n$ echo $?\n3\n$ cat file >&2\none two\n"));
}

TEST(CheckPage, WildcardsMatchTextOrWholeLines) {
  EXPECT_TRUE(Passes("$ seq 100 105\n1…0\n…\n105\n…\n"));
  EXPECT_FALSE(Passes("$ seq 100 105\n100…105\n"));
  EXPECT_FALSE(Passes("$ seq 100 105\n…\n104\n"));
}

TEST(CheckPage, RunsOnlyConsoleBlocks) {
  EXPECT_EQ(CheckPage("```sh\n$ echo [one](two)\n```\n").status, 0);
  EXPECT_FALSE(Passes("output of no command\n"));
}

TEST(CheckPage, ACommandMustExitAsThePageSays) {
  EXPECT_TRUE(Passes("$ false  # exits with 1\n"));
  EXPECT_FALSE(Passes("$ false\n"));
  EXPECT_FALSE(Passes("$ true  # exits with 1\n"));
}

TEST(CheckPage, ReportsBrokenLinksAndAnchors) {
  EXPECT_EQ(
      CheckPage(
          "# The `top`, here\n## 题解：一\n[a](page.md#the-top-here) [b](https://example.org) "
          "[c](gone.md) [d](#题解一) [e](#top)")
          .out,
      "page.md:3: the link to gone.md leads nowhere\npage.md:3: the link to #top leads nowhere\n");
}

}  // namespace
}  // namespace saintly::test
