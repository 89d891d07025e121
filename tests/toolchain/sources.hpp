#pragma once

#include "tests/stress/stress_shell.hpp"

namespace saintly::test {

using testing::HasSubstr;
using testing::StartsWith;

// Most solutions here do one thing of interest, and leave the game itself to `saintly`. The boards
// are kept small, as their size is no part of it.
class Sources : public StressShell {
 protected:
  static constexpr const char* kBrief =
      "saintly stress --seconds 0.01 --time-limit 100 --max-rows 7 ";

  Result Briefly(const std::string& name, const std::string& code,
                 const std::string& options = "") const {
    Write("it's mine/" + name, code);
    return Bash(kBrief + options + " \"it's mine/" + name + '"');
  }

  // Judges a whole solution after a sed script. Its thousands of edits are left to mending's tests.
  Result Judging(const std::string& file, const std::string& script,
                 const std::string& environment = "") const {
    Edited(file, script);
    return Bash(environment + ' ' + kBrief + "--json --edit-seconds 0 " + file);
  }

  static std::string FirstInMain(const std::string& code) { return "/ main(/s|$| " + code + '|'; }

  // A C program that runs `body` first, on line 5.
  static std::string Doing(const std::string& body, const std::string& functions = "") {
    return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n" +
           functions + "int main(void) {" + body + R"(execlp("saintly", "saintly", NULL); })";
  }

  // A shell script in the folder bin, which kOwnTools puts first on the PATH.
  void Tool(const std::string& name, const std::string& script) const {
    Write("bin/" + name, "#!/bin/bash\n" + script + '\n');
    std::filesystem::permissions(Path("bin/" + name), std::filesystem::perms::owner_all);
  }
  static constexpr const char* kOwnTools = "USUAL_PATH=$PATH PATH=$PWD/bin:$PATH ";

  Result WithOwnTools(const std::string& arguments) const {
    return Bash(std::string(kOwnTools) + kBrief + arguments);
  }
};

}  // namespace saintly::test
