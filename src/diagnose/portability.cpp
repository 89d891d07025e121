#include <algorithm>
#include <functional>
#include <set>

#include "diagnose/portability.hpp"
#include "diagnose/checked_runs.hpp"
#include "judge/judge.hpp"
#include "judge/tool_messages.hpp"
#include "judge/toolchain.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr Seconds kCheckedTimeLimit{3};

// The tallest stack and the largest group, in games of a few rounds.
std::vector<Board> ExtremeBoards(const Conditions& conditions) {
  return {FullSizeBoard("pile-up", conditions.bounds, conditions.seed),
          FullSizeBoard("high-score", conditions.bounds, conditions.seed)};
}

std::vector<Board> FewSmallBoards(const Conditions& conditions, std::size_t count) {
  std::vector<Board> boards = SampleBoards(conditions.bounds);
  const Series random = SmallBoards(count, conditions.bounds, conditions.seed);
  for (std::size_t i = 0; i < count; ++i) boards.push_back(random.board(i));
  return boards;
}

// The first of `boards` on which the program fails when it is `changed`, and only then.
std::optional<Board> BrokenBy(const Program& changed, const Program& usual,
                              const std::vector<Board>& boards, Seconds time_limit, Lab& lab) {
  const auto fails = [](const JudgedRun& judged) { return IsMistake(judged.judgement); };
  const auto found = Tester(lab, changed)
                         .Try({.series = SeriesOf(boards),
                               .stop_at = fails,
                               .deadline = Deadline::max(),
                               .time_limit = time_limit})
                         .found;
  if (!found || (found->judgement == Judgement::kTimeLimit && !IsSmall(found->board)))
    return std::nullopt;
  if (fails(lab.RunAll({{usual, found->board}}, time_limit)[0])) return std::nullopt;
  return found->board;
}

Findings TryCrlf(const Solution& solution, Lab& lab, Seconds time_limit) {
  Program program = *solution.program;
  program.crlf = true;
  if (!BrokenBy(program, *solution.program, FewSmallBoards(lab.conditions, 2), time_limit, lab))
    return {};
  return {{FindingKind::kCrlf,
           Sentence("It fails if the lines of its input end in CRLF, as some judges' tests do.")}};
}

// Windows sets the stack when a program is linked, and there a black box is as it is.
std::optional<Program> WithStack(const Solution& solution, std::int64_t bytes, Lab& lab) {
  Program program = *solution.program;
  program.stack = bytes;
  if (os::StackLinkerFlags(bytes).empty()) return program;
  if (!solution.IsBuiltNatively()) return std::nullopt;
  const BuildRequest request{*solution.source, solution.compiler, {}, lab.NewFolder(), bytes};
  const Compiled compiled = CompileFirst({ToolchainOf(request.source).recipe(request)}, lab, 0);
  return compiled.recipe ? std::optional(compiled.recipe->program) : std::nullopt;
}

Findings TrySmallStack(const Solution& solution, std::optional<Program> checked, Lab& lab,
                       Seconds time_limit) {
  const bool has_own_stack = !solution.compiler.empty() && !solution.IsBuiltNatively();
  const auto program = has_own_stack ? std::nullopt : WithStack(solution, kMegabyte, lab);
  const auto board = program ? BrokenBy(*program, *solution.program, ExtremeBoards(lab.conditions),
                                        time_limit, lab)
                             : std::nullopt;
  if (!board) return {};
  Finding finding{FindingKind::kDeepStack,
                  Sentence("It crashes with the 1 MB stack that Windows gives, on a {0}x{1} board.",
                           board->Height(0), board->Width())};
  if (!checked) return {finding};
  checked->stack = kMegabyte;
  const JudgedRun judged = lab.RunAll({{*checked, *board}}, kCheckedTimeLimit)[0];
  for (const Finding& fault : ReadFaults(ErrorsOf(judged.run), solution.source)) {
    if (fault.kind == FindingKind::kStackOverflow) finding.line = fault.line;
  }
  return {finding};
}

// A value that wraps is well defined, and the checks need a deeper stack than the program.
bool IsUndefined(const Finding& fault) {
  return fault.kind != FindingKind::kTruncation && fault.kind != FindingKind::kStackOverflow;
}

