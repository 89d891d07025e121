#include "present/pages.hpp"

#include <algorithm>

#include "check/strict.hpp"
#include "replay/replay.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "present/tables.hpp"
#include "present/html.hpp"
#include "judge/excerpt.hpp"
#include "present/wording.hpp"
#include "text/characters.hpp"
#include "words/embedded.hpp"
#include "words/say.hpp"

namespace saintly {

// web/marks, bundled.
EmbeddedFiles MarksFiles();

namespace stress {
namespace {

// Folders that exist are known by this, so it must not change.
constexpr std::string_view kSignature = R"(<meta name="generator" content="saintly grade">)";
constexpr std::size_t kMostLinesShown = 60;

std::string Page(const std::string& title, Html body) {
  if (body.Markup().find("<details data-game") != std::string::npos) {
    static const Html kPlayer =
        Tag("template", {{"id", "player"}, {"data-page", replay::MakePage("@GAME@")}}, {});
    body += kPlayer;
  }
  return Format(R"(<!DOCTYPE html>
<html lang="{}"><head><meta charset="utf-8">{}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">{}<style>{}</style></head>
<body>{}<script type="module">{}</script></body></html>
)",
                words::CurrentLanguage().code, kSignature, Tag("title", title).Markup(),
                Contents(MarksFiles(), "style.css"), (Tag("h1", title) + body).Markup(),
                Contents(MarksFiles(), "main.js"));
}

Html Section(const std::string& heading, const Html& body) {
  return body.Markup().empty() ? body : Tag("section", Tag("h2", heading) + body);
}

Html Quiet(const std::string& text) { return Tag("p", {{"class", "quiet"}}, text); }

Html Cell(bool is_right, const std::string& text) {
  return Tag("td", {{"class", is_right ? "right" : "wrong"}}, text);
}

Html Table(std::string_view kind, const words::Lines& headings, const Html& rows) {
  if (rows.Markup().empty()) return rows;
  Html head;
  for (const std::string& heading : headings) head += Tag("th", {{"scope", "col"}}, heading);
  return Tag("table", {{"class", kind}}, Tag("thead", Tag("tr", head)) + Tag("tbody", rows));
}

// The lines that are not those of `right` stand out.
Html Listing(const std::string& heading, std::string_view text, std::string_view right) {
  const words::Lines lines = words::SplitLines(FirstLines(text, kMostLinesShown, ""));
  const words::Lines wanted = words::SplitLines(FirstLines(right, kMostLinesShown, ""));
  Html listing;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string line = lines[i] + '\n';
    listing += i < wanted.size() && lines[i] == wanted[i] ? line : Tag("mark", line);
  }
  return Tag("div", Quiet(heading) + Tag("pre", listing));
}

Html Fold(const std::string& summary, const std::string& listing) {
  return Tag("details", Tag("summary", summary) + Tag("pre", listing));
}

Html ReplayFold(const std::string& summary, const replay::Replay& replay) {
  return Tag("details", {{"data-game", Record(replay, [](int) {})}}, Tag("summary", summary));
}

// A small board, with the right answer and another, and a replay of each.
Html BothWays(const Board& board, const std::string& output, Reading reading) {
  const Transcript answer = Referee(board, {.reading = reading});
  const std::string right = ToText(answer);
  Html html =
      Tag("div", {{"class", "answers"}},
          Listing(Say("board"), ToText(board), ToText(board)) +
              Listing(Say("expected"), right, right) + Listing(Say("program"), output, right));
  html += ReplayFold(Say("Watch the right game"), {Say("expected"), board, reading, answer});
  replay::Replay wrong{Say("program"), board, reading};
  try {
    FollowTranscript(wrong, check::ReadAsJudge(output, "output"), Say("program"), {});
  } catch (const InputError&) {
    return html;  // The output is no game.
  }
  return html + ReplayFold(Say("Watch the program's game"), wrong);
}

Html ShownFailure(const GradedProgram& program, Reading reading) {
  const JudgedRun& shown = program.failure->shown;
  Html html = Tag("p", Say("Why: {0}", program.reason));
  if (shown.judgement == Judgement::kRuntimeError && !shown.run.error_tail.empty())
    html += Tag("pre", LastLines(shown.run.error_tail, 10, ""));
  if (IsSmall(shown.board)) return html + BothWays(shown.board, shown.run.output, reading);
  const auto [rows, stacks] = SizeOf(shown.board);
  return html + Fold(Say("See the {0}x{1} board", rows, stacks), ToText(shown.board));
}

Html BeliefAndRule(const misreadings::Misreading& misreading) {
  return Tag("p", Say("The program acts on this belief: {0}", Translate(misreading.belief))) +
         Tag("p", Tag("strong", Say("Follow this rule: {0}", Translate(misreading.rule)))) +
         (misreading.open ? Quiet(Say("The contest's statement leaves this rule open. These marks "
                                      "follow the rule as it is given here."))
                          : Html());
}

// The others are told as rules, or are for the coach, or give a student nothing to act on.
bool IsForStudent(FindingKind kind) {
  return kind != FindingKind::kMisreading && kind != FindingKind::kOpenReading &&
         kind != FindingKind::kCommonFeature && kind != FindingKind::kMissingTool;
}

Html Described(const Finding& finding) {
  if (!finding.line) return Tag("p", Say(finding.message));
  const auto& [file, number, code] = *finding.line;
  return Tag("p", Format("{}:{}: {}", text::Escape(os::Path(file).filename().string()), number,
                         Say(finding.message))) +
         Tag("pre", Format("{} | {}", number, Clipped(code, 240)));
}

Html NotJudged(const std::vector<SkippedFile>& skipped) {
  Html html;
  for (const auto& [file, reason] : skipped)
    html += Tag("p", Format("{}: {}", text::Escape(file), Say(reason)));
  return html;
}

Html Diagnosed(const GradedProgram& program) {
  Html html;
  for (const auto* held : program.Misreadings()) html += BeliefAndRule(*held);
  for (const Finding& finding : program.findings) {
    if (IsForStudent(finding.kind)) html += Described(finding);
  }
  if (!program.compiler_output.empty())
    html += Tag("pre", FirstLines(program.compiler_output, kMostLinesShown, ""));
  if (html.Markup().empty() && program.failure) {
    html = Tag(
        "p",
        Say("Run the program on the board below. Compare it with the right game, step by step."));
  }
  if (program.edits.empty()) return html;
  return html + Fold(Say("Try it yourself first, then see an edit that mends it"), program.edits);
}

Html TestTable(const GradedProgram& program, const Exam& exam, int subtask) {
  Html rows;
  for (std::size_t test = 0; test < exam.tests.size(); ++test) {
    if (exam.subtask_of[test] != subtask) continue;
    const std::optional<TestResult>& result = program.results[test];
    const std::string_view verdict = result ? Title(result->judgement) : Mark("Not run");
    const os::Usage usage = result ? result->usage : os::Usage();
    const os::Path file = exam.tests[test].name;
    rows +=
        Tag("tr", Tag("td", text::Escape((file.parent_path().filename() / file.stem()).string())) +
                      Cell(result && result->judgement == Judgement::kAccepted,
                           std::string(Translate(verdict))) +
                      Tag("td", result ? Format("{:.2f} s", usage.cpu.count()) : ""));
  }
  return Table("tests", {Say("test"), Say("verdict"), Say("time")}, rows);
}

Html Tests(const StudentMark& mark, const Exam& exam) {
  if (mark.best->TestsRun() == 0) return {};
  Html html;
  for (int i = 0; i < std::ssize(exam.points); ++i) {
    html += Section(Say("Subtask {0}: {1} of {2} points", i + 1, mark.subtasks[i], exam.points[i]),
                    TestTable(*mark.best, exam, i + 1));
  }
  return html + Section(exam.points.empty() ? Say("Tests") : Say("Samples, which earn no points"),
                        TestTable(*mark.best, exam, 0));
}

Html StudentLink(const Student& student, const Roster& roster,
                 const std::vector<std::string>& links) {
  return Tag("a", {{"href", links[&student - roster.students.data()]}}, text::Escape(student.name));
}

Html MarksTable(const GradeSheet& sheet, const std::vector<LinkedRow>& rows) {
  words::Lines headings = StudentTable(sheet, NameOrAdvice).front();
  std::vector<int> most = sheet.exam.points;
  for (std::size_t i = 1; i <= most.size(); ++i) headings[i] = Format("#{} ({})", i, most[i - 1]);
  most.push_back(kFullMarks);
  Html body;
  for (const auto& [cells, link] : rows) {
    Html line = Tag("th", {{"scope", "row"}}, Tag("a", {{"href", link}}, cells[0]));
    for (std::size_t i = 1; i < cells.size(); ++i) {
      line += i > most.size() ? Tag("td", cells[i])
                              : Cell(cells[i] == std::to_string(most[i - 1]), cells[i]);
    }
    body += Tag("tr", line);
  }
  return Table("students", headings, body);
}

Html Lesson(const SharedMistake& mistake, const GradeSheet& sheet,
            const std::vector<std::string>& links) {
  const Reading reading = sheet.conditions.reading;
  Html names;
  const GradedProgram* smallest = nullptr;
  const auto coins = [](const auto* program) { return program->failure->shown.board.CoinCount(); };
  for (const GradedProgram* program : mistake.programs) {
    names += StudentLink(sheet.roster.AuthorOf(program->file), sheet.roster, links);
    if (program->failure && (!smallest || coins(program) < coins(smallest))) smallest = program;
  }
  Html html = Tag("p", {{"class", "names"}}, names);
  if (const auto* const held = mistake.misreading) {
    // A student's own board might show a second misreading instead.
    const Board board = ParseBoard(held->board);
    html += BeliefAndRule(*held) +
            BothWays(board, ToText(misreadings::PlayWith({held}, board, reading)), reading);
  } else if (smallest) {
    html += ShownFailure(*smallest, reading);
  }
  return Section(
      SayCounted("{0} student: {1}", "{0} students: {1}", mistake.programs.size(), NameOf(mistake)),
      html);
}

}  // namespace

