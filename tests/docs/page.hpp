#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace saintly::test {

// What can be checked in a Markdown page.
struct Page {
  struct Example {
    int line = 0;
    std::string command;
    std::string output;
  };
  struct Link {
    int line = 0;
    std::string target;  // With its anchor, if it has one.
  };

  std::vector<Example> examples;
  std::vector<Link> links;  // Only those within the project.
  std::set<std::string> anchors;
};

Page ReadPage(const std::filesystem::path& path);

// Without blanks at their ends, which a page cannot show.
std::vector<std::string> TrimmedLines(const std::string& text);

}  // namespace saintly::test
