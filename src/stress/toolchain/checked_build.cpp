#include "stress/toolchain/checked_build.hpp"

#include <algorithm>

#include "stress/toolchain/toolchain.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr std::string_view kSanitizers = "-fsanitize=address,undefined";

// Without the options that would clash with a tool's.
CommandLine PlainCompiler(const Solution& solution) {
  CommandLine words = solution.compiler;
  std::erase_if(words, [](const std::string& word) {
    return word.starts_with("-fsanitize") || word == "-static" || word == "-s";
  });
  return words;
}

// The tools need memory of their own.
Recipe ToolRecipe(const Solution& solution, const CommandLine& compiler, const CommandLine& options,
                  const os::Path& folder, const Lab& lab) {
  const std::int64_t limit = lab.conditions.memory_limit;
  const BuildRequest request{*solution.source, compiler, options, folder,
                             std::min(limit, 512 * kMegabyte)};
  Recipe recipe = ToolchainOf(request.source).recipe(request);
  recipe.program.memory = 2 * limit + 1024 * kMegabyte;
  return recipe;
}

}  // namespace

std::optional<std::string> FindClang(const Source& source) {
  return os::FindProgram(source.WrittenIn() == Dialect::kC ? "clang" : "clang++");
}

std::vector<Recipe> CheckedRecipes(const Solution& solution, Garbage garbage, Scrutiny scrutiny,
                                   Lab& lab) {
  const os::Path folder = lab.NewFolder();
  const CommandLine own = PlainCompiler(solution);
  if (!solution.source->IsCFamily()) {
    Recipe recipe = ToolRecipe(solution, own, {"-g", "-Coverflow-checks=on"}, folder, lab);
    recipe.program.environment = {{"RUST_BACKTRACE", "1"}};
    return {recipe};
  }

  // Old compilers refuse a warning that they do not know, so none is asked for by name.
  const CommandLine checks = {
      "-Wall",
      "-Wno-error",
      scrutiny == Scrutiny::kOptimised ? "-O1" : "-O0",
      "-gdwarf-4",
      "-fno-omit-frame-pointer",
      scrutiny == Scrutiny::kStrictest ? "-D_GLIBCXX_DEBUG" : "-D_GLIBCXX_ASSERTIONS"};
  const std::string fill = garbage == Garbage::kZero ? "-ftrivial-auto-var-init=zero"
                                                     : "-ftrivial-auto-var-init=pattern";
  std::vector<Recipe> recipes;
  const auto add = [&](const CommandLine& compiler, const CommandLine& options) {
    recipes.push_back(ToolRecipe(solution, compiler, checks + options, folder, lab));
    recipes.back().program.environment = {
        {"ASAN_OPTIONS", Format("detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1:"
                                "alloc_dealloc_mismatch=0:detect_stack_use_after_return=1:"
                                "max_malloc_fill_size=16777216:malloc_fill_byte={}",
                                garbage == Garbage::kZero ? 0 : 190)},
        {"UBSAN_OPTIONS", "print_stacktrace=1"},
        {"GLIBCXX_DEBUG_MESSAGE_LENGTH", "0"}};
  };
  if (const std::optional<std::string> clang = FindClang(*solution.source)) {
    const auto options =
        std::ranges::find_if(own, [](const auto& word) { return word.starts_with('-'); });
    const CommandLine compiler = CommandLine{*clang} + CommandLine(options, own.end());
    const CommandLine more = {fill, std::string(kSanitizers), kFixedAddress,
                              "-fsanitize=implicit-integer-truncation", "-Wno-c++11-narrowing"};
    add(compiler, more);
    if (garbage == Garbage::kZero) {  // Up to Clang 15.
      add(compiler,
          more + CommandLine{
                     "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"});
    }
  }
  // GCC fills variables from 12 on, and has no sanitizers on Windows. Up to 5 its programs have a
  // fixed address unasked.
  const CommandLine fixed = {std::string(kSanitizers), kFixedAddress};
  const bool sanitize = os::SystemConventions().has_memory_checkers;
  if (sanitize) add(own, fixed + CommandLine{fill});
  if (sanitize && garbage == Garbage::kPattern) {
    add(own, fixed);
    add(own, {std::string(kSanitizers)});
  }
  add(own, {fill});
  if (garbage == Garbage::kPattern) add(own, {});
  return recipes;
}

bool HasSanitizers(const Recipe& checked) {
  return std::ranges::count(checked.arguments, kSanitizers) > 0;
}

std::vector<Recipe> ValgrindRecipes(const Solution& solution, Lab& lab) {
  const std::optional<std::string> valgrind = os::FindProgram("valgrind");
  if (!valgrind) return {};
  Recipe recipe = ToolRecipe(solution, PlainCompiler(solution), {"-Wno-error", "-O0", "-gdwarf-4"},
                             lab.NewFolder(), lab);
  const std::int64_t stack = *recipe.program.stack;
  recipe.program.command = CommandLine{*valgrind,
                                       "-q",
                                       "--vgdb=no",
                                       "--exit-on-first-error=yes",
                                       "--error-exitcode=1",
                                       Format("--main-stacksize={}", stack),
                                       Format("--max-stackframe={}", stack)} +
                           recipe.program.command;
  return {recipe};
}

}  // namespace saintly::stress
