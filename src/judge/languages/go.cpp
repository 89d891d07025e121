#include "judge/toolchain.hpp"

namespace saintly::stress {
namespace {

std::vector<CommandLine> GoCompilers(const Source& /*source*/, Lab& /*lab*/, int /*job*/) {
  return {{RequireProgram("go"), "build"}};
}

// Go passes over files with some names, so it gets a copy.
Recipe GoRecipe(const BuildRequest& request) {
  const os::Path file = request.source.CopyTo(request.folder / "solution.go");
  const std::string program = ProgramIn(request.folder);
  return {request.compiler, request.options + CommandLine{"-o", program, file.string()},
          Program{.command = {program}}, file};
}

}  // namespace

const Toolchain kGoTools{GoCompilers, GoRecipe, "package main\nfunc main() {}\n"};

}  // namespace saintly::stress
