#include "mend/mend.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "mend/batch_runner.hpp"
#include "mend/edits/proposals.hpp"
#include "mend/patch.hpp"
#include "words/say.hpp"

namespace saintly::mend {
namespace {

constexpr int kMostSlips = 3;
constexpr std::size_t kLongestSource = 32 * 1024;
constexpr std::size_t kCasesOfEachKind = 12;
// Of several edits, the first must mend this share of the failures.
constexpr double kShareWorthKeeping = 0.2;

// This text passed the check, on so many boards.
struct MendedText {
  std::string text;
  int boards = 0;
};

// These are the small boards on which a text is wrong, the best to try first, and some on which it
// is right.
struct SortedBoards {
  std::vector<Board> failing;
  std::vector<Board> passing;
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
};

// Runs a program on some boards that failed and some new ones, and notes its pace.
SortedBoards SortBoards(const Program& program, Progress& on) {
  constexpr std::size_t kMostBoards = 300;
  constexpr std::size_t kLeastBoards = 30;
  std::vector<JudgedRun> runs;
  const auto keep = [&](const JudgedRun& judged) {
    if (IsSmall(judged.board)) runs.push_back(judged);
    return !on.InTime();
  };
  const auto run = [&](const Series& boards, std::size_t required) {
    on.judge.Try(program, {.boards = boards,
                           .stop_at = keep,
                           .deadline = Clock::now() + Seconds(1),
                           .required = required,
                           .time_limit = on.judge.PatienceWith(program)});
  };
  const std::size_t step = on.failed.size() / kCasesOfEachKind + 1;
  run({(on.failed.size() + step - 1) / step, [&](std::size_t i) { return on.failed[i * step]; }},
      kCasesOfEachKind / 2);
  run(SmallBoards(kMostBoards, on.judge.conditions.bounds, ++on.seed), kLeastBoards);

  std::vector<Seconds> times;
  for (const JudgedRun& judged : runs) {
    if (judged.verdict != Verdict::kTimeLimit) times.push_back(judged.run.usage.cpu);
  }
  std::ranges::sort(times);
  if (times.empty()) times.emplace_back(0.01);
  Original& original = on.original;
  original.start = times[0];
  original.usual_play = times[times.size() / 2] - times[0];
  original.patience = on.judge.PatienceWith(program);
  original.takes_other_side |= on.judge.LogOf(program).TakesOtherSide();

  // Most edits leave the first board failing, and a hang is the slowest way to fail.
  std::ranges::stable_sort(runs, {}, [](const JudgedRun& judged) {
    return std::pair(judged.verdict == Verdict::kTimeLimit, judged.board.CoinCount());
  });
  SortedBoards sorted;
  for (const JudgedRun& judged : runs) {
    (original.IsRight(judged) ? sorted.passing : sorted.failing).push_back(judged.board);
  }
  return sorted;
}

// Returns up to `most` boards, spread from the first to the last.
std::vector<Board> SpreadOver(const std::vector<Board>& boards, std::size_t most) {
  std::vector<Board> some;
  most = std::min(most, boards.size());
  for (std::size_t i = 0; i < most; ++i) some.push_back(boards[i * boards.size() / most]);
  return some;
}

std::vector<MendedText> SearchFrom(const std::string& text, const Program& program, int slips,
                                   Progress& on);

// Tries the edits of one text.
class EditSearch {
 public:
  EditSearch(const std::string& text, SortedBoards boards, Progress& on)
      : on_(on),
        boards_(std::move(boards)),
        source_(text, on.original.solution.source->Language()),
        edits_(ProposeEdits(source_)),
        runner_(source_, on.original, on.judge) {
    for (const auto* some : {&boards_.failing, &boards_.passing}) {
      for (Board& board : SpreadOver(*some, kCasesOfEachKind)) cases_.push_back({std::move(board)});
    }
    Edits all;
    for (const Edit& edit : edits_) all.push_back(&edit);
    batches_ = runner_.Plan(all);
  }

  // The text may have up to so many `slips`. One is likeliest, so it has the first turn.
  std::vector<MendedText> Run(int slips) {
    std::vector<MendedText> mended = Scan(slips > 1 ? Share(0.4, on_.end) : on_.end);
    if (mended.empty() && slips > 1) mended = GoOnFromBest(slips - 1);
    return mended.empty() ? Scan(on_.end) : mended;
  }

 private:
  // Tries batches in order, until `enough` says so of one. Finished batches are emptied.
  std::vector<Tally> TallyAll(std::vector<Edits>& batches, const std::vector<TestCase>& cases,
                              const std::function<bool(const std::vector<Tally>&)>& enough) {
    std::vector<Tally> all;
    std::mutex mutex;
    on_.judge.workers.Announce(Say("trying small edits (Ctrl-C stops)"), true);
    on_.judge.workers.FindFirst(batches.size(), [&](const Workers::Task& task) {
      const Wanted wanted = [&] { return task.wanted() && on_.InTime(); };
      // The first batch often has the right edit, so it does not wait for the headers.
      if (task.index == 1) runner_.Precompile(task.job, wanted);
      const std::vector<Tally> tallies = runner_.Try(batches[task.index], cases, task.job, wanted);
      if (!wanted()) return true;
      const std::lock_guard lock(mutex);
      batches[task.index].clear();
      all.insert(all.end(), tallies.begin(), tallies.end());
      return !tallies.empty() && enough(tallies);
    });
    std::ranges::sort(all, {}, &Tally::edit);
    return all;
  }

