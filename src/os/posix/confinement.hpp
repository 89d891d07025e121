#pragma once

#include <map>
#include <vector>

#include "os/native.hpp"
#include "os/process.hpp"

namespace saintly::os::posix {

// Confines processes with Linux's Landlock. A system without it confines nothing, so a caller
// learns what holds from Runners::Allows().
class Confiner {
 public:
  // Does the slow work that later programs can share. Call it before the fork.
  void Prepare(const Confinement& confinement);

  // Confines the calling process and all that it starts. The open file `input` stays readable by
  // name, as /dev/stdin.
  void Enter(const Confinement& confinement, int input) const;

 private:
  // Each list of hidden paths has a ruleset that lets every other file be read.
  std::map<std::vector<Path>, native::File> rulesets_by_hidden_;
};

}  // namespace saintly::os::posix
