#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <filesystem>
#include <optional>
#include <utility>

#include "judge/source.hpp"
#include "os/files.hpp"
#include "os/system.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"

namespace saintly::judge {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

constexpr auto kExtensions = std::to_array<std::pair<std::string_view, SourceLanguage>>({
    {".cpp", SourceLanguage::kCpp},
    {".cc", SourceLanguage::kCpp},
    {".cxx", SourceLanguage::kCpp},
    {".c++", SourceLanguage::kCpp},
    {".c", SourceLanguage::kC},
    {".py", SourceLanguage::kPython},
    {".java", SourceLanguage::kJava},
    {".rs", SourceLanguage::kRust},
    {".go", SourceLanguage::kGo},
});

// Returns the number after `name` in "NAME:57", in Python's "NAME", line 57, or in the "NAME, Line
// 57" of an assertion on Windows. Returns 0 if there is none.
int LineNumberAfter(std::string_view name, std::string_view message) {
  for (std::size_t at = 0; (at = message.find(name, at)) != std::string_view::npos; ++at) {
    if (at > 0 && std::string_view("/\\ \t(\"").find(message[at - 1]) == std::string_view::npos) {
      continue;
    }
    const std::string_view rest = message.substr(at + name.size());
    for (const std::string_view between : {":", "\", line ", ", Line ", ", line "}) {
      int number = 0;
      if (rest.starts_with(between)) {
        std::from_chars(rest.data() + between.size(), rest.data() + rest.size(), number);
      }
      if (number > 0) return number;
    }
  }
  return 0;
}

}  // namespace

std::optional<SourceLanguage> LanguageOf(std::string_view path) {
  const std::string lower = text::LowerCase(path);
  for (const auto& [extension, language] : kExtensions) {
    if (lower.ends_with(extension)) return language;
  }
  return std::nullopt;
}

bool IsAmong(std::string_view word, std::string_view words) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (std::size_t at = 0; (at = words.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + word.size();
    const bool is_whole =
        (at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ');
    if (is_whole) return true;
  }
  return false;
}

Source::Source(const std::string& name, os::Path hand_in)
    : language_(LanguageOf(name).value()), hand_in_(std::move(hand_in)) {
  Add(name);
}

void Source::Add(const std::string& name) {
  std::string text = os::ReadFile(hand_in_ / name);
  const bool has_mark = text.starts_with(kByteOrderMark);
  if (has_mark) text.erase(0, kByteOrderMark.size());
  if (files_.empty()) has_mark_ = has_mark;
  files_.push_back({name, os::Path(name).filename().string(), text});
  if (!IsCFamily()) return;

  const std::vector<Token> tokens = Tokenise(text, language_);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (!tokens[i - 1].Is("include") || !tokens[i].is_string) continue;
    const os::Path header = os::Path(name).parent_path() / tokens[i].text;
    const std::string short_name = header.filename().string();
    std::error_code absent;
    if (std::filesystem::is_regular_file(hand_in_ / header, absent) &&
        os::IsWithin((hand_in_ / header).lexically_normal(), hand_in_) &&
        std::ranges::count(files_, short_name, &SourceFile::name_for_tools) == 0) {
      Add(header.string());
    }
  }
}

std::string Source::WithMark(const std::string& text) const {
  return std::string(has_mark_ ? kByteOrderMark : "") + text;
}

SourceLine Source::LineOf(const SourceFile& file, int number) {
  const words::Lines lines = words::SplitLines(file.text);
  std::string code = number <= std::ssize(lines) ? lines[number - 1] : "";
  code.erase(0, code.find_first_not_of(" \t"));
  code.erase(code.find_last_not_of(" \t\r") + 1);
  return {file.name, number, code};
}

Source Source::Edited(std::string text) const {
  Source edited = *this;
  edited.files_[0].text = std::move(text);
  edited.is_edited_ = true;
  return edited;
}

os::Path Source::FileFor(const os::Path& folder) const {
  return is_edited_ ? CopyTo(folder / files_[0].name_for_tools) : File();
}

os::Path Source::CopyTo(const os::Path& copy) const {
  os::WriteFile(copy, Text());
  return copy;
}

