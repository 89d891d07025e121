#include "judge/solution.hpp"

#include <filesystem>
#include <utility>

#include "judge/tool_messages.hpp"
#include "judge/toolchain.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"

namespace saintly::judge {
namespace {

const Toolchain& ToolchainOf(const Source& source) {
  // clang-format off
  switch (source.Language()) {
    case SourceLanguage::kPython: return kPythonTools;
    case SourceLanguage::kJava: return kJavaTools;
    case SourceLanguage::kRust: return kRustTools;
    case SourceLanguage::kGo: return kGoTools;
    default: return kCFamilyTools;
  }
  // clang-format on
}

// Puts the source's name for its copy's, which a compiler may give by another path.
std::string WithSourceName(const std::string& output, const os::Path& file, const Source& source) {
  if (file == source.File()) return output;
  const std::string name = file.filename().string() + ':';
  std::string renamed;
  for (std::string line : words::SplitLines(output)) {
    if (const std::size_t at = line.find(name); at != std::string::npos) {
      line.replace(0, at + name.size() - 1, source.Name());
    }
    renamed += line + '\n';
  }
  return renamed;
}

// Returns the first recipe whose standard or encoding the compiler did not complain of.
std::size_t FirstUnderstood(const std::vector<Recipe>& recipes, const Compiled& compiled) {
  for (std::size_t i = 0; i < compiled.outputs.size(); ++i) {
    if (compiled.outputs[i].find(recipes[i].compiler.back()) == std::string::npos) return i;
  }
  return compiled.recipe ? compiled.outputs.size() - 1 : 0;
}

// Says so if a source does not compile because of the way in which it was saved.
Findings FaultOfEncoding(const Source& source, const std::string& compiler_output) {
  std::string_view text = source.Text();
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    return {{FindingKind::kNotBuilt, Sentence("It is saved as UTF-16. Save it as UTF-8.")}};
  }
  if (text::LowerCase(compiler_output).find("utf-8") == std::string::npos) return {};
  for (int line = 1; !text.empty(); text.remove_prefix(text::FirstCharacter(text).bytes)) {
    line += text[0] == '\n' ? 1 : 0;
    if (text::FirstCharacter(text).valid) continue;
    return {{FindingKind::kNotBuilt,
             Sentence("It is saved in another encoding than UTF-8, such as GBK. Save it as UTF-8."),
             source.Line(line)}};
  }
  return {};
}

}  // namespace

bool Solution::IsBuiltNatively() const {
  return !compiler.empty() && (source->IsCFamily() || source->Language() == SourceLanguage::kRust);
}

Solution BuildSolution(Source source, Judge& judge, int job) {
  const Toolchain& tools = ToolchainOf(source);
  std::vector<CommandLine> compilers = tools.compilers(source, judge, job);
  Solution solution{.source = std::move(source), .builds = judge.NewFolder()};
  if (const os::Path& hand_in = solution.source->HandIn(); !hand_in.empty()) {
    const Installation installed = tools.locate(compilers[0], judge, job);
    for (CommandLine& compiler : compilers) compiler[0] = installed.compiler;
    solution.sandbox = std::make_shared<Sandbox>(judge.SandboxWith(installed).For(
        hand_in, {solution.builds->Where(), judge.SharedHeaders()}));
  }
  std::vector<Recipe> recipes;
  recipes.reserve(compilers.size());
  for (const CommandLine& compiler : compilers) {
    recipes.push_back(RecipeFor(solution, {.compiler = compiler}, judge));
  }
  solution.source->CopiedAs(recipes[0].file.filename().string());

  Compiled compiled = CompileFirst(solution, recipes, judge, job);
  const std::size_t first = FirstUnderstood(recipes, compiled);
  compiled.outputs.erase(compiled.outputs.begin(), compiled.outputs.begin() + first);
  if (compiled.recipe) {
    solution.program = compiled.recipe->program;
    solution.compiler = compiled.recipe->compiler;
    solution.compiler_output = compiled.outputs.back();
  } else {
    solution.compiler = recipes[first].compiler;
    const Compiled control = Rebuild(solution, {std::string(tools.empty_program)}, judge, job);
    if (!control.recipe) throw BrokenTool(solution.compiler[0], control.outputs[0]);
    solution.compiler_output =
        WithSourceName(compiled.outputs[0], recipes[0].file, *solution.source);
  }
  if (compiled.gave_up) {
    solution.findings = {{FindingKind::kNotBuilt, Sentence("The compiler did not finish.")}};
  } else if (!solution.program) {
    solution.findings = FaultOfEncoding(*solution.source, solution.compiler_output);
  }
  if (solution.findings.empty() && tools.review) tools.review(solution, compiled, judge, job);
  return solution;
}

