#include <array>
#include <cmath>

#include "report/json.hpp"
#include "saintly/text.hpp"
#include "stress/report/reason.hpp"
#include "stress/report/report.hpp"

namespace saintly::stress {
namespace {

using misreadings::NamesOf;
using report::Json;

std::string_view Name(Verdict verdict) {
  return std::array{
      "accepted",   "wrong_answer", "wrong_answer", "runtime_error",
      "time_limit", "memory_limit", "output_limit", "compile_error"}[static_cast<int>(verdict)];
}

double Thousandths(double value) { return std::round(value * 1000) / 1000; }

void AddDiagnosis(Json& json, const Diagnosis& diagnosis) {
  json["misreadings"] = NamesOf(diagnosis.misreadings);
  json["look_alikes"] = Json::array();
  for (const Beliefs& alike : diagnosis.look_alikes) json["look_alikes"].push_back(NamesOf(alike));
  json["hint"] = nullptr;
  if (const auto& hint = diagnosis.hint) {
    json["hint"] = {{"name", hint->misreading->name},
                    {"explained", hint->explained},
                    {"failures", hint->failures}};
  }
}

Json Details(const Failure& failure, const Settings& settings,
             const std::optional<SavedFiles>& files) {
  const Trial& trial = failure.trial;
  const Reason reason = ReasonFor(trial, settings);
  constexpr std::size_t kShownOutput = kMegabyte;
  Json json = {{"reason", reason.text},
               {"round", reason.round ? Json(*reason.round) : Json()},
               {"expected", ToText(trial.answer)},
               {"output", trial.run.output.substr(0, kShownOutput)},
               {"stderr", trial.run.error_tail},
               {"minimal", failure.shrinking == Shrinking::kMinimal},
               {"flaky", failure.flaky},
               {"folder", nullptr},
               {"commands", nullptr}};
  if (files) {
    const NextSteps steps = NextStepsFor(trial, reason, settings, *files);
    json["folder"] = files->folder.string();
    json["commands"] = {
        {"reproduce", steps.reproduce}, {"explain", steps.explain}, {"replay", steps.replay}};
  }
  return json;
}

}  // namespace

std::string ReportAsJson(const Report& report, const Settings& settings,
                         const std::optional<SavedFiles>& files) {
  const std::optional<Failure>& failure = report.failure;
  Json json = {{"verdict", Name(report.verdict)},
               {"board", failure ? Json(ToText(failure->trial.board)) : Json()}};
  AddDiagnosis(json, failure ? failure->diagnosis : Diagnosis());
  json["may_be_right"] = report.MayBeRight();
  json["failure"] = failure ? Details(*failure, settings, files) : Json();
  json["compiler_output"] =
      report.verdict == Verdict::kCompileError ? Json(report.compiler_output) : Json();
  json["boards_tried"] = report.boards_tried;
  json["search_complete"] = report.TriedEveryBoard();
  json["slowest_seconds"] = Thousandths(report.worst.time.count());
  json["peak_memory_mb"] = Thousandths(static_cast<double>(report.worst.memory) / kMegabyte);
  return report::Dump(json);
}

}  // namespace saintly::stress
