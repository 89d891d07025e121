#include "judge/toolchain.hpp"

namespace saintly::judge {
namespace {

std::vector<CommandLine> GoCompilers(const Source& /*source*/, Judge& /*judge*/, int /*job*/) {
  return {{RequireProgram("go"), "build"}};
}

Installation LocateGo(const CommandLine& compiler, Judge& judge, int job) {
  const std::string root = judge.Ask({compiler[0], "env", "GOROOT"}, job).output;
  return InstallationOf(ProgramUnder(root, "go", compiler[0]), {}, {"GOROOT"});
}

// Go passes over files with some names, so it gets a copy. In its own folder it meets no go.mod.
Recipe GoRecipe(const BuildRequest& request) {
  const os::Path file = request.source.CopyTo(request.folder / "solution.go");
  const std::string program = ProgramIn(request.folder);
  return {request.compiler, request.options + CommandLine{"-o", program, file.string()},
          Program{.command = {program}}, file, request.folder};
}

}  // namespace

const Toolchain kGoTools{GoCompilers, LocateGo, GoRecipe, "package main\nfunc main() {}\n"};

}  // namespace saintly::judge
