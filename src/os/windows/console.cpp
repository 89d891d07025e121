#include "os/windows/console.hpp"

#include <utility>

#include "os/native/console.hpp"
#include "os/terminal.hpp"

namespace saintly::os {
namespace {

HANDLE StandardHandle(native::Stream stream) {
  return windows::HandleOf(native::File::Standard(stream));
}

}  // namespace

bool windows::IsConsole(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

std::size_t windows::ReadTyped(HANDLE console, std::span<char> into) {
  constexpr wchar_t kCtrlZ = 0x1A;
  static bool end_is_next = false;  // Ctrl-Z came after text on its line.
  if (std::exchange(end_is_next, false)) return 0;
  std::wstring typed(into.size() / 3, 0);
  DWORD size = 0;
  Must(ReadConsoleW(console, typed.data(), typed.size(), &size, nullptr));
  // Ctrl-C cut the read short, and another thread is about to end us. That is no end of input.
  if (size == 0 && GetLastError() == ERROR_OPERATION_ABORTED) return ReadTyped(console, into);
  typed.resize(size);
  const std::size_t end = typed.find(kCtrlZ);
  end_is_next = end != std::wstring::npos && end > 0;
  return Narrow(typed.substr(0, end)).copy(into.data(), into.size());
}

void windows::Display(HANDLE console, std::string_view text) {
  constexpr std::size_t kMostAtOnce = 8192;  // Old consoles refuse long writes.
  const std::wstring wide = Widen(text);
  for (std::wstring_view left = wide; !left.empty();) {
    std::wstring_view piece = left.substr(0, kMostAtOnce);
    if (piece.size() > 1 && IS_HIGH_SURROGATE(piece.back())) piece.remove_suffix(1);
    DWORD written = 0;
    Must(WriteConsoleW(console, piece.data(), piece.size(), &written, nullptr));
    left.remove_prefix(written);
  }
}

bool native::TakesEscapes(Stream stream) {
  const HANDLE handle = StandardHandle(stream);
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0 &&
         SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool IsInputTyped() { return windows::IsConsole(StandardHandle(native::Stream::kInput)); }

// No shell shares the console, so it was opened for us.
bool StartedByDoubleClick() {
  DWORD first = 0;
  return IsInputTyped() && windows::IsConsole(StandardHandle(native::Stream::kOutput)) &&
         GetConsoleProcessList(&first, 1) == 1;
}

void WaitForKey() {
  INPUT_RECORD event{};
  DWORD count = 0;
  while (ReadConsoleInputW(StandardHandle(native::Stream::kInput), &event, 1, &count) != 0) {
    const KEY_EVENT_RECORD& key = event.Event.KeyEvent;
    // Ctrl or Alt alone may be the start of copying the text.
    if (event.EventType == KEY_EVENT && key.bKeyDown != 0 && key.uChar.UnicodeChar != 0) return;
  }
}

}  // namespace saintly::os
