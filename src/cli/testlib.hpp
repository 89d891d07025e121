#pragma once

#include <string>
#include <string_view>

#include "check/verdict.hpp"
#include "cli/command.hpp"

namespace saintly::cli {

// What a testlib checker says, and exits with. It is for a judge, so make it in English.
struct TestlibResult {
  enum class Status { kOk = 0, kWrongAnswer = 1, kWrongOutputFormat = 2, kFail = 3 };

  // "wrong answer round 2: D 2 scores 7, not 9", with its newline.
  std::string Line() const;
  // The form that -appes asks for.
  std::string Xml() const;

  Status status;
  std::string message;
};

inline constexpr std::string_view kTestlibFlag = "--testlib";

// Prints the result's line, and returns its exit code.
int Announce(const TestlibResult& result);

int CheckAsTestlib(const Arguments& arguments);

}  // namespace saintly::cli
