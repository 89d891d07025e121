#include "present/pages.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "judge/excerpt.hpp"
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

// This is a part of a page. Whatever string goes into it stays text, so only Tag() makes markup.
class Html {
 public:
  using Attributes = std::initializer_list<std::pair<std::string_view, std::string_view>>;

  Html() = default;
  Html(const std::string& text) : markup_(Escaped(text)) {}  // NOLINT(google-explicit-constructor)

  friend Html Tag(std::string_view name, Attributes attributes, const Html& content);
  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }
  friend Html operator+(Html first, const Html& second) { return first += second; }

  const std::string& Markup() const { return markup_; }

 private:
  static std::string Escaped(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
      const bool is_special = c == '&' || c == '<' || c == '>' || c == '"';
      escaped += is_special ? "&#" + std::to_string(c) + ';' : std::string(1, c);
    }
    return escaped;
  }

  std::string markup_;
};

Html Tag(std::string_view name, Html::Attributes attributes, const Html& content) {
  std::string start(name);
  for (const auto& [key, value] : attributes)
    start += Format(" {}=\"{}\"", key, Html::Escaped(value));
  Html tag;
  tag.markup_ = Format("<{}>{}</{}>", start, content.markup_, name);
  return tag;
}

Html Tag(std::string_view name, const Html& content) { return Tag(name, {}, content); }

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

Html Preformatted(const words::Lines& lines) { return Tag("pre", words::SideBySide({lines})); }

Html Fold(const std::string& summary, const Html& content) {
  return Tag("details", Tag("summary", summary) + content);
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

Html ReplayFold(const std::string& summary, const std::string& recording) {
  return Tag("details", {{"data-game", recording}}, Tag("summary", summary));
}

// Returns a small board with the right answer and another. We can show how that other one comes
// about only if the misreadings behind it are known.
Html BoardAndGames(const Board& board, const std::string& output, const MisreadingList& held,
                   Reading reading) {
  const Transcript answer = Referee(board, {.reading = reading});
  const std::string right = ToText(answer);
  const std::string input = ToText(board);
  Html html =
      Tag("div", {{"class", "answers"}},
          Tag("div", Quiet(Say("board")) + Tag("pre", input)) +
              Listing(Say("expected"), right, right) + Listing(Say("program"), output, right));
  if (board.Height(0) > 1) {
    html += Quiet(Say("The board's text is the program's input, which has the bottom row first."));
  }
  html += ReplayFold(Say("Watch the right game"),
                     replay::Record({Say("expected"), board, reading, answer}, [](int) {}));
  if (held.empty()) return html;
  return html + ReplayFold(Say("Watch the game by the misread rule"),
                           replay::RecordMisread(held, board, reading, Say("program")));
}

// A large board is a secret test, or most of one, and the program's messages could repeat it.
Html ShownFailure(const Failure& failure, const Conditions& conditions) {
  const JudgedRun& shown = failure.shown;
  Html html = Tag("p", Say("Why: {0}", ReasonFor(shown, conditions).text));
  if (!IsSmall(shown.board)) {
    const auto [rows, stacks] = SizeOf(shown.board);
    return html +
           Quiet(Say("It fails on a {0}x{1} board, which is not shown, as the tests are secret. "
                     "'saintly stress' makes boards like it.",
                     rows, stacks));
  }
  if (shown.verdict == Verdict::kRuntimeError && !shown.run.errors.empty()) {
    html += Preformatted(LastLines(shown.run.errors, 20));
  }
  return html + BoardAndGames(shown.board, shown.run.output,
                              shown.played ? failure.rules.held : MisreadingList(),
                              conditions.reading);
}

Html BeliefAndRule(const misreadings::Misreading& misreading) {
  return Tag("p", std::string(Translate(misreading.about))) +
         Tag("p", Tag("strong", Say("Follow this rule: {0}", Translate(misreading.rule)))) +
         Tag("p", Say("The program acts on this belief: {0}", Translate(misreading.belief))) +
         (misreading.open ? Quiet(Say("The contest's statement leaves this rule open. These marks "
                                      "follow the rule as it is given here."))
                          : Html());
}

Html Described(const Finding& finding) {
  if (!finding.line) return Tag("p", Say(finding.message));
  const auto& [file, number, code] = *finding.line;
  return Tag("p", Format("{}:{}: {}", text::Escape(file), number, Say(finding.message))) +
         Tag("pre", Format("{} | {}", number, Clipped(code)));
}

Html Edits(const Mending& mending, const std::string& file) {
  if (mending.edits.empty()) {
    const std::string why = SayWhyNoEdit(mending);
    return why.empty() ? Html() : Quiet(why);
  }
  Html html;
  for (const CheckedEdit& edit : mending.edits) {
    const words::Lines lines = DiffLines(edit);
    Html difference;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const char sign = edit.lines[i].sign;
      difference += Tag(sign == '+' ? "ins" : sign == '-' ? "del" : "span", lines[i] + '\n');
    }
    html += Tag("p", Format("{}:{}: {}", text::Escape(file), edit.first_line, Say(edit.claim))) +
            Tag("pre", {{"class", "difference"}}, difference);
  }
  return Fold(Say("Try it yourself first, then see an edit that mends it"), html);
}

