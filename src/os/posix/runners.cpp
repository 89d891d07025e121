#include <pthread.h>

#include <array>
#include <cassert>
#include <csignal>
#include <deque>

#include "os/posix/job.hpp"
#include "os/process.hpp"
#include "os/system.hpp"

namespace saintly::os {
namespace {

constexpr std::array kFatalSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// What the signal handler needs.
const std::deque<posix::Job>* current_jobs = nullptr;
pthread_t jobs_owner;

// The owner does the work, so that it cannot go on to report the runs that this cuts short.
void DismissAndDie(int number) {
  if (pthread_equal(pthread_self(), jobs_owner) == 0) {
    pthread_kill(jobs_owner, number);
    return;
  }
  for (const posix::Job& job : *current_jobs) job.Dismiss();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

struct Runners::State {
  Temporary scratch = Temporary::Scratch();
  std::deque<posix::Job> jobs;
  std::array<void (*)(int), kFatalSignals.size()> old_handlers{};
};

Runners::Runners(int jobs) {
  assert(!current_jobs);
  native::Uninterrupted([&] {
    state_ = std::make_unique<State>();
    Trying(Action::kRun, OwnName(), [&] {
      for (int job = 0; job < jobs; ++job) state_->jobs.emplace_back(state_->scratch);
    });
    current_jobs = &state_->jobs;
    jobs_owner = pthread_self();
    for (std::size_t i = 0; i < kFatalSignals.size(); ++i) {
      const auto old = state_->old_handlers[i] = std::signal(kFatalSignals[i], DismissAndDie);
      if (kFatalSignals[i] == SIGHUP && old == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
    }
  });
}

Runners::~Runners() {
  for (const posix::Job& job : state_->jobs) job.Dismiss();
  for (std::size_t i = 0; i < kFatalSignals.size(); ++i) {
    std::signal(kFatalSignals[i], state_->old_handlers[i]);
  }
  current_jobs = nullptr;
}

const Path& Runners::Scratch() const { return state_->scratch.Where(); }

Run Runners::Execute(int job, const Request& request) {
  assert(!request.command.empty());
  return state_->jobs[job].Execute(request);
}

// A shell tries it, so the try takes just the way that a program does.
bool Runners::Allows(int job, const Confinement& confinement, Access access, const Path& file) {
  const std::string opening = access == Access::kRead ? R"(true < "$0")" : R"(true >> "$0")";
  const Run run = Execute(job, {.command = {"/bin/sh", "-c", opening + " || echo refused", file},
                                .limits = {.cpu = Seconds(60)},
                                .inherits_environment = false,
                                .confinement = confinement});
  return run.output != "refused\n";
}

}  // namespace saintly::os
