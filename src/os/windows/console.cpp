#include <atomic>
#include <cassert>
#include <utility>

#include "os/native.hpp"
#include "os/terminal.hpp"
#include "os/windows/call.hpp"
#include "os/windows/console.hpp"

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

namespace {

std::atomic<bool> interrupted = false;
std::atomic<int> busy_threads = 0;
std::atomic<const Temporary*> scratch_to_remove = nullptr;
std::atomic<std::atomic<bool>*> interrupt_flag = nullptr;
thread_local bool this_thread_is_busy = false;

BOOL WINAPI OnInterrupt(DWORD event) {
  if (std::atomic<bool>* const flag = interrupt_flag; flag && event == CTRL_C_EVENT) {
    *flag = true;
    return TRUE;
  }
  interrupted = true;
  while (busy_threads > 0) Sleep(5);
  if (const Temporary* const scratch = scratch_to_remove) scratch->Remove();
  return FALSE;  // The next handler ends the process.
}

void ListenForInterrupts() {
  [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(OnInterrupt, TRUE);
}

class BusyThread {
 public:
  BusyThread() {
    this_thread_is_busy = true;
    ++busy_threads;
    if (interrupted) Leave();
  }
  BusyThread(const BusyThread&) = delete;
  BusyThread& operator=(const BusyThread&) = delete;
  ~BusyThread() { Leave(); }

 private:
  static void Leave() {
    this_thread_is_busy = false;
    --busy_threads;
    if (interrupted) Sleep(INFINITE);
  }
};

}  // namespace

bool windows::IsInterrupted() { return interrupted; }

void windows::RemoveOnInterrupt(const Temporary* scratch) {
  assert(this_thread_is_busy);
  scratch_to_remove = scratch;
}

void native::Uninterrupted(const std::function<void()>& work) {
  if (this_thread_is_busy) return work();
  ListenForInterrupts();
  const BusyThread busy;
  work();
}

InterruptScope::InterruptScope() {
  assert(!interrupt_flag);
  interrupt_flag = &flag_;
  ListenForInterrupts();
}

InterruptScope::~InterruptScope() { interrupt_flag = nullptr; }

}  // namespace saintly::os
