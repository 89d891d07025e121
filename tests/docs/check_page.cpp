// check_page PAGE.md: checks that a page's links lead somewhere, and that the commands in its
// console blocks print what it shows. docs/development.md has the conventions.

#include <exception>
#include <filesystem>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "os/files.hpp"
#include "tests/support/shell.hpp"
#include "words/format.hpp"

namespace saintly::test {
namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

constexpr std::string_view kWildcard = "…";

struct Example {
  int line = 0;
  std::string command;
  std::string output;
};

struct Link {
  int line = 0;
  std::string target;
};

struct Page {
  std::vector<Example> examples;
  std::vector<Link> links;
};

// Without blanks at their ends, which a page cannot show.
Lines Split(const std::string& text) {
  Lines lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) {
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  return lines;
}

void AddLinks(Page& page, int line, std::string_view text) {
  for (std::size_t at = text.find("]("); at != std::string_view::npos; at = text.find("](")) {
    text.remove_prefix(at + 2);
    const std::string target(text.substr(0, text.find_first_of("#) ")));
    if (!target.empty() && target.find("://") == std::string::npos) {
      page.links.push_back({line, target});
    }
  }
}

Page ReadPage(const fs::path& path) {
  Page page;
  std::string fence;        // The line that opened the current block.
  bool in_example = false;  // Whether that block has had a command.
  int number = 0;
  for (const std::string& line : Split(ReadFile(path))) {
    ++number;
    if (line.starts_with("```")) {
      fence = fence.empty() ? line : "";
      in_example = false;
    } else if (fence.empty()) {
      AddLinks(page, number, line);
    } else if (fence != "```console") {
      continue;
    } else if (line.starts_with("$ ")) {
      page.examples.push_back({number, line.substr(2), ""});
      in_example = true;
    } else if (!in_example) {
      throw std::runtime_error(Format("{}:{}: output before any command", path.string(), number));
    } else if (Example& example = page.examples.back(); example.command.ends_with('\\')) {
      example.command += '\n' + line;
    } else {
      example.output += line + '\n';
    }
  }
  return page;
}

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
  for (const char* name : {"data", "bench", "examples", "tests"}) {
    fs::create_directory_symlink(SourcePath(name), shell.Path(name));
  }
  fs::create_directory(shell.Path("build"));
  for (const char* name : {"build/release", "build/test"}) {
    fs::create_directory_symlink(BuildPath(""), shell.Path(name));
  }
}

std::string Faults(const fs::path& path) {
  const Page page = ReadPage(path);
  std::string faults;
  for (const auto& [line, target] : page.links) {
    if (fs::exists(path.parent_path() / target)) continue;
    faults += Format("{}:{}: the link to {} leads nowhere\n", path.string(), line, target);
  }
  const Shell shell;
  Furnish(shell);
  Result result;
  for (const auto& [line, command, output] : page.examples) {
    // The last status is handed on, for `echo $?`.
    result = shell.Run(Format("exec 2>&1; (exit {}); {}", result.status, command));
    if (Matches(Split(output), Split(result.out))) continue;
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
  saintly::Print(faults);
  return faults.empty() ? 0 : 1;
} catch (const std::exception& error) {
  saintly::PrintError(saintly::Format("{}\n", error.what()));
  return 2;
}
