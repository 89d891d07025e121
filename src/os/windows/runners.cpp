#include <psapi.h>
#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include "os/files.hpp"
#include "os/observation.hpp"
#include "os/process.hpp"
#include "os/windows/call.hpp"
#include "os/windows/console.hpp"
#include "os/windows/launch.hpp"
#include "words/say.hpp"

namespace saintly::os::windows {

// A job object holds a program and all that it starts. They end with it, even if we are killed.
class Job {
 public:
  explicit Job(const Limits& limits);

  HANDLE Handle() const { return HandleOf(job_); }

  // Returns the CPU time so far, and the resident memory. `program` counts even after it has ended.
  Usage Measure(const Started& program) const;

  // Returns once they are gone, and their files can be deleted.
  void KillAll() const;

 private:
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION Accounts() const;

  native::File job_;
};

namespace {

using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

Ticks CpuTimeOf(HANDLE thread) {
  FILETIME unused{};
  FILETIME kernel{};
  FILETIME user{};
  GetThreadTimes(thread, &unused, &unused, &kernel, &user);
  return Ticks(std::bit_cast<std::int64_t>(kernel) + std::bit_cast<std::int64_t>(user));
}

PROCESS_MEMORY_COUNTERS MemoryOf(HANDLE process) {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(process, &counters, sizeof counters);
  return counters;
}

// The job's own figure is of memory that is only reserved for use, which judges do not count.
std::int64_t WorkingSets(HANDLE job) {
  struct {
    DWORD assigned;
    DWORD listed;
    std::array<ULONG_PTR, 256> numbers;
  } members{};
  QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
  std::int64_t bytes = 0;
  for (const ULONG_PTR number : std::span(members.numbers).first(members.listed)) {
    const HANDLE process = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, number);
    if (process) bytes += MemoryOf(HandleOf(Own(process))).WorkingSetSize;
  }
  return bytes;
}

}  // namespace

Job::Job(const Limits& limits) : job_(Own(CreateJobObjectW(nullptr, nullptr))) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
  rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                           JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                           JOB_OBJECT_LIMIT_JOB_TIME;
  // Windows looks only now and then, so this is for when we are too starved to look ourselves.
  const Seconds cpu = std::min<Seconds>(limits.cpu + Seconds(1), std::chrono::years(1));
  rules.BasicLimitInformation.PerJobUserTimeLimit.QuadPart = std::chrono::ceil<Ticks>(cpu).count();
  Must(SetInformationJobObject(Handle(), JobObjectExtendedLimitInformation, &rules, sizeof rules));
}

Usage Job::Measure(const Started& program) const {
  const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts = Accounts();
  const std::int64_t peak = MemoryOf(HandleOf(program.process)).PeakWorkingSetSize;
  const Ticks all(accounts.TotalUserTime.QuadPart + accounts.TotalKernelTime.QuadPart);
  // Wine's jobs keep no accounts, so there the first thread's time is all that is known.
  return {.cpu = std::max(all, CpuTimeOf(HandleOf(program.first_thread))),
          .memory = std::max(peak, WorkingSets(Handle()))};
}

void Job::KillAll() const {
  TerminateJobObject(Handle(), 1);
  while (Accounts().ActiveProcesses > 0) Sleep(1);
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION Job::Accounts() const {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts{};
  QueryInformationJobObject(Handle(), JobObjectBasicAccountingInformation, &accounts,
                            sizeof accounts, nullptr);
  return accounts;
}

}  // namespace saintly::os::windows

namespace saintly::os {
namespace windows {
namespace {

constexpr DWORD kMillisecondsPerTick = 10;

struct Pipe {
  Pipe() {
    constexpr DWORD kRoom = kMegabyte;  // With this, a program seldom waits for a tick.
    std::array<HANDLE, 2> ends{};
    Must(CreatePipe(&ends.front(), &ends.back(), nullptr, kRoom));
    reader = Own(ends[0]);
    writer = Own(ends[1]);
  }

  // Returns the bytes that were ready.
  std::string Read() const {
    DWORD ready = 0;
    PeekNamedPipe(HandleOf(reader), nullptr, 0, nullptr, &ready, nullptr);
    std::string bytes(std::min<DWORD>(ready, kMegabyte), 0);
    if (ready > 0) bytes.resize(reader.Read(bytes));
    return bytes;
  }

