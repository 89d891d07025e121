#include "present/pages.hpp"

#include <algorithm>
#include <numeric>

#include "check/strict.hpp"
#include "judge/excerpt.hpp"
#include "present/html.hpp"
#include "present/tables.hpp"
#include "present/wording.hpp"
#include "replay/replay.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/embedded.hpp"
#include "words/say.hpp"

namespace saintly {

// Returns the script and the styles of web/marks, bundled.
EmbeddedFiles MarksFiles();

namespace present {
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
  const words::Lines lines = FirstLines(text, kMostLinesShown);
  const words::Lines wanted = FirstLines(right, kMostLinesShown);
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

// Returns a small board with the right answer and another, and a replay of each.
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

Html Preformatted(const words::Lines& lines) { return Tag("pre", words::SideBySide({lines})); }

Html ShownFailure(const Failure& failure, const Conditions& conditions) {
  const JudgedRun& shown = failure.shown;
  Html html = Tag("p", Say("Why: {0}", ReasonFor(shown, conditions).text));
  if (shown.verdict == Verdict::kRuntimeError && !shown.run.errors.empty()) {
    html += Preformatted(LastLines(shown.run.errors, 20));
  }
  if (IsSmall(shown.board))
    return html + BothWays(shown.board, shown.run.output, conditions.reading);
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

Html Described(const Finding& finding) {
  if (!finding.line) return Tag("p", Say(finding.message));
  const auto& [file, number, code] = *finding.line;
  return Tag("p", Format("{}:{}: {}", text::Escape(os::Path(file).filename().string()), number,
                         Say(finding.message))) +
         Tag("pre", Format("{} | {}", number, Clipped(code, 240)));
}

Html NotJudged(const std::vector<SkippedFile>& skipped) {
  Html html;
  for (const auto& [file, reason] : skipped) {
    html += Tag("p", Format("{}: {}", text::Escape(file.name), Say(reason)));
  }
  return html;
}

Html Diagnosed(const GradedProgram& program) {
  const Feedback& feedback = program.feedback;
  Html html;
  for (const auto* held : feedback.Misreadings()) html += BeliefAndRule(*held);
  for (const Finding& finding : feedback.findings) {
    if (!finding.Is(Role::kRule) && !finding.Is(Role::kEdit)) html += Described(finding);
  }
  if (const auto hint = feedback.failure ? feedback.failure->rules.hint : std::nullopt) {
    html += Tag("p", SayHint(*hint)) + BeliefAndRule(*hint->misreading);
  }
  if (!feedback.compiler_output.empty()) {
    html += Preformatted(FirstLines(feedback.compiler_output, kMostLinesShown));
  }
  if (html.Markup().empty() && feedback.failure) {
    html = Tag(
        "p",
        Say("Run the program on the board below. Compare it with the right game, step by step."));
  }
  const std::string mending = SayMending(feedback.mending, program.submission.file.name);
  if (feedback.mending.edits.empty()) return mending.empty() ? html : html + Quiet(mending);
  return html + Fold(Say("Try it yourself first, then see an edit that mends it"), mending);
}

Html TestTable(const GradedProgram& program, const Exam& exam,
               const std::vector<std::size_t>& tests) {
  Html rows;
  for (const std::size_t test : tests) {
    const std::optional<TestResult>& result = program.results[test];
    rows += Tag("tr", Tag("td", text::Escape(ShortPath(exam.tests[test].name))) +
                          Cell(program.Passed(test),
                               result ? SayVerdict(result->verdict) : Say("Not run")) +
                          Tag("td", result ? Format("{:.2f} s", result->usage.cpu.count()) : ""));
  }
  return Table("tests", {Say("test"), Say("verdict"), Say("time")}, rows);
}

Html Tests(const StudentMark& mark, const Exam& exam) {
  if (mark.best->TestsRun() == 0) return {};
  std::vector<std::size_t> rest(exam.tests.size());
  std::iota(rest.begin(), rest.end(), 0);
  Html html;
  for (std::size_t i = 0; i < exam.subtasks.size(); ++i) {
    const Subtask& subtask = exam.subtasks[i];
    html += Section(Say("Subtask {0}: {1} of {2} points", i + 1, mark.subtasks[i], subtask.points),
                    TestTable(*mark.best, exam, subtask.tests));
    for (const std::size_t test : subtask.tests) std::erase(rest, test);
  }
  return html + Section(exam.subtasks.empty() ? Say("Tests") : Say("Samples, which earn no points"),
                        TestTable(*mark.best, exam, rest));
}

Html Link(const LinkedRow& linked) { return Tag("a", {{"href", linked.link}}, linked.row.name); }

Html MarksTable(const Exam& exam, const std::vector<LinkedRow>& rows) {
  words::Lines headings = {Say("student")};
  for (const Subtask& subtask : exam.subtasks) {
    headings.push_back(Format("#{} ({})", headings.size(), subtask.points));
  }
  headings.insert(headings.end(), {Say("total"), Say("passed"), Say("verdict"), Say("slowest"),
                                   Say("memory"), Say("file"), Say("cause")});
  Html body;
  for (const LinkedRow& linked : rows) {
    const StudentRow& row = linked.row;
    const auto points = [&](int earned, int most) {
      return Cell(earned == most, row.has_mark ? std::to_string(earned) : "");
    };
    Html line = Tag("th", {{"scope", "row"}}, Link(linked));
    for (std::size_t i = 0; i < exam.subtasks.size(); ++i) {
      line += points(row.has_mark ? row.subtasks[i] : 0, exam.subtasks[i].points);
    }
    line += points(row.points, kFullMarks);
    for (const std::string& text :
         {row.tests > 0 ? Format("{}/{}", row.passed, row.tests) : "", row.verdict, row.slowest,
          row.memory, row.file_name, row.cause}) {
      line += Tag("td", text);
    }
    body += Tag("tr", line);
  }
  return Table("students", headings, body);
}

Html Lesson(const SharedMistake& mistake, const Sheet& sheet, const std::vector<LinkedRow>& rows) {
  const Reading reading = sheet.conditions.reading;
  Html names;
  const Failure* smallest = nullptr;
  for (const GradedProgram* program : mistake.programs) {
    const std::string name = text::Escape(sheet.AuthorOf(*program).name);
    names += Link(*std::ranges::find(rows, name, [](const auto& one) { return one.row.name; }));
    const std::optional<Failure>& failure = program->feedback.failure;
    if (failure &&
        (!smallest || failure->shown.board.CoinCount() < smallest->shown.board.CoinCount())) {
      smallest = &*failure;
    }
  }
  Html html = Tag("p", {{"class", "names"}}, names);
  if (const auto* const held = mistake.misreading) {
    // A student's own board might show a second misreading instead.
    const Board board = ParseBoard(held->board);
    html += BeliefAndRule(*held) +
            BothWays(board, ToText(misreadings::PlayWith({held}, board, reading)), reading);
  } else if (smallest) {
    html += ShownFailure(*smallest, sheet.conditions);
  }
  return Section(SayCounted("{0} student: {1}", "{0} students: {1}", mistake.programs.size(),
                            SayMistake(mistake)),
                 html);
}

}  // namespace

std::string ClassPage(const Sheet& sheet, const std::vector<LinkedRow>& rows) {
  Html body;
  for (const Finding& finding : sheet.findings) body += Described(finding);
  body += Quiet(Say("Limits: {0}.", SayLimits(sheet.conditions)));
  if (!sheet.is_diagnosed) {
    body += Tag("p", {{"class", "wrong"}},
                Say("Grading had not finished when this page was saved, so some marks or causes "
                    "are missing."));
  }
  body += Tag("section", MarksTable(sheet.exam, rows));
  Html skipped;
  for (const Student& student : sheet.students) skipped += NotJudged(sheet.SkippedOf(student));
  body += Section(Say("Not judged"), skipped);
  for (const SharedMistake& mistake : SharedMistakes(sheet.BestPrograms())) {
    body += Lesson(mistake, sheet, rows);
  }
  return Page(Say("Marks for Saintly Coins"), body);
}

std::string StudentPage(const Sheet& sheet, const Student& student) {
  const StudentMark mark = sheet.MarkOf(student);
  const std::vector<SkippedFile> skipped = sheet.SkippedOf(student);
  const GradedProgram* const best = mark.best;
  Html body = Quiet(Say("Limits: {0}.", SayLimits(sheet.conditions)));
  if (best) {
    const Feedback& feedback = best->feedback;
    body += Tag(
        "p", Say("{0}: {1}. It passed {2} of {3} tests.", text::Escape(best->submission.file.name),
                 SayVerdict(feedback.verdict), best->TestsPassed(), best->results.size()));
    const bool is_right = feedback.verdict == Verdict::kAccepted;
    body += Section(is_right ? Say("Warnings") : Say("What to change"), Diagnosed(*best));
    if (feedback.failure) {
      body += Section(Say("Where it fails"), ShownFailure(*feedback.failure, sheet.conditions));
    }
  } else if (skipped.empty()) {
    body += Tag("p", RowOf(sheet, student).cause);
  }
  body += Section(Say("Not judged"), NotJudged(skipped));
  if (best) body += Tests(mark, sheet.exam);
  const std::string name = text::Escape(student.name);
  return Page(mark.is_known ? Say("{0}: {1} of {2} points", name, mark.points, kFullMarks) : name,
              body);
}

bool IsMarksPage(std::string_view page) { return page.find(kSignature) != std::string_view::npos; }

}  // namespace present
}  // namespace saintly
