#include "mend/mend.hpp"

#include <algorithm>
#include <cmath>
#include <list>
#include <mutex>
#include <set>
#include <utility>

#include "mend/batch.hpp"
#include "mend/edits/proposals.hpp"
#include "mend/patch.hpp"
#include "words/say.hpp"

namespace saintly::mend {
namespace {

constexpr int kMostSlips = 3;
constexpr std::size_t kLongestSource = 32 * 1024;
constexpr std::size_t kCasesOfEachKind = 12;
constexpr std::size_t kFirstBatch = 400;  // The likeliest edits wait for no preparation.
constexpr double kDearerRival = 1.5;  // A second edit is checked if it costs at most so much more.
constexpr double kCostIfInert = 3;
constexpr double kCostOfAnotherLead = 0.6;  // Each lead that is followed adds this to the rest.

// This text passed the check, on so many boards.
struct MendedText {
  std::string text;
  int boards = 0;
};

// All searches for one solution share this.
struct Progress {
  bool InTime() const { return !stop && Clock::now() < end; }

  Judge& judge;
  const std::atomic<bool>& stop;
  Deadline end;
  Original original;
  std::vector<Board> failed;                          // The shrunk board comes first.
  std::uint64_t seed = ~judge.conditions.seed << 20;  // It is far from the seeds used so far.
  std::size_t edits_tried = 0;
  std::vector<Board> passed{};   // The original is right on these.
  std::vector<Board> extreme{};  // The first check finds these.
  QuickBuilder builder{original.solution, judge};
  const Wanted wanted = [this] { return InTime(); };
};

// Adds up to `most` of some cases, spread from the first to the last.
void AddSpread(std::vector<TestCase>& cases, const std::vector<TestCase>& some, std::size_t most) {
  most = std::min(most, some.size());
  for (std::size_t i = 0; i < most; ++i) cases.push_back(some[i * some.size() / most]);
}

// Runs a program on some boards that failed and some new ones, and notes its pace. Returns the
// smallest that it fails, then some that it passes, and then more that it fails; or none.
std::vector<TestCase> FindCases(const Program& program, Progress& on) {
  constexpr std::size_t kMostBoards = 100;
  constexpr std::size_t kLeastBoards = 30;
  std::vector<JudgedRun> runs;
  const auto keep = [&](const JudgedRun& judged) {
    if (IsSmall(judged.board)) runs.push_back(judged);
    return !on.InTime();
  };
  const auto run = [&](const Series& boards, std::size_t required) {
    on.judge.Try(program, {.boards = boards,
                           .stop_at = keep,
                           .deadline = Clock::now() + Seconds(0.5),
                           .required = required,
                           .time_limit = on.judge.PatienceWith(program)});
  };
  run(SeriesOf(on.failed), kCasesOfEachKind / 2);
  const contest::Bounds bounds = on.judge.conditions.bounds;
  // A harmful edit shows most readily on boards much like the one that it mends.
  run(NearCopies(on.failed[0], kLeastBoards, bounds, ++on.seed), kLeastBoards / 2);
  run(SmallBoards(kMostBoards, bounds, ++on.seed), kLeastBoards);

  std::vector<Seconds> times;
  for (const JudgedRun& judged : runs) {
    if (judged.verdict != Verdict::kTimeLimit) times.push_back(judged.run.usage.cpu);
  }
  std::ranges::sort(times);
  if (times.empty()) times.emplace_back(0.01);
  Original& original = on.original;
  original.start = times[0];
  original.usual_play = times[times.size() / 2] - times[0];
  original.usual_coins = 1;
  for (const JudgedRun& judged : runs) {
    original.usual_coins +=
        static_cast<double>(judged.board.CoinCount()) / static_cast<double>(runs.size());
  }
  original.patience = on.judge.PatienceWith(program);
  original.takes_other_side |= on.judge.LogOf(program).TakesOtherSide();

  // Most edits leave the first board failing, and a hang is the slowest way to fail.
  std::ranges::stable_sort(runs, {}, [](const JudgedRun& judged) {
    return std::pair(judged.verdict == Verdict::kTimeLimit, judged.board.CoinCount());
  });
  std::vector<TestCase> passing;
  std::vector<TestCase> failing;
  for (const JudgedRun& judged : runs) {
    (original.IsRight(judged) ? passing : failing)
        .push_back({judged.board, original.Reach(judged)});
  }
  if (on.passed.empty()) {
    for (const TestCase& test : passing) on.passed.insert(on.passed.begin(), test.board);
  }
  if (failing.empty()) return {};
  std::vector<TestCase> cases = {{failing[0].board}};
  failing.erase(failing.begin());
  // A harmful edit seldom gets past the first board of some size.
  std::rotate(passing.begin(), passing.begin() + std::ssize(passing) * 2 / 3, passing.end());
  AddSpread(cases, passing, 2 * kCasesOfEachKind);
  AddSpread(cases, failing, kCasesOfEachKind);
  return cases;
}

// A lead is a text with an edit that helps, but does not mend all. It may have another slip.
struct Lead {
  std::string text;
  double cost = 0;
  int slips = 0;                  // So many edits have been made.
  std::vector<Splice> undoing{};  // These take back the last of them.
};

// Tries the edits of one text, a few batches at a turn.
class EditSearch {
 public:
  EditSearch(Lead lead, std::vector<TestCase> cases, Progress& on)
      : on_(on),
        lead_(std::move(lead)),
        source_(lead_.text, on.original.solution.source->Language()),
        edits_(ProposeEdits(source_)),
        runner_(source_, on.original, on.builder, on.judge),
        cases_(std::move(cases)) {
    Edits all;
    for (const Edit& edit : edits_) {
      if (!Reworks(edit)) all.push_back(&edit);
    }
    batches_ = runner_.Plan(all, kFirstBatch);
  }