  std::vector<Tally> TallyAll(const Edits& edits, const std::vector<TestCase>& cases) {
    std::vector<Edits> batches = runner_.Plan(edits);
    return TallyAll(batches, cases, [](const auto&) { return false; });
  }

  Edits PassingAll(const std::vector<Tally>& tallies) const {
    Edits edits;
    for (const Tally& tally : tallies) {
      if (tally.passed == cases_.size()) edits.push_back(tally.edit);
    }
    return edits;
  }

  // Goes on through the batches, and starts none after `pause`.
  std::vector<MendedText> Scan(Deadline pause) {
    std::vector<MendedText> mended;
    const auto enough = [&](const std::vector<Tally>& tallies) {
      return !PassingAll(tallies).empty() || Clock::now() >= pause;
    };
    while (mended.empty() && on_.InTime() && Clock::now() < pause &&
           !std::ranges::all_of(batches_, std::ranges::empty)) {
      const std::vector<Tally> tallies = TallyAll(batches_, cases_, enough);
      on_.edits_tried += tallies.size();
      for (const Tally& tally : tallies) {
        if (tally.passed > 0) promising_.push_back(tally.edit);
      }
      mended = CheckBest(PassingAll(tallies));
    }
    return mended;
  }

  std::vector<int> LinesOf(const Edit* edit) const {
    return Patch(source_.text, Apply(source_, edit->splices)).LinesChanged();
  }

  // Later checks meet this board early. Batches get it only if it is small: they are not optimised
  // and have little time, so a right edit would fail a large board too.
  void Learn(const Board& refutation, Edits& candidates) {
    if (refutation != on_.failed[0]) {
      std::erase(on_.failed, refutation);
      on_.failed.insert(on_.failed.begin() + 1, refutation);
    }
    if (!IsSmall(refutation)) return;
    cases_.insert(cases_.begin() + 1, {refutation});
    candidates = PassingAll(TallyAll(candidates, cases_));
  }

  // Returns the smallest edit that passes the check, and the smallest of those on other lines.
  std::vector<MendedText> CheckBest(Edits edits) {
    std::vector<MendedText> mended;
    while (!edits.empty() && mended.size() < 2 && on_.InTime()) {
      const Edit* const best =
          std::ranges::min(edits, {}, [&](const Edit* edit) { return LinesOf(edit).size(); });
      std::erase(edits, best);
      const std::string text = Apply(source_, best->splices);
      const CheckResult result =
          CheckEdit(text, on_.original, on_.failed, ++on_.seed, on_.judge, wanted_);
      if (result.refutation) Learn(*result.refutation, edits);
      if (!result.boards_passed) continue;
      mended.push_back({text, *result.boards_passed});
      const std::vector<int> lines = LinesOf(best);
      std::erase_if(edits, [&](const Edit* edit) {
        return std::ranges::find_first_of(lines, LinesOf(edit)) != lines.end();
      });
    }
    return mended;
  }

  // Keeps the edit that mends the most boards and breaks none, and looks for another slip.
  std::vector<MendedText> GoOnFromBest(int slips) {
    std::vector<TestCase> cases = {cases_[0]};
    for (Board& board : SpreadOver(boards_.passing, 3 * kCasesOfEachKind)) {
      cases.push_back({std::move(board)});
    }
    const std::size_t required = cases.size();
    for (Board& board : SpreadOver(boards_.failing, 2 * kCasesOfEachKind)) {
      cases.push_back({std::move(board), false});
    }
    const std::vector<Tally> tallies = TallyAll(promising_, cases);
    const auto best = std::ranges::max_element(tallies, {}, &Tally::passed);
    if (best == tallies.end() ||
        best->passed < required + kShareWorthKeeping * (cases.size() - required)) {
      return {};
    }
    const std::string text = Apply(source_, best->edit->splices);
    const Compiled built = Rebuild(on_.original.solution, {text}, on_.judge, 0, wanted_);
    return built.recipe ? SearchFrom(text, built.recipe->program, slips, on_)
                        : std::vector<MendedText>();
  }

  Progress& on_;
  const Wanted wanted_ = [this] { return on_.InTime(); };
  const SortedBoards boards_;
  const Outline source_;
  const std::vector<Edit> edits_;  // The likeliest comes first.
  BatchRunner runner_;
  std::vector<TestCase> cases_;
  std::vector<Edits> batches_;
  Edits promising_;  // These edits mend the first board.
};

std::vector<MendedText> SearchFrom(const std::string& text, const Program& program, int slips,
                                   Progress& on) {
  SortedBoards boards = SortBoards(program, on);
  if (boards.failing.empty() || !on.InTime()) return {};
  return EditSearch(text, std::move(boards), on).Run(slips);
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
  mending.patch = Patch(source.WithMark(source.Text()), source.WithMark(mended[0].text))
                      .Unified(os::Path(source.Name()).filename().string());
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
  const std::vector<MendedText> mended =
      SearchFrom(solution.source->Text(), program, kMostSlips, on);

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