std::optional<SourceLine> Source::Locate(std::string_view message) const {
  for (const SourceFile& file : files_) {
    if (const int number = LineNumberAfter(file.name_for_tools, message); number > 0) {
      return LineOf(file, number);
    }
  }
  return std::nullopt;
}

namespace {

bool IsInName(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80; }

// Takes a comment or a literal off the front of `code`, if it starts with `open`, and gives what it
// holds. In a literal, a backslash escapes.
std::optional<std::string> TakeEnclosed(std::string_view& code, std::string_view open,
                                        std::string_view close, bool escapes) {
  if (!code.starts_with(open)) return std::nullopt;
  code.remove_prefix(open.size());
  const bool one_line = escapes && open.size() == 1;
  std::string inside;
  for (; !code.empty() && !code.starts_with(close); code.remove_prefix(1)) {
    if (one_line && code[0] == '\n') return inside;
    if (escapes && code[0] == '\\' && code.size() > 1) code.remove_prefix(1);
    inside += code[0];
  }
  code.remove_prefix(std::min(close.size(), code.size()));
  return inside;
}

bool SkipComment(std::string_view& code, SourceLanguage language) {
  if (language == SourceLanguage::kPython) return TakeEnclosed(code, "#", "\n", false).has_value();
  return TakeEnclosed(code, "//", "\n", false) || TakeEnclosed(code, "/*", "*/", false);
}

// Takes a raw string of C++, such as R"x(...)x", in which nothing escapes.
std::optional<std::string> TakeRawString(std::string_view& code) {
  const std::size_t quote = code.substr(0, 4).find('"');
  if (quote == std::string_view::npos || !IsAmong(code.substr(0, quote), "R LR uR UR u8R")) {
    return std::nullopt;
  }
  const std::size_t bracket = code.find('(');
  if (bracket == std::string_view::npos) return std::nullopt;
  const std::string close = ')' + std::string(code.substr(quote + 1, bracket - quote - 1)) + '"';
  return TakeEnclosed(code, code.substr(0, bracket + 1), close, false);
}

// Outside Python, an apostrophe may also separate digits or start a lifetime.
std::optional<std::string> TakeString(std::string_view& code, SourceLanguage language) {
  if (language == SourceLanguage::kCpp) {
    if (auto inside = TakeRawString(code)) return inside;
  }
  const bool character = code.size() > 2 && (code[1] == '\\' || code[2] == '\'');
  for (const std::string_view quote : {R"(""")", "'''", "\"", "'", "`"}) {
    if (quote[0] == '\'' && language != SourceLanguage::kPython && !character) continue;
    if (auto inside = TakeEnclosed(code, quote, quote, quote != "`")) return inside;
  }
  return std::nullopt;
}

std::string TakeWord(std::string_view& code) {
  std::size_t size = std::ranges::find_if_not(code, IsInName) - code.begin();
  for (const std::string_view sign :
       {"<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
        "--",  "+=",  "-=", "*=", "/=", "%=", "&=", "|=", "^=", "->", "::"}) {
    if (size == 0 && code.starts_with(sign)) size = sign.size();
  }
  std::string word(code.substr(0, std::max<std::size_t>(size, 1)));
  code.remove_prefix(word.size());
  return word;
}

}  // namespace

bool Token::IsName() const {
  return !is_string && IsInName(text[0]) && std::isdigit(static_cast<unsigned char>(text[0])) == 0;
}

std::vector<Token> Tokenise(std::string_view code, SourceLanguage language) {
  std::vector<Token> tokens;
  int line = 1;
  for (std::string_view rest = code; !rest.empty();) {
    const std::size_t begin = code.size() - rest.size();
    if (static_cast<unsigned char>(rest[0]) <= ' ') {
      rest.remove_prefix(1);
    } else if (!SkipComment(rest, language)) {
      const std::optional<std::string> inside = TakeString(rest, language);
      const std::string text = inside ? *inside : TakeWord(rest);
      tokens.push_back({text, line, inside.has_value(), begin, code.size() - rest.size()});
    }
    line += static_cast<int>(std::count(code.begin() + begin, code.end() - rest.size(), '\n'));
  }
  return tokens;
}

}  // namespace saintly::judge