Solution SolutionFromCommand(CommandLine command) {
  Solution solution;
  for (const std::string& word : command) {
    std::error_code absent;
    if (!solution.source && LanguageOf(word) && std::filesystem::is_regular_file(word, absent)) {
      solution.source.emplace(word);
    }
  }
  command[0] = RequireProgram(command[0]);
  solution.program = Program{.command = std::move(command), .runs_in_users_folder = true};
  return solution;
}

Recipe RecipeFor(const Solution& solution, const BuildChanges& changes, Judge& judge) {
  const Source source = changes.text ? solution.source->Edited(*changes.text) : *solution.source;
  const SharedFolder build = judge.NewFolder(solution.builds);
  Recipe recipe = ToolchainOf(source).recipe(
      {source, changes.compiler.empty() ? solution.compiler : changes.compiler, changes.options,
       build->Where(), changes.memory.value_or(judge.conditions.memory_limit),
       judge.SharedHeaders()});
  recipe.program.build = build;
  recipe.program.sandbox = solution.sandbox;
  if (changes.text && !solution.sandbox) recipe.program.sandbox = std::make_shared<Sandbox>();
  return recipe;
}

Compiled CompileFirst(const Solution& solution, const std::vector<Recipe>& recipes, Judge& judge,
                      int job, const Wanted& wanted) {
  Compiled compiled;
  for (const Recipe& recipe : recipes) {
    const Program compiler{recipe.compiler + recipe.arguments, recipe.program.build,
                           solution.sandbox};
    const os::Run run = judge.Compile(compiler, recipe.working_folder, job, wanted);
    compiled.outputs.push_back(run.output);
    if (run.Succeeded()) compiled.recipe = recipe;
    compiled.gave_up = run.ending != os::Ending::kExited;
    if (run.Succeeded() || compiled.gave_up) break;
  }
  return compiled;
}

Compiled Rebuild(const Solution& solution, const BuildChanges& changes, Judge& judge, int job,
                 const Wanted& wanted) {
  return CompileFirst(solution, {RecipeFor(solution, changes, judge)}, judge, job, wanted);
}

CommandLine operator+(CommandLine first, const CommandLine& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string AsArgument(const os::Path& path) {
  const std::string name = path.string();
  return name.starts_with('-') || name.starts_with('@') ? "./" + name : name;
}

std::string RequireProgram(const std::string& name) {
  if (const std::optional<std::string> path = os::FindProgram(name)) return *path;
  throw ToolError(
      os::IsExecutable(name)
          ? Sentence("cannot find '{0}' on the PATH; for the one in this folder, say {1}",
                     text::Escape(name), os::ShellQuote("./" + name))
          : Sentence("cannot find '{0}' on the PATH", text::Escape(name)));
}

ToolError BrokenTool(const std::string& tool, const std::string& output) {
  return ToolError{Sentence("{0} does not work, whatever the solution; it says {1}",
                            text::Quote(tool, 256), text::Quote(FirstError(output), 256))};
}

Installation InstallationOf(const std::string& compiler, const std::vector<std::string>& helpers,
                            std::initializer_list<const char*> variables) {
  Installation installed{compiler, PathsInstalledWith(compiler)};
  const auto add = [&](const std::vector<os::Path>& paths) {
    installed.paths.insert(installed.paths.end(), paths.begin(), paths.end());
  };
  for (const std::string& helper : helpers) {
    const std::optional<std::string> path = os::FindProgram(helper);
    if (path && os::IsExecutable(*path)) add(PathsInstalledWith(*path));
  }
  const auto pass = [&](const char* name) {
    const std::string value = os::Environment(name);
    if (!value.empty()) installed.variables.emplace_back(name, value);
    // An empty item stands for the current folder, and is mostly there by accident.
    for (const os::Path& folder : os::FoldersIn(value)) {
      if (folder != ".") add({folder});
    }
  };
  std::ranges::for_each(variables, pass);
  pass("LD_LIBRARY_PATH");
  return installed;
}

std::string ProgramUnder(std::string_view answer, const std::string& name,
                         const std::string& wrapper) {
  const os::Path real = os::Path(answer.substr(0, answer.find_first_of("\r\n"))) / "bin" / name;
  return real.is_absolute() && os::IsExecutable(real) ? RequireProgram(real.string()) : wrapper;
}

std::string ProgramIn(const os::Path& folder) {
  return (folder / "solution").string().append(os::SystemConventions().executable_suffix);
}

void RefuseForNoMain(Solution& solution) {
  solution.program.reset();
  solution.lacks_main = true;
  solution.findings = {{FindingKind::kNotBuilt, Sentence("It has no function called 'main'.")}};
}

void RefuseForUndefinedName(Solution& solution, std::string_view name) {
  solution.findings = {{FindingKind::kNotBuilt,
                        Sentence("It uses {0} but does not define it, and a judge takes one file.",
                                 text::Quote(name, 160))}};
}

}  // namespace saintly::judge