// The one thing to change comes first. An edit is no such thing, as the student should try first.
Html WhatToChange(const GradedProgram& program) {
  const Feedback& feedback = program.feedback;
  const auto listed = [&](std::initializer_list<Role> roles) {
    Html html;
    for (const Finding& finding : feedback.findings) {
      if (std::ranges::count(roles, FactsOf(finding.kind).role) == 0) continue;
      html += Described(finding);
      if (finding.kind != FindingKind::kTrace) continue;
      const auto& boards = feedback.failure->traced.departure->boards;
      if (boards) html += Tag("pre", DrawDifference(*boards));
    }
    return html;
  };
  Html html = listed({Role::kObstacle, Role::kFault});
  for (const auto* held : feedback.Misreadings()) html += BeliefAndRule(*held);
  if (!feedback.compiler_output.empty()) {
    html += Preformatted(FirstLines(feedback.compiler_output, kMostLinesShown));
  }
  const Finding* const clue = FindIn(feedback.findings, Role::kClue);
  const bool is_named =
      clue != nullptr && (clue->kind == FindingKind::kTrace || !FactsOf(clue->kind).title.empty());
  if (html.Markup().empty() && !is_named && feedback.failure &&
      IsSmall(feedback.failure->shown.board)) {
    html = Tag(
        "p",
        Say("Run the program on the board below. Compare it with the right game, step by step."));
  }
  html += listed({Role::kClue, Role::kSetting});
  if (const auto hint = feedback.failure ? feedback.failure->rules.hint : std::nullopt) {
    html += Tag("p", SayHint(*hint)) + BeliefAndRule(*hint->misreading);
  }
  return html + Edits(feedback.mending, program.submission.file.name);
}

Html FeedbackOn(const GradedProgram& program, const Conditions& conditions) {
  const Feedback& feedback = program.feedback;
  const bool is_right = feedback.verdict == Verdict::kAccepted;
  Html html = Section(is_right ? Say("Warnings") : Say("What to change"), WhatToChange(program));
  if (!feedback.failure) return html;
  return html + Section(Say("Where it fails"), ShownFailure(*feedback.failure, conditions));
}

std::string SayResult(const GradedProgram& program) {
  return Say("{0}: {1}. It passed {2} of {3} tests.", text::Escape(program.submission.file.name),
             SayVerdict(program.feedback.verdict), program.TestsPassed(), program.results.size());
}

std::string SayCovers(const contest::Bounds& bounds) {
  return bounds.specials == 0 ? Say("up to {0}x{1}, no X or Y", bounds.rows, bounds.stacks)
                              : Say("up to {0}x{1}, with X and Y", bounds.rows, bounds.stacks);
}

