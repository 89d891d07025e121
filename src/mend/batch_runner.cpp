#include "mend/batch_runner.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "os/files.hpp"
#include "words/say.hpp"

namespace saintly::mend {
namespace {

constexpr char kBetweenOutputs = '\x1e';  // The hosts print this.
constexpr double kCostOfOwnCompile = 4;   // An edit that needs one takes so much longer to try.
constexpr double kDearestAlone = 6;
constexpr int kMostCompiles = 8;  // After so many compiles of one batch, it is halved.
constexpr Seconds kLeastTime{0.015};

}  // namespace

BatchRunner::BatchRunner(const Outline& source, const Original& original, Judge& judge)
    : source_(source),
      original_(original),
      judge_(judge),
      writer_(source),
      compiler_options_(os::SplitWords(source.language.batch_options).value()) {
  if (!original.solution.source->IsCFamily()) return;
  const os::Run version = judge.Ask({original.solution.compiler[0], "--version"}, 0);
  if (version.output.find("clang") != std::string::npos) {
    compiler_options_.emplace_back("-ferror-limit=0");
  }
}

void BatchRunner::Precompile(int job, const Wanted& wanted) {
  if (source_.language.source != SourceLanguage::kCpp || precompiled_) return;
  std::string includes;
  for (const Span line : source_.blocks[0].statements) {
    if (source_.Is(line.begin + 1, "pragma")) continue;
    if (!source_.Is(line.begin + 1, "include") || !source_.Is(line.begin + 2, "<")) break;
    includes.append(source_.Text(line)).push_back('\n');
  }
  const Solution& solution = original_.solution;
  header_folder_ = judge_.NewFolder(solution.builds);
  header_ = (header_folder_->Where() / "saintly.hpp").string();
  os::WriteFile(header_, includes);
  const CommandLine arguments = {"-x", "c++-header", header_, "-o", header_ + ".gch"};
  const Program compiler{solution.compiler + compiler_options_ + arguments, header_folder_,
                         solution.sandbox};
  precompiled_ = judge_.Compile(compiler, {}, job, wanted).Succeeded();
}

std::vector<Edits> BatchRunner::Plan(const Edits& edits) const {
  std::vector<std::pair<double, Edits>> costed;
  std::optional<std::size_t> filling;
  for (const Edit* edit : edits) {
    if (!writer_.CanHold(*edit)) {
      if (edit->cost <= kDearestAlone) costed.push_back({edit->cost + kCostOfOwnCompile, {edit}});
      continue;
    }
    if (!filling || costed[*filling].second.size() == source_.language.batch_size) {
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
        compiler_options_ + (precompiled_ ? CommandLine{"-include", header_} : CommandLine());
    const Compiled built =
        Rebuild(original_.solution, {.text = text, .options = options}, judge_, job, wanted);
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
  const EditLanguage& language = source_.language;
  const Seconds haste =
      kLeastTime + language.starts * original_.start + language.plays * original_.usual_play;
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

// Returns whether each edit is right, for as many of them as one process gets through.
std::vector<bool> BatchRunner::RunOnce(Program program, std::span<const std::size_t> numbers,
                                       const Board& board, Seconds each, int job,
                                       const Wanted& wanted) const {
  const bool hosted = source_.language.is_hosted;
  if (!hosted || !judge_.conditions.file_io.empty()) numbers = numbers.first(1);
  std::string order = std::to_string(static_cast<int>(1000 * each.count()));
  for (const std::size_t number : numbers) order += Format(" {}", number);
  program.environment.emplace_back("SAINTLY_EDITS", order);
  const auto whole =
      judge_.Run(program, board, hosted ? each + 2 * original_.patience : each, job, wanted);
  if (!whole) return {};
  std::string_view output = whole->run.output;
  std::vector<bool> right;
  const auto judge_part = [&](std::string_view part) {
    const auto judged =
        JudgeRun(board, {.output = std::string(part)}, judge_.conditions.reading, wanted);
    right.push_back(judged && original_.IsRight(*judged));
  };
  for (std::size_t end = 0; right.size() + 1 < numbers.size() &&
                            (end = output.find(kBetweenOutputs)) != std::string_view::npos;) {
    judge_part(output.substr(0, end));
    output.remove_prefix(end + 1);
  }
  // The edit at which the process was stopped gets another chance, unless it had all the time.
  if (right.empty()) return {original_.IsRight(*whole)};
  if (whole->run.Succeeded()) judge_part(output);
  return right;
}

}  // namespace saintly::mend
