#pragma once

#include <string>
#include <string_view>

#include "check/verdict.hpp"
#include "cli/command.hpp"

namespace saintly::report {

// What a testlib checker says, and exits with. It is for a judge, so make it in English.
struct Ruling {
  enum class Status { kOk = 0, kWrongAnswer = 1, kWrongOutputFormat = 2, kFail = 3 };

  // "wrong answer round 2: D 2 scores 7, not 9", with its newline.
  std::string Line() const;
  // The form that -appes asks for.
  std::string Xml() const;

  Status status;
  std::string message;
};

Ruling RulingOn(const check::Verdict& output);

}  // namespace saintly::report

// `check` as a judge calls it.
namespace saintly::cli {

using report::Ruling;

inline constexpr std::string_view kTestlibFlag = "--testlib";

// Prints the ruling's line, and returns its exit code.
int Announce(const Ruling& ruling);

int CheckAsTestlib(const Arguments& arguments);

}  // namespace saintly::cli
