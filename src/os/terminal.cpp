#include "os/terminal.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "os/files.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly {
namespace {

std::string_view Environment(const char* name) {
  const char* const value = std::getenv(name);
  return value ? value : "";
}

bool IsCapableTerminal(int descriptor) {
  return isatty(descriptor) != 0 && Environment("TERM") != "dumb";
}

}  // namespace

bool UseColour() { return IsCapableTerminal(STDOUT_FILENO) && Environment("NO_COLOR").empty(); }

std::string ShellQuote(std::string_view word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-./:,@";
  if (!word.empty() && word.find_first_not_of(kPlain) == std::string_view::npos) {
    return std::string(word);
  }
  // Only $'...' can spell bytes that are not safe to print.
  const bool printable = text::Escape(word) == word;
  std::string quoted;
  for (const char c : word) {
    if (c == '\'') quoted += printable ? R"('\')" : R"(\)";
    if (c == '\\' && !printable) quoted += c;
    quoted += c;
  }
  return printable ? Format("'{}'", quoted) : Format("$'{}'", text::Escape(quoted));
}

Progress::Progress()
    : enabled_(IsCapableTerminal(STDERR_FILENO)),
      next_(std::chrono::steady_clock::now() + std::chrono::milliseconds(300)) {}

void Progress::Show(std::string_view label, double fraction) {
  if (!Due()) return;
  constexpr int kBarWidth = 20;
  const auto filled = static_cast<std::size_t>(std::clamp(fraction, 0.0, 1.0) * kBarWidth);
  const std::string bar =
      fraction < 0 ? "" : Format("[{:<{}}] ", std::string(filled, '#'), kBarWidth);
  PrintError(Format("\r{}{}\x1b[K", bar, label));
  shown_ = true;
  next_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
}

void Progress::Erase() {
  if (shown_) PrintError("\r\x1b[K");
  shown_ = false;
}

}  // namespace saintly
