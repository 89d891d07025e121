#include "stress/java.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

namespace saintly::stress {
namespace {

bool IsInName(unsigned char c) {
  return std::isalnum(c) != 0 || c == '_' || c == '$' || c == '.' || c >= 0x80;
}

// Takes a comment or a literal off the front of `code`, if it starts with `open`.
bool Skip(std::string_view& code, std::string_view open, std::string_view close) {
  if (!code.starts_with(open)) return false;
  code.remove_prefix(open.size());
  while (!code.empty() && !code.starts_with(close)) {
    code.remove_prefix(code[0] == '\\' && open[0] != '/' && code.size() > 1 ? 2 : 1);
  }
  code.remove_prefix(std::min(close.size(), code.size()));
  return true;
}

// Dotted names and single marks.
std::vector<std::string_view> Tokens(std::string_view code) {
  std::vector<std::string_view> tokens;
  while (!code.empty()) {
    if (Skip(code, "//", "\n") || Skip(code, "/*", "*/") || Skip(code, R"(""")", R"(""")") ||
        Skip(code, "\"", "\"") || Skip(code, "'", "'")) {
      continue;
    }
    const auto size = std::max<long>(std::ranges::find_if_not(code, IsInName) - code.begin(), 1);
    if (static_cast<unsigned char>(code[0]) > ' ') tokens.push_back(code.substr(0, size));
    code.remove_prefix(size);
  }
  return tokens;
}

bool DeclaresType(std::string_view token) {
  return token == "class" || token == "interface" || token == "enum" || token == "record";
}

}  // namespace

JavaNames ScanJava(std::string_view code) {
  JavaNames names;
  std::string package;
  std::string type;  // The outermost one that we are in.
  bool is_public = false;
  bool has_main = false;
  int depth = 0;
  std::string_view last;
  for (const std::string_view token : Tokens(code)) {
    if (token == "{") ++depth;
    if (token == "}" && --depth == 0) is_public = false;
    if (depth == 0 && token == "public") is_public = true;
    if (depth == 0 && last == "package") package = std::string(token) + '.';
    if (depth == 0 && DeclaresType(last) && IsInName(token[0])) {
      type = token;
      if (is_public) names.file = type;
    }
    if (depth == 1 && last == "void" && token == "main" && (is_public || !has_main)) {
      names.main_class = package + type;
      has_main = true;
    }
    last = token;
  }
  return names;
}

}  // namespace saintly::stress
