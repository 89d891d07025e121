#include "package/problem.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "misreadings/catalogue.hpp"
#include "words/embedded.hpp"
#include "words/say.hpp"

namespace saintly {
EmbeddedFiles ProgramFiles();
}  // namespace saintly

namespace saintly::package {

std::string FillBlanks(std::string_view text, const Blanks& values) {
  std::string filled;
  for (std::size_t open = 0; (open = text.find('@')) != std::string_view::npos;) {
    const std::size_t close = text.find('@', open + 1);
    filled.append(text.substr(0, open)).append(values.at(text.substr(open + 1, close - open - 1)));
    text.remove_prefix(close + 1);
  }
  return filled.append(text);
}

namespace {

std::int64_t DivideUp(std::int64_t value, std::int64_t by) { return (value + by - 1) / by; }

// Returns the least time limit that is safe. That is a second at the contest's size, about twice
// what the plain solution takes on any test but fuses. Below that size it falls only as the coins
// do. Above it, it grows as the solution's time does at worst: with the square of the rows and the
// cube of the stacks. Each special coin adds sweeps of the whole board.
std::int64_t LeastMilliseconds(const contest::Bounds& bounds) {
  const std::int64_t rows = bounds.rows;
  const std::int64_t stacks = bounds.stacks;
  const std::int64_t tall = std::max<std::int64_t>(rows, contest::kMaxRows);
  const std::int64_t wide = std::max<std::int64_t>(stacks, contest::kMaxStacks);
  const std::int64_t coins = rows * stacks;
  const std::int64_t ordinary = coins * tall * wide * wide / 40'000'000;
  const std::int64_t special = coins * std::min<std::int64_t>(bounds.specials, coins) / 4000;
  return 100 * std::max<std::int64_t>(1, DivideUp(ordinary + special, 100));
}

// The plain solution has 6 bytes in each stack for every coin, and lists of cells.
std::int64_t LeastMegabytes(const contest::Bounds& bounds) {
  constexpr int kForAnyProgram = 8;
  const std::int64_t coins = std::int64_t{bounds.rows} * bounds.stacks;
  return kForAnyProgram + DivideUp(coins * (6 * bounds.stacks + 64), 1 << 20);
}

}  // namespace

void CheckChoices(const Choices& choices) {
  const contest::Bounds& bounds = choices.bounds;
  if (bounds.rows == 1 && bounds.stacks == 1) {
    throw std::invalid_argument(Say("a board of one coin has no valid move; allow a larger one"));
  }
  if (const std::int64_t least = LeastMilliseconds(bounds); choices.milliseconds < least) {
    throw std::invalid_argument(
        Say("on boards of {0} x {1}, the jury's solution needs a --time-limit of at least {2}",
            bounds.rows, bounds.stacks, static_cast<double>(least) / 1000));
  }
  if (const std::int64_t least = LeastMegabytes(bounds); choices.megabytes < least) {
    throw std::invalid_argument(
        Say("on boards of {0} x {1}, the jury's solution needs a --memory-limit of at least {2}",
            bounds.rows, bounds.stacks, least));
  }
  if (choices.subtasks && bounds.rows == 1 && (bounds.specials < 2 || bounds.stacks < 3)) {
    throw std::invalid_argument(
        Say("--subtasks needs boards of more than one row, or with room for a special move"));
  }
}

Problem MakeProblem(const Choices& choices, const std::function<void(double)>& on_progress) {
  Problem problem{choices, MakeTestSet(choices.reading, choices.bounds, on_progress, choices.seed)};
  // The jury's solution takes nearly twice as long on this test as on any other.
  const std::int64_t needed = 3 * LeastMilliseconds(choices.bounds);
  if (choices.milliseconds < needed) {
    problem.tests.Drop(
        [](const Test& test) { return test.name.find("fuses") != std::string::npos; });
    problem.notes.push_back(
        Say("the slowest test, fuses, is left out; it needs a --time-limit of at least {0}",
            static_cast<double>(needed) / 1000));
  }
  return problem;
}

namespace {

std::string Source(std::string_view name, Reading reading) {
  return FillBlanks(Contents(ProgramFiles(), std::string(name) + ".cpp"),
                    {{"READING", reading == Reading::kStandard ? "false" : "true"}});
}

struct Variant {
  std::string_view name;
  bool fails;         // Some test is sure to fail the variant.
  bool passes_first;  // The first subtask is sure not to fail it.
  std::string_view folder = "wrong_answer";
};

std::vector<Variant> Variants(const Problem& problem) {
  const contest::Bounds first = problem.Subtasks().front().bounds;
  const auto any_test = [&](auto holds) {
    return std::any_of(problem.tests.secret.begin(), problem.tests.secret.end(), holds);
  };
  const auto caught = [&](std::string_view misreading) {
    return !problem.tests.CatchOf(misreading).tests.empty();
  };
  const auto past_sixteen_bits = [](const Test& test) {
    return std::any_of(test.answer.begin(), test.answer.end(),
                       [](const Round& round) { return round.score > UINT16_MAX; });
  };
  const auto past_the_wave_cap = [deepest = StoredBoard("deepest-cascade")](const Test& test) {
    return test.board == deepest;
  };
  const bool no_specials = first.specials == 0;
  const bool small = first.rows * first.stacks <= kSmallRows * contest::kMaxStacks;
  return {
      {"other_reading", caught(misreadings::kOpenReading), no_specials},
      {"no_special_priority", caught("no-special-priority"), no_specials},
      {"single_special", caught("single-special"), no_specials},
      {"alphabetical_ties", caught("alphabetical-ties"), false},
      {"least_column_first", caught("least-column-first"), false},
      {"sixteen_bit_score", any_test(past_sixteen_bits), small},
      {"wave_cap", any_test(past_the_wave_cap), small},
      {"literal", IsLiteralTooSlow(problem), small, "time_limit_exceeded"},
  };
}

}  // namespace

std::string PlainSolution(Reading reading) { return Source("plain", reading); }

std::string FastSolution(Reading reading) { return Source("fast", reading); }

std::string InputValidator(const contest::Bounds& bounds, int valid) {
  return FillBlanks(Contents(ProgramFiles(), "validator.cpp"),
                    {{"ROWS", std::to_string(bounds.rows)},
                     {"STACKS", std::to_string(bounds.stacks)},
                     {"SPECIALS", std::to_string(bounds.specials)},
                     {"VALID", std::to_string(valid)}});
}

// In every round, a literal simulation searches every coin at least once for each stack. A round
// removes half as many coins as it scores, or more, and those were on the board in all rounds
// before it.
bool IsLiteralTooSlow(const Problem& problem) {
  constexpr std::int64_t kSearchedInAMillisecond = 20'000;  // This holds on a fast machine.
  return std::ranges::any_of(problem.tests.secret, [&](const Test& test) {
    std::int64_t searched = 0;
    std::int64_t rounds = 0;
    for (const Round& round : test.answer) {
      if (!IsSpecial(round.move.type)) searched += ++rounds * round.score / 2 * test.board.Width();
    }
    return searched > kSearchedInAMillisecond * problem.choices.milliseconds;
  });
}

std::vector<JurySolution> JurySolutions(const Problem& problem) {
  const Choices& choices = problem.choices;
  std::vector<JurySolution> solutions = {{"accepted", "plain", PlainSolution(choices.reading)}};
  for (const auto& [name, fails, passes_first, folder] : Variants(problem)) {
    if (!fails || (choices.subtasks && !passes_first)) continue;
    solutions.push_back(
        {choices.subtasks ? "partially_accepted" : folder, name, Source(name, choices.reading)});
  }
  return solutions;
}

}  // namespace saintly::package
