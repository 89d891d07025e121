#pragma once

#include <string>

#include "saintly/move.hpp"

namespace saintly::cli {

// What a testlib checker says, and exits with.
struct Ruling {
  enum class Status { kOk = 0, kWrongAnswer = 1, kWrongOutputFormat = 2, kFail = 3 };

  // "wrong answer round 2: D 2 scores 7, not 9", with its newline.
  std::string Line() const;

  Status status;
  std::string message;
};

// Takes the files' paths, and compares as a judge does. A fault in `input` or `answer` is kFail.
Ruling RuleAsTestlib(const std::string& input, const std::string& output, const std::string& answer,
                     Reading reading);

}  // namespace saintly::cli
