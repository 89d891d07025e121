#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "os/process.hpp"

namespace saintly::judge {

// A confined program that leaves more than this in its own folder is over the output limit.
inline constexpr std::int64_t kMostFolderBytes = 64 * os::kMegabyte;

// An installation says where one language's tools lie, and which variables they need.
struct Installation {
  std::string compiler;  // This is the real program, and no version manager's wrapper.
  std::vector<os::Path> paths{};
  os::Variables variables{};
};

// Returns what belongs with a program, such as /opt/gcc for /opt/gcc/bin/g++.
std::vector<os::Path> PathsInstalledWith(const os::Path& program);

// A sandbox decides what a program may reach. The system enforces that, as far as it can.
class Sandbox {
 public:
  // A program in this sandbox writes only in its own folder. It may read what the user can.
  Sandbox() = default;

  // A program in this one also reads only the system and the `tools`, less the `secrets` and any
  // installed Saintly. It gets none of the user's variables, and its output shows no private path.
  Sandbox(const Installation& tools, const std::vector<os::Path>& secrets, os::Path scratch);

  // Returns the same sandbox for one student, who can also read their copied hand-in, and `more`.
  Sandbox For(const os::Path& hand_in, const std::vector<os::Path>& more) const;

  os::Confinement ConfinementTo(const os::Path& own_folder) const;
  void Confine(os::Request& request, const os::Path& own_folder) const;

  // Shortens the user's paths and the temporary ones in what a program or a compiler wrote.
  void HidePrivatePaths(std::string& text) const;

 private:
  std::optional<std::vector<os::Path>> readable_;
  std::vector<os::Path> hidden_;
  os::Variables variables_;
  os::Path scratch_;
  os::Path hand_in_;
  std::vector<std::pair<os::Path, std::string>> short_names_;  // The longest path comes first.
};

}  // namespace saintly::judge
