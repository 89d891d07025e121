#include "os/process/supervisor.hpp"

#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <optional>

#include "os/process/descendants.hpp"
#include "os/process/descriptor.hpp"

namespace saintly::stress {
namespace {

// How often a running program's time and memory are looked at.
constexpr std::chrono::nanoseconds kTick = std::chrono::milliseconds(10);

#ifdef __APPLE__
constexpr std::int64_t kMaxRssUnit = 1;
#else
constexpr std::int64_t kMaxRssUnit = 1024;
#endif

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{-1, -1};
    if (pipe(ends.data()) != 0) return;
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
    fcntl(reader.Number(), F_SETFL, O_NONBLOCK);
  }

  // How many bytes were ready. Closes the pipe at its end.
  std::size_t Read(char* into, std::size_t room) {
    const ssize_t size = reader.IsOpen() && room > 0 ? read(reader.Number(), into, room) : -1;
    if (size == 0) reader = {};
    return std::max<ssize_t>(size, 0);
  }

  Descriptor reader;
  Descriptor writer;
};

void SetLimit(int resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

// Undoes whatever we, or those who started us, ignore or block.
void ResetSignals() {
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

[[noreturn]] void BecomeProgram(Exchange& exchange, int input, int output, int errors) {
  setpgid(0, 0);
  ResetSignals();
  SetLimit(RLIMIT_CORE, 0);
  if (exchange.role == Role::kSolution) SetLimit(RLIMIT_STACK, exchange.limits.memory);
  std::vector<char*> words{exchange.words.data()};
  while (words.size() < exchange.word_count) words.push_back(std::strchr(words.back(), 0) + 1);
  words.push_back(nullptr);
  if (dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
      dup2(exchange.role == Role::kCompiler ? output : errors, STDERR_FILENO) >= 0) {
    execv(words[0], words.data());
  }
  exchange.start_error = errno;
  _exit(1);
}

// One run of one program.
class Watch {
 public:
  Watch(Exchange& exchange, int socket) : exchange_(exchange), socket_(socket) {}

  void Run(int input) {
    exchange_.start_error = 0;
    exchange_.output_size = exchange_.error_size = 0;
    exchange_.usage = {};
    program_ = fork();
    if (program_ == 0) {
      BecomeProgram(exchange_, input, output_.writer.Number(), errors_.writer.Number());
    }
    if (program_ < 0) {
      exchange_.start_error = errno;
      return;
    }
    output_.writer = {};
    errors_.writer = {};
    bool abandoned = false;
    do {
      abandoned = !Wait() || exchange_.cancel;
      Collect();
      Measure();
    } while (!HasEnded() && !abandoned && !LimitPassed());
    const int status = End();
    while (!LimitPassed() && Collect()) continue;
    const Ending own = WIFEXITED(status) ? Ending::kExited : Ending::kSignalled;
    exchange_.ending = abandoned ? Ending::kCancelled : LimitPassed().value_or(own);
    exchange_.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  }

 private:
  // Does not reap the program, so that the number of its group stays ours to kill.
  bool HasEnded() const {
    siginfo_t info{};
    waitid(P_PID, program_, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
  }

  std::optional<Ending> LimitPassed() const {
    if (exchange_.usage.memory > exchange_.limits.memory) return Ending::kMemoryLimit;
    if (exchange_.output_size > kMostOutput) return Ending::kOutputLimit;
    if (exchange_.error_size > kMostErrorOutput) return Ending::kOutputLimit;
    if (exchange_.usage.time > exchange_.limits.time) return Ending::kTimeLimit;
    return std::nullopt;
  }

  // Until there is output, a child ends or a tick passes. False if the socket has closed.
  bool Wait() const {
    fd_set ready;
    FD_ZERO(&ready);
    for (const int number : {socket_, output_.reader.Number(), errors_.reader.Number()}) {
      if (number >= 0) FD_SET(number, &ready);
    }
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    const timespec tick{0, kTick.count()};
    return pselect(FD_SETSIZE, &ready, nullptr, nullptr, &tick, &blocked) <= 0 ||
           !FD_ISSET(socket_, &ready);
  }

  // Reads what the pipes hold. Returns whether that was anything.
  bool Collect() {
    auto& output = exchange_.output;
    const std::size_t printed =
        output_.Read(output.data() + exchange_.output_size, output.size() - exchange_.output_size);
    exchange_.output_size += printed;
    auto& ring = exchange_.error_ring;
    const std::size_t at = exchange_.error_size % ring.size();
    const std::size_t logged = errors_.Read(ring.data() + at, ring.size() - at);
    exchange_.error_size += logged;
    return printed + logged > 0;
  }

  void Measure() {
    const Clock::time_point now = Clock::now();
    exchange_.usage.time = now - start_;
    if (now - sampled_ < kTick) return;
    sampled_ = now;
    exchange_.usage.memory = std::max(exchange_.usage.memory, MemoryOfDescendants());
  }

  // Ends the program and all that it started, and returns its status.
  int End() {
    kill(-program_, SIGKILL);
    kill(program_, SIGKILL);
    int status = 0;
    rusage used{};
    wait4(program_, &status, 0, &used);
    KillDescendants();
    exchange_.usage.memory =
        std::max<std::int64_t>(exchange_.usage.memory, used.ru_maxrss * kMaxRssUnit);
    return status;
  }

  Exchange& exchange_;
  int socket_;
  Pipe output_;
  Pipe errors_;
  pid_t program_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point sampled_ = start_;
};

}  // namespace

void Supervise(Exchange& exchange, int socket, int input) noexcept {
  // No signal ends a supervisor before it has tidied up, and the terminal sends none to a program.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, [](int) {});  // It only interrupts Wait().
  setsid();
  AdoptOrphans();
  for (char byte = 0; read(socket, &byte, 1) == 1;) {
    Watch(exchange, socket).Run(input);
    if (write(socket, &byte, 1) != 1) return;
  }
}

}  // namespace saintly::stress