  bool IsOver() const { return batches_.empty(); }
  // Returns how unlikely the next turn is to mend the program. Its chance halves as the edits that
  // have been tried double.
  double Cost() const {
    return lead_.cost + std::log2(1 + static_cast<double>(tried_) / kFirstBatch);
  }

  // Returns the edits that mend the program, or else adds to `leads`.
  std::vector<MendedText> TakeTurn(std::vector<Lead>& leads) {
    std::vector<Tally> tallies = TryNextBatches();
    tried_ += tallies.size();
    on_.edits_tried += tallies.size();
    std::erase_if(tallies, [](const Tally& tally) { return tally.reaches.empty(); });
    std::ranges::sort(tallies, {}, &Tally::edit);
    const std::vector<TestCase> cases = cases_;
    std::vector<MendedText> mended = CheckBest(PassingAll(tallies));
    for (const Tally& tally : tallies) NoteLead(tally, cases, leads);
    return mended;
  }

 private:
  // An edit of what the last one wrote would only creep towards what the boards ask for.
  bool Reworks(const Edit& edit) const {
    return std::ranges::any_of(edit.splices, [&](const Splice& now) {
      return std::ranges::any_of(lead_.undoing, [&](const Splice& last) {
        return now.begin < last.end && last.begin < now.end;
      });
    });
  }

  // The first turn has one batch, and meanwhile prepares for the rest.
  std::vector<Tally> TryNextBatches() {
    const std::size_t most = is_prepared_ ? 2 * on_.judge.conditions.jobs : 1;
    const std::size_t count = std::min(most, batches_.size());
    std::vector<Tally> all;
    std::optional<Survey> survey;
    std::mutex mutex;
    const Deadline pause = Clock::now() + Seconds(3);
    on_.judge.workers.Announce(Say("trying small edits (Ctrl-C stops)"), true);
    on_.judge.workers.FindFirst(count + (is_prepared_ ? 0 : 2), [&](const Workers::Task& task) {
      const Wanted wanted = [&] { return task.wanted() && on_.InTime(); };
      if (task.index == count) {
        on_.builder.Precompile(source_, task.job, wanted);
      } else if (task.index > count) {
        survey = runner_.Probe(edits_, cases_[0].board, task.job, wanted);
        if (!wanted()) survey.reset();
      } else if (task.index < most / 2 || task.index == 0 || Clock::now() < pause) {
        Edits& edits = batches_[task.index].edits;
        const std::vector<Tally> tallies = runner_.Try(edits, cases_, task.job, wanted);
        if (!wanted()) return true;
        const std::lock_guard lock(mutex);
        edits.clear();
        all.insert(all.end(), tallies.begin(), tallies.end());
        return std::ranges::any_of(tallies, &Tally::PassesAll);
      }
      return !wanted();
    });
    std::erase_if(batches_, [](const Batch& batch) { return batch.edits.empty(); });
    if (survey) PlanBy(*survey);
    return all;
  }

