#include <algorithm>
#include <filesystem>
#include <span>

#include "judge/source.hpp"
#include "judge/tool_messages.hpp"
#include "judge/toolchain.hpp"
#include "words/layout.hpp"

namespace saintly::judge {
namespace {

// Runs the file that it is given, and looks for modules in the folders after that last of all.
// Python itself would look beside the file first, and take a classmate's queue.py for its own.
constexpr const char* kLauncher =
    "import sys; __file__ = sys.argv[1]; sys.path += sys.argv[2:]; sys.argv = [__file__]; del sys; "
    "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

// Returns the names in its import statements, and whether each statement is sure to run.
std::vector<std::pair<std::string, bool>> ImportsOf(const Source& source) {
  std::vector<std::pair<std::string, bool>> names;
  const Token* statement = nullptr;
  const std::vector<Token> tokens = Tokenise(source.Text(), SourceLanguage::kPython);
  for (const Token& token : tokens) {
    if (statement && (statement->line < token.line || token.Is(";"))) statement = nullptr;
    if (!statement && (token.Is("import") || token.Is("from"))) statement = &token;
    if (statement && token.IsName()) {
      const bool unindented = statement->begin == 0 || source.Text()[statement->begin - 1] == '\n';
      names.emplace_back(token.text, unindented);
    }
  }
  return names;
}

// Returns whether the source asks for PyPy or, with `only`, whether no other Python can run it.
bool IsForPyPy(const Source& source, bool only) {
  const std::string first_line = source.Line(1).code;
  if (!only && first_line.starts_with("#!") && first_line.find("pypy") != std::string::npos) {
    return true;
  }
  return std::ranges::any_of(ImportsOf(source), [&](const auto& import) {
    return (import.first == "pypyjit" || import.first == "__pypy__") && (import.second || !only);
  });
}

// A version manager's wrapper takes ten times as long to start as the Python behind it.
std::string InterpreterBehind(const std::string& python, Judge& judge, int job) {
  const os::Run run =
      judge.Ask({python, "-X", "utf8", "-c", "import sys; print(sys.executable, end='')"}, job);
  return run.Succeeded() && os::IsExecutable(run.output) ? run.output : python;
}

std::vector<CommandLine> PythonCompilers(const Source& source, Judge& judge, int job) {
  std::vector<std::string> names = os::SystemConventions().pythons;
  if (IsForPyPy(source, true) && !os::FindProgram("pypy3")) {
    throw ToolError(
        Sentence("the source imports a module that only PyPy has; install PyPy, so that 'pypy3' is "
                 "on the PATH"));
  }
  if (IsForPyPy(source, false)) names.insert(names.begin(), "pypy3");
  for (const std::string& name : names) {
    if (const auto path = os::FindProgram(name))
      return {{InterpreterBehind(*path, judge, job), "-X", "utf8"}};
  }
  return {{RequireProgram(os::SystemConventions().pythons[0])}};
}

// A virtual environment has a prefix of its own, and the user may have installed modules at home.
Installation LocatePython(const CommandLine& compiler, Judge& judge, int job) {
  constexpr const char* kQuestion =
      "import site, sys; print(site.getuserbase(), site.getusersitepackages(), sys.prefix, "
      "sys.base_prefix, sep='\\n', end='')";
  Installation installed = InstallationOf(compiler[0], {}, {"PYTHONHOME"});
  const os::Run answer = judge.Ask(compiler + CommandLine{"-c", kQuestion}, job);
  words::Lines folders = words::SplitLines(answer.output);
  if (!answer.Succeeded() || folders.empty()) return installed;
  for (std::string& folder : folders) std::erase(folder, '\r');
  installed.variables.emplace_back("PYTHONUSERBASE", folders[0]);
  installed.paths.emplace_back(folders.at(1));
  for (const os::Path prefix : std::span(folders).subspan(2)) {
    installed.paths.insert(installed.paths.end(), {prefix / "pyvenv.cfg", prefix / "lib"});
  }
  return installed;
}

// Compiling finds syntax errors. Neither step writes beside the source.
Recipe PythonRecipe(const BuildRequest& request) {
  const os::Path file = request.source.FileFor(request.folder);
  const os::Path home = std::filesystem::absolute(request.source.File()).parent_path();
  CommandLine command = request.compiler + CommandLine{"-B", "-c", kLauncher,
                                                       std::filesystem::absolute(file).string()};
  const bool has_modules = std::ranges::any_of(ImportsOf(request.source), [&](const auto& import) {
    std::error_code absent;
    return exists(home / (import.first + ".py"), absent) || exists(home / import.first, absent);
  });
  if (has_modules) command.push_back(home.string());
  const std::string cache = "pycache_prefix=" + request.folder.string();
  return {request.compiler, CommandLine{"-X", cache, "-I", "-m", "py_compile", AsArgument(file)},
          Program{.command = command}, file};
}

void ReviewPython(Solution& solution, const Compiled& compiled, Judge& /*judge*/, int /*job*/) {
  solution.findings = ReadFaults(compiled.outputs[0], solution.source);
  std::erase_if(solution.findings,
                [](const Finding& fault) { return fault.kind != FindingKind::kPython2; });
  if (IsForPyPy(*solution.source, false) && !os::FindProgram("pypy3")) {
    solution.findings.push_back(
        {FindingKind::kMissingTool,
         Sentence("It is meant for PyPy, but ran on the usual Python, which is often slower. "
                  "Install PyPy, so that 'pypy3' is on the PATH.")});
  }
}

}  // namespace

const Toolchain kPythonTools{PythonCompilers, LocatePython, PythonRecipe, "", ReviewPython};

}  // namespace saintly::judge
