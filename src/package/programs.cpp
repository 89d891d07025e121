#include "package/programs.hpp"

#include <algorithm>
#include <cstdint>

#include "misreadings/catalogue.hpp"
#include "package/blanks.hpp"
#include "words/embedded.hpp"

namespace saintly {
EmbeddedFiles ProgramFiles();
}  // namespace saintly

namespace saintly::package {
namespace {

std::string Source(std::string_view name, Reading reading) {
  return FillBlanks(Contents(ProgramFiles(), std::string(name) + ".cpp"),
                    {{"READING", reading == Reading::kStandard ? "false" : "true"}});
}

struct Variant {
  std::string_view name;
  bool fails;         // Some test is sure to fail it.
  bool passes_first;  // The first subtask is sure not to.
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

// Every round it searches every coin at least once for each stack. A round removes half as many
// coins as it scores, or more, and those were on the board in all rounds before it.
bool IsLiteralTooSlow(const Problem& problem) {
  constexpr std::int64_t kSearchedInAMillisecond = 20'000;  // On a fast machine.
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
