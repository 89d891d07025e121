#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

#include "os/process.hpp"

namespace saintly::os::posix {

// Makes orphans below the caller its own children, so that they stay below it.
void AdoptOrphans();

// These are all processes below the calling one at one moment, even those that leave their group or
// lose their parent. Only Linux can tell: elsewhere there seem to be none.
class Descendants {
 public:
  Descendants();

  std::size_t Count() const { return members_.size(); }

  // Returns their CPU time, with that of the children that they have waited for.
  Seconds CpuTime() const;
  // Returns the longest that one of their threads has waited for a core.
  Seconds QueuedTime() const;
  // Returns the resident bytes of the largest.
  std::int64_t LargestMemory() const;
  // Returns the resident bytes of all, with shared pages counted once. It walks their page tables,
  // so it is slow.
  std::int64_t JointMemory() const;

  // Returns once none is left.
  static void KillAll();

 private:
  struct Member {
    pid_t process;
    pid_t parent;
  };

  void AddChildrenOf(pid_t parent);

  std::vector<Member> members_;  // A parent is before its children.
  std::vector<Path> threads_;
};

}  // namespace saintly::os::posix
