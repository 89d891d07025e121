#include "os/posix/job.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <new>
#include <stdexcept>

#include "os/posix/call.hpp"
#include "os/posix/launch.hpp"
#include "os/posix/supervisor.hpp"

namespace saintly::os::posix {
namespace {

Exchange* MapExchange() {
  void* const memory =
      mmap(nullptr, sizeof(Exchange), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  return new (memory) Exchange;
}

void UnmapExchange(Exchange* exchange) { munmap(exchange, sizeof(Exchange)); }

Crash CrashBy(int signal) {
  using enum Crash::Kind;
  // clang-format off
  switch (signal) {
    case SIGSEGV: return {kBadAddress, "SIGSEGV"};
    case SIGBUS: return {kBadAddress, "SIGBUS"};
    case SIGFPE: return {kArithmetic, "SIGFPE"};
    case SIGABRT: return {kAbort, "SIGABRT"};
    case SIGILL: return {kBadInstruction, "SIGILL"};
    case SIGTRAP: return {kBadInstruction, "SIGTRAP"};
    case SIGKILL: return {kOther, "SIGKILL"};
    case SIGTERM: return {kOther, "SIGTERM"};
    case SIGINT: return {kOther, "SIGINT"};
    case SIGPIPE: return {kOther, "SIGPIPE"};
    case SIGXCPU: return {kOther, "SIGXCPU"};
    case SIGXFSZ: return {kOther, "SIGXFSZ"};
    default: return {kOther, std::to_string(signal)};
  }
  // clang-format on
}

}  // namespace

Job::Job(const Temporary& scratch)
    : exchange_(MapExchange(), UnmapExchange),
      input_name_(Temporary::NameIn(scratch.Where(), "input")),
      input_(open(input_name_.c_str(), O_RDWR | O_CREAT | O_EXCL, 0600)) {
  unlink(input_name_.c_str());
  std::array<int, 2> ends{};
  Must(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()));
  socket_ = native::File(ends[0]);
  const native::File far_end(ends[1]);
  supervisor_ = Must(fork());
  if (supervisor_ > 0) return;

  socket_ = {};
  setenv("TMPDIR", scratch.Where().c_str(), 1);
  Supervise(*exchange_, Number(far_end), Number(input_));
  scratch.Remove();
  _exit(0);
}

void Job::Dismiss() const {
  shutdown(Number(socket_), SHUT_RDWR);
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
  return seen.Conclude(WTERMSIG(status), CrashBy(WTERMSIG(status)), exchange_->cancelled);
}

void Job::SetInput(std::string_view input) const {
  Must(lseek(Number(input_), 0, SEEK_SET));
  input_.Write(input);
  Must(ftruncate(Number(input_), std::ssize(input)));
  Must(lseek(Number(input_), 0, SEEK_SET));
}

void Job::AwaitReply(const std::function<bool()>& wanted) {
  constexpr int kMillisecondsBetweenAsking = 20;
  char byte = 0;
  if (write(Number(socket_), &byte, 1) == 1) {
    pollfd reply{Number(socket_), POLLIN, 0};
    while (poll(&reply, 1, kMillisecondsBetweenAsking) <= 0) {
      if (wanted && !wanted()) exchange_->cancel = true;
    }
    if (read(Number(socket_), &byte, 1) == 1) return;
  }
  throw text::Worded<std::runtime_error>(
      Sentence("the process that watches the program was killed"));
}

}  // namespace saintly::os::posix
