#include "os/terminal.hpp"

#include <algorithm>

#include "os/files.hpp"
#include "os/native.hpp"
#include "os/system.hpp"
#include "words/say.hpp"

namespace saintly::os {
namespace {

bool IsCapableTerminal(native::Stream stream) {
  return native::TakesEscapes(stream) && Environment("TERM") != "dumb";
}

}  // namespace

bool UseColour() {
  return IsCapableTerminal(native::Stream::kOutput) && Environment("NO_COLOR").empty();
}

Progress::Progress()
    : enabled_(IsCapableTerminal(native::Stream::kError)),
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

}  // namespace saintly::os