// Without a `mark`, the table gives only what each subtask is worth.
Html SubtaskTable(const Exam& exam, const StudentMark* mark) {
  Html rows;
  for (std::size_t i = 0; i < exam.subtasks.size(); ++i) {
    const auto& [bounds, points, tests] = exam.subtasks[i];
    rows += Tag("tr", Tag("td", std::to_string(i + 1)) + Tag("td", SayCovers(bounds)) +
                          (mark ? Cell(mark->subtasks[i] == points,
                                       Format("{} / {}", mark->subtasks[i], points))
                                : Tag("td", std::to_string(points))));
  }
  return Table("subtasks", {Say("subtask"), Say("boards"), Say("points")}, rows);
}

// A test's name could give its trap away, so it has only a number here.
Html TestTable(const GradedProgram& program, const Exam& exam) {
  Html rows;
  for (std::size_t test = 0; test < exam.tests.size(); ++test) {
    const std::optional<TestResult>& result = program.results[test];
    const auto [height, width] = SizeOf(exam.tests[test].board);
    rows +=
        Tag("tr", Tag("td", std::to_string(test + 1)) + Tag("td", Format("{}x{}", height, width)) +
                      (result ? Cell(program.Passed(test), SayVerdict(result->verdict))
                              : Tag("td", {{"class", "quiet"}}, Say("Not run"))) +
                      Tag("td", result ? Format("{:.2f} s", result->usage.cpu.count()) : ""));
  }
  return Table("tests", {Say("test"), Say("board"), Say("verdict"), Say("time")}, rows);
}

Html NotJudged(const std::vector<SkippedFile>& skipped) {
  Html html;
  for (const auto& [file, reason] : skipped) {
    html += Tag("p", Format("{}: {}", text::Escape(file.name), Say(reason)));
  }
  return html;
}

Html Link(const LinkedRow& linked) { return Tag("a", {{"href", linked.link}}, linked.row.Label()); }

Html LinkTo(const Student& student, const std::vector<LinkedRow>& rows) {
  return Link(*std::ranges::find_if(rows, [&](const LinkedRow& one) {
    return one.row.name == text::Escape(student.name) && one.row.number == student.number;
  }));
}

Html Notice(const std::string& text) { return Tag("p", {{"class", "notice"}}, text); }

Html FilesOf(const StudentRow& row, const std::vector<StudentRow>& rows) {
  Html files = row.file_name;
  for (const std::string& other : row.other_files) files += Quiet(other);
  const std::string same = SaySameAs(row, rows);
  return same.empty() ? files : files + Notice(Say("identical to a file of {0}", same));
}

Html MarksTable(const Exam& exam, const std::vector<LinkedRow>& linked) {
  words::Lines headings = Headings(exam);
  for (std::size_t i = 1; i <= exam.subtasks.size(); ++i) headings[i] = Format("#{}", i);
  std::vector<StudentRow> rows(linked.size());
  std::ranges::transform(linked, rows.begin(), &LinkedRow::row);
  Html body;
  for (std::size_t place = 0; place < rows.size(); ++place) {
    const StudentRow& row = rows[place];
    const bool is_judged = row.tests > 0;
    const auto points = [&](int earned, int most) {
      return is_judged ? Cell(earned == most, std::to_string(earned)) : Tag("td", std::string("–"));
    };
    Html name = Link(linked[place]);
    if (!is_judged) name += Quiet(row.verdict);
    Html line = Tag("th", {{"scope", "row"}}, name);
    for (std::size_t i = 0; i < exam.subtasks.size(); ++i) {
      line += points(is_judged ? row.subtasks[i] : 0, exam.subtasks[i].points);
    }
    line += points(row.points, kFullMarks);
    for (const std::string& text : {is_judged ? Format("{}/{}", row.passed, row.tests) : "",
                                    is_judged ? row.verdict : "", row.slowest, row.memory}) {
      line += Tag("td", text);
    }
    body += Tag("tr", {{"class", is_judged ? "judged" : "unjudged"}},
                line + Tag("td", FilesOf(row, rows)) + Tag("td", row.cause));
  }
  return Table("students", headings, body);
}

