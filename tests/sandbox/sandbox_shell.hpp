#pragma once

#include "tests/grade/class_shell.hpp"

namespace saintly::test {

// These tests need Linux with Landlock. Each program in them is a harmless stand-in.
class SandboxShell : public ClassShell {
 protected:
  std::string Whole(const std::string& name) const { return Path(name).string(); }

  // Runs a command as on a kernel that has no Landlock.
  Result WithoutLandlock(const std::string& command) const {
    Write("old-kernel.c", R"(#include <errno.h>
        #include <linux/filter.h>
        #include <linux/seccomp.h>
        #include <sys/prctl.h>
        #include <unistd.h>
        int main(int count, char** words) {
          struct sock_filter filter[] = {
              BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444, 0, 1),
              BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
              BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
          struct sock_fprog program = {4, filter};
          prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
          if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0) execvp(words[1], words + 1);
          return 99;
        })");
    return Bash("cc old-kernel.c -o old-kernel && ./old-kernel " + command);
  }
};

}  // namespace saintly::test
