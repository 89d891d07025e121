#include "tests/mend/mend_shell.hpp"

namespace saintly::test {
namespace {

using testing::HasSubstr;

class MendingIn : public MendShell {
 protected:
  void ExpectMended(const std::string& file, const Changes& slips) const {
    const std::string wrong = Changed(Right(file), slips);
    Write(file, wrong);
    ASSERT_THAT(Mend(file), Reports(1, "With this edit it passes"));
    EXPECT_EQ(Patched(file, wrong), Right(file));
  }
};

TEST_F(MendingIn, CppWithClassesAndLambdas) {
  ExpectMended("tidy.cpp", {{"removed.emplace_back(r, c)", "removed.emplace_back(c, r)"}});
}

TEST_F(MendingIn, CppWithMacros) { ExpectMended("macros.cpp", {{"c<2", "c<=2"}}); }

TEST_F(MendingIn, Python) { ExpectMended("lists.py", {{"cnt < 2", "cnt <= 2"}}); }

TEST_F(MendingIn, Java) { ExpectMended("Main.java", {{"picked < 2", "picked <= 2"}}); }

TEST_F(MendingIn, ATableThatNoBatchCanHold) {
  ExpectMended("arrays.c", {{"{5, 2, 5, 2, 5, 2}", "{5, 2, 5, 3, 5, 2}"}});
}

TEST_F(MendingIn, AConditionThatStandsNowhereElse) {
  Write("a.c", Changed(Right("arrays.c"), {{"picked < 2 || ", ""}}));
  EXPECT_THAT(Mend("a.c").out, testing::ContainsRegex("\\+ [^\n]*picked (< 2|<= 1)"));
}

// The slip reads past an array's end, which a build without optimisation can hide.
TEST_F(MendingIn, AConditionOnAConstantThatOnlyAnotherNameMeets) {
  Write("a.cpp", Changed(Right("macros.cpp"), {{"t==7&&y<6", "t==7"}}));
  EXPECT_THAT(Mend("a.cpp").out, testing::ContainsRegex("\\+ if\\(t==7 && y (< 6|!= 6)"));
}

TEST_F(MendingIn, AProgramWithTwoSlips) {
  Write("a.c", Changed(Right("arrays.c"), {{"picked < 2", "picked <= 2"},
                                           {"score > best", "score >= best && score"}}));
  EXPECT_THAT(Gist(Stress("a.c --seconds 5 --edit-seconds 120 --json")),
              HasSubstr(" edit:67 edit:98"));
}

// The first slip alone would be mended, but no small edit gives back the lost statement.
TEST_F(MendingIn, NoProgramThatStaysWrong) {
  Write("a.c",
        Changed(Right("arrays.c"),
                {{"picked < 2", "picked <= 2"},
                 {"if (rows[i] * m + cols[i] < rows[least] * m + cols[least]) least = i;", ""}}));
  EXPECT_THAT(Stress("a.c --seconds 5 --edit-seconds 10"), Reports(1, "No small edit was found"));
  EXPECT_EQ(Bash("ls */fix.patch").out, "");
}

}  // namespace
}  // namespace saintly::test
