#include "diagnose/causes.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "diagnose/checked_runs.hpp"
#include "judge/excerpt.hpp"
#include "judge/tool_messages.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::diagnose {
namespace {

constexpr Seconds kCheckedTimeLimit{3};

// These boards have the tallest stack and the largest group, in games of a few rounds.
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

// Returns the first of `boards` on which the variant fails and the solution does not.
std::optional<Difference> BoardThatBreaks(const Program& variant, const Solution& solution,
                                          std::vector<Board> boards, Judge& judge) {
  const Seconds slowest = judge.LogOf(*solution.program).peak.time;
  const auto alike = [](const JudgedRun& a, const JudgedRun& b) {
    return IsMistake(a.verdict) == IsMistake(b.verdict);
  };
  const auto breaks = [](const JudgedRun& /*original*/, const JudgedRun& changed) {
    return IsMistake(changed.verdict) &&
           (changed.verdict != Verdict::kTimeLimit || IsSmall(changed.board));
  };
  return judge.Compare({*solution.program, variant, std::move(boards),
                        std::min(judge.conditions.time_limit, Seconds(2) + 3 * slowest), alike,
                        breaks, /*repeats=*/1});
}

Findings TryCrlf(const Solution& solution, Judge& judge) {
  Program variant = *solution.program;
  variant.crlf = true;
  if (!BoardThatBreaks(variant, solution, FewSmallBoards(judge.conditions, 2), judge)) return {};
  return {{FindingKind::kCrlf,
           Sentence("It fails if the lines of its input end in CRLF, as some judges' tests do.")}};
}

// Java, Python and Go have stacks of their own. Windows sets the stack when a program is linked.
std::optional<Program> WithStack(const Solution& solution, std::int64_t bytes, Judge& judge) {
  const bool is_linked_in = !os::StackLinkerFlags(bytes).empty();
  if (!solution.IsBuiltNatively() && (is_linked_in || !solution.compiler.empty())) return {};
  if (is_linked_in) {
    const Compiled compiled = Rebuild(solution, {.memory = bytes}, judge, 0);
    return compiled.recipe ? std::optional(compiled.recipe->program) : std::nullopt;
  }
  Program variant = *solution.program;
  variant.stack = bytes;
  return variant;
}

Findings TrySmallStack(const Solution& solution, std::optional<Program> checked, Judge& judge) {
  const std::optional<Program> variant = WithStack(solution, kMegabyte, judge);
  if (!variant) return {};
  const auto broken = BoardThatBreaks(*variant, solution, ExtremeBoards(judge.conditions), judge);
  if (!broken) return {};
  const Board& board = broken->variant.board;
  Finding finding{FindingKind::kDeepStack,
                  Sentence("It crashes with the 1 MB stack that Windows gives, on a {0}x{1} board.",
                           board.Height(0), board.Width())};
  if (!checked) return {finding};
  checked->stack = kMegabyte;
  const JudgedRun judged = judge.Run(*checked, board, kCheckedTimeLimit, 0).value();
  for (const Finding& fault : ReadFaults(judged.run.errors, solution.source)) {
    if (fault.kind == FindingKind::kStackOverflow) finding.line = fault.line;
  }
  return {finding};
}

// A value that wraps is well defined, and the checks need a deeper stack than the program.
bool IsUndefined(const Finding& fault) {
  return fault.kind != FindingKind::kTruncation && fault.kind != FindingKind::kStackOverflow;
}

Risks TryChecks(const Solution& solution, CheckedRuns& runs, const Program& checked, Judge& judge,
                Deadline deadline) {
  const Conditions& conditions = judge.conditions;
  std::vector<Board> boards = FewSmallBoards(conditions, 2);
  for (const Board& board : ExtremeBoards(conditions)) boards.push_back(board);
  boards.push_back(LongRandomGames(1, conditions.bounds, conditions.seed).board(0));
  const std::size_t required = boards.size();
  for (const Board& board : CatalogueBoards(conditions.bounds)) boards.push_back(board);
  for (const Board& board : FewSmallBoards(conditions, 60)) boards.push_back(board);

  Risks risks;
  std::set<int> wrapping_lines;
  Findings seen;
  const auto shows_a_fault = [&](const JudgedRun& judged) {
    seen = ReadFaults(judged.run.errors, solution.source);
    std::erase_if(seen, [](const Finding& fault) { return !fault.line; });
    for (const Finding& fault : seen) {
      const bool first = fault.kind == FindingKind::kTruncation &&
                         wrapping_lines.insert(fault.line->number).second;
      risks.wraps_on_large |= first && !IsSmall(judged.board);
    }
    std::erase_if(seen, std::not_fn(IsUndefined));
    return !seen.empty() || judged.verdict == Verdict::kWrongAnswer;
  };
  const Reached reached = judge.Try(checked, {.boards = SeriesOf(boards),
                                              .stop_at = shows_a_fault,
                                              .deadline = deadline,
                                              .required = required,
                                              .time_limit = kCheckedTimeLimit});
  if (!reached.found) return risks;
  risks.findings = runs.FaultsOn(reached.found->board, {}, kCheckedTimeLimit, false);
  std::erase_if(risks.findings, std::not_fn(IsUndefined));
  if (risks.findings.empty() && !seen.empty()) risks.findings = {seen[0]};
  return risks;
}

}  // namespace

Risks FindPortabilityRisks(const Solution& solution, Judge& judge, Seconds allowed) {
  Risks risks;
  std::optional<Program> checked;
  if (solution.IsBuiltNatively() && solution.source->IsCFamily()) {
    CheckedRuns runs(solution, Checks::kUsual, judge);
    checked = runs.CheckedProgram();
    if (checked) risks = TryChecks(solution, runs, *checked, judge, Clock::now() + allowed);
    Add(risks.findings, runs.Warnings(risks.findings));
  }
  judge.workers.Announce(Say("trying it as other judges would"));
  Add(risks.findings, TrySmallStack(solution, checked, judge));
  Add(risks.findings, TryCrlf(solution, judge));
  return risks;
}

Findings UnfairCircumstances(const std::vector<NamedBoard>& given, const Conditions& conditions) {
  Findings findings;
  const contest::Bounds& bounds = conditions.bounds;
  const auto is_outside = [&](const NamedBoard& named) { return !bounds.Allow(named.board); };
  if (const auto first = std::ranges::find_if(given, is_outside); first != given.end()) {
    auto message = Sentence(
        "The board {0} is outside the contest's limits, so a solution need not handle it. They are "
        "{1}x{2}, with {3} of the coins special.",
        text::Quote(ShortPath(first->name), 256), bounds.rows, bounds.stacks, bounds.specials);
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

}  // namespace saintly::diagnose
