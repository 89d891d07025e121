#include "os/process/runners.hpp"

#include <pthread.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "os/files.hpp"

namespace saintly::stress {
namespace {

constexpr std::array kFatalSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// What the signal handler needs.
const Runners* current = nullptr;
pthread_t owner;
std::array<void (*)(int), kFatalSignals.size()> old_handlers;

std::filesystem::path MakeScratch() {
  const char* const parent = std::getenv("TMPDIR");
  const std::filesystem::path folder = parent && *parent != '\0' ? parent : "/tmp";
  std::string path = std::filesystem::absolute(folder / "saintly-XXXXXX");
  if (!mkdtemp(path.data())) FailOnFile("make a temporary folder in", folder.string());
  return path;
}

}  // namespace

Runners::Runners(int jobs) : scratch_(MakeScratch()) {
  try {
    for (int job = 0; job < jobs; ++job) runners_.emplace_back(scratch_);
  } catch (...) {
    rmdir(scratch_.c_str());
    throw;
  }
  current = this;
  owner = pthread_self();
  for (std::size_t i = 0; i < kFatalSignals.size(); ++i) {
    old_handlers[i] = std::signal(kFatalSignals[i], OnSignal);
    if (kFatalSignals[i] == SIGHUP && old_handlers[i] == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
  }
}

Runners::~Runners() {
  for (const Runner& runner : runners_) runner.Dismiss();
  for (std::size_t i = 0; i < kFatalSignals.size(); ++i) {
    std::signal(kFatalSignals[i], old_handlers[i]);
  }
}

// The owner does the work, so that it cannot go on to report the runs that this cuts short.
void Runners::OnSignal(int number) {
  if (pthread_equal(pthread_self(), owner) == 0) {
    pthread_kill(owner, number);
    return;
  }
  for (const Runner& runner : current->runners_) runner.Dismiss();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace saintly::stress