  // No edit of what never runs on the first board can mend it.
  void PlanBy(const Survey& survey) {
    for (Edit& edit : edits_) {
      if (edit.clause && survey.inert.contains(edit.clause->frame)) edit.cost += kCostIfInert;
    }
    const std::vector<bool>& idle = survey.idle;
    const auto is_idle = [&](int at) { return at >= 0 && at < source_.Size() && idle[at]; };
    const auto changes_nothing = [&](const Splice& splice) {
      return is_idle(splice.tokens.begin) && is_idle(splice.tokens.end - 1) &&
             std::all_of(idle.begin() + splice.tokens.begin, idle.begin() + splice.tokens.end,
                         std::identity());
    };
    Edits left;
    for (const Batch& batch : batches_) {
      std::ranges::copy_if(batch.edits, std::back_inserter(left), [&](const Edit* edit) {
        return !std::ranges::all_of(edit->splices, changes_nothing);
      });
    }
    std::ranges::stable_sort(left, {}, &Edit::cost);
    batches_ = runner_.Plan(left, source_.language.batch_size);
    is_prepared_ = true;
  }

  static Edits PassingAll(const std::vector<Tally>& tallies) {
    Edits edits;
    for (const Tally& tally : tallies) {
      if (tally.PassesAll()) edits.push_back(tally.edit);
    }
    std::ranges::sort(edits);
    return edits;
  }

  // Of the edits that get equally far on every board, only the likeliest is a lead.
  void NoteLead(const Tally& tally, const std::vector<TestCase>& cases, std::vector<Lead>& leads) {
    if (lead_.slips + 1 == kMostSlips || !effects_.insert(tally.reaches).second) return;
    double failing = 0;
    double helped = 0;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (cases[i].reach == Original::kAllRounds) continue;
      ++failing;
      if (tally.reaches[i] == Original::kAllRounds) {
        helped += 1;
      } else if (tally.reaches[i] != cases[i].reach) {
        helped += tally.reaches[i] > cases[i].reach ? 0.7 : -1.5;
      }
    }
    if (helped <= 0 && !tally.PassesAll()) return;
    const double doubt = 3 * (1 - (helped + 1) / (failing + 1));
    leads.push_back({Apply(source_, tally.edit->splices),
                     lead_.cost + 0.5 + doubt + tally.edit->cost / 3, lead_.slips + 1,
                     Undoing(source_, *tally.edit)});
  }

  std::vector<int> LinesOf(const Edit* edit) const {
    return Patch(source_.text, Apply(source_, edit->splices)).LinesChanged();
  }

  CheckResult Check(const std::string& text) {
    if (on_.extreme.empty()) on_.extreme = ExtremeBoards(on_.judge.conditions.bounds, ++on_.seed);
    return CheckEdit(text, on_.original, on_.failed, on_.extreme, ++on_.seed, on_.judge,
                     on_.wanted);
  }

  // Later checks meet this board early. Batches get it only if it is small: they are not optimised
  // and have little time, so a right edit would fail a large board too.
  void Learn(const Board& refutation, Edits& candidates) {
    const auto before = on_.judge.Run(*on_.original.solution.program, refutation,
                                      on_.original.patience, 0, on_.wanted);
    const bool was_right = before && on_.original.IsRight(*before);
    if (was_right) on_.passed.insert(on_.passed.begin(), refutation);
    if (refutation != on_.failed[0]) {
      std::erase(on_.failed, refutation);
      on_.failed.insert(on_.failed.begin() + 1, refutation);
    }
    if (!IsSmall(refutation)) return;
    // With two slips, the right edit for one may fail here, and must still become a lead.
    cases_.insert(was_right ? cases_.begin() + 1 : cases_.end(),
                  {refutation, was_right ? Original::kAllRounds : -1});
    std::vector<Tally> tallies;
    for (const Batch& batch : runner_.Plan(candidates, source_.language.batch_size)) {
      for (const Tally& tally : runner_.Try(batch.edits, {cases_[0], {refutation}}, 0, on_.wanted))
        tallies.push_back(tally);
    }
    candidates = PassingAll(tallies);
  }

