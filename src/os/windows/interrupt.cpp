#include "os/windows/interrupt.hpp"

#include <atomic>
#include <cassert>

#include "os/terminal.hpp"
#include "os/windows/call.hpp"

namespace saintly::os {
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
