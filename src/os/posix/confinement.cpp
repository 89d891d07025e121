#include "os/posix/confinement.hpp"

#ifdef __linux__

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "os/posix/call.hpp"
#include "os/system.hpp"

namespace saintly::os::posix {
namespace {

// These numbers are from the kernel's landlock.h, as the system's copy may be missing or older.
constexpr int kCreateRuleset = 444;
constexpr int kAddRule = 445;
constexpr int kRestrictSelf = 446;

using Rights = std::uint64_t;
constexpr Rights kWriteFile = 1 << 1;
constexpr Rights kReadFile = 1 << 2;
constexpr Rights kListFolder = 1 << 3;
constexpr Rights kChangeFolder = 0x1FF << 4;  // It covers removing and making every kind of entry.
constexpr Rights kMakeDevice = 1 << 6 | 1 << 11;
constexpr Rights kMoveBetweenFolders = 1 << 13;
constexpr Rights kTruncate = 1 << 14;
constexpr Rights kFileRights = kWriteFile | kReadFile | kTruncate;
constexpr Rights kTcp = 0b11;
constexpr Rights kSignalsAndAbstractSockets = 0b11;

long LandlockVersion() {
  static const long version = syscall(kCreateRuleset, nullptr, 0, 1);
  return version;
}

// Returns `rights` if the kernel has `version` of Landlock, which brought them in.
Rights Since(int version, Rights rights) { return LandlockVersion() >= version ? rights : 0; }

// A ruleset refuses each right that it handles, except where Allow() grants it.
class Ruleset {
 public:
  explicit Ruleset(Rights files, Rights network = 0, Rights scopes = 0) : handled_(files) {
    const std::array handled = {files, network, scopes};
    file_ = native::File(syscall(kCreateRuleset, handled.data(), sizeof handled, 0));
  }

  // The rights reach all that lies below the open file or folder.
  void Allow(int opened, Rights rights) const {
    struct [[gnu::packed]] Rule {
      Rights rights;
      std::int32_t file;
    };
    // The kernel refuses a folder's rights for a file.
    for (const Rights fitting : {rights, rights & kFileRights}) {
      const Rule rule{fitting & handled_, opened};
      if (syscall(kAddRule, Descriptor(file_), 1, &rule, 0) == 0) return;
    }
  }

  // A path that does not exist needs no rule.
  void Allow(const Path& path, Rights rights, int open_flags = 0) const {
    const int opened = open(path.c_str(), O_PATH | open_flags);
    if (opened >= 0) Allow(Descriptor(native::File(opened)), rights);
  }

  // Landlock can only grant, so a path is hidden by granting all that lies beside the way to it.
  void AllowAllBut(const std::vector<Path>& hidden, const Path& path, Rights rights) const {
    if (std::ranges::count(hidden, path) > 0) return;
    if (std::ranges::none_of(hidden, [&](const Path& one) { return IsWithin(one, path); })) {
      return Allow(path, rights, O_NOFOLLOW);
    }
    for (const Path& entry : EntriesOrNone(path)) AllowAllBut(hidden, entry, rights);
  }

  native::File Finish() { return std::move(file_); }

 private:
  Rights handled_;
  native::File file_;
};

void Obey(const native::File& ruleset) { Must(syscall(kRestrictSelf, Descriptor(ruleset), 0)); }

// Landlock knows only some kinds of socket, so a filter refuses to make any. A pair of sockets
// connects to nothing, and stays allowed.
void RefuseSockets() {
#if defined(__x86_64__) || defined(__aarch64__)
#ifdef __x86_64__
  constexpr std::uint32_t kOwnCpu = AUDIT_ARCH_X86_64;
#else
  constexpr std::uint32_t kOwnCpu = AUDIT_ARCH_AARCH64;
#endif
  auto filter = std::to_array<sock_filter>({
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, kOwnCpu, 0, 4),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 1, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_io_uring_setup, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  });
  const sock_fprog program{filter.size(), filter.data()};
  // Without the flag, older kernels slow a filtered program down, which would change its time.
  syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program);
#endif
}

// Root's powers would show a program our environment. It keeps only root's access to files, which
// Landlock narrows.
void DropPowers() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> powers{};
  Must(syscall(SYS_capget, &header, powers.data()));
  const std::uint32_t kept = powers[0].permitted & 1 << CAP_DAC_OVERRIDE;
  powers = {{{kept, kept, 0}}};
  Must(syscall(SYS_capset, &header, powers.data()));
}

}  // namespace

void Confiner::Prepare(const Confinement& confinement) {
  const std::vector<Path>& hidden = confinement.hidden;
  if (LandlockVersion() < 1 || hidden.empty() || rulesets_by_hidden_.contains(hidden)) return;
  const Rights rights = kReadFile | Since(2, kMoveBetweenFolders);
  Ruleset ruleset(rights);
  ruleset.AllowAllBut(hidden, "/", rights);
  ruleset.Allow(TemporaryFolder(), rights);  // In a supervisor, this is the scratch folder.
  rulesets_by_hidden_[hidden] = ruleset.Finish();
}

void Confiner::Enter(const Confinement& confinement, int input) const {
  if (LandlockVersion() < 1) return;
  Must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
  const Rights reading = confinement.readable ? kReadFile | kListFolder : 0;
  const Rights writing =
      kWriteFile | kChangeFolder | Since(2, kMoveBetweenFolders) | Since(3, kTruncate);
  Ruleset ruleset(reading | writing, Since(4, kTcp), Since(6, kSignalsAndAbstractSockets));
  ruleset.Allow(confinement.writable, reading | (writing & ~kMakeDevice));
  for (const char* device : {"/dev/null", "/dev/zero"}) ruleset.Allow(device, kFileRights);
  if (confinement.readable) {
    ruleset.Allow(input, kReadFile);
    for (const Path& path : *confinement.readable) ruleset.Allow(path, reading);
  }
  Obey(ruleset.Finish());
  if (!confinement.hidden.empty()) Obey(rulesets_by_hidden_.at(confinement.hidden));
  RefuseSockets();
  DropPowers();
}

}  // namespace saintly::os::posix

#else

namespace saintly::os::posix {

void Confiner::Prepare(const Confinement& /*confinement*/) {}
void Confiner::Enter(const Confinement& /*confinement*/, int /*input*/) const {}

}  // namespace saintly::os::posix

#endif
