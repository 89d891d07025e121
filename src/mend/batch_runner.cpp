#include "mend/batch_runner.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "os/files.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr char kBetweenOutputs = '\x1e';  // As the hosts print it.
constexpr double kCostOfOwnCompile = 4;   // Added to an edit's, as it takes so much longer to try.
constexpr double kDearestAlone = 6;
constexpr int kMostCompiles = 8;  // Of one batch, before it is halved.
constexpr Seconds kLeastTime{0.015};

struct Pace {
  std::size_t batch_size;
  bool hosted;  // Whether one process runs many edits.
  // An edit's time for the first board, as multiples of the solution's start and of its usual play.
  // A hosted edit need not start, and a native one is not optimised.
  double starts;
  double plays;
};

Pace PaceOf(Dialect dialect) {
  if (dialect == Dialect::kPython) return {200, true, 0, 2};
  return dialect == Dialect::kJava ? Pace{600, true, 0.4, 1} : Pace{600, false, 3, 8};
}

}  // namespace

BatchRunner::BatchRunner(const Outline& source, const Original& original, Lab& lab,
                         const Wanted& wanted)
    : source_(source), original_(original), lab_(lab), writer_(source) {
  if (source.dialect == Dialect::kJava) {
    options_ = {"-nowarn", "-Xmaxerrs", "100000", "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC"};
  } else if (!source.IsPython()) {
    options_ = {"-O0", "-w", "-Wno-narrowing", "-pipe"};
    const os::Run run = lab.RunTool({original.solution.compiler[0], "--version"}, 0, wanted);
    if (run.output.find("clang") != std::string::npos) options_.emplace_back("-ferror-limit=0");
  }
}

void BatchRunner::Precompile(int job, const Wanted& wanted) {
  if (source_.dialect != Dialect::kCpp || precompiled_) return;
  std::string includes;
  for (const Span line : source_.blocks[0].statements) {
    if (source_.Is(line.begin + 1, "pragma")) continue;
    if (!source_.Is(line.begin + 1, "include") || !source_.Is(line.begin + 2, "<")) break;
    includes.append(source_.Text(line)).push_back('\n');
  }
  header_ = (lab_.NewFolder() / "saintly.hpp").string();
  os::WriteFile(header_, includes);
  const CommandLine arguments = {"-x", "c++-header", header_, "-o", header_ + ".gch"};
  precompiled_ =
      lab_.RunTool(original_.solution.compiler + options_ + arguments, job, wanted).Succeeded();
}

std::vector<Edits> BatchRunner::Plan(const Edits& edits) const {
  std::vector<std::pair<double, Edits>> costed;
  std::optional<std::size_t> filling;
  for (const Edit* edit : edits) {
    if (!writer_.CanHold(*edit)) {
      if (edit->cost <= kDearestAlone) costed.push_back({edit->cost + kCostOfOwnCompile, {edit}});
      continue;
    }
    if (!filling || costed[*filling].second.size() == PaceOf(source_.dialect).batch_size) {
      filling = costed.size();
      costed.emplace_back(edit->cost, Edits());
    }
    costed[*filling].second.push_back(edit);
  }
  std::ranges::stable_sort(costed, {}, [](const auto& batch) { return batch.first; });
  std::vector<Edits> batches;
  batches.reserve(costed.size());
  for (auto& [cost, batch] : costed) batches.push_back(std::move(batch));
  return batches;
}

std::vector<Tally> BatchRunner::Try(Edits edits, const std::vector<TestCase>& cases, int job,
                                    const Wanted& wanted) const {
  for (int compiles = 0; compiles < kMostCompiles && !edits.empty() && wanted(); ++compiles) {
    const bool alone = edits.size() == 1;
    const std::string text = alone ? Apply(source_, edits[0]->splices) : writer_.Write(edits);
    const CommandLine options =
        precompiled_ ? options_ + CommandLine{"-include", header_} : options_;
    const Compiled built = Rebuild(original_.solution, text, lab_, job, options, wanted);
    if (built.recipe) return Run(built.recipe->program, edits, cases, job, wanted);
    if (alone) return {};
    const std::set<std::size_t> blamed = BatchWriter::Blamed(text, built.outputs.back());
    if (blamed.empty()) break;
    for (const std::size_t number : blamed) edits[number] = nullptr;
    std::erase(edits, nullptr);
  }
  if (edits.empty() || !wanted()) return {};
  // The fault is not on an edit's own lines. A source that cannot be batched ends in single edits.
  const auto middle = edits.begin() + std::ssize(edits) / 2;
  std::vector<Tally> tallies = Try({edits.begin(), middle}, cases, job, wanted);
  if (std::ranges::count(tallies, cases.size(), &Tally::passed) > 0) return tallies;
  for (const Tally& tally : Try({middle, edits.end()}, cases, job, wanted))
    tallies.push_back(tally);
  return tallies;
}

std::vector<Tally> BatchRunner::Run(const Program& program, const Edits& edits,
                                    const std::vector<TestCase>& cases, int job,
                                    const Wanted& wanted) const {
  std::vector<Tally> tallies;
  for (const Edit* edit : edits) tallies.push_back({edit});
  std::vector<std::size_t> left(edits.size());
  std::iota(left.begin(), left.end(), 0);
  const Pace pace = PaceOf(source_.dialect);
  const Seconds haste =
      kLeastTime + pace.starts * original_.start + pace.plays * original_.usual_play;
  for (const TestCase& test : cases) {
    const Seconds each = &test == cases.data() && edits.size() > 1 ? haste : original_.patience;
    std::vector<std::size_t> going_on;
    for (std::size_t done = 0; done < left.size() && wanted();) {
      for (const bool right :
           RunOnce(program, std::span(left).subspan(done), test.board, each, job, wanted)) {
        tallies[left[done]].passed += right ? 1 : 0;
        if (right || !test.required) going_on.push_back(left[done]);
        ++done;
      }
    }
    left = std::move(going_on);
  }
  return tallies;
}

// Whether each of the first few edits is right: as many as one process gets through.
std::vector<bool> BatchRunner::RunOnce(Program program, std::span<const std::size_t> numbers,
                                       const Board& board, Seconds each, int job,
                                       const Wanted& wanted) const {
  const bool hosted = PaceOf(source_.dialect).hosted;
  if (!hosted || !lab_.conditions.file_io.empty()) numbers = numbers.first(1);
  std::string order = std::to_string(static_cast<int>(1000 * each.count()));
  for (const std::size_t number : numbers) order += Format(" {}", number);
  program.environment.emplace_back("SAINTLY_EDITS", order);
  const auto whole =
      lab_.Run(program, board, hosted ? each + 2 * original_.patience : each, job, wanted);
  if (!whole) return {};
  std::string_view output = whole->run.output;
  std::vector<bool> right;
  const auto judge = [&](std::string_view part) {
    const auto judged =
        Judge(board, {.output = std::string(part)}, lab_.conditions.reading, wanted);
    right.push_back(judged && original_.IsRight(*judged));
  };
  for (std::size_t end = 0; right.size() + 1 < numbers.size() &&
                            (end = output.find(kBetweenOutputs)) != std::string_view::npos;) {
    judge(output.substr(0, end));
    output.remove_prefix(end + 1);
  }
  // The edit at which the process was stopped gets another chance, unless it had all the time.
  if (right.empty()) return {original_.IsRight(*whole)};
  if (whole->run.Succeeded()) judge(output);
  return right;
}

}  // namespace saintly::stress
