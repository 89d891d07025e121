#include "os/posix/descendants.hpp"

#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <csignal>
#include <fstream>
#include <sstream>

#include "words/say.hpp"

// A process may end while we read about it, so no failure here is an error.
namespace saintly::os::posix {
namespace {

std::string ReadProc(pid_t process, std::string_view file) {
  std::ostringstream text;
  text << std::ifstream(Format("/proc/{}/{}", process, file)).rdbuf();
  return text.str();
}

// Returns the sum of `count` numbers, after `skipped` words.
std::int64_t SumFields(const std::string& text, int skipped, int count = 1) {
  std::istringstream fields(text);
  for (std::string word; skipped > 0; --skipped) fields >> word;
  std::int64_t sum = 0;
  for (std::int64_t field = 0; count > 0 && fields >> field; --count) sum += field;
  return sum;
}

std::int64_t ResidentBytes(pid_t process) {
  return SumFields(ReadProc(process, "statm"), 1) * sysconf(_SC_PAGESIZE);
}

// Each page is divided among the processes that have it.
std::int64_t ProportionalBytes(pid_t process) {
  const std::string totals = ReadProc(process, "smaps_rollup");
  const std::size_t line = totals.find("\nPss:");
  return line == std::string::npos ? ResidentBytes(process)
                                   : SumFields(totals.substr(line), 1) * 1024;
}

}  // namespace

void AdoptOrphans() {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

Descendants::Descendants() {
  AddChildrenOf(getpid());
  threads_.clear();  // Those threads are our own.
  for (std::size_t next = 0; next < Count(); ++next) AddChildrenOf(members_[next].process);
}

void Descendants::AddChildrenOf(pid_t parent) {
  std::error_code gone;
  std::filesystem::directory_iterator thread(Format("/proc/{}/task", parent), gone);
  for (; thread != end(thread); thread.increment(gone)) {
    threads_.push_back(thread->path());
    std::ifstream children(thread->path() / "children");
    for (pid_t child = 0; children >> child;) members_.push_back({child, parent});
  }
}

Seconds Descendants::CpuTime() const {
  constexpr int kFieldsBeforeTimes = 11;  // They follow the name, which may hold anything.
  std::int64_t ticks = 0;
  for (const Member& member : members_) {
    const std::string status = ReadProc(member.process, "stat");
    ticks += SumFields(status.substr(status.rfind(')') + 1), kFieldsBeforeTimes, 4);
  }
  return Seconds(ticks) / sysconf(_SC_CLK_TCK);
}

Seconds Descendants::QueuedTime() const {
  std::int64_t longest = 0;
  for (const Path& thread : threads_) {
    std::int64_t running = 0;
    std::int64_t queued = 0;
    std::ifstream(thread / "schedstat") >> running >> queued;
    longest = std::max(longest, queued);
  }
  return std::chrono::nanoseconds(longest);
}

std::int64_t Descendants::LargestMemory() const {
  std::int64_t largest = 0;
  for (const Member& member : members_) largest = std::max(largest, ResidentBytes(member.process));
  return largest;
}

std::int64_t Descendants::JointMemory() const {
  std::int64_t bytes = 0;
  for (const auto& [process, parent] : members_) {
    // Until it runs its program, a child of vfork() or system() shows its parent's figures.
    const bool borrows = ReadProc(process, "statm") == ReadProc(parent, "statm");
    if (!borrows) bytes += ProportionalBytes(process);
  }
  return bytes;
}

void Descendants::KillAll() {
  while (waitpid(-1, nullptr, WNOHANG) >= 0) {  // This goes on while there is any child.
    const Descendants left;
    const auto killed = std::ranges::count_if(
        left.members_, [](const Member& member) { return kill(member.process, SIGKILL) == 0; });
    if (killed == 0) return;
  }
}

}  // namespace saintly::os::posix
