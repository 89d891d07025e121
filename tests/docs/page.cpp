#include "tests/docs/page.hpp"

#include <cctype>
#include <stdexcept>

#include "tests/support/shell.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::test {
namespace {

void AddLinks(Page& page, int line, std::string_view text) {
  for (std::size_t at = text.find("]("); at != std::string_view::npos; at = text.find("](")) {
    text.remove_prefix(at + 2);
    const std::string target(text.substr(0, text.find_first_of(") ")));
    if (!target.empty() && target.find("://") == std::string::npos) {
      page.links.push_back({line, target});
    }
  }
}

// As GitHub makes it from a heading: in lower case, with dashes for spaces and no punctuation.
void AddAnchor(Page& page, std::string_view heading) {
  constexpr std::string_view kWideMarks = "，。、；：？！（）《》“”‘’×…";
  std::string anchor;
  for (heading.remove_prefix(heading.find(' ') + 1); !heading.empty();) {
    const std::string_view one = heading.substr(0, text::FirstCharacter(heading).bytes);
    const unsigned char c = one[0];
    if (std::isalnum(c) != 0 || c == '-' || c == '_' || c == ' ') {
      anchor += static_cast<char>(c == ' ' ? '-' : std::tolower(c));
    } else if (one.size() > 1 && kWideMarks.find(one) == std::string_view::npos) {
      anchor += one;
    }
    heading.remove_prefix(one.size());
  }
  std::string unique = anchor;
  for (int twin = 1; !page.anchors.insert(unique).second; ++twin)
    unique = Format("{}-{}", anchor, twin);
}

}  // namespace

std::vector<std::string> TrimmedLines(const std::string& text) {
  std::vector<std::string> lines = words::SplitLines(text);
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines;
}

Page ReadPage(const std::filesystem::path& path) {
  Page page;
  std::string fence;        // The line that opened the current block.
  bool in_example = false;  // Whether that block has had a command.
  int number = 0;
  for (const std::string& line : TrimmedLines(ReadFile(path))) {
    ++number;
    if (line.starts_with("```")) {
      fence = fence.empty() ? line : "";
      in_example = false;
    } else if (fence.empty()) {
      if (line.starts_with('#')) AddAnchor(page, line);
      AddLinks(page, number, line);
    } else if (fence != "```console") {
      continue;
    } else if (line.starts_with("$ ")) {
      page.examples.push_back({number, line.substr(2), ""});
      in_example = true;
    } else if (!in_example) {
      throw std::runtime_error(Format("{}:{}: output before any command", path.string(), number));
    } else if (auto& example = page.examples.back(); example.command.ends_with('\\')) {
      example.command += '\n' + line;
    } else {
      example.output += line + '\n';
    }
  }
  return page;
}

}  // namespace saintly::test
