#include <gtest/gtest.h>

#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::words {
namespace {

TEST(Layout, WidthIsInColumns) { EXPECT_EQ(ScreenWidth("aé连通块，\x1b[1;31mb\x1b[0m"), 11); }

TEST(Layout, WrapsAtSpacesAndBetweenWideCharacters) {
  EXPECT_EQ(Wrap("- ", "one two three\n\nunbreakable x", 9),
            "- one two\n  three\n\n  unbreakable\n  x\n");
  EXPECT_EQ(Wrap("列 ", "一二三四五 --json 六", 9), "列 一二三\n   四五\n   --json\n   六\n");
  EXPECT_EQ(Wrap("", "一二三，四（五）", 6), "一二\n三，四\n（五）\n");
}

TEST(Layout, ColumnsLineUpWithWideCharacters) {
  EXPECT_EQ(Tabulate({{"文件", "得分"}, {"a.cpp", "7"}}, "<>"), "文件   得分\na.cpp     7\n");
  EXPECT_EQ(SideBySide({{"输入"}, {"a", "b"}}, " ", 1), " 输入 a\n      b\n");
}

TEST(Language, IsFoundByAnyFormOfLocale) {
  for (const char* locale : {"zh", "zh_CN.UTF-8", "zh-Hans-CN", "zh_SG@pinyin", "zh_TW"}) {
    ASSERT_NE(FindLanguage(locale), nullptr) << locale;
    EXPECT_EQ(FindLanguage(locale)->Name(), "简体中文");
  }
  EXPECT_EQ(FindLanguage("en_GB"), &English());
  for (const char* locale : {"", "C", "zhx", "fr_FR"}) EXPECT_EQ(FindLanguage(locale), nullptr);
}

TEST(Language, FindsEveryEntryAndLeavesTheRestInEnglish) {
  const Language& chinese = *FindLanguage("zh");
  EXPECT_GT(chinese.Entries().size(), 500);
  for (const auto& [english, forms] : chinese.Entries()) EXPECT_EQ(chinese.Find(english), forms[0]);
  EXPECT_EQ(chinese.Find("{0} yak", "{0} yaks", 2), "{0} yaks");
}

TEST(Say, FollowsTheLanguageOfTheMoment) {
  const text::Worded<std::runtime_error> error(Sentence::Counted("{0} row", "{0} rows", 2));
  {
    const LanguageScope chinese(*FindLanguage("zh"));
    EXPECT_EQ(SayCounted("{0} row", "{0} rows", 1), "1 行");
    EXPECT_EQ(SayWhat(error), "2 行");
    EXPECT_STREQ(error.what(), "2 rows");
    EXPECT_EQ(SayAll({"A", "B", "C"}), "A、B、C");
  }
  EXPECT_EQ(SayCounted("{0} row", "{0} rows", 1), "1 row");
  EXPECT_EQ(SayAll({"A", "B", "C"}, 1), "A and 2 more");
  EXPECT_EQ(Sentence("{1}{0}", "{1}", 'x').InEnglish(), "x{1}");
}

}  // namespace
}  // namespace saintly::words