  // An earlier edit may only have hidden what this one mends. Returns the text without it, if that
  // passes too.
  std::optional<MendedText> WithoutLastEdit(const Edit& edit) {
    if (lead_.undoing.empty()) return std::nullopt;
    std::vector<Splice> splices = edit.splices;
    splices.insert(splices.end(), lead_.undoing.begin(), lead_.undoing.end());
    std::ranges::sort(splices, {}, [](const Splice& one) { return std::pair(one.begin, one.end); });
    const std::string text = Apply(source_, splices);
    const std::optional<int> boards = Check(text).boards_passed;
    return boards ? std::optional(MendedText{text, *boards}) : std::nullopt;
  }

  // Returns the smallest edit that passes the check, and one on other lines that is nearly as
  // likely.
  std::vector<MendedText> CheckBest(Edits edits) {
    std::vector<MendedText> mended;
    while (!edits.empty() && mended.size() < 2 && on_.InTime()) {
      const Edit* const best =
          std::ranges::min(edits, {}, [&](const Edit* edit) { return LinesOf(edit).size(); });
      std::erase(edits, best);
      if (const auto simpler = mended.empty() ? WithoutLastEdit(*best) : std::nullopt)
        return {*simpler};
      const std::string text = Apply(source_, best->splices);
      const CheckResult result = Check(text);
      if (result.refutation && !mended.empty()) break;
      if (result.refutation) Learn(*result.refutation, edits);
      if (!result.boards_passed) continue;
      mended.push_back({text, *result.boards_passed});
      const std::vector<int> lines = LinesOf(best);
      std::erase_if(edits, [&](const Edit* edit) {
        return edit->cost > best->cost + kDearerRival ||
               std::ranges::find_first_of(lines, LinesOf(edit)) != lines.end();
      });
    }
    return mended;
  }

  Progress& on_;
  const Lead lead_;
  const Outline source_;
  std::vector<Edit> edits_;  // The likeliest comes first.
  const BatchRunner runner_;
  std::vector<TestCase> cases_;
  std::vector<Batch> batches_;
  std::size_t tried_ = 0;
  bool is_prepared_ = false;
  std::set<std::vector<int>> effects_;  // These are the reaches of the leads so far.
};

// Returns whether a program fails a board that the original passes.
bool DoesHarm(const Program& program, Progress& on) {
  const auto fails = [&](const JudgedRun& judged) { return !on.original.IsRight(judged); };
  return on.judge
      .Try(program, {.boards = SeriesOf(on.passed),
                     .stop_at = fails,
                     .deadline = Clock::now() + Seconds(0.5),
                     .required = kCasesOfEachKind / 2})
      .found.has_value();
}

// Each turn goes to the likeliest work: the next batches of some text, or a new lead.
std::vector<MendedText> Search(Progress& on) {
  std::list<EditSearch> searches;
  const auto follow = [&](Lead lead, const Program& program) {
    std::vector<TestCase> cases = FindCases(program, on);
    if (!cases.empty() && on.InTime()) searches.emplace_back(std::move(lead), std::move(cases), on);
  };
  const Solution& solution = on.original.solution;
  follow({solution.source->Text()}, *solution.program);
  std::vector<Lead> leads;
  while (on.InTime()) {
    searches.remove_if([](const EditSearch& search) { return search.IsOver(); });
    const auto search = std::ranges::min_element(searches, {}, &EditSearch::Cost);
    const auto lead = std::ranges::min_element(leads, {}, &Lead::cost);
    if (lead != leads.end() && (searches.empty() || lead->cost < search->Cost())) {
      Lead taken = std::move(*lead);
      leads.erase(lead);
      const Compiled built = on.builder.Build(taken.text, 0, on.wanted);
      if (!built.recipe || DoesHarm(built.recipe->program, on)) continue;
      for (Lead& other : leads) other.cost += kCostOfAnotherLead;
      follow(std::move(taken), built.recipe->program);
    } else if (searches.empty()) {
      break;
    } else if (auto mended = search->TakeTurn(leads); !mended.empty()) {
      return mended;
    }
  }
  return {};
}

// Returns the shrunk board, and then each other on which the program answered wrongly or crashed.
std::vector<Board> FailedBoards(const Failure& failure, const RunLog& log, contest::Bounds bounds) {
  std::vector<Board> boards = {failure.shown.board};
  for (const auto* runs : {&log.small, &log.large}) {
    for (const LoggedRun& run : *runs) {
      if (run.verdict != Verdict::kWrongAnswer && run.verdict != Verdict::kRuntimeError) continue;
      if (bounds.Allow(run.board) && std::ranges::count(boards, run.board) == 0) {
        boards.push_back(run.board);
      }
    }
  }
  return boards;
}

void NoteEdits(const std::vector<MendedText>& mended, const Original& original,
               Feedback& feedback) {
  const Source& source = *original.solution.source;
  Mending& mending = feedback.mending;
  for (const auto& [text, boards] : mended) {
    const std::string count = WithCommas(boards);
    Sentence claim =
        mending.edits.empty()
            ? Sentence("With this edit it passes all {0} boards that were tried.", count)
            : Sentence("With this edit instead, it passes all {0} boards that were tried.", count);
    if (original.takes_other_side) {
      claim = Both(claim, Sentence("That allows for its side of the open reading."));
    }
    const Patch patch(source.Text(), text);
    mending.edits.push_back({patch.LinesToShow(), patch.LinesChanged().at(0), claim});
    Add(feedback.findings, patch.AsFindings(source, claim));
  }
  const os::Path file = os::Path(source.Name()).filename();
  mending.text = source.WithMark(mended[0].text);
  mending.extension = file.extension().string();
  mending.patch = Patch(source.WithMark(source.Text()), mending.text).Unified(file.string());
}

std::optional<Sentence> WhyNoEditCanBeTried(const Feedback& feedback, const Solution& solution,
                                            EditTime time, Judge& judge) {
  const Board& board = feedback.failure->shown.board;
  if (solution.compiler.empty()) {
    return Sentence("No edit was tried: that needs a source file, and not a command after --.");
  }
  const Source& source = *solution.source;
  if (EditLanguageOf(source.Language()) == nullptr) {
    return Sentence("No edit was tried: only C++, C, Java and Python can be edited.");
  }
  if (FindIn(feedback.findings, Role::kObstacle)) {
    return Sentence("No edit was tried: first change what is named above.");
  }
  if (!IsSmall(board) || !judge.conditions.bounds.Allow(board)) {
    return Sentence("No edit was tried: that needs a small failing board within the limits.");
  }
  if (source.Text().size() > kLongestSource) {
    return Sentence("No edit was tried: the source is over {0} KB.", kLongestSource / 1024);
  }
  if (Outline(source.Text(), source.Language()).Size() == 0) {
    return Sentence(
        "No edit was tried: the source's brackets do not pair off, as #ifdef can cause.");
  }
  if (!time.is_chosen && !judge.ConfinesWrites()) {
    return Sentence(
        "No edit was tried: this system cannot keep an edited program from changing your files. "
        "To try edits all the same, give --edit-seconds.");
  }
  return std::nullopt;
}

}  // namespace

