#include <gtest/gtest.h>

#include "cli/command.hpp"

namespace saintly::cli {
namespace {

Arguments ParseToy(const Words& words, bool with_program = true) {
  Command command{};
  command.parameters = {{.name = "BOARD", .required = true},
                        {.name = "--json"},
                        {.name = "--size", .value = "N", .alias = "-s"},
                        {.name = "--kind", .value = "NAME", .choices = {"a", "b"}}};
  if (with_program) command.parameters.push_back({.name = "PROGRAM", .many = true});
  return Parse(command, words);
}

std::string UsageFault(const Words& words) {
  try {
    ParseToy(words, false).Integer("--size", 1, 9);
    return "accepted";
  } catch (const UsageError& error) {
    return error.what();
  }
}

TEST(Parser, OptionsMayStandAnywhere) {
  const Arguments arguments = ParseToy({"-s", "-3", "-", "--kind=b", "--json"});
  EXPECT_EQ(arguments.Text("BOARD"), "-");
  EXPECT_EQ(arguments.Integer("--size", -9, 9), -3);
  EXPECT_EQ(arguments.Text("--kind"), "b");
  EXPECT_TRUE(arguments.Has("--json"));
  EXPECT_FALSE(arguments.Has("PROGRAM"));
  EXPECT_FALSE(arguments.has_separator);
}

TEST(Parser, AValueMayBeJoinedToItsOptionOrLookLikeOne) {
  EXPECT_EQ(ParseToy({"b", "-s3"}).Text("--size"), "3");
  EXPECT_EQ(ParseToy({"b", "--size=a=b"}).Text("--size"), "a=b");
  EXPECT_EQ(ParseToy({"b", "--size", "--json"}).Text("--size"), "--json");
  EXPECT_EQ(UsageFault({"--size", "--", "b"}), "--size needs a value");
}

TEST(Parser, WordsArePassedOnAsTheyAre) {
  const Words program = {"[a,b]", "", "--json", "--", "++", "-h", "\xFF"};
  Words words = {"[c,d]", "--size", "[e,f]", "--"};
  words.insert(words.end(), program.begin(), program.end());
  const Arguments arguments = ParseToy(words);
  EXPECT_EQ(arguments.Text("BOARD"), "[c,d]");
  EXPECT_EQ(arguments.Text("--size"), "[e,f]");
  EXPECT_EQ(arguments.Words("PROGRAM"), program);
  EXPECT_FALSE(arguments.Has("--json"));
  EXPECT_TRUE(arguments.has_separator);
}

TEST(Parser, NamesAMistake) {
  EXPECT_EQ(UsageFault({}), "BOARD is required");
  EXPECT_EQ(UsageFault({"b", "c"}), "'c' is one argument too many");
  EXPECT_EQ(UsageFault({"b", "--\x1B"}), "there is no option '--\\x1b'");
  EXPECT_EQ(UsageFault({"b", "--js"}), "there is no option '--js'");
  EXPECT_EQ(UsageFault({"b", "--size"}), "--size needs a value");
  EXPECT_EQ(UsageFault({"--size=", "b"}), "--size= needs a value");
  EXPECT_EQ(UsageFault({"b", "--json=false"}), "--json takes no value");
  EXPECT_EQ(UsageFault({"b", "-s1", "--size=2"}), "--size is given twice");
  EXPECT_EQ(UsageFault({"b", "--kind", "c"}), "--kind: found 'c'; expected a or b");
}

TEST(Parser, NumbersMustBeWhollyRightAndInRange) {
  for (const std::string word : {"0", "10", "2x", "1.5", "", "18446744073709551617"}) {
    EXPECT_EQ(UsageFault({"b", "-s", word}),
              "--size: found '" + word + "'; expected a whole number from 1 to 9");
  }
  EXPECT_EQ(ParseToy({"b", "-s", "1.5"}).Number("--size", 1, 9), 1.5);
  for (const char* word : {"0.5", "nan", "inf", "1,5", "2s", ""}) {
    EXPECT_THROW(ParseToy({"b", "-s", word}).Number("--size", 1, 9), UsageError) << word;
  }
}

}  // namespace
}  // namespace saintly::cli
