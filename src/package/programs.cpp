#include "package/programs.hpp"

#include <array>
#include <stdexcept>

#include "embedded/embedded.hpp"
#include "words/format.hpp"

namespace saintly {
EmbeddedFiles ExpandedFiles();
EmbeddedFiles BaselineFiles();
}  // namespace saintly

namespace saintly::package {
namespace {

struct Patch {
  std::string_view before;
  std::string_view after;
};

std::string Apply(Patch patch, std::string source) {
  const std::size_t position = source.find(patch.before);
  if (position == std::string::npos || position != source.rfind(patch.before)) {
    throw std::logic_error(Format("a patch must fit in exactly one place: {}", patch.before));
  }
  return source.replace(position, patch.before.size(), patch.after);
}

// `source`, which takes the standard reading, made to take `reading`.
std::string Under(Reading reading, std::string_view source, Patch to_other_side) {
  const std::string standard(source);
  return reading == Reading::kStandard ? standard : Apply(to_other_side, standard);
}

std::string Expanded(std::string_view name, Reading reading) {
  return Under(reading, Contents(ExpandedFiles(), name),
               {"kSpecialPicksActivate = false;", "kSpecialPicksActivate = true;"});
}

std::string Baseline(Reading reading) {
  return Under(reading, Contents(BaselineFiles(), "baseline.cpp"),
               {"  return score + Cascade();\n",
                "  // The cells that the special coins were picked from count as cleared.\n"
                "  for (int j = 0; j < static_cast<int>(stacks.size()); ++j) {\n"
                "    const Stack& s = stacks[j];\n"
                "    for (int i = s.height; i < s.saved_height; ++i) removed.push_back({i, j});\n"
                "  }\n"
                "  return score + Cascade();\n"});
}

struct Mistake {
  std::string_view name;
  std::string_view description;
  Patch patch;
};

// Each passes the samples.
constexpr std::array<Mistake, 6> kMistakes = {{
    {"alphabetical_ties",
     "on equal scores, ordinary types rank A, B, C, D, E, F",
     {"{kX, kY, kA, kC, kE, kB, kD, kF}", "{kX, kY, kA, kB, kC, kD, kE, kF}"}},
    {"least_column_first",
     "a group's least cell is the leftmost, then the lowest",
     {"p.row < least.row || (p.row == least.row && p.stack < least.stack)",
      "p.stack < least.stack || (p.stack == least.stack && p.row < least.row)"}},
    {"no_special_priority",
     "special moves compete with ordinary ones on score",
     {"      if (IsOrdinary(type) && best_type >= kX) break;\n", ""}},
    {"single_special", "one special coin is enough", {"count < 2 ||", "count < 1 ||"}},
    {"sixteen_bit_score",
     "a score is kept in 16 bits",
     {"const long score = Play(", "const std::uint16_t score = Play("}},
    {"wave_cap",
     "a cascade is cut off after 10,000 waves",
     {"for (long score = 0;; score += static_cast<long>(removed.size())) {",
      "for (long score = 0, waves = 0;; score += static_cast<long>(removed.size())) {\n"
      "    if (++waves > 10000) return score;"}},
}};

std::string Wrong(std::string_view description, std::string_view source) {
  return Format("// Wrong on purpose: {}.\n// Otherwise this is accepted/baseline.cpp.\n//\n{}",
                description, source);
}

}  // namespace

std::string Submission(Reading reading) { return Expanded("submission.cpp", reading); }

std::string_view InputValidator() { return Contents(ExpandedFiles(), "validator.cpp"); }

std::vector<Solution> Solutions(Reading reading) {
  const std::string baseline = Baseline(reading);
  const Reading other_side =
      reading == Reading::kStandard ? Reading::kSpecialPicksActivate : Reading::kStandard;
  std::vector<Solution> solutions = {
      {"accepted", "saintly", Submission(reading)},
      {"accepted", "baseline", baseline},
      {"time_limit_exceeded", "reference", Expanded("literal.cpp", reading)},
      {"wrong_answer", "other_reading",
       Wrong("it mistakes whether picking special coins clears cells", Baseline(other_side))},
  };
  for (const auto& [name, description, patch] : kMistakes) {
    solutions.push_back({"wrong_answer", name, Wrong(description, Apply(patch, baseline))});
  }
  return solutions;
}

}  // namespace saintly::package
