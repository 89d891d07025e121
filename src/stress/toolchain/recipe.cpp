#include "stress/toolchain/recipe.hpp"

#include "stress/toolchain/faults.hpp"
#include "text/characters.hpp"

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

}  // namespace saintly::stress
