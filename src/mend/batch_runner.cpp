#include "mend/batch.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "os/files.hpp"
#include "words/say.hpp"

namespace saintly::mend {
namespace {

constexpr char kBetweenOutputs = '\x1e';  // The hosts print this.
constexpr char kFromProbe = '\x1f';
constexpr double kCostOfOwnCompile = 4;  // An edit that needs one takes so much longer to try.
constexpr double kDearestAlone = 6;
constexpr double kSizeOfClause = 0.4;  // A clause takes up so much of an edit's room in a batch.
constexpr std::size_t kManyEdits = 20;
constexpr double kLeeway = 8;     // After the first board, an edit gets so many times as long.
constexpr int kMostCompiles = 8;  // After so many compiles of one batch, it is halved.
// Some faults are named only once in a compile. After so many, a clause takes its frame with it.
constexpr int kCompilesOfFrame = 2;
// Windows counts a process's time in ticks of 16 ms, and may charge a whole one for a moment.
constexpr Seconds kLeastForProcess{0.05};
// Each edit loads the classes anew, and javac's need no verifying.
constexpr const char* kHastyJava =
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions "
    "-XX:-BytecodeVerificationRemote -XX:TieredStopAtLevel=1";

std::vector<std::size_t> NumbersOf(const Edits& edits) {
  std::vector<std::size_t> numbers(edits.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

}  // namespace

QuickBuilder::QuickBuilder(const Solution& solution, Judge& judge)
    : solution_(solution),
      judge_(judge),
      options_(os::SplitWords(EditLanguageOf(solution.source->Language())->batch_options).value()) {
  if (!solution.source->IsCFamily()) return;
  const os::Run version = judge.Ask({solution.compiler[0], "--version"}, 0);
  const bool is_clang = version.output.find("clang") != std::string::npos;
  // To quote a line in a message, GCC searches the file for it.
  options_.emplace_back(is_clang ? "-ferror-limit=0" : "-fno-diagnostics-show-caret");
}

void QuickBuilder::Precompile(const Outline& source, int job, const Wanted& wanted) {
  if (source.language.source != SourceLanguage::kCpp || header_folder_) return;
  std::string includes;
  for (const Span line : source.blocks[0].statements) {
    if (source.Is(line.begin + 1, "pragma")) continue;
    if (!source.Is(line.begin + 1, "include") || !source.Is(line.begin + 2, "<")) break;
    includes.append(source.Text(line)).push_back('\n');
  }
  const SharedFolder folder = judge_.NewFolder(solution_.builds);
  header_ = (folder->Where() / "saintly.hpp").string();
  os::WriteFile(header_, includes);
  const CommandLine arguments = {"-x", "c++-header", header_, "-o", header_ + ".gch"};
  const Program compiler{solution_.compiler + options_ + arguments, folder, solution_.sandbox};
  const os::Run run = judge_.Compile(compiler, {}, job, wanted);
  if (run.ending != os::Ending::kCancelled) header_folder_ = folder;
  precompiled_ = run.Succeeded();
}

Compiled QuickBuilder::Build(const std::string& text, int job, const Wanted& wanted) const {
  CommandLine options = options_;
  if (precompiled_) options = options + CommandLine{"-include", header_};
  if (traps_indices_) {
    options = options + CommandLine{"-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"};
  }
  return Rebuild(solution_, {.text = text, .options = options}, judge_, job, wanted);
}

BatchRunner::BatchRunner(const Outline& source, const Original& original,
                         const QuickBuilder& builder, Judge& judge)
    : source_(source),
      original_(original),
      builder_(builder),
      judge_(judge),
      writer_(source),
      is_hosted_(judge.conditions.file_io.empty()) {}

std::vector<Batch> BatchRunner::Plan(const Edits& edits, std::size_t batch_size) const {
  std::vector<Batch> batches;
  std::size_t filling = 0;
  double room = 0;
  for (const Edit* edit : edits) {
    if (!writer_.CanHold(*edit)) {
      if (edit->cost <= kDearestAlone) batches.push_back({edit->cost + kCostOfOwnCompile, {edit}});
      continue;
    }
    if (room <= 0) {
      filling = batches.size();
      batches.push_back({edit->cost, {}});
      room = static_cast<double>(batch_size);
    }
    batches[filling].edits.push_back(edit);
    room -= edit->clause && !source_.IsPython() ? kSizeOfClause : 1;
  }
  std::ranges::stable_sort(batches, {}, &Batch::cost);
  return batches;
}

// Drops from `edits` those that the compiler blames, and numbers the rest by their new order.
std::optional<Program> BatchRunner::Build(Edits& edits, int job, const Wanted& wanted) const {
  std::ranges::stable_sort(
      edits, {}, [](const Edit* edit) { return edit->clause ? edit->clause->frame : -1; });
  for (int compiles = 0; compiles < kMostCompiles && !edits.empty() && wanted(); ++compiles) {
    const bool alone = edits.size() == 1;
    const std::string text = alone ? Apply(source_, edits[0]->splices) : writer_.Write(edits);
    const Compiled built = builder_.Build(text, job, wanted);
    if (built.recipe) return built.recipe->program;
    const std::set<std::size_t> blamed =
        alone ? std::set<std::size_t>{0} : BatchWriter::Blamed(text, built.outputs.back());
    if (blamed.empty()) break;
    std::set<int> frames;
    for (const std::size_t number : blamed) {
      const Edit* const edit = std::exchange(edits[number], nullptr);
      if (edit->clause && compiles >= kCompilesOfFrame) frames.insert(edit->clause->frame);
    }
    std::erase_if(edits, [&](const Edit* edit) {
      return edit == nullptr || (edit->clause && frames.contains(edit->clause->frame));
    });
  }
  return std::nullopt;
}

std::vector<Tally> BatchRunner::Try(Edits edits, const std::vector<TestCase>& cases, int job,
                                    const Wanted& wanted) const {
  const bool traps_indices = builder_.TrapsIndices();
  if (const auto program = Build(edits, job, wanted)) {
    const auto tallies = Run(*program, traps_indices, edits, cases, job, wanted);
    return tallies ? *tallies : Try(edits, cases, job, wanted);
  }
  if (edits.empty() || !wanted()) return {};
  // The fault is not on an edit's own lines. A source that cannot be batched ends in single edits.
  const auto middle = edits.begin() + std::ssize(edits) / 2;
  std::vector<Tally> tallies = Try({edits.begin(), middle}, cases, job, wanted);
  if (std::ranges::any_of(tallies, &Tally::PassesAll)) return tallies;
  for (const Tally& tally : Try({middle, edits.end()}, cases, job, wanted))
    tallies.push_back(tally);
  return tallies;
}

// The first probe changes nothing. Then each statement has one that ends the run with a mark before
// it, and each frame has one with a constant for its clause.
Survey BatchRunner::Probe(const std::vector<Edit>& edits, const Board& board, int job,
                          const Wanted& wanted) const {
  std::vector<Edit> probes(1);
  std::vector<Span> covered(1);
  for (const CodeBlock& block : source_.blocks) {
    for (std::size_t i = 0; block.runs && i < block.statements.size(); ++i) {
      const Span statement = block.statements[i];
      if (source_.Declares(statement)) continue;
      probes.push_back({0, {Insert(source_, block, i, std::string(source_.language.probe))}});
      covered.push_back(statement);
    }
  }
  std::set<int> frames;
  for (const Edit& edit : edits) {
    if (!edit.clause || !frames.insert(edit.clause->frame).second) continue;
    Clause clause = *edit.clause;
    Splice splice = edit.splices[0];
    const std::string_view constant = clause.acts_if ? "0 < 1" : "1 < 0";
    splice.text.replace(clause.begin, std::exchange(clause.size, constant.size()), constant);
    probes.push_back({0, {splice}, clause});
  }
  Edits held;
  for (const Edit& probe : probes) {
    if (writer_.CanHold(probe)) held.push_back(&probe);
  }
  Survey survey{std::vector<bool>(source_.Size()), {}};
  const std::optional<Program> program = Build(held, job, wanted);
  if (!program) return survey;
  const std::vector<Outcome> outcomes =
      RunEach(*program, NumbersOf(held), board, 2 * HasteOn(board), job, wanted);
  // A program may write to a file, where no mark is seen.
  const bool shows_marks = std::ranges::any_of(outcomes, &Outcome::met_probe);
  // An inner statement comes later, and so has the last word.
  for (std::size_t i = 1; i < outcomes.size(); ++i) {
    if (const std::optional<Clause>& clause = held[i]->clause) {
      const bool shows_slip = outcomes[0].reach != Original::kAllRounds;
      if (shows_slip && outcomes[i].output == outcomes[0].output)
        survey.inert.insert(clause->frame);
    } else if (shows_marks) {
      const auto [begin, end] = covered[held[i] - probes.data()];
      std::fill(survey.idle.begin() + begin, survey.idle.begin() + end, !outcomes[i].met_probe);
    }
  }
  return survey;
}

// Many edits make endless loops, so each gets little more time than a right one needs.
Seconds BatchRunner::HasteOn(const Board& board) const {
  const EditLanguage& language = source_.language;
  const double size = static_cast<double>(board.CoinCount()) / original_.usual_coins;
  return language.least_time + language.starts * original_.start +
         language.plays * std::max(size, size * size) * original_.usual_play;
}

// If most edits mend the first board, the build has hidden the slip there, as it can a read past an
// array's end. Returns nothing if the batch should then be built again, to trap such reads.
std::optional<std::vector<Tally>> BatchRunner::Run(const Program& program, bool traps_indices,
                                                   const Edits& edits,
                                                   const std::vector<TestCase>& cases, int job,
                                                   const Wanted& wanted) const {
  std::vector<Tally> tallies;
  for (const Edit* edit : edits) tallies.push_back({edit});
  std::vector<std::size_t> left = NumbersOf(edits);
  std::vector<int> setbacks(edits.size());
  for (const TestCase& test : cases) {
    const bool hurries = &test == cases.data() && edits.size() > 1;
    const Seconds each =
        std::min((hurries ? 1 : kLeeway) * HasteOn(test.board), original_.patience);
    const std::vector<Outcome> outcomes = RunEach(program, left, test.board, each, job, wanted);
    std::vector<std::size_t> going_on;
    for (std::size_t i = 0; i < left.size(); ++i) {
      const int reach = i < outcomes.size() ? outcomes[i].reach : -1;
      std::vector<int>& reaches = tallies[left[i]].reaches;
      reaches.push_back(reach);
      // Two slips can cancel out for a while, so one setback on a failing board is forgiven.
      if (reach < test.reach && (test.reach == Original::kAllRounds || ++setbacks[left[i]] > 1)) {
        reaches.clear();
      } else {
        going_on.push_back(left[i]);
      }
    }
    left = std::move(going_on);
    if (!hurries || edits.size() <= kManyEdits || left.size() <= edits.size() / 2) continue;
    builder_.TrapIndices();
    if (builder_.TrapsIndices() && !traps_indices) return std::nullopt;
    Sift(program, left, edits.size() / 2, cases, job, wanted);
  }
  for (Tally& tally : tallies) {
    if (tally.reaches.size() < cases.size()) tally.reaches.clear();
  }
  return tallies;
}

// Other failing boards take the place of a first board that shows nothing, until at most `most`
// edits are left.
void BatchRunner::Sift(const Program& program, std::vector<std::size_t>& left, std::size_t most,
                       const std::vector<TestCase>& cases, int job, const Wanted& wanted) const {
  for (const TestCase& test : cases) {
    if (left.size() <= most || test.reach == Original::kAllRounds) continue;
    const auto outcomes = RunEach(program, left, test.board, HasteOn(test.board), job, wanted);
    std::vector<std::size_t> right;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      if (outcomes[i].reach == Original::kAllRounds) right.push_back(left[i]);
    }
    left = std::move(right);
  }
}

// Returns an outcome for each number, unless `wanted` turns false.
std::vector<BatchRunner::Outcome> BatchRunner::RunEach(const Program& program,
                                                       std::span<const std::size_t> numbers,
                                                       const Board& board, Seconds each, int job,
                                                       const Wanted& wanted) const {
  std::vector<Outcome> all;
  while (all.size() < numbers.size() && wanted()) {
    const auto some = RunOnce(program, numbers.subspan(all.size()), board, each, job, wanted);
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

// Returns the outcomes of as many edits as one process gets through.
std::vector<BatchRunner::Outcome> BatchRunner::RunOnce(Program program,
                                                       std::span<const std::size_t> numbers,
                                                       const Board& board, Seconds each, int job,
                                                       const Wanted& wanted) const {
  const bool is_native = original_.solution.source->IsCFamily();
  if (!is_hosted_) numbers = numbers.first(1);
  std::string order = std::to_string(static_cast<int>(1000 * each.count()));
  for (const std::size_t number : numbers) order += Format(" {}", number);
  program.environment.emplace_back("SAINTLY_EDITS", order);
  if (source_.IsJava()) program.environment.emplace_back("JDK_JAVA_OPTIONS", kHastyJava);
  // Otherwise each edit would look up the library's functions anew.
  if (is_native && numbers.size() > kManyEdits)
    program.environment.emplace_back("LD_BIND_NOW", "1");
  const Seconds limit =
      is_native && !is_hosted_ ? std::max(each, kLeastForProcess) : each + 2 * original_.patience;
  const auto whole = judge_.Run(program, board, limit, job, wanted);
  if (!whole) return {};
  const auto outcome_of = [&](const std::optional<JudgedRun>& judged) {
    if (!judged) return Outcome();
    const std::string& printed = judged->run.output;
    return Outcome{original_.Reach(*judged), printed.find(kFromProbe) != std::string::npos,
                   std::hash<std::string>()(printed)};
  };
  std::string_view output = whole->run.output;
  std::vector<Outcome> outcomes;
  std::map<std::string_view, Outcome> seen;  // Most edits print what some other one does.
  const auto judge_part = [&](std::string_view part) {
    if (!seen.contains(part)) {
      seen[part] = outcome_of(
          JudgeRun(board, {.output = std::string(part)}, judge_.conditions.reading, wanted));
    }
    outcomes.push_back(seen[part]);
  };
  for (std::size_t end = 0; outcomes.size() + 1 < numbers.size() &&
                            (end = output.find(kBetweenOutputs)) != std::string_view::npos;) {
    judge_part(output.substr(0, end));
    output.remove_prefix(end + 1);
  }
  // The edit at which the process was stopped gets another chance, unless it had all the time.
  if (outcomes.empty()) {
    // On a system with no fork(), the host runs only the first edit.
    if (is_native && numbers.size() > 1 && whole->run.Succeeded()) is_hosted_ = false;
    return {outcome_of(whole)};
  }
  if (whole->run.Succeeded()) judge_part(output);
  return outcomes;
}

}  // namespace saintly::mend
