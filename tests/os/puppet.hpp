#pragma once

#include <optional>
#include <thread>

#include "os/files.hpp"
#include "os/process.hpp"
#include "os/system.hpp"
#include "puppet_path.hpp"
#include "tests/os/folder.hpp"

namespace saintly::os {

// Runs puppet.cpp, with limits that no machine is too slow for.
class Puppet : public InFolder {
 protected:
  static std::string Program() {
    return std::filesystem::absolute(SAINTLY_PUPPET).make_preferred().string();
  }

  static Request Doing(CommandLine words) {
    words.insert(words.begin(), Program());
    const bool is_sh = UsualShell() == ShellKind::kPosix;
    return {.command = words,
            .limits = {.cpu = Seconds(100)},
            .environment = {{"PUPPET", is_sh ? ShellQuote(Program()) : '"' + Program() + '"'}}};
  }

  os::Run Execute(const Request& request) { return runners_->Execute(0, request); }
  os::Run Do(const CommandLine& words) { return Execute(Doing(words)); }

  // Whether the puppet that was told "beat pulse" is still alive.
  static bool HasPulse() {
    const std::string before = ReadFile("pulse");
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    return ReadFile("pulse") != before;
  }

  std::optional<Runners> runners_{2};
};

}  // namespace saintly::os
