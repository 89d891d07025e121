#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/shell.hpp"

namespace saintly::test {

// Runs `saintly stress` in a scratch folder, and fails the test if it leaves a temporary file.
class StressShell : public testing::Test, protected Shell {
 protected:
  void SetUp() override { std::filesystem::create_directory(Path("tmp")); }
  void TearDown() override { EXPECT_TRUE(std::filesystem::is_empty(Path("tmp"))); }

  Result Bash(const std::string& script) const {
    return Shell::Run("export TMPDIR=$PWD/tmp\n" + exports_ + script);
  }
  Result Stress(const std::string& arguments) const { return Bash("saintly stress " + arguments); }

  // Writes `file`: right.cpp or Main.java after a sed script. A header with only what right.cpp
  // needs halves the time that it takes to compile.
  void Edited(const std::string& file, const std::string& script = "") const {
    Write("few.h",
          "#include <algorithm>\n#include <cassert>\n#include <cstdio>\n#include <cstdlib>\n"
          "#include <cstring>\n#include <string>\n#include <tuple>\n#include <vector>\n");
    Write("edit.sed", "s|<bits/stdc++.h>|\"few.h\"|\n" + script + '\n');
    const std::string right = file.ends_with(".java") ? "Main.java" : "right.cpp";
    Write(file, Bash("sed -f edit.sed \"$SOURCE/tests/stress/programs/" + right + ".txt\"").out);
  }

  // Writes `file` as slips.txt has it.
  void Slip(const std::string& file) const {
    const Result found =
        Bash("read -r _ _ _ script < <(grep '^" + file +
             R"sh( ' "$SOURCE/tests/stress/programs/slips.txt") && echo "$script")sh");
    ASSERT_EQ(found.status, 0);
    Edited(file, found.out);
  }

  std::string exports_;  // Every script starts with these lines.
};

inline testing::Matcher<Result> Reports(int status, const std::string& text) {
  return testing::AllOf(testing::Field("status", &Result::status, status),
                        testing::Field("out", &Result::out, testing::HasSubstr(text)));
}

// Matches a search that tried every board, and found no failure.
inline testing::Matcher<Result> Passes() {
  return testing::AllOf(Reports(0, "\nSlowest run: "),
                        testing::Field("out", &Result::out, testing::StartsWith("Accepted on ")));
}

// Matches a search that was given almost no time, but still passed the boards that it never skips.
inline testing::Matcher<Result> PassesTheRequiredBoards() {
  const auto tried_them =
      testing::ContainsRegex("on [0-9]+ boards: .* ([2-9]|1[0-9])( of 18)? full-size");
  return testing::AllOf(Reports(0, "\nSlowest run: "),
                        testing::Field("out", &Result::out, tried_them));
}

// Returns the verdict of a JSON report, then each finding's kind and line: "wrong_answer
// overflow:12".
inline std::string Gist(const nlohmann::json& report) {
  std::string gist = report.at("verdict");
  for (const auto& finding : report.at("findings")) {
    gist += ' ' + finding.at("kind").get<std::string>();
    if (!finding.at("line").is_null()) gist += ':' + finding.at("line").dump();
  }
  return gist;
}

inline std::string Gist(const Result& result) {
  return result.out.starts_with('{') ? Gist(nlohmann::json::parse(result.out)) : result.err;
}

inline testing::Matcher<Result> Refuses(const std::string& text) {
  return testing::AllOf(testing::Field("status", &Result::status, 2),
                        testing::Field("err", &Result::err, testing::HasSubstr(text)));
}

}  // namespace saintly::test
