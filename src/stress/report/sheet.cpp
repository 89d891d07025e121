#include <algorithm>

#include "report/reports.hpp"
#include "stress/report/excerpt.hpp"
#include "stress/report/reason.hpp"
#include "stress/report/report.hpp"
#include "text/escape.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

std::string Spaced(const std::vector<std::string>& items, std::string_view between) {
  std::string text;
  for (const std::string& item : items)
    text.append(&item == items.data() ? "" : between).append(item);
  return text;
}

// The most useful finding that is no misreading.
const Finding* MainFinding(const GradedProgram& program) {
  for (const Finding& finding : program.findings) {
    const bool named =
        finding.kind == FindingKind::kMisreading || finding.kind == FindingKind::kOpenReading;
    if (!named && (program.misreadings.empty() || finding.kind < FindingKind::kOpenReading))
      return &finding;
  }
  return nullptr;
}

std::string FirstComplaint(const std::string& compiler_output) {
  for (const std::string& line : words::SplitLines(compiler_output)) {
    if (line.find("rror") != std::string::npos) return Clipped(line, 160);
  }
  return "";
}

// In a few words.
std::string Cause(const GradedProgram& program) {
  std::vector<std::string> causes;
  if (const Finding* const finding = MainFinding(program)) {
    const std::string_view title = Title(finding->kind);
    const std::string what = title.empty() || finding->kind == FindingKind::kOpensFile
                                 ? Say(finding->message)
                                 : std::string(Translate(title));
    causes.push_back(finding->line ? Say("line {0}: {1}", finding->line->number, what) : what);
  }
  for (const auto* held : program.misreadings) {
    causes.push_back(held->open ? Say("the open reading ({0})", held->name)
                                : std::string(held->name));
  }
  if (!causes.empty()) return Spaced(causes, "; ");
  if (program.first_failed.empty()) return FirstComplaint(program.compiler_output);
  return Say("first fails on {0}", text::Escape(program.first_failed));
}

std::string Megabytes(const GradedProgram& program) {
  return Format("{:.1f}", static_cast<double>(program.peak_memory) / kMegabyte);
}

std::string Lesson(const SharedMistake& mistake) {
  const auto* const misreading = mistake.misreading;
  std::string text = "  " +
                     SayCounted("{0} program: {1}", "{0} programs: {1}", mistake.files.size(),
                                misreading ? misreading->name : Translate(Title(mistake.kind))) +
                     '\n';
  if (misreading) text += report::BeliefAndRule(*misreading, "    ");
  return text + words::Wrap("    ", text::Escape(SayAll(mistake.files)), 100);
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

}  // namespace

std::string SheetAsText(const GradeSheet& sheet) {
  std::vector<words::Lines> rows = {
      {Say("file"), Say("verdict"), Say("passed"), Say("slowest"), Say("memory"), Say("cause")}};
  for (const GradedProgram& program : sheet.programs) {
    const bool ran = program.tests_run > 0;
    rows.push_back({text::Escape(program.file), std::string(Translate(Title(program.ruling))),
                    Format("{}/{}", program.tests_passed, sheet.tests),
                    ran ? Format("{:.2f} s", program.slowest.time.count()) : "",
                    ran ? Megabytes(program) + " MB" : "", Cause(program)});
  }
  std::string text = words::Tabulate(rows, "<<>>><") + '\n';
  for (const Finding& finding : sheet.findings) text += Describe(finding);
  text += Say("Accepted: {0} of {1}.",
              std::ranges::count(sheet.programs, Ruling::kAccepted, &GradedProgram::ruling),
              sheet.programs.size()) +
          '\n';
  if (sheet.shared.empty()) return text;
  text += '\n' + Say("Mistakes that several programs share:") + '\n';
  for (const SharedMistake& mistake : sheet.shared) text += Lesson(mistake);
  return text;
}

std::string SheetAsCsv(const GradeSheet& sheet) {
  std::string csv =
      "file,verdict,tests_passed,tests,slowest_seconds,peak_memory_mb,misreadings,line,cause\n";
  for (const GradedProgram& program : sheet.programs) {
    const Finding* const finding = MainFinding(program);
    csv += Format("{},{},{},{},{:.3f},{},{},{},{}\n", CsvText(program.file), Name(program.ruling),
                  program.tests_passed, sheet.tests, program.slowest.time.count(),
                  Megabytes(program), Spaced(misreadings::NamesOf(program.misreadings), " "),
                  finding && finding->line ? std::to_string(finding->line->number) : "",
                  CsvText(Cause(program)));
  }
  return csv;
}

}  // namespace saintly::stress
