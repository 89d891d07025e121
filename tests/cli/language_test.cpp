#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "tests/support/shell.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::test {
namespace {

Result RunOnSamples(const std::string& command) {
  return Shell().Run("cp \"$SOURCE\"/data/samples/* .; " + command);
}

TEST(Language, TheOptionOverridesTheLocale) {
  const std::string call = " check 1.in 1.ans";
  for (const std::string start :
       {"saintly --lang zh", "saintly --lang=zh_CN", "LANG=zh_CN.GBK saintly",
        "LC_MESSAGES=zh_SG.UTF-8 saintly", "LC_ALL=zh_CN.UTF-8 LC_MESSAGES=C saintly"}) {
    EXPECT_THAT(RunOnSamples(start + call).out, testing::StartsWith("正确")) << start;
  }
  for (const std::string start : {"LANG=zh_CN.UTF-8 saintly --lang en", "LANG=fr_FR saintly",
                                  "LC_ALL=C LANG=zh_CN.UTF-8 saintly"}) {
    EXPECT_EQ(RunOnSamples(start + call).out, "Correct: 3 rounds, total score 21.\n") << start;
  }
  const Result unknown = RunOnSamples("saintly --lang tlh");
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, testing::HasSubstr("--lang: found 'tlh'; expected en"));
}

TEST(Language, TheListInLanguageComesFirstUnlessTheLocaleIsC) {
  for (const auto& [variables, start] : {std::pair("LANG=zh_CN.UTF-8 LANGUAGE=en_US", "Correct"),
                                         {"LANG=zh_CN.UTF-8 LANGUAGE=fr", "Correct"},
                                         {"LANG=zh_CN.UTF-8 LANGUAGE=", "正确"},
                                         {"LC_ALL=en_US.UTF-8 LANGUAGE=fr::zh_CN:en", "正确"},
                                         {"LC_ALL=C LANGUAGE=zh_CN", "Correct"},
                                         {"LANG=C.UTF-8 LANGUAGE=zh_CN", "Correct"}}) {
    EXPECT_THAT(RunOnSamples(Format("{} saintly check 1.in 1.ans", variables)).out,
                testing::StartsWith(start))
        << variables;
  }
}

TEST(Language, WhatAProgramReadsNeverChanges) {
  for (const std::string call :
       {"1.in", "explain 2.in --round 1 --json", "check 1.in 2.ans --json",
        "check 1.in 1.in --json", "check --testlib 1.in 2.ans 1.ans 2>&1",
        "check --testlib 1.in missing 1.ans 2>&1", "check --testlib --bad 2>&1",
        "search 2.in --json", "submission", "generate small"}) {
    const Result english = RunOnSamples("saintly --lang en " + call);
    const Result chinese = RunOnSamples("saintly --lang zh " + call);
    EXPECT_NE(english.out, "") << call;
    EXPECT_EQ(chinese.out, english.out) << call;
    EXPECT_EQ(chinese.status, english.status) << call;
  }
}

// Commands and names are in English, but two English words in a row are a sentence that was missed.
TEST(Language, WhatAPersonReadsHasNoEnglishSentence) {
  std::vector<std::string> calls = {"--help",
                                    "readings",
                                    "readings x-keeps-500",
                                    "explain 1.in",
                                    "explain 2.in --round 1",
                                    "check 1.in 2.ans",
                                    "check 1.in 1.in",
                                    "generate --list",
                                    "missing.txt",
                                    "1.ans",
                                    "solve --bad",
                                    "validate 1.ans",
                                    "search 2.in",
                                    "stress -- false",
                                    "generate one-row --rows 2",
                                    "replay 1.in 2.ans -o page.html"};
  for (const auto& [name, describe] : cli::kSubcommands) calls.push_back(Format("{} -h", name));
  for (const std::string& call : calls) {
    const Result result = RunOnSamples(
        Format("saintly --lang zh {} > all 2>&1; cat all >&2; "
               "grep -v 'saintly ' all | grep -E '(^| )[A-Za-z]{{2,}} [a-z]{{2,}} [a-z]+'",
               call));
    EXPECT_EQ(result.out, "") << call;
    EXPECT_NE(words::ScreenWidth(result.err), result.err.size()) << call;
  }
}

}  // namespace
}  // namespace saintly::test
