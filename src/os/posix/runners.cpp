#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>
#include <array>
#include <cassert>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <memory>
#include <new>
#include <stdexcept>

#include "os/files.hpp"
#include "os/native.hpp"
#include "os/posix/call.hpp"
#include "os/posix/supervisor.hpp"
#include "os/process.hpp"
#include "os/system.hpp"

namespace saintly::os::posix {

struct Exchange;

// Runs programs one at a time, through a supervisor process that is forked at construction.
class Job {
 public:
  // Programs get `scratch` as TMPDIR. Whenever we end, even killed, the supervisor removes it.
  explicit Job(const Temporary& scratch);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { Dismiss(); }

  Run Execute(const Request& request);

  // Returns once the supervisor and its program are gone. A signal handler may call it.
  void Dismiss() const;

 private:
  void SetInput(std::string_view input) const;
  void AwaitReply(const std::function<bool()>& wanted);

  std::unique_ptr<Exchange, void (*)(Exchange*)> exchange_;
  Path input_name_;  // This name is only for messages, as the file is unlinked at once.
  native::File input_writer_;
  native::File input_reader_;  // Programs get this one, so that they cannot write to it.
  native::File socket_;
  pid_t supervisor_ = 0;
};

namespace {

Exchange* MapExchange() {
  void* const memory =
      mmap(nullptr, sizeof(Exchange), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  return new (memory) Exchange;
}

void UnmapExchange(Exchange* exchange) { munmap(exchange, sizeof(Exchange)); }

// After a Ctrl-C, our threads may still be adding to the folder. Under another name it is out of
// their reach. Every supervisor does this, and the last one finds no program left to write there.
void RemoveScratch(const Path& scratch) {
  const Temporary renamed(scratch.string() + ".old");
  std::rename(scratch.c_str(), renamed.Where().c_str());
}

std::string SignalName(int signal) {
  // clang-format off
  switch (signal) {
    case SIGSEGV: return "SIGSEGV";
    case SIGBUS: return "SIGBUS";
    case SIGFPE: return "SIGFPE";
    case SIGABRT: return "SIGABRT";
    case SIGILL: return "SIGILL";
    case SIGTRAP: return "SIGTRAP";
    case SIGKILL: return "SIGKILL";
    case SIGTERM: return "SIGTERM";
    case SIGINT: return "SIGINT";
    case SIGPIPE: return "SIGPIPE";
    case SIGXCPU: return "SIGXCPU";
    case SIGXFSZ: return "SIGXFSZ";
    default: return std::to_string(signal);
  }
  // clang-format on
}

}  // namespace

Job::Job(const Temporary& scratch)
    : exchange_(MapExchange(), UnmapExchange),
      input_name_(Temporary::NameIn(scratch.Where(), "input")),
      input_writer_(open(input_name_.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0600)),
      input_reader_(native::File::ToRead(input_name_)) {
  unlink(input_name_.c_str());
  std::array<int, 2> ends{};
  Must(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()));
  socket_ = native::File(ends[0]);
  const native::File far_end(ends[1]);
  supervisor_ = Must(fork());
  if (supervisor_ > 0) return;

  socket_ = {};
  setenv("TMPDIR", scratch.Where().c_str(), 1);
  Supervise(*exchange_, Descriptor(far_end), Descriptor(input_reader_));
  RemoveScratch(scratch.Where());
  _exit(0);
}

void Job::Dismiss() const {
  shutdown(Descriptor(socket_), SHUT_RDWR);
  while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) continue;
}

Run Job::Execute(const Request& request) {
  Trying(Action::kWrite, input_name_, [&] { SetInput(request.input); });
  Trying(Action::kRun, request.command.front(), [&] {
    Post(*exchange_, request);
    AwaitReply(request.wanted);
    if (exchange_->start_error != 0) native::Fail(static_cast<std::errc>(exchange_->start_error));
  });
  const int status = exchange_->status;
  const Observation& seen = exchange_->seen;
  if (WIFEXITED(status)) return seen.Conclude(WEXITSTATUS(status), {}, exchange_->cancelled);
  Run run = seen.Conclude(WTERMSIG(status), SignalName(WTERMSIG(status)), exchange_->cancelled);
  if (run.code == SIGXFSZ && request.limits.file) run.ending = Ending::kDiskLimit;
  return run;
}

void Job::SetInput(std::string_view input) const {
  Must(lseek(Descriptor(input_writer_), 0, SEEK_SET));
  input_writer_.Write(input);
  Must(ftruncate(Descriptor(input_writer_), std::ssize(input)));
  Must(lseek(Descriptor(input_reader_), 0, SEEK_SET));
}

void Job::AwaitReply(const std::function<bool()>& wanted) {
  constexpr int kMillisecondsBetweenAsking = 20;
  char byte = 0;
  if (write(Descriptor(socket_), &byte, 1) == 1) {
    pollfd reply{Descriptor(socket_), POLLIN, 0};
    while (poll(&reply, 1, kMillisecondsBetweenAsking) <= 0) {
      if (wanted && !wanted()) exchange_->cancel = true;
    }
    if (read(Descriptor(socket_), &byte, 1) == 1) return;
  }
  throw text::Worded<std::runtime_error>(
      Sentence("the process that watches the program was killed"));
}

}  // namespace saintly::os::posix

namespace saintly::os {
namespace {

constexpr std::array kFatalSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// The signal handler needs these.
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
