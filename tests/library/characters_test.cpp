#include <gtest/gtest.h>

#include "text/characters.hpp"

namespace saintly::text {
namespace {

TEST(Escape, KeepsPrintableText) {
  EXPECT_EQ(Escape("it's <b> é 输入 \U0001FA99"), "it's <b> é 输入 \U0001FA99");
}

TEST(Escape, SpellsOutWhatATerminalWouldObeyOrHide) {
  EXPECT_EQ(Escape("\x1B[2J\n\x7F"), R"(\x1b[2J\x0a\x7f)");
  EXPECT_EQ(Escape("\xC2\x9B"), R"(\xc2\x9b)");
  EXPECT_EQ(Escape("\u200B\uFEFF"), R"(\xe2\x80\x8b\xef\xbb\xbf)");
}

TEST(Escape, SpellsOutWhatIsNotUtf8) {
  EXPECT_EQ(Escape("\xE8\xBE!\xE8"), R"(\xe8\xbe!\xe8)");        // Cut short.
  EXPECT_EQ(Escape("\xC0\xAF"), R"(\xc0\xaf)");                  // Overlong.
  EXPECT_EQ(Escape("\xED\xA0\x80"), R"(\xed\xa0\x80)");          // A surrogate.
  EXPECT_EQ(Escape("\xF4\x90\x80\x80"), R"(\xf4\x90\x80\x80)");  // Past U+10FFFF.
}

TEST(LowerCase, ChangesOnlyAToZ) { EXPECT_EQ(LowerCase("@AZ[az É\xC1"), "@az[az É\xC1"); }

TEST(Quote, CutsLongTextBetweenCharacters) {
  EXPECT_EQ(Quote("abcd", 4), "'abcd'");
  EXPECT_EQ(Quote("abc输入", 4), "'abc输...'");
}

}  // namespace
}  // namespace saintly::text
