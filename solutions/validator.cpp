// The input validator of Saintly Coins, in C++11. It comes from Saintly (MIT licence).
// It checks that standard input is a valid test, and otherwise says why not.
#include <cstdio>
#include <cstdlib>

namespace {

constexpr int kMaxRows = 2000;
constexpr int kMaxStacks = 20;
constexpr int kMaxSpecials = 20;

// Exit codes.
constexpr int kValid = 42;
constexpr int kInvalid = 43;

int line = 1;

void Require(bool holds, const char* expected) {
  if (holds) return;
  std::fprintf(stderr, "line %d: expected %s\n", line, expected);
  std::exit(kInvalid);
}

// A number from 1 to `most` with no sign or leading zero, and then the character `end`.
int ReadNumber(int most, char end, const char* expected) {
  int value = 0;
  for (int c = std::getchar(); c != end || value == 0; c = std::getchar()) {
    Require(c >= '0' && c <= '9', expected);
    value = 10 * value + c - '0';
    Require(value >= 1 && value <= most, expected);
  }
  return value;
}

}  // namespace

int main() {
  const int n = ReadNumber(kMaxRows, ' ', "n within its limits, and one space");
  const int m = ReadNumber(kMaxStacks, '\n', "m within its limits, and a line feed");
  int specials = 0;
  for (line = 2; line <= n + 1; ++line) {
    for (int stack = 0; stack < m; ++stack) {
      const int c = std::getchar();
      const bool special = c == 'X' || c == 'Y';
      Require(special || (c >= 'A' && c <= 'F'), "a capital A to F, X or Y");
      Require(!special || ++specials <= kMaxSpecials, "fewer special coins");
    }
    Require(std::getchar() == '\n', "a line feed after m letters");
  }
  Require(std::getchar() == EOF, "the end of the file after n rows");
  return kValid;
}
