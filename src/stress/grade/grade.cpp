#include "stress/grade/grade.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "stress/diagnosis/investigate.hpp"
#include "stress/diagnosis/line.hpp"
#include "stress/findings/circumstances.hpp"
#include "stress/search/given.hpp"
#include "text/escape.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr int kMostTimeLimits = 3;
constexpr Seconds kTimeToInvestigate{10};

// A file that cannot be built at all is that program's compile error, and no one else's trouble.
Solution BuildOrExcuse(const std::string& file, Lab& lab, int job) {
  Sentence excuse("It is not in a language that Saintly knows.");
  try {
    if (DialectOf(file)) return BuildSolution(file, lab, job);
  } catch (const Sentence& error) {
    excuse = Sentence("It cannot be built: {0}", error);
  }
  return {.findings = {{FindingKind::kNotBuilt, excuse}}};
}

// Gives the failure that is worth looking into: the open reading is so only if it is all there is.
std::optional<JudgedRun> RunTests(const std::vector<NamedBoard>& tests, Tester& tester,
                                  GradedProgram& graded) {
  std::optional<JudgedRun> failure;
  int time_limits = 0;
  const auto note = [&](const JudgedRun& judged) {
    ++graded.tests_run;
    const std::string& name = judged.board_name;
    const os::Usage& usage = judged.run.usage;
    if (usage.cpu >= graded.slowest.time) graded.slowest = {name, SizeOf(judged.board), usage.cpu};
    graded.peak_memory = std::max(graded.peak_memory, usage.memory);
    if (judged.ruling == Ruling::kAccepted) {
      ++graded.tests_passed;
      return false;
    }
    if (!failure) {
      graded.ruling = judged.ruling;
      graded.first_failed = name;
    }
    if (!failure || (!IsMistake(failure->ruling) && IsMistake(judged.ruling))) failure = judged;
    return judged.ruling == Ruling::kTimeLimit && ++time_limits == kMostTimeLimits;
  };
  tester.Try({.series = SeriesOf(tests), .stop_at = note, .deadline = Deadline::max()});
  return failure;
}

void JudgeProgram(const Solution& solution, const std::vector<NamedBoard>& tests, Lab& lab,
                  GradedProgram& graded) {
  Tester tester(lab, *solution.program);
  lab.workers.Announce(Say("running the tests"), true);
  if (const std::optional<JudgedRun> found = RunTests(tests, tester, graded)) {
    const Failure failure =
        Investigate(*found, solution, tester, lab, Clock::now() + kTimeToInvestigate);
    graded.misreadings = failure.diagnosis.misreadings;
    Add(graded.findings, failure.findings);
  }
  Add(graded.findings, OwnSanitizersFault(solution, tester.Log()));
}

GradedProgram GradeOne(const std::string& file, const Solution& solution,
                       const std::vector<NamedBoard>& tests, Lab& lab) {
  GradedProgram graded{.file = file, .findings = solution.findings};
  if (!solution.program) {
    graded.ruling = Ruling::kCompileError;
    graded.compiler_output = solution.compiler_output;
    return graded;
  }
  try {
    JudgeProgram(solution, tests, lab, graded);
  } catch (const os::Error& error) {
    if (graded.ruling == Ruling::kAccepted) graded.ruling = Ruling::kRuntimeError;
    Add(graded.findings, {{FindingKind::kNotBuilt, Sentence("It cannot be run: {0}",
                                                            static_cast<const Sentence&>(error))}});
  }
  return graded;
}

std::vector<SharedMistake> SharedMistakes(const std::vector<GradedProgram>& programs) {
  std::vector<SharedMistake> shared;
  const auto note = [&](const SharedMistake& mistake, const std::string& file) {
    auto known = std::ranges::find_if(shared, [&](const SharedMistake& other) {
      return other.kind == mistake.kind && other.misreading == mistake.misreading;
    });
    if (known == shared.end()) known = shared.insert(known, mistake);
    if (known->files.empty() || known->files.back() != file) known->files.push_back(file);
  };
  for (const GradedProgram& program : programs) {
    for (const auto* held : program.misreadings) {
      note({held->open ? FindingKind::kOpenReading : FindingKind::kMisreading, held}, program.file);
    }
    for (const Finding& finding : program.findings) {
      if (!Title(finding.kind).empty()) note({finding.kind, nullptr}, program.file);
    }
  }
  std::erase_if(shared, [](const SharedMistake& mistake) { return mistake.files.size() < 2; });
  std::ranges::stable_sort(shared, std::greater(),
                           [](const auto& mistake) { return mistake.files.size(); });
  return shared;
}

}  // namespace

std::vector<std::string> SourcesAt(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::error_code error;
    const bool is_folder = std::filesystem::is_directory(std::filesystem::status(path, error));
    if (error) throw os::Error(os::Action::kOpen, path, error);
    const std::vector<std::string> found =
        is_folder
            ? FilesIn(path,
                      [](const os::Path& file) { return DialectOf(file.string()).has_value(); })
            : std::vector{path};
    if (found.empty()) {
      throw text::Worded<std::runtime_error>(
          Sentence("found no source file in {0}", text::Quote(path, 256)));
    }
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

GradeSheet Grade(const std::vector<std::string>& files, const Conditions& conditions,
                 const std::function<std::vector<NamedBoard>()>& make_tests) {
  Lab lab(conditions);
  const std::vector<NamedBoard> tests = make_tests();
  std::vector<Solution> solutions(files.size());
  lab.workers.Announce(Say("compiling"), true);
  lab.workers.ForEach(files.size(), [&](const Workers::Task& task) {
    solutions[task.index] = BuildOrExcuse(files[task.index], lab, task.job);
  });

  GradeSheet sheet;
  sheet.tests = static_cast<int>(tests.size());
  for (std::size_t i = 0; i < files.size(); ++i) {
    lab.workers.BeginPart(text::Escape(os::Path(files[i]).filename().string()), i, files.size());
    sheet.programs.push_back(GradeOne(files[i], solutions[i], tests, lab));
  }
  sheet.shared = SharedMistakes(sheet.programs);
  sheet.findings = UnfairCircumstances(tests, conditions);
  return sheet;
}

}  // namespace saintly::stress
