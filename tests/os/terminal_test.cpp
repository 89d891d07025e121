#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>

#include "os/files.hpp"
#include "os/terminal.hpp"
#include "tests/support/shell.hpp"
#include "words/say.hpp"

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

// Descriptor 2 leads to `path` for a while.
class ErrorsTo {
 public:
  explicit ErrorsTo(const std::string& path) {
    const int opened = open(path.c_str(), O_WRONLY | O_NOCTTY);
    dup2(opened, STDERR_FILENO);
    close(opened);
  }
  ErrorsTo(const ErrorsTo&) = delete;
  ErrorsTo& operator=(const ErrorsTo&) = delete;
  ~ErrorsTo() {
    dup2(usual_, STDERR_FILENO);
    close(usual_);
  }

 private:
  int usual_ = dup(STDERR_FILENO);
};

// The bar that may be shown starts last, so once it is due, the others would be too.
TEST_F(Terminal, ProgressGoesNeitherToAFileNorToADumbTerminal) {
  const auto progress = [](const std::string& errors, const char* term) {
    const ErrorsTo redirected(errors);
    setenv("TERM", term, 1);
    return os::Progress();
  };
  shell_.Write("log", "");
  const os::Progress in_file = progress(shell_.Path("log"), "xterm");
  const os::Progress dumb = progress(ptsname(user_end_), "dumb");
  const os::Progress shown = progress(ptsname(user_end_), "xterm");
  while (!shown.Due()) usleep(10'000);
  EXPECT_FALSE(in_file.Due());
  EXPECT_FALSE(dumb.Due());
}

}  // namespace
}  // namespace saintly::test
