#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "tests/support/shell.hpp"

namespace saintly::test {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// A scratch folder in which `board` is the first sample, and `answer` its game.
class CommandTest : public testing::Test {
 protected:
  CommandTest() {
    shell_.Write("board", "6 3  EEF EED ACC AAC AAC AAC");
    shell_.Write("answer", "3\nA 1 12\nD 2 7\nF 2 2\n");
  }

  // Expects `status`, and returns all that the command printed.
  std::string Run(int status, std::string_view command, std::string_view input = "") const {
    const Result result = shell_.Run(command, input);
    EXPECT_EQ(result.status, status) << command << '\n'
                                     << input << '\n'
                                     << result.out << result.err;
    return result.out + result.err;
  }

  Shell shell_;
};

}  // namespace saintly::test
