#include <fcntl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "os/posix/call.hpp"
#include "os/posix/descendants.hpp"
#include "os/posix/supervisor.hpp"

#ifdef __APPLE__
extern "C" char** environ;
#endif

namespace saintly::os::posix {
namespace {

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

}  // namespace

// Each list is written as its length, and then its items.
void Post(Exchange& exchange, const Request& request) {
  std::string words;
  const auto add = [&](const std::string& word) { words.append(word).push_back('\0'); };
  const auto add_list = [&](const auto& list) {
    add(std::to_string(list.size()));
    std::ranges::for_each(list, add);
  };
  const Path program = request.command.front();
  add(request.folder.empty() ? program : std::filesystem::absolute(program));
  add(request.folder);
  add_list(request.command);
  add(std::to_string(request.environment.size()));
  for (const auto& [name, value] : request.environment) {
    add(name);
    add(value);
  }
  const Confinement confinement = request.confinement.value_or(Confinement());
  add(confinement.writable);
  add_list(confinement.readable.value_or(std::vector<Path>()));
  add_list(confinement.hidden);
  if (words.size() > exchange.words.size()) native::Fail(std::errc::argument_list_too_long);
  std::ranges::copy(words, exchange.words.begin());
  exchange.limits = request.limits;
  exchange.merge_errors = request.merge_errors;
  exchange.inherits_environment = request.inherits_environment;
  exchange.is_confined = request.confinement.has_value();
  exchange.limits_reading = confinement.readable.has_value();
  exchange.cancel = false;
}

Posted::Posted(const Exchange& exchange)
    : request{.command = {},
              .limits = exchange.limits,
              .inherits_environment = exchange.inherits_environment,
              .merge_errors = exchange.merge_errors} {
  auto take = [word = exchange.words.data()]() mutable {
    return std::string(std::exchange(word, word + std::strlen(word) + 1));
  };
  const auto take_list = [&](auto& list) {
    list.resize(std::stoul(take()));
    std::ranges::generate(list, std::ref(take));
  };
  program = take();
  request.folder = take();
  take_list(request.command);
  request.environment.resize(std::stoul(take()));
  for (auto& [name, value] : request.environment) {
    name = take();
    value = take();
  }
  if (!exchange.is_confined) return;
  Confinement& confinement = request.confinement.emplace(Confinement{take()});
  take_list(confinement.readable.emplace());
  take_list(confinement.hidden);
  if (!exchange.limits_reading) confinement.readable.reset();
}

void BecomeProgram(Posted posted, const Confiner& confiner, int input, int output, int errors) {
  Request& request = posted.request;
  setpgid(0, 0);
  ResetSignals();
  SetLimit(RLIMIT_CORE, 0);
  if (request.limits.stack) SetLimit(RLIMIT_STACK, *request.limits.stack);
  if (request.limits.file) SetLimit(RLIMIT_FSIZE, *request.limits.file);

  static std::array<char*, 1> no_variables{};
  if (!request.inherits_environment) environ = no_variables.data();
  for (const auto& [name, value] : request.environment) setenv(name.c_str(), value.c_str(), 1);
  if (request.confinement) setenv("TMPDIR", request.confinement->writable.c_str(), 1);
  std::vector<char*> arguments;
  for (std::string& word : request.command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  if (!request.folder.empty()) Must(chdir(request.folder.c_str()));
  Must(dup2(input, STDIN_FILENO));
  Must(dup2(output, STDOUT_FILENO));
  Must(dup2(request.merge_errors ? output : errors, STDERR_FILENO));
  if (request.confinement) confiner.Enter(*request.confinement, input);
  execv(posted.program.c_str(), arguments.data());
  native::Fail(static_cast<std::errc>(errno));
}

namespace {

// A running program's time and memory are looked at this often.
constexpr std::chrono::nanoseconds kTick = std::chrono::milliseconds(10);
constexpr int kTicksPerJointMemory = 5;

#ifdef __APPLE__
constexpr std::int64_t kMaxRssUnit = 1;
#else
constexpr std::int64_t kMaxRssUnit = 1024;
#endif

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    Must(pipe(ends.data()));
    reader = native::File(ends[0]);
    writer = native::File(ends[1]);
    fcntl(Descriptor(reader), F_SETFL, O_NONBLOCK);
  }

  // Returns the bytes that were ready. Closes the pipe at its end.
  std::string_view Read() {
    const ssize_t size =
        reader.IsOpen() ? read(Descriptor(reader), buffer.data(), buffer.size()) : -1;
    if (size == 0) reader = {};
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
  }

  native::File reader;
  native::File writer;
  std::array<char, 65536> buffer;
};

Seconds CpuTimeOfEndedChildren() {
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  return Seconds(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         std::chrono::microseconds(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
}

// This class watches one run of one program.
class SupervisedRun {
 public:
  SupervisedRun(Exchange& exchange, int socket) : exchange_(exchange), socket_(socket) {}

  void Run(int input, Confiner& confiner) {
    seen_.Begin(exchange_.limits);
    Start(input, confiner);
    output_.writer = {};
    errors_.writer = {};
    do {
      exchange_.cancelled = !Wait() || exchange_.cancel;
      Collect();
      Measure();
    } while (!HasEnded() && !exchange_.cancelled && !seen_.LimitPassed());
    End();
    while (!seen_.LimitPassed() && Collect()) continue;
  }

 private:
  void Start(int input, Confiner& confiner) {
    Posted posted(exchange_);
    if (posted.request.confinement) confiner.Prepare(*posted.request.confinement);
    program_ = Must(fork());
    if (program_ > 0) return;
    try {
      BecomeProgram(std::move(posted), confiner, input, Descriptor(output_.writer),
                    Descriptor(errors_.writer));
    } catch (const std::system_error& error) {
      exchange_.start_error = error.code().value();
      _exit(1);
    }
  }

  // Does not reap the program, so that the number of its group stays ours to kill.
  bool HasEnded() const {
    siginfo_t info{};
    waitid(P_PID, program_, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
  }

  // Waits for output, a child's end or a tick. Returns false if the socket has closed.
  bool Wait() const {
    fd_set ready;
    FD_ZERO(&ready);
    for (const int number : {socket_, Descriptor(output_.reader), Descriptor(errors_.reader)}) {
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
    const std::string_view printed = output_.Read();
    const std::string_view logged = errors_.Read();
    seen_.AddOutput(printed);
    seen_.AddErrors(logged);
    return !printed.empty() || !logged.empty();
  }

  void Measure() {
    const Clock::time_point now = Clock::now();
    if (now - sampled_ < kTick) return seen_.AddUsage({.clock = now - start_});
    sampled_ = now;
    const Descendants all;
    std::int64_t memory = all.LargestMemory();
    if (++ticks_ % kTicksPerJointMemory == 0 && all.Count() > 1) {
      // A process that ends meanwhile hands its pages to the others, so a new peak is checked.
      std::int64_t joint = all.JointMemory();
      if (joint > seen_.UsageSoFar().memory) joint = std::min(joint, all.JointMemory());
      memory = std::max(memory, joint);
    }
    seen_.AddUsage({all.CpuTime(), now - start_, memory}, all.QueuedTime());
  }

  // Ends the program and all that it started.
  void End() {
    kill(-program_, SIGKILL);
    kill(program_, SIGKILL);
    rusage used{};
    wait4(program_, &exchange_.status, 0, &used);
    Descendants::KillAll();
    seen_.AddUsage(
        {.cpu = CpuTimeOfEndedChildren() - cpu_before_, .memory = used.ru_maxrss * kMaxRssUnit});
  }

  Exchange& exchange_;
  Observation& seen_ = exchange_.seen;
  int socket_;
  Pipe output_;
  Pipe errors_;
  pid_t program_ = 0;
  int ticks_ = 0;
  Seconds cpu_before_ = CpuTimeOfEndedChildren();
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
  Confiner confiner;
  for (char byte = 0; read(socket, &byte, 1) == 1;) {
    try {
      exchange.start_error = 0;
      SupervisedRun(exchange, socket).Run(input, confiner);
    } catch (const std::system_error& error) {
      exchange.start_error = error.code().value();
    }
    if (write(socket, &byte, 1) != 1) return;
  }
}

}  // namespace saintly::os::posix
