#include <filesystem>
#include <utility>

#include "judge/tool_messages.hpp"
#include "judge/solution.hpp"
#include "judge/toolchain.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"

namespace saintly::stress {

Compiled CompileFirst(const std::vector<Recipe>& recipes, Lab& lab, int job, const Wanted& wanted) {
  Compiled compiled;
  for (const Recipe& recipe : recipes) {
    const os::Run run = lab.RunTool(recipe.compiler + recipe.arguments, job, wanted, recipe.folder);
    compiled.outputs.push_back(run.output);
    if (run.Succeeded()) compiled.recipe = recipe;
    compiled.gave_up = run.ending != os::Ending::kExited;
    if (run.Succeeded() || compiled.gave_up) break;
  }
  return compiled;
}

ToolError Broken(const std::string& tool, const std::string& output) {
  return ToolError{Sentence("{0} does not work, whatever the solution; it says {1}",
                            text::Quote(tool, 256), text::Quote(FirstError(output), 256))};
}

std::string RequireProgram(const std::string& name) {
  if (const std::optional<std::string> path = os::FindProgram(name)) return *path;
  throw text::Worded<std::runtime_error>(
      os::IsExecutable(name)
          ? Sentence("cannot find '{0}' on the PATH; for the one in this folder, say {1}",
                     text::Escape(name), os::ShellQuote("./" + name))
          : Sentence("cannot find '{0}' on the PATH", text::Escape(name)));
}

CommandLine operator+(CommandLine first, const CommandLine& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string AsArgument(const os::Path& path) {
  const std::string name = path.string();
  return name.starts_with('-') || name.starts_with('@') ? "./" + name : name;
}

std::string ProgramIn(const os::Path& folder) {
  return (folder / "solution").string().append(os::SystemConventions().executable_suffix);
}

namespace {

// Puts the source's name for its copy's, which a compiler may give by another path.
std::string WithSourceName(const std::string& output, const os::Path& file, const Source& source) {
  if (file == source.Path()) return output;
  const std::string name = file.filename().string() + ':';
  std::string renamed;
  for (std::string line : words::SplitLines(output)) {
    if (const std::size_t at = line.find(name); at != std::string::npos) {
      line.replace(0, at + name.size() - 1, source.Path());
    }
    renamed += line + '\n';
  }
  return renamed;
}

// The first attempt whose standard or encoding the compiler did not complain of.
std::size_t FirstUnderstood(const std::vector<Recipe>& recipes, const Compiled& compiled) {
  for (std::size_t i = 0; i < compiled.outputs.size(); ++i) {
    if (compiled.outputs[i].find(recipes[i].compiler.back()) == std::string::npos) return i;
  }
  return compiled.recipe ? compiled.outputs.size() - 1 : 0;
}

}  // namespace

const Toolchain& ToolchainOf(const Source& source) {
  // clang-format off
  switch (source.WrittenIn()) {
    case Dialect::kPython: return kPythonTools;
    case Dialect::kJava: return kJavaTools;
    case Dialect::kRust: return kRustTools;
    case Dialect::kGo: return kGoTools;
    default: return kCFamilyTools;
  }
  // clang-format on
}

void LacksMain(Solution& solution) {
  solution.program.reset();
  solution.lacks = Lacks::kMain;
  solution.findings = {{FindingKind::kNotBuilt, Sentence("It has no function called 'main'.")}};
}

void LacksDefinition(Solution& solution, std::string_view name) {
  solution.lacks = Lacks::kOtherFile;
  solution.findings = {{FindingKind::kNotBuilt,
                        Sentence("It uses {0} but does not define it, and a judge takes one file.",
                                 text::Quote(name, 160))}};
}

Solution BuildSolution(const std::string& path, Lab& lab, int job) {
  Solution solution{.source = Source(path)};
  Source& source = *solution.source;
  const Toolchain& tools = ToolchainOf(source);
  const os::Path folder = lab.NewFolder();
  std::vector<Recipe> recipes;
  for (const CommandLine& compiler : tools.compilers(source, lab, job)) {
    recipes.push_back(tools.recipe({source, compiler, {}, folder, lab.conditions.memory_limit}));
  }
  source.CopiedAs(recipes[0].file.filename().string());
  Compiled compiled = CompileFirst(recipes, lab, job);
  const std::size_t first = FirstUnderstood(recipes, compiled);
  compiled.outputs.erase(compiled.outputs.begin(), compiled.outputs.begin() + first);
  if (compiled.recipe) {
    solution.program = compiled.recipe->program;
    solution.compiler = compiled.recipe->compiler;
    solution.compiler_output = compiled.outputs.back();
  } else {
    solution.compiler = recipes[first].compiler;
    const Compiled control = Rebuild(solution, std::string(tools.empty_program), lab, job);
    if (!control.recipe) throw Broken(solution.compiler[0], control.outputs[0]);
    solution.compiler_output = WithSourceName(compiled.outputs[0], recipes[0].file, source);
  }
  if (compiled.gave_up) {
    solution.findings = {{FindingKind::kNotBuilt, Sentence("The compiler did not finish.")}};
  } else if (tools.review) {
    tools.review(solution, compiled, lab, job);
  }
  return solution;
}

Compiled Rebuild(const Solution& solution, std::string text, Lab& lab, int job,
                 const CommandLine& options, const Wanted& wanted) {
  const Source source = solution.source->Edited(std::move(text));
  const BuildRequest request{source, solution.compiler, options, lab.NewFolder(),
                             lab.conditions.memory_limit};
  return CompileFirst({ToolchainOf(source).recipe(request)}, lab, job, wanted);
}

Solution BlackBox(CommandLine command) {
  Solution solution;
  for (const std::string& word : command) {
    std::error_code absent;
    if (!solution.source && DialectOf(word) && std::filesystem::is_regular_file(word, absent)) {
      solution.source.emplace(word);
    }
  }
  command[0] = RequireProgram(command[0]);
  solution.program = Program{.command = std::move(command), .own_folder = false};
  return solution;
}

}  // namespace saintly::stress
