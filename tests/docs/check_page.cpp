// check_page PAGE.md: checks that a page's links lead somewhere, and that the commands in its
// console blocks print what it shows and exit as it says. docs/development.md has the conventions.

#include <exception>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "os/files.hpp"
#include "tests/docs/page.hpp"
#include "tests/support/shell.hpp"
#include "words/say.hpp"

namespace saintly::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWildcard = "…";

bool Matches(std::string_view shown, std::string_view printed) {
  const std::size_t gap = shown.find(kWildcard);
  if (gap == std::string_view::npos) return shown == printed;
  if (!printed.starts_with(shown.substr(0, gap))) return false;
  for (std::size_t end = gap; end <= printed.size(); ++end) {
    if (Matches(shown.substr(gap + kWildcard.size()), printed.substr(end))) return true;
  }
  return false;
}

bool Matches(std::span<const std::string> shown, std::span<const std::string> printed) {
  if (shown.empty()) return printed.empty();
  if (shown[0] != kWildcard) {
    return !printed.empty() && Matches(shown[0], printed[0]) &&
           Matches(shown.subspan(1), printed.subspan(1));
  }
  for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped) {
    if (Matches(shown.subspan(1), printed.subspan(skipped))) return true;
  }
  return false;
}

// Makes the scratch folder look like a checkout that has been built.
void Furnish(const Shell& shell) {
  for (const char* name : {"data", "bench", "examples", "solutions", "tests"}) {
    fs::create_directory_symlink(SourcePath(name), shell.Path(name));
  }
  fs::create_directory(shell.Path("build"));
  for (const char* name : {"build/quick", "build/release", "build/test"}) {
    fs::create_directory_symlink(BuildPath(""), shell.Path(name));
  }
}

bool LeadsSomewhere(const fs::path& page, const std::string& target) {
  const std::size_t mark = target.find('#');
  const fs::path file = mark == 0 ? page : page.parent_path() / target.substr(0, mark);
  if (!fs::exists(file)) return false;
  return mark == std::string::npos || ReadPage(file).anchors.contains(target.substr(mark + 1));
}

// Nothing if the page shows the code by `echo $?`.
std::optional<int> StatedExitCode(const Page& page, const Page::Example& example) {
  constexpr std::string_view kComment = "# exits with ";
  if (&example != &page.examples.back() && (&example)[1].command == "echo $?") return std::nullopt;
  const std::size_t comment = example.command.rfind(kComment);
  return comment == std::string::npos
             ? 0
             : std::stoi(example.command.substr(comment + kComment.size()));
}

std::string Faults(const fs::path& path) {
  const Page page = ReadPage(path);
  std::string faults;
  for (const auto& [line, target] : page.links) {
    if (LeadsSomewhere(path, target)) continue;
    faults += Format("{}:{}: the link to {} leads nowhere\n", path.string(), line, target);
  }
  const Shell shell;
  Furnish(shell);
  Result result;
  for (const Page::Example& example : page.examples) {
    const auto& [line, command, output] = example;
    // The last status is handed on, for `echo $?`.
    result = shell.Run(Format("exec 2>&1; (exit {}); {}", result.status, command));
    if (const int stated = StatedExitCode(page, example).value_or(result.status);
        stated != result.status) {
      faults += Format("{}:{}: $ {}\nexits with {}, not {}\n", path.string(), line, command,
                       result.status, stated);
    }
    if (Matches(TrimmedLines(output), TrimmedLines(result.out))) continue;
    faults += Format("{}:{}: $ {}\n--- the page shows\n{}--- the command prints\n{}\n",
                     path.string(), line, command, output, result.out);
  }
  return faults;
}

}  // namespace
}  // namespace saintly::test

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: check_page PAGE.md");
  const std::string faults = saintly::test::Faults(argv[1]);
  saintly::os::Print(faults);
  return faults.empty() ? 0 : 1;
} catch (const std::exception& error) {
  saintly::os::PrintError(saintly::Format("{}\n", error.what()));
  return 2;
}
