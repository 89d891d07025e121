#include "os/windows/job.hpp"

#include <psapi.h>

#include <algorithm>
#include <array>
#include <bit>

namespace saintly::os::windows {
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
