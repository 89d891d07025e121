#include <algorithm>
#include <utility>

#include "diagnose/checked_runs.hpp"
#include "judge/tool_messages.hpp"
#include "judge/toolchain.hpp"
#include "words/layout.hpp"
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

namespace {

int LineNumber(const Finding& finding) { return finding.line ? finding.line->number : 0; }

bool SameFault(const Finding& a, const Finding& b) {
  return a.kind == b.kind && LineNumber(a) == LineNumber(b);
}

// The line where a value that was never set is first used.
std::optional<SourceLine> AskValgrind(const Solution& solution, const Board& board, Lab& lab) {
  std::string said;
  lab.workers.ForEach(1, [&](const Workers::Task& task) {
    const Compiled compiled = CompileFirst(ValgrindRecipes(solution, lab), lab, task.job);
    if (!compiled.recipe) return;
    said = ErrorsOf(lab.Run(compiled.recipe->program, board, Seconds(6), task.job).value().run);
  });
  said.erase(0, said.find("uninitialised value"));
  for (const std::string& frame : words::SplitLines(said)) {
    if (auto line = solution.source->Locate(frame)) return line;
  }
  return std::nullopt;
}

// `proven` is whether the program was seen to behave otherwise with other garbage.
Finding UnsetFinding(const std::optional<SourceLine>& use, bool proven) {
  return {FindingKind::kUninitialised,
          !use ? Sentence("The output depends on a variable that is never set.")
          : proven
              ? Sentence("The output depends on a variable that is never set, and is used here.")
              : Sentence("It uses a value that was never set."),
          use};
}

}  // namespace

void Inspector::Build(const std::vector<Garbage>& wanted) {
  lab_.workers.Announce(Say("running it under the compiler's checks"));
  lab_.workers.ForEach(wanted.size(), [&](const Workers::Task& task) {
    const Garbage garbage = wanted[task.index];
    std::optional<Compiled>& compiled = garbage == Garbage::kZero ? zero_ : pattern_;
    if (compiled) return;
    compiled = CompileFirst(CheckedRecipes(solution_, garbage, scrutiny_, lab_), lab_, task.job);
  });
}

std::optional<Program> Inspector::Checked() {
  Build({Garbage::kPattern});
  return pattern_->recipe ? std::optional(pattern_->recipe->program) : std::nullopt;
}

std::optional<Finding> Inspector::FirstFault(const JudgedRun& judged,
                                             const Findings& harmless) const {
  for (const Finding& fault : ReadFaults(ErrorsOf(judged.run), solution_.source)) {
    const auto same = [&](const Finding& other) { return SameFault(fault, other); };
    if (fault.line && std::ranges::none_of(harmless, same)) return fault;
  }
  return std::nullopt;
}

// `runs` are of the two builds on one board. They must differ, and each must do the same again.
bool Inspector::DependsOnGarbage(const std::vector<JudgedRun>& runs, const Findings& harmless,
                                 Seconds time_limit) {
  const auto alike = [&](const JudgedRun& a, const JudgedRun& b) {
    const std::optional<Finding> first = FirstFault(a, harmless);
    const std::optional<Finding> second = FirstFault(b, harmless);
    if (first && second) return SameFault(*first, *second);
    if (a.judgement == Judgement::kTimeLimit || b.judgement == Judgement::kTimeLimit) {
      return a.judgement == b.judgement ||
             std::min(a.run.usage.cpu, b.run.usage.cpu) > time_limit / 8;
    }
    return !first && !second && a.judgement == b.judgement && a.run.output == b.run.output;
  };
  if (alike(runs[0], runs[1])) return false;
  const Board& board = runs[0].board;
  const Program& pattern = pattern_->recipe->program;
  const Program& zero = zero_->recipe->program;
  const auto again =
      lab_.RunAll({{pattern, board}, {zero, board}, {pattern, board}, {zero, board}}, time_limit);
  return alike(runs[0], again[0]) && alike(runs[1], again[1]) && alike(runs[0], again[2]) &&
         alike(runs[1], again[3]);
}

Findings Inspector::Inspect(const Board& board, const std::vector<Board>& passed,
                            Seconds time_limit, bool thorough) {
  const bool c_family = solution_.source->IsCFamily();
  Build(c_family ? std::vector{Garbage::kPattern, Garbage::kZero} : std::vector{Garbage::kPattern});
  std::optional<Finding> fault;
  bool depends = false;
  Findings harmless;
  if (const std::optional<Program> checked = Checked()) {
    std::vector<std::pair<Program, Board>> plan = {{*checked, board}};
    const bool paired = zero_ && zero_->recipe &&
                        zero_->recipe->compiler == pattern_->recipe->compiler &&
                        HasSanitizers(*zero_->recipe) == HasSanitizers(*pattern_->recipe);
    if (paired) plan.emplace_back(zero_->recipe->program, board);
    for (const Board& control : passed) plan.emplace_back(*checked, control);
    const std::vector<JudgedRun> runs = lab_.RunAll(plan, time_limit);
    for (std::size_t i = plan.size() - passed.size(); i < runs.size(); ++i) {
      Add(harmless, ReadFaults(ErrorsOf(runs[i].run), solution_.source));
    }
    fault = FirstFault(runs[0], harmless);
    depends = paired && DependsOnGarbage(runs, harmless, time_limit);
    // Undefined behaviour is a fault even where it does no harm.
    std::erase_if(harmless, [&](const Finding& finding) {
      return c_family && finding.kind != FindingKind::kTruncation;
    });
    if (!fault && !depends) fault = FirstFault(runs[0], harmless);
  }

  const bool ask = c_family && (depends || (thorough && !fault));
  const std::optional<SourceLine> use = ask ? AskValgrind(solution_, board, lab_) : std::nullopt;
  Findings findings;
  if (depends || use) findings.push_back(UnsetFinding(use, depends));
  // What the garbage leads to is a clue only where its use is not known.
  if (fault && !use && !(depends && fault->kind == FindingKind::kTruncation))
    findings.push_back(*fault);
  return findings;
}

