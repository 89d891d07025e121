#pragma once

#include <gmock/gmock.h>

#include <string>

#include "tests/support/shell.hpp"

namespace saintly::test {

// Runs `saintly stress` in a scratch folder, and fails the test if it leaves a temporary file.
class StressShell : public testing::Test, protected Shell {
 protected:
  void SetUp() override { std::filesystem::create_directory(Path("tmp")); }
  void TearDown() override { EXPECT_TRUE(std::filesystem::is_empty(Path("tmp"))); }

  Result Bash(const std::string& script) const {
    return Shell::Run("export TMPDIR=$PWD/tmp\n" + script);
  }
  Result Stress(const std::string& arguments) const { return Bash("saintly stress " + arguments); }
};

inline testing::Matcher<Result> Reports(int status, const std::string& text) {
  return testing::AllOf(testing::Field("status", &Result::status, status),
                        testing::Field("out", &Result::out, testing::HasSubstr(text)));
}

inline testing::Matcher<Result> Passes() { return Reports(0, "Accepted on "); }

inline testing::Matcher<Result> Refuses(const std::string& text) {
  return testing::AllOf(testing::Field("status", &Result::status, 2),
                        testing::Field("err", &Result::err, testing::HasSubstr(text)));
}

}  // namespace saintly::test
