#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>

#include "os/files.hpp"
#include "tests/support/shell.hpp"
#include "words/format.hpp"

namespace saintly::test {
namespace {

// Commands run with a terminal at the path $TTY, whose keyboard and screen are descriptor
// $USER_END.
class Terminal : public testing::Test {
 protected:
  Terminal() : user_end_(posix_openpt(O_RDWR | O_NOCTTY)) {
    if (user_end_ < 0 || grantpt(user_end_) != 0 || unlockpt(user_end_) != 0) {
      throw os::Error(os::Action::kOpen, "a terminal");
    }
  }
  ~Terminal() override { close(user_end_); }

  Result Run(std::string_view command) const {
    return shell_.Run(Format(R"(export TERM=xterm; TTY={} USER_END={}; exec 9<>"$TTY"; {})",
                             std::string(ptsname(user_end_)), user_end_, command));
  }

 private:
  Shell shell_;
  int user_end_;
};

// A game that takes the reference many seconds.
constexpr std::string_view kLongWork =
    R"(saintly --engine reference "$SOURCE/bench/boards/long-game.in")";

TEST_F(Terminal, SaintlySaysWhatItWaitsForAndOneCtrlDEndsTheInput) {
  const Result result = Run(R"(printf '1 2\nBB\n\4' >&$USER_END; saintly <"$TTY")");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, "1\nB 1 2\n");
  EXPECT_THAT(result.err, testing::StartsWith("saintly: waiting for a board on standard input."));
}

TEST_F(Terminal, AFileNeedsNoNotice) {
  EXPECT_EQ(Run(R"(echo 1 2 BB >board; saintly board <"$TTY")").err, "");
}

TEST_F(Terminal, LongWorkShowsProgress) {
  const Result result = Run(Format(R"({} 2>"$TTY" & head -c 7 <&$USER_END; kill $!)", kLongWork));
  EXPECT_EQ(result.out, "\rround ");
}

TEST_F(Terminal, ProgressGoesNeitherToAFileNorToADumbTerminal) {
  const Result result = Run(Format(R"({0} 2>log & first=$!
                                      TERM=dumb {0} 2>"$TTY" & sleep 1; kill $first $!; wait
                                      printf end >"$TTY"; cat log; head -c 3 <&$USER_END)",
                                   kLongWork));
  EXPECT_EQ(result.out, "end");
}

}  // namespace
}  // namespace saintly::test
