#include "cli/commands/judging.hpp"

#include <algorithm>

#include "cli/common.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

constexpr NumberOption<double> kRunSeconds{"--time-limit",
                                           "SECONDS",
                                           Mark("CPU time for each run (default {0})"),
                                           {0.01, 3600},
                                           contest::kTimeLimitSeconds};
constexpr NumberOption<int> kRunMemory{"--memory-limit",
                                       "MB",
                                       Mark("Peak resident size (default {0})"),
                                       {1, 1'000'000},
                                       contest::kMemoryLimitMegabytes};
constexpr NumberOption<int> kRunsAtOnce{
    "--jobs", "N", Mark("Runs at once (default: one for each core)"), {1, 128}};

// Takes a name such as "c++14", "gnu++14", "C++14" or "14".
std::string StandardNamed(const std::string& name) {
  for (const std::string year : {"98", "03", "11", "14", "17", "20", "23"}) {
    const std::string option = year == "23" ? "2b" : year;  // More compilers know this name.
    if (name == "c++" + year || name == "C++" + year) return "c++" + option;
    if (name == "gnu++" + year || name == year) return "gnu++" + option;
  }
  if (name == "c++2b" || name == "gnu++2b") return name;
  throw UsageError(
      Say("--std: found {0}; expected a standard of C++, such as c++14", text::Quote(name)));
}

std::string FileStemNamed(const std::string& name) {
  constexpr std::size_t kLongest = 200;
  if (name.empty() || name.size() > kLongest || name.find_first_of("/\\:") != std::string::npos ||
      name.ends_with(".in") || name.ends_with(".out")) {
    throw UsageError(
        Say("--file-io: found {0}; expected a name with no folder and no .in, such as coins",
            text::Quote(name)));
  }
  return name;
}

}  // namespace

std::vector<Parameter> WithJudgingParameters(std::vector<Parameter> parameters) {
  parameters.insert(
      parameters.end(),
      {kRunSeconds,
       kRunMemory,
       {"--std", "STANDARD",
        Mark("Of C++, such as c++14 (default: C++20, then older ones, and C++23 last)")},
       {"--file-io", "NAME", Mark("Give the board as NAME.in, and read the answer from NAME.out")},
       kRunsAtOnce,
       ReadingParameter()});
  return WithBoundsParameters(parameters);
}

judge::Conditions ConditionsOf(const Arguments& arguments) {
  judge::Conditions conditions{judge::Seconds(kRunSeconds.In(arguments)),
                               kRunMemory.In(arguments) * judge::kMegabyte, ReadingOf(arguments),
                               BoundsOf(arguments)};
  if (const auto name = arguments.Text("--std")) conditions.standard = StandardNamed(*name);
  if (const auto name = arguments.Text("--file-io")) conditions.file_io = FileStemNamed(*name);
  conditions.jobs =
      kRunsAtOnce.GivenIn(arguments).value_or(std::min(conditions.jobs, kRunsAtOnce.range.most));
  return conditions;
}

}  // namespace saintly::cli
