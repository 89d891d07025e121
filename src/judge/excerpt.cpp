#include "judge/excerpt.hpp"

#include <algorithm>

#include "os/error.hpp"
#include "text/characters.hpp"

namespace saintly::judge {
namespace {

constexpr std::string_view kEllipsis = "...";

bool ContinuesCharacter(std::string_view text, std::size_t at) {
  return at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80;
}

std::string Printable(std::string_view line) {
  std::string spaced(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
  std::ranges::replace(spaced, '\t', ' ');
  return text::Escape(spaced);
}

}  // namespace

std::string_view FirstBytes(std::string_view text, std::size_t bytes) {
  for (int step = 0; step < 3 && bytes > 0 && ContinuesCharacter(text, bytes); ++step) --bytes;
  return text.substr(0, bytes);
}

std::string_view LastBytes(std::string_view text, std::size_t bytes) {
  std::size_t cut = text.size() - std::min(text.size(), bytes);
  for (int step = 0; step < 3 && cut > 0 && ContinuesCharacter(text, cut); ++step) ++cut;
  return text.substr(cut);
}

std::string Clipped(std::string_view line, std::size_t bytes) {
  return Printable(FirstBytes(line, bytes)).append(line.size() > bytes ? kEllipsis : "");
}

words::Lines FirstLines(std::string_view text, std::size_t count, std::size_t bytes) {
  words::Lines lines = words::SplitLines(text);
  const bool has_more = lines.size() > count;
  if (has_more) lines.resize(count);
  for (std::string& line : lines) line = Clipped(line, bytes);
  if (has_more) lines.emplace_back(kEllipsis);
  return lines;
}

words::Lines LastLines(std::string_view text, std::size_t count) {
  words::Lines lines = words::SplitLines(text);
  lines.erase(lines.begin(),
              lines.end() - static_cast<std::ptrdiff_t>(std::min(count, lines.size())));
  for (std::string& line : lines) {
    line =
        Printable(LastBytes(line, kWideLine)).insert(0, line.size() > kWideLine ? kEllipsis : "");
  }
  return lines;
}

std::string ShortPath(const std::string& path) {
  const os::Path whole = path;
  return (whole.parent_path().filename() / whole.filename()).generic_string();
}

}  // namespace saintly::judge
