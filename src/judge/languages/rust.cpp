#include <algorithm>

#include "judge/toolchain.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::judge {
namespace {

// Microsoft's linker has options of its own, so the command says if it is that one.
std::vector<CommandLine> RustCompilers(const Source& /*source*/, Judge& judge, int job) {
  CommandLine words = {RequireProgram("rustc"), "--edition=2021", "-O", "--crate-name=solution"};
  for (const std::string& line : words::SplitLines(judge.Ask({words[0], "-vV"}, job).output)) {
    constexpr std::string_view kHost = "host: ";
    if (line.starts_with(kHost) && line.ends_with("-msvc")) {
      words.push_back("--target=" + line.substr(kHost.size()));
    }
  }
  return {words};
}

Installation LocateRust(const CommandLine& compiler, Judge& judge, int job) {
  const std::string root = judge.Ask({compiler[0], "--print", "sysroot"}, job).output;
  return InstallationOf(ProgramUnder(root, "rustc", compiler[0]), {"cc", "link"},
                        {"LIBRARY_PATH", "LIB", "SDKROOT"});
}

Recipe RustRecipe(const BuildRequest& request) {
  const CommandLine stack =
      request.compiler.back().ends_with("-msvc")
          ? CommandLine{Format("/STACK:{}", std::min(request.memory, os::kMostLinkedStack))}
          : os::StackLinkerFlags(request.memory);
  CommandLine arguments = request.options;
  for (const std::string& flag : stack) arguments.push_back("-Clink-arg=" + flag);
  const os::Path file = request.source.FileFor(request.folder);
  const std::string program = ProgramIn(request.folder);
  return {request.compiler, arguments + CommandLine{"-o", program, AsArgument(file)},
          Program{.command = {program}, .stack = request.memory}, file};
}

}  // namespace

const Toolchain kRustTools{RustCompilers, LocateRust, RustRecipe, "fn main() {}\n"};

}  // namespace saintly::judge