  native::File reader;
  native::File writer;
};

// The file is deleted when the last process closes it.
native::File FileHolding(std::string_view input, const Path& scratch) {
  const Path path = Temporary::NameIn(scratch, "input");
  return Trying(Action::kWrite, path, [&] {
    native::File file =
        Own(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS,
                        FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    file.Write(input);
    Must(SetFilePointerEx(HandleOf(file), {}, nullptr, FILE_BEGIN));
    return file;
  });
}

// A process that an exception ends has the exception's code as its exit status.
std::optional<std::string> CrashIn(DWORD status) {
  // clang-format off
  switch (status) {
    case 0xC0000005: return "STATUS_ACCESS_VIOLATION";
    case 0xC00000FD: return "STATUS_STACK_OVERFLOW";
    case 0xC0000094: return "STATUS_INTEGER_DIVIDE_BY_ZERO";
    case 0xC0000095: return "STATUS_INTEGER_OVERFLOW";
    case 0xC0000374: return "STATUS_HEAP_CORRUPTION";
    case 0xC0000409: return "STATUS_STACK_BUFFER_OVERRUN";
    case 0x40000015: return "STATUS_FATAL_APP_EXIT";
    case 0xC000001D: return "STATUS_ILLEGAL_INSTRUCTION";
    case 0x80000003: return "STATUS_BREAKPOINT";
    case 0xC0000135: return "STATUS_DLL_NOT_FOUND";
    case 0xC0000139: return "STATUS_ENTRYPOINT_NOT_FOUND";
    default: break;
  }
  // clang-format on
  if (status >> 16 != 0xC000) return std::nullopt;
  return Format("0x{:08X}", status);
}

Run Supervise(const Request& request, const native::File& input, const Path& scratch) {
  const auto seen = std::make_unique_for_overwrite<Observation>();
  seen->Begin(request.limits);
  const Pipe output;
  const Pipe errors;
  const auto collect = [&] {
    const std::string printed = output.Read();
    const std::string logged = errors.Read();
    seen->AddOutput(printed);
    seen->AddErrors(logged);
    return !printed.empty() || !logged.empty();
  };

  const Job job(request.limits);
  const HANDLE error_stream = HandleOf(request.merge_errors ? output.writer : errors.writer);
  const Started program = Launch(request, scratch, job.Handle(),
                                 {HandleOf(input), HandleOf(output.writer), error_stream});
  const Clock::time_point start = Clock::now();
  bool ended = false;
  bool cancelled = false;
  while (!ended && !cancelled && !seen->LimitPassed()) {
    const DWORD wait = collect() ? 1 : kMillisecondsPerTick;
    ended = WaitForSingleObject(HandleOf(program.process), wait) != WAIT_TIMEOUT;
    Usage usage = job.Measure(program);
    usage.clock = Clock::now() - start;
    seen->AddUsage(usage);
    cancelled = !ended && (IsInterrupted() || (request.wanted && !request.wanted()));
  }
  job.KillAll();
  WaitForSingleObject(HandleOf(program.process), INFINITE);
  while (!seen->LimitPassed() && collect()) continue;
  DWORD status = 0;
  GetExitCodeProcess(HandleOf(program.process), &status);
  return seen->Conclude(static_cast<int>(status), CrashIn(status), cancelled);
}

}  // namespace
}  // namespace windows

struct Runners::State {
  Temporary scratch = Temporary::Scratch();
};

// A job needs nothing of its own between runs.
Runners::Runners(int /*jobs*/) {
  // Programs inherit this, so a crash or a missing DLL opens no dialogue.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  native::Uninterrupted([&] {
    state_ = std::make_unique<State>();
    windows::RemoveOnInterrupt(&state_->scratch);
  });
  windows::AllowMarking(Scratch());
}

Runners::~Runners() {
  native::Uninterrupted([&] {
    windows::RemoveOnInterrupt(nullptr);
    state_.reset();
  });
}

const Path& Runners::Scratch() const { return state_->scratch.Where(); }

// NOLINTNEXTLINE(readability-make-member-function-const): on POSIX it changes the job.
Run Runners::Execute(int /*job*/, const Request& request) {
  assert(!request.command.empty());
  Run run;
  native::Uninterrupted([&] {
    const native::File input = windows::FileHolding(request.input, Scratch());
    run = Trying(Action::kRun, request.command.front(), [&] {
      std::optional<windows::OpenToLowIntegrity> own_folder;
      if (request.confinement) own_folder.emplace(request.confinement->writable);
      return windows::Supervise(request, input, Scratch());
    });
  });
  return run;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on POSIX it uses the job.
bool Runners::Allows(int /*job*/, const Confinement& /*confinement*/, Access access,
                     const Path& file) {
  return windows::OpensAtLowIntegrity(file, access == Access::kRead ? GENERIC_READ : GENERIC_WRITE);
}

}  // namespace saintly::os