Risks TryChecks(const Solution& solution, Inspector& inspector, const Program& checked, Lab& lab,
                Deadline deadline) {
  const Conditions& conditions = lab.conditions;
  std::vector<Board> boards = FewSmallBoards(conditions, 2);
  for (const Board& board : ExtremeBoards(conditions)) boards.push_back(board);
  boards.push_back(LongRandomGames(1, conditions.bounds, conditions.seed).board(0));
  const std::size_t required = boards.size();
  for (const Board& board : CatalogueBoards(conditions.bounds)) boards.push_back(board);
  for (const Board& board : FewSmallBoards(conditions, 60)) boards.push_back(board);

  Risks risks;
  std::set<int> wrapping;  // Lines.
  Findings seen;
  const auto suspect = [&](const JudgedRun& judged) {
    seen = ReadFaults(ErrorsOf(judged.run), solution.source);
    std::erase_if(seen, [](const Finding& fault) { return !fault.line; });
    for (const Finding& fault : seen) {
      const bool first =
          fault.kind == FindingKind::kTruncation && wrapping.insert(fault.line->number).second;
      risks.wraps_on_large |= first && !IsSmall(judged.board);
    }
    std::erase_if(seen, std::not_fn(IsUndefined));
    return !seen.empty() || judged.judgement == Judgement::kWrongAnswer;
  };
  const auto found = Tester(lab, checked)
                         .Try({.series = SeriesOf(boards),
                               .stop_at = suspect,
                               .deadline = deadline,
                               .required = required,
                               .time_limit = kCheckedTimeLimit})
                         .found;
  if (!found) return risks;
  risks.findings = inspector.Inspect(found->board, {}, kCheckedTimeLimit, false);
  std::erase_if(risks.findings, std::not_fn(IsUndefined));
  if (risks.findings.empty() && !seen.empty()) risks.findings = {seen[0]};
  return risks;
}

}  // namespace

Risks FindPortabilityRisks(const Solution& solution, Lab& lab, Seconds slowest, Seconds allowed) {
  const Seconds time_limit = std::min(lab.conditions.time_limit, Seconds(2) + 3 * slowest);
  Risks risks;
  std::optional<Program> checked;
  if (solution.IsBuiltNatively() && solution.source->IsCFamily()) {
    Inspector inspector(solution, Scrutiny::kStrict, lab);
    checked = inspector.Checked();
    if (checked) risks = TryChecks(solution, inspector, *checked, lab, Clock::now() + allowed);
    Add(risks.findings, inspector.Warnings(risks.findings));
  }
  lab.workers.Announce(Say("trying it as other judges would"));
  Add(risks.findings, TrySmallStack(solution, checked, lab, time_limit));
  Add(risks.findings, TryCrlf(solution, lab, time_limit));
  return risks;
}


Findings UnfairCircumstances(const std::vector<NamedBoard>& given, const Conditions& conditions) {
  Findings findings;
  const contest::Bounds& bounds = conditions.bounds;
  const auto is_outside = [&](const NamedBoard& named) { return !bounds.Allow(named.board); };
  if (const auto first = std::ranges::find_if(given, is_outside); first != given.end()) {
    Sentence message(
        "The board {0} is outside the contest's limits, so a solution need not handle it. They are "
        "{1}x{2}, with {3} of the coins special.",
        text::Quote(first->name, 256), bounds.rows, bounds.stacks, bounds.specials);
    if (const auto more = std::count_if(first + 1, given.end(), is_outside); more > 0) {
      message = Both(message, Sentence::Counted("{0} more board is outside them too.",
                                                "{0} more boards are outside them too.", more));
    }
    findings.push_back({FindingKind::kOutsideLimits, message});
  }
  if (const auto ceiling = os::StackCeiling(); ceiling && *ceiling < conditions.memory_limit) {
    findings.push_back(
        {FindingKind::kStackLimit,
         Sentence("The system's hard limit keeps the stack to {0} KB, below the memory limit. Deep "
                  "recursion may crash here and not on a judge.",
                  *ceiling / 1024)});
  }
  return findings;
}

}  // namespace saintly::stress
