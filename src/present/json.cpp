#include "present/json.hpp"

#include <algorithm>
#include <cmath>

#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::present {
namespace {

using misreadings::NamesOf;

double Thousandths(double value) { return std::round(value * 1000) / 1000; }

Json TextOrNull(const std::string& text) { return text.empty() ? Json() : Json(text); }

void MakeUtf8(Json& json) {
  if (json.is_string()) json = AsUtf8(json.get<std::string>());
  if (json.is_structured()) std::ranges::for_each(json, MakeUtf8);
}

Json FindingsJson(const Findings& findings) {
  Json array = Json::array();
  for (const auto& [kind, message, line] : findings) {
    array.push_back({{"kind", FactsOf(kind).name},
                     {"line", line ? Json(line->number) : Json()},
                     {"message", message.InEnglish()},
                     {"file", line ? Json(line->file) : Json()},
                     {"code", line ? Json(line->code) : Json()}});
  }
  return array;
}

std::string_view NameOf(Mending::Status status) {
  // clang-format off
  switch (status) {
    case Mending::Status::kPending: return "pending";
    case Mending::Status::kMended: return "mended";
    case Mending::Status::kNoneFound: return "none_found";
    case Mending::Status::kOutOfTime: return "out_of_time";
    case Mending::Status::kInterrupted: return "interrupted";
    case Mending::Status::kNotTried: break;
  }
  // clang-format on
  return "not_tried";
}

// Returns the keys that both commands give for a program.
Json FeedbackJson(const Feedback& feedback) {
  const MisreadRules rules = feedback.failure ? feedback.failure->rules : MisreadRules();
  const auto& [name, size, time, memory] = feedback.peak;
  const Mending& mending = feedback.mending;
  const bool is_compile_error = feedback.verdict == Verdict::kCompileError;
  Json json = {{"verdict", present::NameOf(feedback.verdict)},
               {"misreadings", NamesOf(rules.held)},
               {"look_alikes", Json::array()},
               {"hint", nullptr},
               {"may_be_right", feedback.MayBeRight()},
               {"findings", FindingsJson(feedback.findings)},
               {"compiler_output", is_compile_error ? Json(feedback.compiler_output) : Json()},
               {"slowest_seconds", Thousandths(time.count())},
               {"peak_memory_mb", Thousandths(static_cast<double>(memory) / kMegabyte)},
               {"slowest_board", nullptr},
               {"mending",
                {{"status", NameOf(mending.status)},
                 {"message", mending.why_none ? Json(mending.why_none->InEnglish()) : Json()},
                 {"diff", TextOrNull(mending.patch)}}}};
  for (const MisreadingList& alike : rules.look_alikes)
    json["look_alikes"].push_back(NamesOf(alike));
  if (const std::optional<Hint>& hint = rules.hint) {
    json["hint"] = {{"name", hint->misreading->name},
                    {"explained", hint->explained},
                    {"failures", hint->failures}};
  }
  if (size.rows > 0) {
    json["slowest_board"] = {
        {"name", TextOrNull(name)}, {"rows", size.rows}, {"stacks", size.stacks}};
  }
  return json;
}

// Returns `own` and `shared` as one object. The keys in `order` come first, as earlier releases had
// them.
Json Joined(std::initializer_list<const char*> order, const Json& own, const Json& shared) {
  Json json;
  for (const char* const key : order) json[key] = nullptr;
  json.update(shared);
  json.update(own);
  return json;
}

Json FailureJson(const Failure& failure, const StressCall& call) {
  const JudgedRun& shown = failure.shown;
  const Reason reason = ReasonFor(shown, call.conditions);
  Json json = {{"reason", reason.text},
               {"round", reason.round ? Json(*reason.round) : Json()},
               {"expected", ToText(shown.answer)},
               {"output", FirstBytes(shown.run.output, kMegabyte)},
               {"stderr", LastBytes(shown.run.errors, 16 * 1024)},
               {"minimal", failure.shrinking == Shrinking::kMinimal},
               {"flaky", failure.flaky},
               {"folder", nullptr},
               {"patch", nullptr},
               {"mended", nullptr},
               {"commands", nullptr}};
  if (!call.folder) return json;
  const NextSteps steps = NextStepsFor(failure, call);
  json["folder"] = call.folder->path.string();
  if (call.folder->patch) json["patch"] = *call.folder->patch;
  if (call.folder->mended) json["mended"] = *call.folder->mended;
  json["commands"] = {
      {"reproduce", steps.reproduce}, {"explain", steps.explain}, {"replay", steps.replay}};
  return json;
}

// A finding names a file as the student does, but the JSON names it as the coach does.
Json ProgramJson(const GradedProgram& program) {
  const auto& [submitted, hand_in] = program.submission;
  Json json =
      Joined({"file", "verdict", "first_failed", "tests_passed", "tests_run", "misreadings",
              "findings", "compiler_output", "slowest_seconds", "peak_memory_mb", "slowest_board"},
             {{"file", submitted.path},
              {"first_failed", TextOrNull(program.first_failed)},
              {"tests_passed", program.TestsPassed()},
              {"tests_run", program.TestsRun()}},
             FeedbackJson(program.feedback));
  for (Json& finding : json["findings"]) {
    if (!hand_in || finding["file"].is_null()) continue;
    const std::string name =
        os::Path(finding["file"].get<std::string>()).lexically_normal().generic_string();
    const auto file = std::ranges::find(hand_in->files, name, &Entry::name);
    if (file != hand_in->files.end()) finding["file"] = file->path;
  }
  return json;
}

}  // namespace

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

