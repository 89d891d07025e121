#include "present/json.hpp"

#include <cmath>

#include "saintly/text.hpp"
#include "judge/excerpt.hpp"
#include "present/wording.hpp"
#include "present/stress_text.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

using misreadings::NamesOf;

double Thousandths(double value) { return std::round(value * 1000) / 1000; }

void AddDiagnosis(Json& json, const Diagnosis& diagnosis) {
  json["misreadings"] = NamesOf(diagnosis.misreadings);
  json["look_alikes"] = Json::array();
  for (const MisreadingList& alike : diagnosis.look_alikes)
    json["look_alikes"].push_back(NamesOf(alike));
  json["hint"] = nullptr;
  if (const auto& hint = diagnosis.hint) {
    json["hint"] = {{"name", hint->misreading->name},
                    {"explained", hint->explained},
                    {"failures", hint->failures}};
  }
}

Json Details(const Failure& failure, const StressPlan& plan,
             const std::optional<SavedFiles>& files) {
  const JudgedRun& shown = failure.shown;
  const Reason reason = ReasonFor(shown, plan.conditions);
  Json json = {{"reason", reason.text},
               {"round", reason.round ? Json(*reason.round) : Json()},
               {"expected", ToText(shown.answer)},
               {"output", FirstBytes(shown.run.output, kMegabyte)},
               {"stderr", LastBytes(shown.run.error_tail, 16 * 1024)},
               {"minimal", failure.shrinking == Shrinking::kMinimal},
               {"flaky", failure.flaky},
               {"folder", nullptr},
               {"patch", nullptr},
               {"commands", nullptr}};
  if (files) {
    const NextSteps steps = NextStepsFor(failure, reason, plan, *files, /*keep_language=*/false);
    json["folder"] = files->folder.string();
    if (files->has_patch) json["patch"] = files->PatchPath();
    json["commands"] = {
        {"reproduce", steps.reproduce}, {"explain", steps.explain}, {"replay", steps.replay}};
  }
  return json;
}

}  // namespace

Json TextOrNull(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json FindingsJson(const Findings& findings) {
  Json array = Json::array();
  for (const auto& [kind, message, line] : findings) {
    array.push_back({{"kind", Name(kind)},
                     {"line", line ? Json(line->number) : Json()},
                     {"message", message.InEnglish()},
                     {"file", line ? Json(line->file) : Json()},
                     {"code", line ? Json(line->code) : Json()}});
  }
  return array;
}

void AddUsage(Json& json, const SlowestRun& slowest, std::int64_t peak_memory) {
  const auto& [name, size, time] = slowest;
  json["slowest_seconds"] = Thousandths(time.count());
  json["peak_memory_mb"] = Thousandths(static_cast<double>(peak_memory) / kMegabyte);
  json["slowest_board"] = nullptr;
  if (size.rows == 0) return;
  json["slowest_board"] = {
      {"name", TextOrNull(name)}, {"rows", size.rows}, {"stacks", size.stacks}};
}

std::string ReportAsJson(const StressReport& report, const StressPlan& plan,
                         const std::optional<SavedFiles>& files) {
  const words::LanguageScope english(words::English());
  const std::optional<Failure>& failure = report.failure;
  Json json = {{"verdict", Name(report.judgement)},
               {"board", failure ? Json(ToText(failure->shown.board)) : Json()}};
  AddDiagnosis(json, failure ? failure->diagnosis : Diagnosis());
  json["may_be_right"] = report.MayBeRight();
  json["findings"] = FindingsJson(report.findings);
  json["failure"] = failure ? Details(*failure, plan, files) : Json();
  json["compiler_output"] =
      report.judgement == Judgement::kCompileError ? Json(report.compiler_output) : Json();
  json["boards_tried"] = report.boards_tried;
  json["search_complete"] = report.TriedEveryBoard();
  AddUsage(json, report.slowest, report.peak_memory);
  return report::Dump(json);
}

}  // namespace saintly::stress
