#pragma once

#include <span>
#include <string>
#include <string_view>

#include "package/problem.hpp"

namespace saintly::package {

// Every release has begun its README with this line, in every language.
inline constexpr std::string_view kTitleLine = "Saintly Coins, as written by `saintly package`";

// For the coach: how many tests each misreading fails, those that fail none, and the subtasks.
std::string Summary(const Problem& problem);

// As `saintly package` takes them. ReadPackage() reads this back.
std::string AsOptions(const Choices& choices);

// The file README: the choices, a line on each secret test, and the summary.
Files::value_type Readme(const Problem& problem);

// The name of the file that says that we wrote it, and with which options. Empty if there is none.
std::string FileWithHeading(const Existing& existing);

// How one family of judges wants a problem. Each is a file of this folder, and no code outside that
// file asks which layout it has.
struct Layout {
  std::string_view name;
  // Throws std::invalid_argument for choices that the judge cannot take.
  void (*check)(const Choices&) = [](const Choices& /*choices*/) {};
  // Changes the tests to suit the judge, and adds notes.
  void (*fit)(Problem&) = [](Problem& /*problem*/) {};
  Files (*files)(const Problem&) = nullptr;
  std::string_view subtasks_warning{};  // Marked for translation.
  bool needs_plain_name = false;        // The package's name may have only a-z and 0-9.
  bool limits_total = false;            // It keeps to Choices::total_seconds.
};

Layout LegacyLayout();
Layout Layout202509();
Layout OjLayout();
Layout HydroLayout();
Layout UojLayout();
Layout FlatLayout();
Layout LuoguLayout();

// All of them. The first is the default.
std::span<const Layout> Layouts();

// Whether it is a flat package, as we wrote it.
bool HasChecksumTest(const Existing& existing);

// Parts that several layouts share.

// A `check`, for a judge that has no partial scores.
void RefuseSubtasks(const Choices& choices);

// Adds STEM.in, and the answer as STEM.out or with another extension.
void AddTest(Files& files, const std::string& stem, const Test& test,
             std::string_view answer_extension = "out");

// What both versions of the ICPC's format hold, but for the secret tests.
Files IcpcFiles(const Problem& problem);
// The lines of problem.yaml that both have, ending inside `limits`.
std::string IcpcMetadata(const Choices& choices);

}  // namespace saintly::package
