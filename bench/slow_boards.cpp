#include "bench/slow_boards.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "generate/kinds.hpp"
#include "generate/random.hpp"
#include "os/files.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::bench {
namespace {

using contest::kMaxRows;
using generate::Random;

Coin AnyCoin(Random& random) { return generate::PickCoin(generate::kOrdinaryLetters, random); }

// One coin of a tile: every few rows of a stack, over all its height or a part of it.
void ChangeTile(Board& board, Random& random) {
  const int period = random.Pick(std::array{1, 2, 2, 3, 3, 4, 4, 6});
  const int from = random.OneIn(2) ? random.Below(period) : random.Below(kMaxRows);
  const int to = random.OneIn(2) ? kMaxRows - random.Below(8) : random.Between(from, kMaxRows);
  Stack& stack = board.stacks[random.Below(board.Width())];
  const Coin coin = AnyCoin(random);
  for (int row = from; row < to; row += period) stack[row] = coin;
}

void Change(Board& board, Random& random) {
  Stack& stack = board.stacks[random.Below(board.Width())];
  const Stack& other = board.stacks[random.Below(board.Width())];
  const int depth = random.OneIn(2) ? random.Below(8) : random.Below(kMaxRows);
  switch (random.Below(5)) {
    case 0:
    case 1:
      stack[kMaxRows - 1 - depth] = AnyCoin(random);
      break;
    case 2:
      if (&other != &stack) std::copy(other.begin(), other.end() - depth, stack.begin());
      break;
    default:
      ChangeTile(board, random);
  }
}

// Each starts from another board, and keeps the changes that lower the lead.
struct Climber {
  std::string name;
  Board board;
  double lead = 0;
  double milliseconds = 0;  // Ours.
};

class SlowBoardSearch {
 public:
  SlowBoardSearch(Program baseline, Program ours, std::string path)
      : baseline_(std::move(baseline)), ours_(std::move(ours)), path_(std::move(path)) {}

  double Seconds() const { return milliseconds_ / 1000; }

  // Returns false, and leaves the baseline out, if we are faster than `least` milliseconds.
  bool Measure(Climber& climber, double least = 0) {
    os::WriteFile(path_, ToText(climber.board));
    const double first = Race({ours_}, path_, 1, Clock::kCpu)[0].milliseconds;
    milliseconds_ += first;
    if (first < least) return false;
    // Only our best of three counts, so that noise seldom passes for a slow board.
    const std::vector<Timing> times = Race({ours_, baseline_, ours_}, path_, 1, Clock::kCpu);
    for (const Timing& time : times) milliseconds_ += time.milliseconds;
    climber.milliseconds = std::min({first, times[0].milliseconds, times[2].milliseconds});
    climber.lead = times[1].milliseconds / climber.milliseconds;
    return true;
  }

  void Step(Climber& climber, Random& random) {
    Climber next = climber;
    do {
      Change(next.board, random);
    } while (random.OneIn(2));
    if (!contest::Bounds().Allow(next.board)) return;
    // The baseline takes most of the time, so it skips the changes that did not slow us down.
    const double least = climber.milliseconds * (random.OneIn(4) ? 0.5 : 1.1);
    if (!Measure(next, least) || next.lead >= climber.lead) return;
    const double lead = next.lead;
    Measure(next);
    next.lead = std::max(next.lead, lead);
    if (next.lead < climber.lead) climber = std::move(next);
  }

 private:
  Program baseline_;
  Program ours_;
  std::string path_;
  double milliseconds_ = 0;
};

}  // namespace

void SearchSlowBoards(const Program& baseline, const Program& ours, std::uint64_t seed,
                      double seconds, const std::string& path) {
  Random random(seed);
  SlowBoardSearch search(baseline, ours, path + ".tried");
  std::vector<Climber> climbers;
  for (const auto kinds : {generate::BenchmarkKinds(), generate::WorstCaseKinds()}) {
    for (const generate::Kind& kind : kinds) {
      climbers.push_back({std::string(kind.name), Generate(kind, kind.size, random.Next())});
      search.Measure(climbers.back());
    }
  }
  // The climbers take turns. After each stage the one with the greatest lead drops out.
  const double stage = (seconds - search.Seconds()) / static_cast<double>(climbers.size());
  for (;; climbers.pop_back()) {
    for (const double end = search.Seconds() + stage; search.Seconds() < end;) {
      for (Climber& climber : climbers) search.Step(climber, random);
    }
    std::ranges::sort(climbers, {}, &Climber::lead);
    const Climber& slowest = climbers.front();
    os::Print(Format("{:5.0f} s: {:.1f}x at {:.1f} ms, from {}\n", search.Seconds(), slowest.lead,
                     slowest.milliseconds, slowest.name));
    os::WriteFile(path, ToText(slowest.board));
    if (climbers.size() == 1) return;
  }
}

}  // namespace saintly::bench