Json StressAsJson(const Feedback& feedback, StressCall call) {
  const words::LanguageScope english(words::English());
  call.keeps_language = false;
  const std::optional<Failure>& failure = feedback.failure;
  return Joined({"verdict", "board", "misreadings", "look_alikes", "hint", "may_be_right",
                 "findings", "failure", "compiler_output", "boards_tried", "search_complete"},
                {{"board", failure ? Json(ToText(failure->shown.board)) : Json()},
                 {"failure", failure ? FailureJson(*failure, call) : Json()},
                 {"boards_tried", feedback.boards_tried},
                 {"search_complete", feedback.TriedEveryBoard()}},
                FeedbackJson(feedback));
}

Json StudentAsJson(const Sheet& sheet, const Student& student) {
  const StudentMark mark = sheet.MarkOf(student);
  Json json = {{"student",
                {{"name", student.name},
                 {"points", mark.is_known ? Json(mark.points) : Json()},
                 {"subtasks", mark.subtasks},
                 {"file", mark.best ? Json(mark.best->submission.file.path) : Json()},
                 {"number", TextOrNull(student.number)}}},
               {"programs", Json::array()},
               {"skipped", Json::array()}};
  for (const std::size_t number : student.submissions) {
    const GradedProgram& program = sheet.programs[number];
    if (program.state == GradedProgram::State::kJudged) json["programs"] += ProgramJson(program);
  }
  for (const auto& [file, reason] : sheet.SkippedOf(student)) {
    json["skipped"].push_back({{"file", file.path}, {"reason", reason.InEnglish()}});
  }
  MakeUtf8(json);
  return json;
}

Json SheetAsJson(const Sheet& sheet) {
  Json json = {{"tests", sheet.exam.tests.size()}, {"programs", Json::array()},
               {"shared", Json::array()},          {"findings", FindingsJson(sheet.findings)},
               {"students", Json::array()},        {"skipped", Json::array()},
               {"identical", Json::array()}};
  const std::vector<const GradedProgram*> programs = sheet.JudgedPrograms();
  for (const GradedProgram* program : programs) json["programs"].push_back(ProgramJson(*program));
  for (const auto& [kind, misreading, sharers] : SharedMistakes(programs)) {
    Json files;
    for (const GradedProgram* program : sharers) files.push_back(program->submission.file.path);
    json["shared"].push_back({{"kind", kind ? FactsOf(*kind).name : "same_answer"},
                              {"misreading", misreading ? Json(misreading->name) : Json()},
                              {"files", files}});
  }
  for (const std::vector<const GradedProgram*>& same : sheet.IdenticalPrograms()) {
    Json& files = json["identical"].emplace_back();
    for (const GradedProgram* program : same) files.push_back(program->submission.file.path);
  }
  for (const Student& student : sheet.students) {
    const Json own = StudentAsJson(sheet, student);
    json["students"].push_back(own["student"]);
    for (const Json& file : own["skipped"]) json["skipped"].push_back(file);
  }
  MakeUtf8(json);
  return json;
}

}  // namespace saintly::present
