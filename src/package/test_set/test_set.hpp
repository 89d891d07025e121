#pragma once

#include <functional>
#include <optional>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

#include "generate/random.hpp"
#include "position/contest.hpp"
#include "reference/rules.hpp"
#include "saintly/board.hpp"
#include "saintly/move.hpp"

namespace saintly::package {

// Which tests stay at a judge that has no time for all, the first first. The two of kFullTime are
// long games, with special coins and without. Every misreading is played on those of kSmall.
enum class Priority { kFullTime, kEssential, kSmall, kUsual };

struct Test {
  std::string name;
  std::string purpose;  // One line.
  Board board;
  Priority priority = Priority::kUsual;
  Transcript answer{};
  std::optional<int> milliseconds{};  // Its own time limit, at such a judge.
};

// The top left of `board`, with as many of its special coins as `bounds` allow.
Board CutTo(const contest::Bounds& bounds, Board board);

// The sources of secret tests, a file each. They leave the answers empty, and CutTo() is still due.
std::vector<Test> SmallTests();
std::vector<Test> ExtremeTests(const contest::Bounds& bounds);
std::vector<Test> GeneratedTests(const contest::Bounds& bounds, int seed);  // The best first.

// data/boards/NAME.in
Board StoredBoard(std::string_view name);

// A literal simulation is quick on boards of this many rows.
inline constexpr int kSmallRows = 30;

// Small boards before large, and no special coins before any. The last is `whole`.
std::vector<contest::Bounds> SubtaskBounds(const contest::Bounds& whole);

struct Subtask {
  int number;  // From 1.
  contest::Bounds bounds;
  int points;
  std::vector<const Test*> tests;
};

// Puts each test into the first subtask that allows it, or else the last, and shares 100 points
// among those that get a test.
std::vector<Subtask> Divide(const std::vector<Test>& tests,
                            const std::vector<contest::Bounds>& bounds);

// The tests that one misreading was seen to fail.
struct Catch {
  std::string_view misreading;
  std::vector<std::string> tests;
  bool dropped = false;  // Whether one of them was taken out.
};

// Plays the catalogue of misreadings on tests, and makes tests for those that fail too few.
class Coverage {
 public:
  static constexpr std::size_t kLeastFailures = 3;

  // `reading` is the right one, so the other side of it counts as a misreading.
  Coverage(Reading reading, const contest::Bounds& bounds, int seed = 0);

  // The test must have its answer.
  void Play(const Test& test);
  // Only the misreadings that have failed no test yet, and only if that is quick.
  void PlayUncaught(const Test& test);
  // No new test will have this board.
  void Avoid(const Board& board) { taken_.push_back(board); }

  // A new test for the misreading that has failed fewest. Nothing once each has failed enough, or
  // has been searched for in vain.
  std::optional<Test> NextTest();

  // In the catalogue's order.
  std::vector<Catch> Catches() const;

 private:
  // A Tracked is one misreading, with the tests that it has failed so far.
  struct Tracked {
    reference::Rules rules;
    Catch caught;
    Board example;        // Where a search for it starts.
    bool needs_specials;  // Its example needs special coins, and none is allowed.
    bool given_up = false;
  };

  bool GetsWrong(const Tracked& tracked, const Board& board) const;
  // Makes its example a board that it gets wrong, if one can be found.
  bool FindExample(Tracked& tracked);
  // Another such board, which no test has yet. It counts `tries` down.
  std::optional<Board> NewFailingBoard(const Tracked& tracked, int& tries);
  // Of several such boards for the first of `wanted`, the one that most of them get wrong.
  std::optional<Board> BestFailingBoard(const std::vector<Tracked*>& wanted);

  Reading reading_;
  contest::Bounds bounds_;  // For new tests, which stay small.
  std::vector<Tracked> tracked_;
  std::vector<Board> taken_;
  generate::Random random_;
};

inline constexpr int kMaxTests = 100;  // The samples included.

struct TestSet {
  // `misreading` must be in the catalogue.
  const Catch& CatchOf(std::string_view misreading) const;
  // Takes secret tests out, and out of `catches`.
  void Drop(const std::function<bool(const Test&)>& unwanted);

  std::vector<Test> samples;
  std::vector<Test> secret;    // Their names start with their numbers.
  std::vector<Catch> catches;  // In the catalogue's order.
};

// No two tests are alike, and all keep to `bounds`. Tells `on_progress` what share is done.
TestSet MakeTestSet(Reading reading, const contest::Bounds& bounds,
                    const std::function<void(double)>& on_progress, int seed = 0);

// Whether it is one of the contest's samples, as a package within `bounds` holds it.
bool IsSample(const Board& board, const contest::Bounds& bounds);

// The strict check that a judge applies to a test: exact white space, no leading zeros, and the
// bounds. Returns "NAME:LINE:COLUMN: found ...; expected ...", or nothing if it is valid.
std::optional<std::string> FirstFault(std::streambuf& input, std::string_view name,
                                      const contest::Bounds& bounds = {});

}  // namespace saintly::package