std::string ClassPage(const GradeSheet& sheet, const std::vector<std::string>& links,
                      const std::vector<LinkedRow>& rows) {
  Html body = Quiet(sheet.exam.limits);
  if (!sheet.is_finished) {
    body += Tag("p", {{"class", "wrong"}},
                Say("Grading had not finished when this page was saved, so some marks or causes "
                    "are missing."));
  }
  for (const Finding& finding : sheet.findings) body += Described(finding);
  body += Tag("section", MarksTable(sheet, rows));
  Html skipped;
  for (const Student& student : sheet.roster.students)
    skipped += NotJudged(sheet.SkippedOf(student));
  body += Section(Say("Not judged"), skipped);
  for (const SharedMistake& mistake : SharedMistakes(sheet.BestPrograms()))
    body += Lesson(mistake, sheet, links);
  return Page(Say("Marks for Saintly Coins"), body);
}

std::string StudentPage(const GradeSheet& sheet, const Student& student) {
  const StudentMark mark = sheet.MarkOf(student);
  const GradedProgram* const best = mark.best;
  Html body = Quiet(sheet.exam.limits);
  if (best) {
    body +=
        Tag("p", Say("{0}: {1}. It passed {2} of {3} tests.", text::Escape(best->file),
                     Translate(Title(best->judgement)), best->TestsPassed(), best->results.size()));
    const bool is_right = best->judgement == Judgement::kAccepted;
    body += Section(is_right ? Say("Warnings") : Say("What to change"), Diagnosed(*best));
    if (best->failure)
      body += Section(Say("Where it fails"), ShownFailure(*best, sheet.conditions.reading));
  } else if (student.skipped.empty() || mark.is_pending) {
    body += Tag("p", WhyNoProgram(student, mark));
  }
  body += Section(Say("Not judged"), NotJudged(sheet.SkippedOf(student)));
  if (best) body += Tests(mark, sheet.exam);
  const std::string name = text::Escape(student.name);
  return Page(mark.is_pending ? name : Say("{0}: {1} of {2} points", name, mark.points, kFullMarks),
              body);
}

bool IsMarksPage(std::string_view page) { return page.find(kSignature) != std::string_view::npos; }

}  // namespace stress
}  // namespace saintly
