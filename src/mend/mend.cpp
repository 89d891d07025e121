#include "mend/mend.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "os/files.hpp"
#include "os/terminal.hpp"
#include "mend/check.hpp"
#include "mend/edits/proposals.hpp"
#include "mend/patch.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::stress {
namespace {

constexpr int kMostSlips = 3;
constexpr std::size_t kLongestSource = 32 * 1024;
constexpr std::size_t kSurveyBoards = 300;  // If there is time, and otherwise
constexpr std::size_t kLeastSurveyBoards = 30;
constexpr Seconds kTimeForSurvey{1};
constexpr std::size_t kCasesOfEachKind = 12;
constexpr double kShareWorthKeeping = 0.2;  // Of the failures, mended by one of several edits.

// A text that passed the check.
struct Mended {
  std::string text;
  int boards = 0;
};

// The small boards on which a text is wrong, the best to try first, and some on which it is right.
struct Survey {
  std::vector<Board> failing;
  std::vector<Board> passing;
};

// What all searches for one solution share.
struct Context {
  bool InTime() const { return !interrupt.Flag() && Clock::now() < end; }

  Lab& lab;
  const os::InterruptScope& interrupt;
  Deadline end;
  std::vector<Board> failed;  // The shrunk board first.
  Original original{};
  std::uint64_t seed = ~lab.conditions.seed << 20;  // Far from those of the boards tried so far.
  std::size_t edits_tried = 0;
};

Survey TakeSurvey(const Program& program, Context& on) {
  std::vector<JudgedRun> runs;
  Tester tester(on.lab, program);
  const auto run = [&](const Series& series, std::size_t required) {
    const auto keep = [&](const JudgedRun& judged) {
      if (IsSmall(judged.board)) runs.push_back(judged);
      return !on.InTime();
    };
    tester.Try({.series = series,
                .stop_at = keep,
                .deadline = Clock::now() + kTimeForSurvey,
                .required = required,
                .time_limit = tester.Patience()});
  };
  const std::size_t step = on.failed.size() / kCasesOfEachKind + 1;
  run({(on.failed.size() + step - 1) / step, [&](std::size_t i) { return on.failed[i * step]; }},
      kCasesOfEachKind / 2);
  run(SmallBoards(kSurveyBoards, on.lab.conditions.bounds, ++on.seed), kLeastSurveyBoards);

  Original& original = on.original;
  std::vector<Seconds> times;
  int for_other_side = 0;
  for (const JudgedRun& judged : runs) {
    if (judged.judgement != Judgement::kTimeLimit) times.push_back(judged.run.usage.cpu);
    if (IsMistake(judged.judgement)) continue;
    for_other_side += static_cast<int>(judged.fits_other_reading) -
                      static_cast<int>(judged.judgement == Judgement::kAccepted);
  }
  std::ranges::sort(times);
  if (times.empty()) times.emplace_back(0.01);
  original.start = times[0];
  original.usual_play = times[times.size() / 2] - times[0];
  original.patience = tester.Patience();
  original.takes_other_side = original.takes_other_side || for_other_side > 0;

  // Most edits leave the first board failing, and a hang is the slowest way to fail.
  std::ranges::stable_sort(runs, {}, [](const JudgedRun& judged) {
    return std::pair(judged.judgement == Judgement::kTimeLimit, judged.board.CoinCount());
  });
  Survey survey;
  for (const JudgedRun& judged : runs)
    (original.IsRight(judged) ? survey.passing : survey.failing).push_back(judged.board);
  return survey;
}

// Up to `most` boards, from the first to the last.
std::vector<Board> SpreadOver(const std::vector<Board>& boards, std::size_t most) {
  std::vector<Board> some;
  most = std::min(most, boards.size());
  for (std::size_t i = 0; i < most; ++i) some.push_back(boards[i * boards.size() / most]);
  return some;
}

std::vector<Mended> SearchFrom(const std::string& text, const Program& program, int slips,
                               Context& on);

// Tries the edits of one text.
class EditSearch {
 public:
  EditSearch(const std::string& text, Survey survey, Context& on)
      : on_(on),
        survey_(std::move(survey)),
        source_(text, on.original.solution.source->WrittenIn()),
        edits_(ProposeEdits(source_)),
        runner_(source_, on.original, on.lab, wanted_) {
    for (const auto* boards : {&survey_.failing, &survey_.passing}) {
      for (Board& board : SpreadOver(*boards, kCasesOfEachKind))
        cases_.push_back({std::move(board)});
    }
    Edits all;
    for (const Edit& edit : edits_) all.push_back(&edit);
    batches_ = runner_.Plan(all);
  }