Html Lesson(const SharedMistake& mistake, const Sheet& sheet, const std::vector<LinkedRow>& rows) {
  const Reading reading = sheet.conditions.reading;
  Html names;
  const Failure* smallest = nullptr;
  for (const GradedProgram* program : mistake.programs) {
    names += LinkTo(sheet.AuthorOf(*program), rows);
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
    const std::string output = ToText(misreadings::PlayWith({held}, board, reading));
    html += BeliefAndRule(*held) + BoardAndGames(board, output, {held}, reading);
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
  for (const Finding& finding : sheet.findings) body += Notice(Say(finding.message));
  if (!sheet.is_diagnosed) {
    body +=
        Notice(Say("Grading had not finished when this page was saved, so some marks or causes "
                   "are missing."));
  } else if (sheet.IsMending()) {
    body +=
        Notice(Say("The marks are final, but edits were still being sought when this page was "
                   "saved. Wait for them before you send the students' pages."));
  }
  body += Quiet(Say("Limits: {0}.", SayLimits(sheet.conditions)));
  body += Tag("section", MarksTable(sheet.exam, rows));
  body += Section(Say("Subtasks"), SubtaskTable(sheet.exam, nullptr));
  Html skipped;
  for (const Student& student : sheet.students) {
    const Html files = NotJudged(sheet.SkippedOf(student));
    if (!files.Markup().empty()) skipped += Tag("div", LinkTo(student, rows) + files);
  }
  body += Section(Say("Not judged"), skipped);
  Html identical;
  for (const std::vector<const GradedProgram*>& same : sheet.IdenticalPrograms()) {
    Html names;
    for (const GradedProgram* program : same) names += LinkTo(sheet.AuthorOf(*program), rows);
    identical += Tag("p", {{"class", "names"}}, names);
  }
  body += Section(Say("Students who handed in identical files"), identical);
  for (const SharedMistake& mistake : SharedMistakes(sheet.BestPrograms())) {
    body += Lesson(mistake, sheet, rows);
  }
  return Page(Say("Marks for Saintly Coins"), body);
}

std::string StudentPage(const Sheet& sheet, const Student& student) {
  const StudentMark mark = sheet.MarkOf(student);
  const StudentRow row = RowOf(sheet, student);
  const std::vector<SkippedFile> skipped = sheet.SkippedOf(student);
  const GradedProgram* const best = row.tests > 0 ? mark.best : nullptr;
  Html body;
  if (best) {
    body += Tag("p", SayResult(*best)) + SubtaskTable(sheet.exam, &mark) +
            FeedbackOn(*best, sheet.conditions);
  } else if (skipped.empty()) {
    body += Tag("p", row.cause);
  }
  body += Section(Say("Not judged"), NotJudged(skipped));
  Html others;
  for (const std::size_t place : student.submissions) {
    const GradedProgram& other = sheet.programs[place];
    if (&other == best || other.skipped || other.state != GradedProgram::State::kJudged) continue;
    const Html feedback = FeedbackOn(other, sheet.conditions);
    others +=
        feedback.Markup().empty() ? Tag("p", SayResult(other)) : Fold(SayResult(other), feedback);
  }
  body += Section(Say("Other files, which earn no more"), others);
  if (best && best->TestsRun() > 0)
    body += Fold(Say("See each test"), TestTable(*best, sheet.exam));
  body += Quiet(Say("Limits: {0}.", SayLimits(sheet.conditions)));
  const std::string title =
      best ? Say("{0}: {1} of {2} points", row.Label(), mark.points, kFullMarks)
           : Format("{}: {}", row.Label(), row.verdict);
  return Page(title, body);
}

bool IsMarksPage(std::string_view page) { return page.find(kSignature) != std::string_view::npos; }

}  // namespace present
}  // namespace saintly