void PlanMending(Feedback& feedback, const Solution& solution, EditTime time, Judge& judge) {
  const bool has_mistake = feedback.failure && IsMistake(feedback.failure->shown.verdict);
  if (!has_mistake || time.seconds <= Seconds(0)) return;
  feedback.mending.why_none = WhyNoEditCanBeTried(feedback, solution, time, judge);
  if (!feedback.mending.why_none) feedback.mending.status = Mending::Status::kPending;
}

void Mend(Feedback& feedback, const Solution& solution, EditTime time, Judge& judge,
          const std::atomic<bool>& stop) {
  using enum Mending::Status;
  Mending& mending = feedback.mending;
  if (mending.status != kPending) return;
  const Program& program = *solution.program;
  Progress on{judge,
              stop,
              Clock::now() + time.seconds,
              {solution},
              FailedBoards(*feedback.failure, judge.LogOf(program), judge.conditions.bounds)};
  judge.workers.Announce(Say("trying small edits (Ctrl-C stops)"));
  const std::vector<MendedText> mended = Search(on);

  const std::string count = WithCommas(static_cast<long long>(on.edits_tried));
  if (!mended.empty()) {
    mending.status = kMended;
    NoteEdits(mended, on.original, feedback);
  } else if (stop) {
    mending = Mending::Stopped();
  } else if (on.InTime()) {
    mending = {kNoneFound,
               Sentence("No small edit was found that mends it. Edits tried: {0}.", count)};
  } else {
    mending = {kOutOfTime,
               Sentence("No small edit was found in the time allowed (--edit-seconds). Edits "
                        "tried: {0}.",
                        count)};
  }
}

}  // namespace saintly::mend