  // The text may have up to so many `slips`. One is likeliest, so it has the first turn.
  std::vector<Mended> Run(int slips) {
    std::vector<Mended> mended = Scan(slips > 1 ? Share(0.4, on_.end) : on_.end);
    if (mended.empty() && slips > 1) mended = GoOnFromBest(slips - 1);
    return mended.empty() ? Scan(on_.end) : mended;
  }

 private:
  // Tries batches in order, until `enough` says so of one. Those that are finished are emptied.
  std::vector<Tally> TallyAll(std::vector<Edits>& batches, const std::vector<TestCase>& cases,
                              const std::function<bool(const std::vector<Tally>&)>& enough) {
    std::vector<Tally> all;
    std::mutex mutex;
    on_.lab.workers.Announce(Say("trying small edits (Ctrl-C stops)"), true);
    on_.lab.workers.FindFirst(batches.size(), [&](const Workers::Task& task) {
      const Wanted wanted = [&] { return task.wanted() && on_.InTime(); };
      // The first batch often has the mend, so it does not wait for this.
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
  std::vector<Mended> Scan(Deadline pause) {
    std::vector<Mended> mended;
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

  // Later checks meet this board early. Batches get it only if it is small: they are not
  // optimised and have little time, so a right edit would fail a large one too.
  void Learn(const Board& refutation, Edits& candidates) {
    if (refutation != on_.failed[0]) {
      std::erase(on_.failed, refutation);
      on_.failed.insert(on_.failed.begin() + 1, refutation);
    }
    if (!IsSmall(refutation)) return;
    cases_.insert(cases_.begin() + 1, {refutation});
    candidates = PassingAll(TallyAll(candidates, cases_));
  }

  // The smallest edit that passes the check, and the smallest of those on other lines.
  std::vector<Mended> CheckBest(Edits edits) {
    std::vector<Mended> mended;
    while (!edits.empty() && mended.size() < 2 && on_.InTime()) {
      const Edit* const best =
          std::ranges::min(edits, {}, [&](const Edit* edit) { return LinesOf(edit).size(); });
      std::erase(edits, best);
      const std::string text = Apply(source_, best->splices);
      const Checked checked =
          CheckEdit(text, on_.original, on_.failed, ++on_.seed, on_.lab, wanted_);
      if (checked.refutation) Learn(*checked.refutation, edits);
      if (!checked.boards_passed) continue;
      mended.push_back({text, *checked.boards_passed});
      const std::vector<int> lines = LinesOf(best);
      std::erase_if(edits, [&](const Edit* edit) {
        return std::ranges::find_first_of(lines, LinesOf(edit)) != lines.end();
      });
    }
    return mended;
  }

  // Keeps the edit that mends the most boards and breaks none, and looks for another slip.
  std::vector<Mended> GoOnFromBest(int slips) {
    std::vector<TestCase> cases = {cases_[0]};
    for (Board& board : SpreadOver(survey_.passing, 3 * kCasesOfEachKind))
      cases.push_back({std::move(board)});
    const std::size_t required = cases.size();
    for (Board& board : SpreadOver(survey_.failing, 2 * kCasesOfEachKind))
      cases.push_back({std::move(board), false});
    const std::vector<Tally> tallies = TallyAll(promising_, cases);
    const auto best = std::ranges::max_element(tallies, {}, &Tally::passed);
    if (best == tallies.end() ||
        best->passed < required + kShareWorthKeeping * (cases.size() - required))
      return {};
    const std::string text = Apply(source_, best->edit->splices);
    const Compiled built = Rebuild(on_.original.solution, text, on_.lab, 0, {}, wanted_);
    return built.recipe ? SearchFrom(text, built.recipe->program, slips, on_)
                        : std::vector<Mended>();
  }

  Context& on_;
  const Wanted wanted_ = [this] { return on_.InTime(); };
  const Survey survey_;
  const Outline source_;
  const std::vector<Edit> edits_;  // The likeliest first.
  BatchRunner runner_;
  std::vector<TestCase> cases_;
  std::vector<Edits> batches_;
  Edits promising_;  // Those that mend the first board.
};

std::vector<Mended> SearchFrom(const std::string& text, const Program& program, int slips,
                               Context& on) {
  Survey survey = TakeSurvey(program, on);
  if (survey.failing.empty() || !on.InTime()) return {};
  return EditSearch(text, std::move(survey), on).Run(slips);
}

Mending Report(const std::vector<Mended>& mended, const Context& on) {
  const Source& source = *on.original.solution.source;
  Mending mending;
  for (const auto& [text, boards] : mended) {
    const std::string count = WithCommas(boards);
    Sentence lead =
        mending.findings.empty()
            ? Sentence("With this edit it passes all {0} boards that were tried.", count)
            : Sentence("With this edit instead, it passes all {0} boards that were tried.", count);
    if (on.original.takes_other_side)
      lead = Both(lead, Sentence("That allows for its side of the open reading."));
    const Patch patch(source.Text(), text);
    mending.text += Format("{}:{}: {}\n{}", text::Escape(source.Path()), patch.LinesChanged().at(0),
                           Say(lead), patch.Shown());
    Add(mending.findings, patch.AsFindings(source, lead));
  }
  const std::string file = os::ReadFile(source.Path());
  // What comes before the text is a byte-order mark. The file may also have changed by now.
  const std::string mark =
      file.ends_with(source.Text()) ? file.substr(0, file.size() - source.Text().size()) : "";
  mending.patch = Patch(mark + source.Text(), mark + mended[0].text)
                      .Unified(os::Path(source.Path()).filename().string());
  return mending;
}

}  // namespace

bool CanMend(const std::string& source, const Failure& failure, const Conditions& conditions) {
  const auto is_explained = [](const Finding& finding) {
    return finding.kind == FindingKind::kOpensFile || finding.kind == FindingKind::kPython2 ||
           finding.kind == FindingKind::kSyncWithStdio;
  };
  const Board& board = failure.shown.board;
  return DialectOf(source).value_or(Dialect::kGo) <= Dialect::kJava &&
         IsMistake(failure.shown.judgement) && IsSmall(board) && conditions.bounds.Allow(board) &&
         std::ranges::none_of(failure.findings, is_explained);
}

Mending Mend(const std::string& source, const Failure& failure, const Conditions& conditions,
             Seconds allowance) {
  if (allowance <= Seconds(0) || !CanMend(source, failure, conditions)) return {};
  Lab lab(conditions);
  const os::InterruptScope interrupt;
  Context on{lab, interrupt, Clock::now() + allowance, {failure.shown.board}};
  for (const Board& board : failure.failed_boards) {
    if (conditions.bounds.Allow(board) && std::ranges::count(on.failed, board) == 0)
      on.failed.push_back(board);
  }
  lab.workers.Announce(Say("trying small edits (Ctrl-C stops)"));
  Solution& solution = on.original.solution;
  lab.workers.ForEach(
      1, [&](const Workers::Task& task) { solution = BuildSolution(source, lab, task.job); });
  if (!solution.program || solution.source->Text().size() > kLongestSource)
    return {.interrupted = interrupt.Flag()};

  const std::vector<Mended> mended =
      SearchFrom(solution.source->Text(), *solution.program, kMostSlips, on);
  Mending mending = mended.empty() ? Mending() : Report(mended, on);
  mending.interrupted = interrupt.Flag();
  if (!mended.empty() || mending.interrupted) return mending;
  const std::string count = WithCommas(static_cast<long long>(on.edits_tried));
  mending.text =
      (on.InTime()
           ? Say("No small edit was found that mends it. Edits tried: {0}.", count)
           : Say("No small edit was found in the time allowed (--edit-seconds). Edits tried: {0}.",
                 count)) +
      '\n';
  return mending;
}

}  // namespace saintly::stress
