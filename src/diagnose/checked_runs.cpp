#include "diagnose/checked_runs.hpp"

#include <algorithm>
#include <utility>

#include "judge/tool_messages.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::diagnose {
namespace {

constexpr std::string_view kSanitizers = "-fsanitize=address,undefined";

std::optional<std::string> FindClang(const Source& source) {
  return os::FindProgram(source.Language() == SourceLanguage::kC ? "clang" : "clang++");
}

// Returns the solution's compiler without the options that would clash with a checker's.
CommandLine PlainCompiler(const Solution& solution) {
  CommandLine words = solution.compiler;
  std::erase_if(words, [](const std::string& word) {
    return word.starts_with("-fsanitize") || word == "-static" || word == "-s";
  });
  return words;
}

// The checkers need memory of their own.
Recipe CheckedRecipe(const Solution& solution, const CommandLine& compiler,
                     const CommandLine& options, Judge& judge) {
  const std::int64_t limit = judge.conditions.memory_limit;
  Recipe recipe = RecipeFor(
      solution,
      {.compiler = compiler, .options = options, .memory = std::min(limit, 512 * kMegabyte)},
      judge);
  recipe.program.memory = 2 * limit + 1024 * kMegabyte;
  return recipe;
}

// Returns the recipes to try in turn, the most searching first. Rust has only checks for overflow.
std::vector<Recipe> CheckedRecipes(const Solution& solution, bool zeroed, Checks checks,
                                   Judge& judge) {
  const CommandLine own = PlainCompiler(solution);
  if (!solution.source->IsCFamily()) {
    Recipe recipe = CheckedRecipe(solution, own, {"-g", "-Coverflow-checks=on"}, judge);
    recipe.program.environment = {{"RUST_BACKTRACE", "1"}};
    return {recipe};
  }

  // Old compilers refuse a warning that they do not know, so none is asked for by name.
  const CommandLine common = {
      "-Wall",
      "-Wno-error",
      checks == Checks::kOptimised ? "-O1" : "-O0",
      "-gdwarf-4",
      "-fno-omit-frame-pointer",
      "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
      checks == Checks::kWithIterators ? "-D_GLIBCXX_DEBUG" : "-D_GLIBCXX_ASSERTIONS"};
  const std::string fill =
      zeroed ? "-ftrivial-auto-var-init=zero" : "-ftrivial-auto-var-init=pattern";
  std::vector<Recipe> recipes;
  const auto add = [&](const CommandLine& compiler, const CommandLine& options) {
    recipes.push_back(CheckedRecipe(solution, compiler, common + options, judge));
    recipes.back().program.environment = {
        {"ASAN_OPTIONS", Format("detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1:"
                                "alloc_dealloc_mismatch=0:detect_stack_use_after_return=1:"
                                "max_malloc_fill_size=16777216:malloc_fill_byte={}",
                                zeroed ? 0 : 190)},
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
    // Clang needs this option up to version 15.
    const CommandLine old_zeroing = {
        "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"};
    if (zeroed) add(compiler, more + old_zeroing);
  }
  // GCC fills variables from version 12 on, and has no sanitizers on Windows. Up to version 5 its
  // programs have a fixed address unasked.
  const CommandLine fixed = {std::string(kSanitizers), kFixedAddress};
  const bool sanitize = os::SystemConventions().has_memory_checkers;
  if (sanitize) add(own, fixed + CommandLine{fill});
  if (sanitize && !zeroed) {
    add(own, fixed);
    add(own, {std::string(kSanitizers)});
  }
  add(own, {fill});
  if (!zeroed) add(own, {});
  return recipes;
}

bool HasSanitizers(const Recipe& checked) {
  return std::ranges::count(checked.arguments, kSanitizers) > 0;
}

// Returns the line where Valgrind first sees the use of a value that was never set.
std::optional<SourceLine> AskValgrind(const Solution& solution, const Board& board, Judge& judge) {
  const std::optional<std::string> valgrind = os::FindProgram("valgrind");
  if (!valgrind) return std::nullopt;
  Recipe recipe =
      CheckedRecipe(solution, PlainCompiler(solution), {"-Wno-error", "-O0", "-gdwarf-4"}, judge);
  Program& program = recipe.program;
  program.command = CommandLine{*valgrind,
                                "-q",
                                "--vgdb=no",
                                "--exit-on-first-error=yes",
                                "--error-exitcode=1",
                                Format("--main-stacksize={}", *program.stack),
                                Format("--max-stackframe={}", *program.stack)} +
                    program.command;
  std::string said;
  judge.workers.ForEach(1, [&](const Workers::Task& task) {
    if (!CompileFirst(solution, {recipe}, judge, task.job).recipe) return;
    said = judge.Run(program, board, Seconds(6), task.job).value().run.errors;
  });
  said.erase(0, said.find("uninitialised value"));
  for (const std::string& frame : words::SplitLines(said)) {
    if (auto line = solution.source->Locate(frame)) return line;
  }
  return std::nullopt;
}

int LineNumber(const Finding& finding) { return finding.line ? finding.line->number : 0; }

bool IsSameFault(const Finding& a, const Finding& b) {
  return a.kind == b.kind && LineNumber(a) == LineNumber(b);
}

// `proven` is whether the program was seen to act otherwise when its unset memory held zeros.
Finding UnsetFinding(const std::optional<SourceLine>& use, bool proven) {
  return {FindingKind::kUninitialised,
          !use ? Sentence("The output depends on a variable that is never set.")
          : proven
              ? Sentence("The output depends on a variable that is never set, and is used here.")
              : Sentence("It uses a value that was never set."),
          use};
}

// Returns the first fault that has a line, or else the very first.
Findings FirstWithLine(const Findings& faults) {
  const auto placed =
      std::ranges::find_if(faults, [](const Finding& fault) { return fault.line.has_value(); });
  if (placed != faults.end()) return {*placed};
  return faults.empty() ? Findings() : Findings{faults[0]};
}

std::vector<Board> PassedSamples(const RunLog& log, contest::Bounds bounds) {
  std::vector<Board> samples = SampleBoards(bounds);
  std::erase_if(samples, [&](const Board& sample) {
    return std::ranges::none_of(log.small, [&](const LoggedRun& run) {
      return !IsMistake(run.verdict) && run.board == sample;
    });
  });
  return samples;
}

// The checks make a program some ten times slower.
Seconds TimeUnderChecks(const JudgedRun& failure) {
  const Seconds more =
      failure.verdict == Verdict::kTimeLimit ? Seconds(0) : 20 * failure.run.usage.cpu;
  return std::min(Seconds(3) + more, Seconds(30));
}

}  // namespace

void CheckedRuns::Build(bool with_zeroed) {
  judge_.workers.Announce(Say("running it under the compiler's checks"));
  judge_.workers.ForEach(with_zeroed ? 2 : 1, [&](const Workers::Task& task) {
    const bool zeroed = task.index == 1;
    std::optional<Compiled>& compiled = zeroed ? zeroed_ : patterned_;
    if (compiled) return;
    compiled = CompileFirst(solution_, CheckedRecipes(solution_, zeroed, checks_, judge_), judge_,
                            task.job);
  });
}

std::optional<Program> CheckedRuns::CheckedProgram() {
  Build(false);
  return patterned_->recipe ? std::optional(patterned_->recipe->program) : std::nullopt;
}

std::optional<Finding> CheckedRuns::FirstFault(const JudgedRun& judged,
                                               const Findings& harmless) const {
  for (const Finding& fault : ReadFaults(judged.run.errors, solution_.source)) {
    const auto same = [&](const Finding& other) { return IsSameFault(fault, other); };
    if (fault.line && std::ranges::none_of(harmless, same)) return fault;
  }
  return std::nullopt;
}

bool CheckedRuns::DependsOnUnsetMemory(const Board& board, const Findings& harmless,
                                       Seconds time_limit) {
  if (!zeroed_ || !zeroed_->recipe) return false;
  const Recipe& patterned = *patterned_->recipe;
  const Recipe& zeroed = *zeroed_->recipe;
  if (zeroed.compiler != patterned.compiler || HasSanitizers(zeroed) != HasSanitizers(patterned)) {
    return false;
  }
  const auto alike = [&](const JudgedRun& a, const JudgedRun& b) {
    const std::optional<Finding> first = FirstFault(a, harmless);
    const std::optional<Finding> second = FirstFault(b, harmless);
    if (first && second) return IsSameFault(*first, *second);
    if (a.verdict == Verdict::kTimeLimit || b.verdict == Verdict::kTimeLimit) {
      return a.verdict == b.verdict || std::min(a.run.usage.cpu, b.run.usage.cpu) > time_limit / 8;
    }
    return !first && !second && a.verdict == b.verdict && a.run.output == b.run.output;
  };
  return judge_.Compare({patterned.program, zeroed.program, {board}, time_limit, alike})
      .has_value();
}

Findings CheckedRuns::FaultsOn(const Board& board, const std::vector<Board>& passed,
                               Seconds time_limit, bool thorough) {
  const bool c_family = solution_.source->IsCFamily();
  Build(/*with_zeroed=*/c_family);
  std::optional<Finding> fault;
  bool depends = false;
  if (const std::optional<Program> checked = CheckedProgram()) {
    std::vector<Board> boards = passed;
    boards.insert(boards.begin(), board);
    std::optional<JudgedRun> failing;
    Findings harmless;
    const auto note = [&](const JudgedRun& judged) {
      if (failing) Add(harmless, ReadFaults(judged.run.errors, solution_.source));
      if (!failing) failing = judged;
      return false;
    };
    judge_.Try(*checked, {.boards = SeriesOf(boards), .stop_at = note, .time_limit = time_limit});
    fault = FirstFault(*failing, harmless);
    depends = DependsOnUnsetMemory(board, harmless, time_limit);
    // Undefined behaviour is a fault even where it does no harm.
    std::erase_if(harmless, [&](const Finding& finding) {
      return c_family && finding.kind != FindingKind::kTruncation;
    });
    if (!fault && !depends) fault = FirstFault(*failing, harmless);
  }

  const bool ask = c_family && (depends || (thorough && !fault));
  const std::optional<SourceLine> use = ask ? AskValgrind(solution_, board, judge_) : std::nullopt;
  Findings findings;
  if (depends || use) findings.push_back(UnsetFinding(use, depends));
  // What an unset value leads to is a clue only where its use is not known.
  if (fault && !use && !(depends && fault->kind == FindingKind::kTruncation)) {
    findings.push_back(*fault);
  }
  return findings;
}

Findings CheckedRuns::Warnings(const Findings& known) const {
  std::string output = solution_.compiler_output;
  if (patterned_) output += patterned_->outputs.back();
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

Findings CheckedRuns::MissingTools(const Findings& found) const {
  const bool placed = !found.empty() && found[0].line;
  if (placed || !solution_.source->IsCFamily()) return {};
  Findings missing;
  const auto add = [&](const Sentence& message) {
    missing.push_back({FindingKind::kMissingTool, message});
  };
  if (!os::SystemConventions().has_memory_checkers) {
    if (found.empty()) {
      add(Sentence("MinGW has no sanitizers, which find an index out of bounds. WSL has them."));
    }
    return missing;
  }
  if (!patterned_->recipe || !HasSanitizers(*patterned_->recipe)) {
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

Findings FindFaultyLine(const Solution& solution, const JudgedRun& failure, bool explained,
                        Judge& judge) {
  Findings traced = FirstWithLine(ReadFaults(failure.run.errors, solution.source));
  if (!solution.IsBuiltNatively()) return traced;

  CheckedRuns runs(solution, IsSmall(failure.board) ? Checks::kWithIterators : Checks::kOptimised,
                   judge);
  const auto passed = PassedSamples(judge.LogOf(*solution.program), judge.conditions.bounds);
  Findings findings = runs.FaultsOn(failure.board, passed, TimeUnderChecks(failure), !explained);
  const bool well_defined_overflow = !solution.source->IsCFamily();
  std::erase_if(findings, [&](const Finding& fault) {
    if (fault.kind == FindingKind::kStackOverflow) return failure.run.Succeeded();
    return explained && (fault.kind == FindingKind::kTruncation || well_defined_overflow);
  });
  if (findings.empty()) findings = traced;
  const Findings missing = explained ? Findings() : runs.MissingTools(findings);
  Add(findings, runs.Warnings(findings));
  Add(findings, missing);
  return findings;
}

Findings OwnSanitizersFault(const Solution& solution, const RunLog& log) {
  return FirstWithLine(ReadFaults(log.sanitizer_report, solution.source));
}

}  // namespace saintly::diagnose
