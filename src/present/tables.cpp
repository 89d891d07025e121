#include <algorithm>

#include "report/reports.hpp"
#include "present/tables.hpp"
#include "judge/excerpt.hpp"
#include "present/wording.hpp"
#include "present/json.hpp"
#include "judge/tool_messages.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr std::size_t kLongestError = 160;

std::string OnItsLine(const Finding& finding, const std::string& what) {
  return finding.line ? Say("line {0}: {1}", finding.line->number, what) : what;
}

}  // namespace

const Finding* MainFinding(const GradedProgram& program) {
  for (const Finding& finding : program.findings) {
    if (finding.kind >= FindingKind::kStandard) break;  // These are about the system.
    const bool named =
        finding.kind == FindingKind::kMisreading || finding.kind == FindingKind::kOpenReading;
    if (!named && (program.Misreadings().empty() || finding.kind < FindingKind::kOpenReading))
      return &finding;
  }
  return nullptr;
}

std::string BriefCause(const GradedProgram& program) {
  std::string causes;
  if (const Finding* const finding = MainFinding(program)) {
    const std::string_view title = Title(finding->kind);
    const bool in_full = title.empty() || finding->kind <= FindingKind::kOpensFile;
    causes = OnItsLine(*finding, in_full ? Say(finding->message) : std::string(Translate(title)));
  }
  for (const auto* held : program.Misreadings()) {
    causes += causes.empty() ? "" : "; ";
    causes += held->open ? Say("the open reading ({0})", held->name) : std::string(held->name);
  }
  if (!causes.empty()) return causes;
  if (program.first_failed.empty())
    return Clipped(FirstError(program.compiler_output), kLongestError);
  return Say("first fails on {0}", text::Escape(program.first_failed));
}

std::string Advice(const GradedProgram& program) {
  const Finding* const finding = MainFinding(program);
  if (finding && (finding->kind < FindingKind::kMisreading || finding->kind == FindingKind::kFlaky))
    return OnItsLine(*finding, Say(finding->message));
  if (const misreadings::MisreadingList held = program.Misreadings(); !held.empty())
    return Say("Follow this rule: {0}", Translate(held[0]->rule));
  if (!program.failure) return Clipped(FirstError(program.compiler_output), kLongestError);
  const auto [rows, stacks] = SizeOf(program.failure->shown.board);
  if (finding && finding->kind == FindingKind::kTooSlow)
    return Say("Find a faster method: on a {0}x{1} board, {2}.", rows, stacks, program.reason);
  return Say("Trace the program on the {0}x{1} board that it fails ({2}).", rows, stacks,
             program.reason);
}

std::string NameOrAdvice(const GradedProgram& program) {
  const Finding* const finding = MainFinding(program);
  const bool named = finding != nullptr && !Title(finding->kind).empty();
  return named || !program.Misreadings().empty() ? BriefCause(program) : Advice(program);
}

std::string WhyNoProgram(const Student& student, const StudentMark& mark) {
  if (mark.is_pending) return Say("Not judged yet.");
  if (student.skipped.empty()) return Say("Absent: nothing was handed in.");
  const auto& [file, reason] = student.skipped[0];
  return Format("{}: {}", text::Escape(os::Path(file).filename().string()), Say(reason));
}

std::string NameOf(const SharedMistake& mistake) {
  if (mistake.misreading) return std::string(mistake.misreading->name);
  if (mistake.kind) return std::string(Translate(Title(*mistake.kind)));
  const auto [rows, stacks] = SizeOf(mistake.programs[0]->failure->shown.board);
  return Say("the same wrong answer on a {0}x{1} board", rows, stacks);
}

