#include "os/native/console.hpp"

#include <unistd.h>

#include <cassert>
#include <csignal>

#include "os/terminal.hpp"

namespace saintly::os {
namespace {

std::atomic<std::atomic<bool>*> interrupt_flag = nullptr;
struct sigaction before_interrupt_scope;

}  // namespace

bool native::TakesEscapes(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool IsInputTyped() { return isatty(STDIN_FILENO) != 0; }

bool StartedByDoubleClick() { return false; }

// A terminal hands over whole lines, so the key is Enter.
void WaitForKey() {
  char key = 0;
  while (read(STDIN_FILENO, &key, 1) == 1 && key != '\n') continue;
}

InterruptScope::InterruptScope() {
  assert(!interrupt_flag);
  interrupt_flag = &flag_;
  struct sigaction action {};
  action.sa_handler = [](int) { *interrupt_flag = true; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, &before_interrupt_scope);
}

InterruptScope::~InterruptScope() {
  sigaction(SIGINT, &before_interrupt_scope, nullptr);
  interrupt_flag = nullptr;
}

}  // namespace saintly::os
