#include "stress/toolchain/recipe.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "os/files.hpp"
#include "stress/toolchain/java.hpp"
#include "text/escape.hpp"
#include "text/sentence.hpp"
#include "words/format.hpp"

namespace saintly::stress {
namespace {

void Append(CommandLine& command, const CommandLine& more) {
  command.insert(command.end(), more.begin(), more.end());
}

std::string AsArgument(const std::string& path) {
  return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
}

std::string ProgramIn(const os::Path& folder) {
  return (folder / "solution").string().append(os::SystemConventions().executable_suffix);
}

std::string CopyInto(const os::Path& folder, const std::string& name, Source& source) {
  os::WriteFile(folder / name, source.Text());
  source.CopiedAs(name);
  return (folder / name).string();
}

// The words of $CXX or $CC, then a judge's options where those words do not choose otherwise.
std::vector<Recipe> CFamilyRecipes(const Source& source, const os::Path& folder,
                                   const Conditions& conditions) {
  const bool cpp = source.WrittenIn() == Dialect::kCpp;
  const os::Conventions& usual = os::SystemConventions();
  CommandLine words = os::CommandInVariable(cpp ? "CXX" : "CC");
  if (words.empty()) words.emplace_back(cpp ? usual.cpp_compiler : usual.c_compiler);
  words[0] = RequireProgram(words[0]);
  const auto chooses = [&](std::string_view option) {
    return std::ranges::any_of(words, [&](const auto& word) { return word.starts_with(option); });
  };
  if (!chooses("-O")) words.emplace_back("-O2");
  words.emplace_back("-DONLINE_JUDGE");
  if (cpp && !conditions.standard.empty()) words.push_back("-std=" + conditions.standard);
  if (chooses("-std=")) return {NativeRecipe(source, words, {}, folder, conditions.memory_limit)};

  std::vector<Recipe> recipes;
  for (const std::string& standard :
       cpp ? CommandLine{"gnu++20", "gnu++17", "gnu++14", "gnu++11", "gnu++98", "gnu++2b"}
           : CommandLine{"gnu17", "gnu99"}) {
    CommandLine compiler = words;
    compiler.push_back("-std=" + standard);
    recipes.push_back(NativeRecipe(source, compiler, {}, folder, conditions.memory_limit));
    recipes.back().standard = standard;
  }
  return recipes;
}

// Compiling finds syntax errors. Neither step writes beside the source.
Recipe PythonRecipe(const Source& source, const os::Path& folder) {
  const std::vector<std::string>& names = os::SystemConventions().pythons;
  const auto there = std::ranges::find_if(
      names, [](const std::string& name) { return os::FindProgram(name).has_value(); });
  const std::string python = RequireProgram(there == names.end() ? names[0] : *there);
  return {{python, "-X", "pycache_prefix=" + folder.string(), "-I", "-m", "py_compile"},
          {AsArgument(source.Path())},
          {{python, "-B", std::filesystem::absolute(source.Path()).string()}}};
}

// javac wants the file named after its public class, so it gets a copy. Any bytes are Latin-1, so
// the second recipe takes comments in any encoding.
std::vector<Recipe> JavaRecipes(Source& source, const os::Path& folder, std::int64_t memory) {
  const JavaNames names = ScanJava(source.Text());
  const std::string copy = CopyInto(folder, names.file + ".java", source);
  const std::string no_files = "-XX:-UsePerfData";  // A killed JVM would leave one in /tmp.
  // The JVM needs some memory itself. A small nursery leaves most of the heap for what lives.
  const std::int64_t limit = memory / kMegabyte;
  const auto heap = std::max<std::int64_t>({limit - 64, limit / 2, 8});
  const Program program{{RequireProgram("java"), no_files, "-XX:+UseSerialGC", "-XX:NewRatio=12",
                         Format("-Xmx{}m", heap),
                         Format("-Xss{}m", std::clamp<std::int64_t>(limit / 2, 1, 1024)),
                         "-DONLINE_JUDGE=true", "-cp", folder.string(), names.main_class}};
  std::vector<Recipe> recipes;
  for (const char* encoding : {"UTF-8", "ISO-8859-1"}) {
    recipes.push_back(
        {.compiler = {RequireProgram("javac"), "-J" + no_files, "-encoding", encoding},
         .arguments = {"-d", folder.string(), copy},
         .program = program,
         .copy = copy});
  }
  return recipes;
}

// Go passes over files with some names, so it gets a copy too.
Recipe GoRecipe(Source& source, const os::Path& folder) {
  const std::string copy = CopyInto(folder, "solution.go", source);
  return {.compiler = {RequireProgram("go"), "build"},
          .arguments = {"-o", ProgramIn(folder), copy},
          .program = {{ProgramIn(folder)}},
          .copy = copy};
}

}  // namespace

std::vector<Recipe> RecipesFor(Source& source, const os::Path& folder,
                               const Conditions& conditions) {
  switch (source.WrittenIn()) {
    case Dialect::kPython:
      return {PythonRecipe(source, folder)};
    case Dialect::kJava:
      return JavaRecipes(source, folder, conditions.memory_limit);
    case Dialect::kGo:
      return {GoRecipe(source, folder)};
    case Dialect::kRust:
      return {NativeRecipe(
          source, {RequireProgram("rustc"), "--edition=2021", "-O", "--crate-name=solution"}, {},
          folder, conditions.memory_limit)};
    default:
      return CFamilyRecipes(source, folder, conditions);
  }
}

Recipe NativeRecipe(const Source& source, CommandLine compiler, const CommandLine& options,
                    const os::Path& folder, std::int64_t stack) {
  CommandLine arguments = options;
  for (const std::string& flag : os::StackLinkerFlags(stack)) {
    arguments.push_back(source.IsCFamily() ? flag : "-Clink-arg=" + flag);
  }
  Append(arguments, {"-o", ProgramIn(folder)});
  if (source.IsCFamily())
    Append(arguments, {"-x", source.WrittenIn() == Dialect::kC ? "c" : "c++"});
  arguments.push_back(AsArgument(source.Path()));
  if (source.WrittenIn() == Dialect::kC) arguments.emplace_back("-lm");
  return {std::move(compiler), arguments, {.command = {ProgramIn(folder)}, .stack = stack}};
}

std::string RequireProgram(const std::string& name) {
  if (const std::optional<std::string> path = os::FindProgram(name)) return *path;
  throw text::Worded<std::runtime_error>(
      os::IsExecutable(name)
          ? Sentence("cannot find '{0}' on the PATH; for the one in this folder, say {1}",
                     text::Escape(name), os::ShellQuote("./" + name))
          : Sentence("cannot find '{0}' on the PATH", text::Escape(name)));
}

Cooked CookFirst(const std::vector<Recipe>& recipes, Lab& lab, int job) {
  Cooked cooked;
  for (const Recipe& recipe : recipes) {
    CommandLine command = recipe.compiler;
    Append(command, recipe.arguments);
    const os::Run run = lab.RunTool(command, job);
    cooked.outputs.push_back(run.output);
    if (run.Succeeded()) cooked.recipe = recipe;
    cooked.gave_up = run.ending != os::Ending::kExited;
    if (run.Succeeded() || cooked.gave_up) break;
  }
  return cooked;
}

}  // namespace saintly::stress
