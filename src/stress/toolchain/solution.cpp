#include "stress/toolchain/solution.hpp"

#include <filesystem>
#include <utility>

#include "stress/findings/faults.hpp"
#include "words/layout.hpp"

namespace saintly::stress {
namespace {

// Puts the source's name for the copy's, which a compiler may give by another path.
std::string WithSourceName(const std::string& output, const Recipe& recipe, const Source& source) {
  if (recipe.copy.empty()) return output;
  const std::string name = os::Path(recipe.copy).filename().string() + ':';
  std::string renamed;
  for (std::string line : words::SplitLines(output)) {
    if (const std::size_t at = line.find(name); at != std::string::npos) {
      line.replace(0, at + name.size() - 1, source.Path());
    }
    renamed += line + '\n';
  }
  return renamed;
}

// The first of the attempts whose standard the compiler knows. Its complaint names one that it
// does not.
std::size_t FirstUnderstood(const std::vector<Recipe>& recipes, const Cooked& cooked) {
  for (std::size_t i = 0; i < cooked.outputs.size(); ++i) {
    const std::string& standard = recipes[i].standard;
    if (standard.empty() || cooked.outputs[i].find(standard) == std::string::npos) return i;
  }
  return 0;
}

std::optional<SourceLine> FirstError(const std::string& output, const Source& source) {
  for (const std::string& line : words::SplitLines(output)) {
    if (line.find("error") == std::string::npos) continue;
    if (auto place = source.Locate(line)) return place;
  }
  return std::nullopt;
}

// `refusal` is what the compiler said under the standard that was tried before it.
Finding NeedsStandard(const std::string& standard, const std::string& refusal,
                      const Source& source) {
  const std::string year = standard.substr(standard.size() - 2);
  if (year == "2b")
    return {FindingKind::kStandard, Sentence("It needs C++23, which few judges have.")};
  return {FindingKind::kStandard,
          Sentence("It needs C++{0} or older, so choose that on the judge.", year),
          FirstError(refusal, source)};
}

}  // namespace

Solution BuildSolution(const std::string& path, Lab& lab, int job) {
  Solution solution{.source = Source(path)};
  Source& source = *solution.source;
  const std::vector<Recipe> recipes = RecipesFor(source, lab.NewFolder(), lab.conditions);
  const Cooked cooked = CookFirst(recipes, lab, job);
  const std::size_t first = FirstUnderstood(recipes, cooked);
  if (!cooked.recipe) {
    solution.compiler_output = WithSourceName(cooked.outputs[first], recipes[first], source);
    if (source.WrittenIn() == Dialect::kPython) {
      solution.findings = ReadFaults(cooked.outputs[first], solution.source);
      std::erase_if(solution.findings,
                    [](const Finding& fault) { return fault.kind != FindingKind::kPython2; });
    }
    if (cooked.gave_up)
      Add(solution.findings, {{FindingKind::kNotBuilt, Sentence("The compiler did not finish.")}});
    return solution;
  }
  solution.program = cooked.recipe->program;
  solution.compiler = cooked.recipe->compiler;
  solution.compiler_output = cooked.outputs.back();
  if (source.WrittenIn() == Dialect::kCpp && first + 1 < cooked.outputs.size()) {
    const std::string& refusal = cooked.outputs[cooked.outputs.size() - 2];
    solution.findings = {NeedsStandard(cooked.recipe->standard, refusal, source)};
  }
  return solution;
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