Findings Inspector::Warnings(const Findings& known) const {
  std::string output = solution_.compiler_output;
  if (pattern_) output += pattern_->outputs.back();
  Findings warnings = ReadWarnings(output, *solution_.source);
  std::erase_if(warnings, [&](const Finding& warning) {
    return std::ranges::any_of(known, [&](const Finding& finding) {
      return finding.kind == warning.kind && finding.line;
    });
  });
  for (Finding& warning : warnings) {
    if (warning.kind != FindingKind::kUninitialised &&
        warning.kind != FindingKind::kMissingReturn) {
      warning.kind = FindingKind::kCompilerWarning;
    }
  }
  return warnings;
}

Findings Inspector::MissingTools(const Findings& found) const {
  const bool placed = !found.empty() && found[0].line;
  if (placed || !solution_.source->IsCFamily()) return {};
  if (!os::SystemConventions().has_memory_checkers) {
    if (!found.empty()) return {};
    return {
        {FindingKind::kMissingTool,
         Sentence("MinGW has no sanitizers, which find an index out of bounds. WSL has them.")}};
  }
  Findings missing;
  const auto add = [&](const Sentence& message) {
    missing.push_back({FindingKind::kMissingTool, message});
  };
  if (!pattern_->recipe || !HasSanitizers(*pattern_->recipe)) {
    add(Sentence("The compiler's sanitizers are not installed. They find an index out of bounds."));
  }
  if (found.empty() && !FindClang(*solution_.source)) {
    add(Sentence("Clang is not installed. It finds a value that does not fit in its type."));
  }
  if (!os::FindProgram("valgrind")) {
    add(Sentence("Valgrind is not installed. It finds where an unset variable is used."));
  }
  return missing;
}

namespace {

// The first that has a line, or else the very first.
Findings FirstPlaced(const Findings& faults) {
  const auto placed =
      std::ranges::find_if(faults, [](const Finding& fault) { return fault.line.has_value(); });
  if (placed != faults.end()) return {*placed};
  return faults.empty() ? Findings() : Findings{faults[0]};
}

std::vector<Board> PassedSamples(const RunLog& log, contest::Bounds bounds) {
  std::vector<Board> samples = SampleBoards(bounds);
  std::erase_if(samples, [&](const Board& sample) {
    return std::ranges::none_of(log.small, [&](const LoggedRun& run) {
      return !IsMistake(run.judgement) && run.board == sample;
    });
  });
  return samples;
}

// The checks make a program some ten times slower.
Seconds TimeUnderChecks(const JudgedRun& failure) {
  const Seconds more =
      failure.judgement == Judgement::kTimeLimit ? Seconds(0) : 20 * failure.run.usage.cpu;
  return std::min(Seconds(3) + more, Seconds(30));
}

}  // namespace

Findings FindLine(const Solution& solution, const JudgedRun& failure, const RunLog& log,
                  bool explained, Lab& lab) {
  Findings traced = FirstPlaced(ReadFaults(ErrorsOf(failure.run), solution.source));
  if (!solution.IsBuiltNatively()) return traced;

  Inspector inspector(solution,
                      IsSmall(failure.board) ? Scrutiny::kStrictest : Scrutiny::kOptimised, lab);
  Findings findings = inspector.Inspect(failure.board, PassedSamples(log, lab.conditions.bounds),
                                        TimeUnderChecks(failure), !explained);
  const bool well_defined_overflow = !solution.source->IsCFamily();
  std::erase_if(findings, [&](const Finding& fault) {
    if (fault.kind == FindingKind::kStackOverflow) return failure.run.Succeeded();
    return explained && (fault.kind == FindingKind::kTruncation || well_defined_overflow);
  });
  if (findings.empty()) findings = traced;
  const Findings missing = explained ? Findings() : inspector.MissingTools(findings);
  Add(findings, inspector.Warnings(findings));
  Add(findings, missing);
  return findings;
}

Findings OwnSanitizersFault(const Solution& solution, const RunLog& log) {
  return FirstPlaced(ReadFaults(log.sanitizer_report, solution.source));
}

}  // namespace saintly::stress
