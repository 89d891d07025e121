#include "os/process/descendants.hpp"

#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <filesystem>
#include <fstream>
#include <vector>

#include "words/format.hpp"

namespace saintly::stress {
namespace {

// A process may end while we read, so no failure here is an error.
void AddChildren(pid_t parent, std::vector<pid_t>& found) {
  std::error_code gone;
  std::filesystem::directory_iterator thread(Format("/proc/{}/task", parent), gone);
  for (; thread != end(thread); thread.increment(gone)) {
    std::ifstream children(thread->path() / "children");
    for (pid_t child = 0; children >> child;) found.push_back(child);
  }
}

std::vector<pid_t> Descendants() {
  std::vector<pid_t> found;
  AddChildren(getpid(), found);
  for (std::size_t next = 0; next < found.size(); ++next) AddChildren(found[next], found);
  return found;
}

}  // namespace

void AdoptOrphans() {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

std::int64_t MemoryOfDescendants() {
  std::int64_t pages = 0;
  for (const pid_t process : Descendants()) {
    std::int64_t reserved = 0;
    std::int64_t resident = 0;
    std::ifstream(Format("/proc/{}/statm", process)) >> reserved >> resident;
    pages += resident;
  }
  return pages * sysconf(_SC_PAGESIZE);
}

void KillDescendants() {
  while (waitpid(-1, nullptr, WNOHANG) >= 0) {  // While there is any child.
    int killed = 0;
    for (const pid_t process : Descendants()) killed += kill(process, SIGKILL) == 0 ? 1 : 0;
    if (killed == 0) return;
  }
}

}  // namespace saintly::stress
