#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#include <algorithm>
#include <cassert>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "os/native.hpp"
#include "os/system.hpp"
#include "os/terminal.hpp"

namespace saintly::os {

std::vector<std::string> Start(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return {argv + std::min(argc, 1), argv + argc};
}

std::string OwnName() { return "saintly"; }

std::string Environment(const std::string& name) {
  const char* const value = std::getenv(name.c_str());
  return value ? value : "";
}

int CoreCount() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

bool SuitsCompilers(const Path& /*path*/) { return true; }

Path TemporaryFolder() {
  const std::string chosen = Environment("TMPDIR");
  return chosen.empty() ? "/tmp" : chosen;
}

Path OwnProgram() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

Path HomeFolder() { return Environment("HOME"); }

std::vector<Path> SystemPaths() {
  return {"/usr",  "/bin", "/sbin",       "/lib",         "/lib32",     "/lib64",     "/etc",
          "/proc", "/sys", "/dev/random", "/dev/urandom", "/nix/store", "/gnu/store", "/snap"};
}

ShellKind UsualShell() { return ShellKind::kPosix; }

const Conventions& SystemConventions() {
  static const Conventions conventions{"", ':', "c++", "cc", {"python3"}, "Ctrl-D", {}, true};
  return conventions;
}

CommandLine StackLinkerFlags(std::int64_t /*bytes*/) { return {}; }

std::optional<std::int64_t> StackCeiling() {
  rlimit limit{};
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_max == RLIM_INFINITY) return std::nullopt;
  return limit.rlim_max;
}

bool native::IsProgram(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

std::string native::DefaultLocale() { return ""; }

std::string native::DefaultSearchPath() { return "/usr/bin:/bin"; }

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
