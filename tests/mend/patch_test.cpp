#include "mend/patch.hpp"

#include <gmock/gmock.h>

#include "present/wording.hpp"
#include "tests/support/shell.hpp"

namespace saintly::mend {
namespace {

std::string Shown(const Patch& patch) {
  return words::SideBySide({present::DiffLines({patch.LinesToShow(), 0, Sentence("")})});
}

TEST(Patch, AppliesWhateverTheLineEndsAndTheEncoding) {
  const test::Shell shell;
  for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
           {"a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n", "a\nB\nc\nd\ne\nf\ng\nh\nj\ni\n"},
           {"a\r\nb\r\nc\r\n", "a\r\nnew\r\nb\r\nc\r\n"},
           {"a\r\nb\nc\r\n", "a\r\nc\r\n"},
           {"\xEF\xBB\xBFx\ny", "\xEF\xBB\xBFz\ny"},
           {"// \xD6\xD0\xCE\xC4\nx", "// \xD6\xD0\xCE\xC4\nx\ny\n"}}) {
    shell.Write("a b.cpp", before);
    shell.Write("fix.patch", Patch(before, after).Unified("a b.cpp"));
    EXPECT_EQ(shell.Run("patch 'a b.cpp' fix.patch").status, 0) << before;
    EXPECT_EQ(shell.Read("a b.cpp"), after);
  }
}

TEST(Patch, ShowsAChangeOfIndent) {
  const test::Shell shell;
  shell.Write("a.py", "if a:\n    if b:\n        c\n    d\n");
  const Source source(shell.Path("a.py").string());
  const Patch patch(source.Text(), "if a:\n    if b:\n        c\n        d\n");
  EXPECT_EQ(patch.AsFindings(source, Sentence("It passes.")).at(0).message.InEnglish(),
            "It passes. Change this line's indent to 8 spaces or tabs.");
  EXPECT_EQ(Shown(patch), "4 - d\n4 +     d\n");
  EXPECT_THAT(patch.LinesChanged(), testing::ElementsAre(4));
}

TEST(Patch, ShowsANewLineUnderTheOneBeforeIt) {
  const Patch patch("a\nb\n", "a\nnew\nb\n");
  EXPECT_EQ(Shown(patch), "1   a\n2 + new\n");
  EXPECT_THAT(patch.LinesChanged(), testing::ElementsAre(2));
}

}  // namespace
}  // namespace saintly::mend
