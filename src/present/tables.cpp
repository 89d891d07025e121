#include "present/tables.hpp"

#include <algorithm>

#include "report/reports.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::present {
namespace {

// A number tells two people with one name apart.
std::string Label(const std::string& name, const std::string& number) {
  return number.empty() ? name : Format("{} ({})", name, number);
}

std::string LabelOf(const Student& student) {
  return text::Escape(Label(student.name, student.number));
}

void SayWhyNoProgram(const Sheet& sheet, const Student& student, StudentRow& row) {
  const std::vector<SkippedFile> skipped = sheet.SkippedOf(student);
  const bool is_waiting = std::ranges::any_of(student.submissions, [&](std::size_t place) {
    return sheet.programs[place].state == GradedProgram::State::kWaiting;
  });
  const bool is_absent = skipped.empty() && !is_waiting;
  row.verdict = is_absent ? Say("Absent") : Say("Not judged");
  if (is_waiting || is_absent) {
    row.cause = is_absent ? Say("Absent: nothing was handed in.") : Say("Not judged yet.");
  } else {
    const auto& [file, reason] = row.has_mark ? skipped.front() : skipped.back();
    row.cause = Format("{}: {}", text::Escape(file.name), Say(reason));
  }
  row.advice = row.cause;
}

std::string SaySharers(const SharedMistake& mistake, const Sheet& sheet) {
  std::vector<std::string> names;
  for (const auto* program : mistake.programs) names.push_back(LabelOf(sheet.AuthorOf(*program)));
  std::string text =
      "  " + SayCounted("{0} student: {1}", "{0} students: {1}", names.size(), SayMistake(mistake));
  text += '\n' + (mistake.misreading ? report::BeliefAndRule(*mistake.misreading, "    ") : "");
  return text + words::Wrap("    ", SayAll(names), 100);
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
  StudentRow row{text::Escape(student.name), student.number, mark.is_known, mark.subtasks,
                 mark.points};
  for (const std::size_t place : student.submissions) {
    const GradedProgram& program = sheet.programs[place];
    if (program.state != GradedProgram::State::kJudged || program.skipped) continue;
    if (!program.fingerprint.empty()) row.fingerprints.push_back(program.fingerprint);
    if (&program == mark.best) continue;
    row.other_files.push_back(
        Say("{0}: {1}, {2} points", text::Escape(program.submission.file.name),
            SayVerdict(program.feedback.verdict), sheet.MarkFor(program).points));
  }
  if (!mark.best || mark.best->skipped) {
    SayWhyNoProgram(sheet, student, row);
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

std::string StudentRow::Label() const { return present::Label(name, number); }

words::Lines Headings(const Exam& exam) {
  words::Lines headings = {Say("student")};
  for (std::size_t i = 1; i <= exam.subtasks.size(); ++i) headings.push_back(Say("subtask {0}", i));
  return headings + words::Lines{Say("total"),  Say("passed"), Say("verdict"), Say("slowest"),
                                 Say("memory"), Say("file"),   Say("cause")};
}

std::string SayOtherFiles(const StudentRow& row) {
  std::string text;
  for (const std::string& file : row.other_files)
    text.append(text.empty() ? "" : "; ").append(file);
  return text;
}

std::string SaySameAs(const StudentRow& row, const std::vector<StudentRow>& rows) {
  std::vector<std::string> labels;
  for (const StudentRow& other : rows) {
    const bool shares =
        std::ranges::find_first_of(row.fingerprints, other.fingerprints) != row.fingerprints.end();
    if (shares && other.Label() != row.Label()) labels.push_back(other.Label());
  }
  return labels.empty() ? "" : SayAll(labels, 5);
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
    words::Lines& cells = table.emplace_back(words::Lines{row.Label()});
    for (const int earned : row.subtasks) cells.push_back(std::to_string(earned));
    cells.resize(1 + sheet.exam.subtasks.size());
    cells.insert(cells.end(), {row.has_mark ? std::to_string(row.points) : "",
                               row.tests > 0 ? Format("{}/{}", row.passed, row.tests) : "",
                               row.verdict, row.slowest, row.memory, row.file_path, row.cause});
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
  std::string identical;
  for (const std::vector<const GradedProgram*>& same : sheet.IdenticalPrograms()) {
    std::vector<std::string> files(same.size());
    std::ranges::transform(same, files.begin(),
                           [](auto* one) { return one->submission.file.path; });
    identical += "  " + text::Escape(SayAll(files)) + '\n';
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
  section(Say("Identical files:"), identical);
  section(Say("Mistakes that several students share:"), sharers);
  return text;
}

}  // namespace saintly::present
