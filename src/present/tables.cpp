#include "present/tables.hpp"

#include <algorithm>

#include "judge/tool_messages.hpp"
#include "present/json.hpp"
#include "report/reports.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::present {
namespace {

std::string Megabytes(const Feedback& feedback) {
  return Format("{:.1f}", static_cast<double>(feedback.peak.memory) / kMegabyte);
}

std::string OnItsLine(const Finding& finding, const std::string& what) {
  return finding.line ? Say("line {0}: {1}", finding.line->number, what) : what;
}

// Returns the most useful finding that is no misreading, or null. Where a misreading is held, only
// a mistake with a name of its own is worth telling beside it.
const Finding* MainFinding(const Feedback& feedback) {
  for (const Finding& finding : feedback.findings) {
    if (finding.Is(Role::kSetting) || finding.Is(Role::kRule)) continue;
    if (feedback.Misreadings().empty() || !FactsOf(finding.kind).title.empty()) return &finding;
  }
  return nullptr;
}

std::string FirstCompilerError(const Feedback& feedback) {
  return Clipped(FirstError(feedback.compiler_output), 160);
}

// Says in a few words what is wrong with a program, or nothing if it is right.
std::string BriefCause(const GradedProgram& program) {
  const Feedback& feedback = program.feedback;
  std::string causes;
  if (const Finding* const finding = MainFinding(feedback)) {
    const std::string_view title = FactsOf(finding->kind).title;
    const bool in_full = title.empty() || finding->Is(Role::kObstacle);
    causes = OnItsLine(*finding, in_full ? Say(finding->message) : std::string(Translate(title)));
  }
  for (const auto* held : feedback.Misreadings()) {
    causes += causes.empty() ? "" : "; ";
    causes += held->open ? Say("the open reading ({0})", held->name) : std::string(held->name);
  }
  if (!causes.empty()) return causes;
  if (program.first_failed.empty()) return FirstCompilerError(feedback);
  return Say("first fails on {0}", text::Escape(ShortPath(program.first_failed)));
}

// Says what to change, in sentences that the student can act on.
std::string Advice(const Feedback& feedback, const Conditions& conditions) {
  const Finding* const finding = MainFinding(feedback);
  if (finding && (!finding->Is(Role::kClue) || finding->kind == FindingKind::kFlaky)) {
    return OnItsLine(*finding, Say(finding->message));
  }
  if (const MisreadingList held = feedback.Misreadings(); !held.empty()) {
    return Say("Follow this rule: {0}", Translate(held[0]->rule));
  }
  if (!feedback.failure) return FirstCompilerError(feedback);
  const auto [rows, stacks] = SizeOf(feedback.failure->shown.board);
  const std::string reason = ReasonFor(feedback.failure->shown, conditions).text;
  if (finding && finding->kind == FindingKind::kTooSlow) {
    return Say("Find a faster method: on a {0}x{1} board, {2}.", rows, stacks, reason);
  }
  return Say("Trace the program on the {0}x{1} board that it fails ({2}).", rows, stacks, reason);
}

// Returns the brief cause if the mistake has a name, and otherwise the advice.
std::string NameOrAdvice(const GradedProgram& program, const Conditions& conditions) {
  const Finding* const finding = MainFinding(program.feedback);
  const bool named = finding != nullptr && !FactsOf(finding->kind).title.empty();
  return named || !program.feedback.Misreadings().empty() ? BriefCause(program)
                                                          : Advice(program.feedback, conditions);
}

// Returns the first edit on one line, or why there is none.
std::string BriefEdit(const Mending& mending) {
  if (mending.edits.empty()) return mending.why_none ? Say(*mending.why_none) : "";
  std::string text;
  for (const std::string& line : DiffLines(mending.edits[0])) {
    text.append(text.empty() ? "" : " | ").append(line);
  }
  return text;
}

std::string WhyNoProgram(const Sheet& sheet, const Student& student, const StudentMark& mark) {
  const std::vector<SkippedFile> skipped = sheet.SkippedOf(student);
  const auto is_waiting = [&](std::size_t number) {
    return sheet.programs[number].state == GradedProgram::State::kWaiting;
  };
  if (std::ranges::any_of(student.submissions, is_waiting)) return Say("Not judged yet.");
  if (skipped.empty()) return Say("Absent: nothing was handed in.");
  const auto& [file, reason] = mark.is_known ? skipped.front() : skipped.back();
  return Format("{}: {}", text::Escape(file.name), Say(reason));
}

words::Lines Headings(const Exam& exam) {
  words::Lines headings = {Say("student")};
  for (std::size_t i = 1; i <= exam.subtasks.size(); ++i) headings.push_back(Say("subtask {0}", i));
  headings.insert(headings.end(), {Say("total"), Say("passed"), Say("verdict"), Say("slowest"),
                                   Say("memory"), Say("file"), Say("cause")});
  return headings;
}

words::Lines CellsOf(const StudentRow& row, const Exam& exam, const std::string& passed,
                     const std::string& cause) {
  words::Lines cells = {row.name};
  for (const int earned : row.subtasks) cells.push_back(std::to_string(earned));
  cells.resize(1 + exam.subtasks.size());
  cells.insert(cells.end(),
               {row.has_mark ? std::to_string(row.points) : "", row.tests > 0 ? passed : "",
                row.verdict, row.slowest, row.memory, row.file_path, cause});
  return cells;
}

// A spreadsheet takes some first characters for a formula's, and an apostrophe for "this is text".
std::string CsvText(std::string text) {
  const std::size_t first = text.find_first_not_of(' ');
  if (first != std::string::npos && first == text.find_first_of("=+-@\t\r\n")) text.insert(0, "'");
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string CsvLine(const words::Lines& cells, std::string_view line_end) {
  std::string line;
  for (const std::string& cell : cells) line += (&cell == cells.data() ? "" : ",") + CsvText(cell);
  return AsUtf8(line.append(line_end));
}

std::string SaySharers(const SharedMistake& mistake, const Sheet& sheet) {
  std::vector<std::string> names;
  for (const auto* program : mistake.programs) names.push_back(sheet.AuthorOf(*program).name);
  std::string text =
      "  " + SayCounted("{0} student: {1}", "{0} students: {1}", names.size(), SayMistake(mistake));
  text += '\n' + (mistake.misreading ? report::BeliefAndRule(*mistake.misreading, "    ") : "");
  return text + words::Wrap("    ", text::Escape(SayAll(names)), 100);
}

std::string SayWhoDecides(const TestSource& tests, const Conditions& conditions) {
  const std::string limits = SayLimits(conditions);
  const std::string name = text::Quote(*tests.path, 256);
  if (!tests.package || !tests.package->has_limits) {
    return Say("{0} stores no limits, so these are used: {1}.", name, limits);
  }
  return tests.package->choices.subtasks
             ? Say("The package {0} gives the subtasks, and the limits that no option sets: {1}.",
                   name, limits)
             : Say("The package {0} gives the limits that no option sets: {1}.", name, limits);
}

}  // namespace

StudentRow RowOf(const Sheet& sheet, const Student& student) {
  const StudentMark mark = sheet.MarkOf(student);
  StudentRow row{text::Escape(student.name), mark.is_known, mark.subtasks, mark.points};
  if (!mark.best) {
    row.cause = row.advice = WhyNoProgram(sheet, student, mark);
    return row;
  }
  const GradedProgram& best = *mark.best;
  row.passed = best.TestsPassed();
  row.tests = static_cast<int>(best.results.size());
  row.verdict = SayVerdict(best.feedback.verdict);
  if (best.TestsRun() > 0) {
    row.slowest = Format("{:.2f} s", best.feedback.peak.time.count());
    row.memory = Megabytes(best.feedback) + " MB";
  }
  row.file_path = text::Escape(best.submission.file.path);
  row.file_name = text::Escape(best.submission.file.name);
  row.cause = NameOrAdvice(best, sheet.conditions);
  row.advice = Advice(best.feedback, sheet.conditions);
  row.edit = BriefEdit(best.feedback.mending);
  return row;
}

std::string SayMistake(const SharedMistake& mistake) {
  if (mistake.misreading) return std::string(mistake.misreading->name);
  if (mistake.kind) return std::string(Translate(FactsOf(*mistake.kind).title));
  const auto [rows, stacks] = SizeOf(mistake.programs[0]->feedback.failure->shown.board);
  return Say("the same wrong answer on a {0}x{1} board", rows, stacks);
}

std::string SettingAsText(const Sheet& sheet, const TestSource& tests) {
  std::string text;
  for (const Finding& finding : sheet.findings) text += Describe(finding);
  return tests.path ? text + SayWhoDecides(tests, sheet.conditions) + '\n' : text;
}

std::string EditsAsText(const Sheet& sheet) {
  std::string text;
  for (const GradedProgram* program : sheet.BestPrograms()) {
    const Mending& mending = program->feedback.mending;
    const std::string& file = program->submission.file.path;
    if (mending.why_none) text += text::Escape(file) + ": ";
    text += SayMending(mending, file);
  }
  return text.empty() ? text : '\n' + Say("Edits that mend the students' programs:") + '\n' + text;
}

std::string SheetAsText(const Sheet& sheet) {
  std::vector<words::Lines> table = {Headings(sheet.exam)};
  std::vector<words::Lines> skipped;
  for (const Student& student : sheet.students) {
    const StudentRow row = RowOf(sheet, student);
    table.push_back(CellsOf(row, sheet.exam, Format("{}/{}", row.passed, row.tests), row.cause));
    for (const auto& [file, reason] : sheet.SkippedOf(student)) {
      skipped.push_back({text::Escape(file.path), Say(reason)});
    }
  }
  const std::vector<const GradedProgram*> best = sheet.BestPrograms();
  const std::vector<const GradedProgram*> judged = sheet.JudgedPrograms();
  std::vector<words::Lines> others;
  int accepted = 0;
  for (const GradedProgram* program : judged) {
    accepted += program->feedback.verdict == Verdict::kAccepted ? 1 : 0;
    if (program->skipped || std::ranges::count(best, program) > 0) continue;
    others.push_back({text::Escape(program->submission.file.path),
                      SayVerdict(program->feedback.verdict),
                      NameOrAdvice(*program, sheet.conditions)});
  }
  std::string sharers;
  for (const SharedMistake& mistake : SharedMistakes(best)) sharers += SaySharers(mistake, sheet);

  const std::string alignment = '<' + std::string(sheet.exam.subtasks.size(), '>') + ">><>>";
  std::string text = words::Tabulate(table, alignment) + '\n' +
                     Say("Accepted: {0} of {1}.", accepted, judged.size()) + '\n';
  const auto section = [&](const std::string& heading, const std::string& body) {
    if (!body.empty()) text += '\n' + heading + '\n' + body;
  };
  section(Say("Other files, which earn no more:"), words::Tabulate(others, "", "  "));
  section(Say("Not judged:"), words::Tabulate(skipped, "", "  "));
  section(Say("Mistakes that several students share:"), sharers);
  return text;
}

std::string ProgramsAsCsv(const Sheet& sheet) {
  std::string csv = CsvLine({"file", "verdict", "tests_passed", "tests", "slowest_seconds",
                             "peak_memory_mb", "misreadings", "line", "cause", "edit"},
                            "\n");
  for (const GradedProgram* program : sheet.JudgedPrograms()) {
    const Feedback& feedback = program->feedback;
    const Finding* const finding = MainFinding(feedback);
    std::string names;
    for (const auto* held : feedback.Misreadings()) {
      names.append(names.empty() ? "" : " ").append(held->name);
    }
    csv += CsvLine({program->submission.file.path, std::string(NameOf(feedback.verdict)),
                    std::to_string(program->TestsPassed()), std::to_string(program->results.size()),
                    Format("{:.3f}", feedback.peak.time.count()), Megabytes(feedback), names,
                    finding && finding->line ? std::to_string(finding->line->number) : "",
                    BriefCause(*program), BriefEdit(feedback.mending)},
                   "\n");
  }
  return csv;
}

std::string StudentsAsCsv(const Exam& exam, const std::vector<StudentRow>& rows) {
  // Without a byte-order mark, Excel does not expect UTF-8.
  std::string csv = "\xEF\xBB\xBF" + CsvLine(Headings(exam) + words::Lines{Say("edit")}, "\r\n");
  for (const StudentRow& row : rows) {
    // The tests passed stand alone, as Excel would take "3/4" for a date.
    const words::Lines cells = CellsOf(row, exam, std::to_string(row.passed), row.advice);
    csv += CsvLine(cells + words::Lines{row.edit}, "\r\n");
  }
  return csv;
}

}  // namespace saintly::present