namespace {

std::string Megabytes(const GradedProgram& program) {
  return Format("{:.1f}", static_cast<double>(program.peak_memory) / kMegabyte);
}

// Escapes only the bytes that are not UTF-8, as the names in a Windows zip may have.
std::string AsUtf8(std::string_view bytes) {
  std::string valid;
  while (!bytes.empty()) {
    const text::Character first = text::FirstCharacter(bytes);
    const std::string_view piece = bytes.substr(0, first.bytes);
    valid += first.valid ? std::string(piece) : text::Escape(piece);
    bytes.remove_prefix(first.bytes);
  }
  return valid;
}

void MakeUtf8(Json& json) {
  if (json.is_string()) json = AsUtf8(json.get<std::string>());
  if (json.is_structured()) std::ranges::for_each(json, MakeUtf8);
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

std::string Lesson(const SharedMistake& mistake, const Roster& roster) {
  std::vector<std::string> names;
  for (const auto* program : mistake.programs) names.push_back(roster.AuthorOf(program->file).name);
  std::string text =
      "  " + SayCounted("{0} student: {1}", "{0} students: {1}", names.size(), NameOf(mistake));
  text += '\n' + (mistake.misreading ? report::BeliefAndRule(*mistake.misreading, "    ") : "");
  return text + words::Wrap("    ", text::Escape(SayAll(names)), 100);
}

Json ProgramJson(const GradedProgram& program) {
  Json json = {
      {"file", program.file},
      {"verdict", Name(program.judgement)},
      {"first_failed", TextOrNull(program.first_failed)},
      {"tests_passed", program.TestsPassed()},
      {"tests_run", program.TestsRun()},
      {"misreadings", misreadings::NamesOf(program.Misreadings())},
      {"findings", FindingsJson(program.findings)},
      {"compiler_output",
       program.judgement == Judgement::kCompileError ? Json(program.compiler_output) : Json()}};
  AddUsage(json, program.slowest, program.peak_memory);
  return json;
}

}  // namespace

std::vector<words::Lines> StudentTable(const GradeSheet& sheet,
                                       std::string (*cause)(const GradedProgram&)) {
  const std::vector<int>& points = sheet.exam.points;
  words::Lines headings = {Say("student")};
  for (std::size_t i = 1; i <= points.size(); ++i) headings.push_back(Say("subtask {0}", i));
  headings.insert(headings.end(), {Say("total"), Say("passed"), Say("verdict"), Say("slowest"),
                                   Say("memory"), Say("file"), Say("cause")});
  std::vector<words::Lines> rows = {headings};
  for (const Student& student : sheet.roster.students) {
    const StudentMark mark = sheet.MarkOf(student);
    words::Lines& row = rows.emplace_back(words::Lines{text::Escape(student.name)});
    for (const int earned : mark.subtasks) row.push_back(std::to_string(earned));
    if (!mark.is_pending) row.push_back(std::to_string(mark.points));
    if (const GradedProgram* const best = mark.best) {
      const bool ran = best->TestsRun() > 0;
      row.insert(row.end(), {Format("{}/{}", best->TestsPassed(), best->results.size()),
                             std::string(Translate(Title(best->judgement))),
                             ran ? Format("{:.2f} s", best->slowest.time.count()) : "",
                             ran ? Megabytes(*best) + " MB" : "", text::Escape(best->file)});
    }
    row.resize(headings.size() - 1);
    row.push_back(mark.best ? cause(*mark.best) : WhyNoProgram(student, mark));
  }
  return rows;
}

std::string SheetAsText(const GradeSheet& sheet) {
  const std::string alignment = '<' + std::string(sheet.exam.points.size(), '>') + ">><>>";
  std::string text = words::Tabulate(StudentTable(sheet, NameOrAdvice), alignment) + '\n';
  const auto section = [&](const std::string& heading, const std::string& body) {
    if (!body.empty()) text += '\n' + heading + '\n' + body;
  };
  for (const Finding& finding : sheet.findings) text += Describe(finding);
  text += Say("Accepted: {0} of {1}.",
              std::ranges::count(sheet.programs, Judgement::kAccepted, &GradedProgram::judgement),
              sheet.programs.size()) +
          '\n';

  const std::vector<const GradedProgram*> best = sheet.BestPrograms();
  std::vector<words::Lines> others;
  for (const GradedProgram& program : sheet.programs) {
    if (program.skipped || std::ranges::count(best, &program) > 0) continue;
    others.push_back({text::Escape(program.file), std::string(Translate(Title(program.judgement))),
                      NameOrAdvice(program)});
  }
  section(Say("Other files, which earn no more:"), words::Tabulate(others, "", "  "));

  std::vector<words::Lines> skipped;
  for (const Student& student : sheet.roster.students) {
    for (const auto& [file, reason] : sheet.SkippedOf(student))
      skipped.push_back({text::Escape(file), Say(reason)});
  }
  section(Say("Not judged:"), words::Tabulate(skipped, "", "  "));

  std::string lessons;
  for (const SharedMistake& mistake : SharedMistakes(best))
    lessons += Lesson(mistake, sheet.roster);
  section(Say("Mistakes that several students share:"), lessons);
  return text;
}

std::string SheetAsJson(const GradeSheet& sheet) {
  Json json = {{"tests", sheet.exam.tests.size()}, {"programs", Json::array()},
               {"shared", Json::array()},          {"findings", FindingsJson(sheet.findings)},
               {"students", Json::array()},        {"skipped", Json::array()}};
  std::vector<const GradedProgram*> programs;
  for (const GradedProgram& program : sheet.programs) {
    json["programs"].push_back(ProgramJson(program));
    programs.push_back(&program);
  }
  for (const auto& [kind, misreading, sharers] : SharedMistakes(programs)) {
    Json files;
    for (const GradedProgram* program : sharers) files.push_back(program->file);
    json["shared"].push_back({{"kind", kind ? Name(*kind) : "same_answer"},
                              {"misreading", misreading ? Json(misreading->name) : Json()},
                              {"files", files}});
  }
  for (const Student& student : sheet.roster.students) {
    const StudentMark mark = sheet.MarkOf(student);
    json["students"].push_back({{"name", student.name},
                                {"points", mark.is_pending ? Json() : Json(mark.points)},
                                {"subtasks", mark.subtasks},
                                {"file", mark.best ? Json(mark.best->file) : Json()}});
    for (const auto& [file, reason] : sheet.SkippedOf(student))
      json["skipped"].push_back({{"file", file}, {"reason", reason.InEnglish()}});
  }
  MakeUtf8(json);
  return report::Dump(json);
}

std::string ProgramsAsCsv(const GradeSheet& sheet) {
  std::string csv =
      "file,verdict,tests_passed,tests,slowest_seconds,peak_memory_mb,misreadings,line,cause\n";
  for (const GradedProgram& program : sheet.programs) {
    const Finding* const finding = MainFinding(program);
    std::string names;
    for (const auto* held : program.Misreadings())
      names.append(names.empty() ? "" : " ").append(held->name);
    csv += Format("{},{},{},{},{:.3f},{},{},{},{}\n", CsvText(program.file),
                  Name(program.judgement), program.TestsPassed(), program.results.size(),
                  program.slowest.time.count(), Megabytes(program), names,
                  finding && finding->line ? std::to_string(finding->line->number) : "",
                  CsvText(BriefCause(program)));
  }
  return AsUtf8(csv);
}

std::string StudentsAsCsv(const GradeSheet& sheet, std::vector<words::Lines> rows) {
  rows.insert(rows.begin(), StudentTable(sheet, Advice).front());
  std::string csv = "\xEF\xBB\xBF";  // Without a byte-order mark, Excel does not expect UTF-8.
  for (words::Lines& row : rows) {
    std::string& passed = row[sheet.exam.points.size() + 2];
    passed = passed.substr(0, passed.find('/'));  // Excel would take "3/4" for a date.

    for (const std::string& cell : row)
      csv += CsvText(cell) + (&cell == &row.back() ? "\r\n" : ",");
  }
  return AsUtf8(csv);
}

}  // namespace saintly::stress
