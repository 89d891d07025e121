#pragma once

#include <span>
#include <string>
#include <string_view>

#include "package/problem.hpp"

namespace saintly::package {

// Every release has begun its README with this line, in every language.
inline constexpr std::string_view kTitleLine = "Saintly Coins, as written by `saintly package`";

// Tells the coach how many tests each misreading fails, which misreadings fail none, and what the
// subtasks are.
std::string Summary(const Problem& problem);

// Writes the choices as `saintly package` takes them. ReadPackage() reads this back.
std::string AsOptions(const Choices& choices);

// Returns the file README, which has the choices, a line on each secret test, and the summary.
Files::value_type Readme(const Problem& problem);

// Returns the name of the file that says that we wrote the package, and with which options. The
// name is empty if there is no such file.
std::string FileWithHeading(const Existing& existing);

// A Layout says how one family of judges wants a problem. Each family is a file of this folder,
// and no code outside that file asks which layout it has.
struct Layout {
  std::string_view name;
  // Throws std::invalid_argument for choices that the judge cannot take.
  void (*check)(const Choices&) = [](const Choices& /*choices*/) {};
  // Changes the tests to suit the judge, and adds notes.
  void (*fit)(Problem&) = [](Problem& /*problem*/) {};
  Files (*files)(const Problem&) = nullptr;
  std::string_view subtasks_warning{};  // This is marked for translation.
  bool needs_plain_name = false;        // If true, the package's name may have only a-z and 0-9.
  bool limits_total = false;            // If true, the layout keeps to Choices::total_seconds.
};

Layout LegacyLayout();
Layout Layout202509();
Layout OjLayout();
Layout HydroLayout();
Layout UojLayout();
Layout FlatLayout();
Layout LuoguLayout();

// Returns all the layouts. The first is the default.
std::span<const Layout> Layouts();

// Returns whether `existing` is a flat package whose last test is still the checksum of the others.
bool HasChecksumTest(const Existing& existing);

// Several layouts share the following parts.

// This is the `check` of a judge that has no partial scores.
void RefuseSubtasks(const Choices& choices);

// Adds STEM.in, and the answer as STEM.out or with another extension.
void AddTest(Files& files, const std::string& stem, const Test& test,
             std::string_view answer_extension = "out");

// Returns what both versions of the ICPC's format hold, but for the secret tests.
Files IcpcFiles(const Problem& problem);
// Returns the lines of problem.yaml that both versions have, ending inside `limits`.
std::string IcpcMetadata(const Choices& choices);

}  // namespace saintly::package
