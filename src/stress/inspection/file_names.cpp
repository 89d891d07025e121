#include "stress/inspection/file_names.hpp"

#include <algorithm>
#include <set>

#include "stress/toolchain/tokens.hpp"
#include "text/characters.hpp"

namespace saintly::stress {
namespace {

// Whether every system could give a file this name. Windows keeps a few for devices.
bool IsFileName(const std::string& name) {
  constexpr std::size_t kLongest = 64;
  const std::string stem = name.substr(0, name.find('.'));
  const bool device =
      std::set<std::string>{"con", "CON", "nul", "NUL", "aux", "AUX", "prn", "PRN"}.contains(stem);
  return !stem.empty() && !device && name.size() <= kLongest && text::Escape(name) == name &&
         name.find_first_of(R"(<>:"/\|?*%{})") == std::string::npos && !name.ends_with(' ') &&
         !name.ends_with('.');
}

}  // namespace

FileNames FileNamesIn(const Source& source) {
  FileNames names{{}, source.Text()};
  const auto add = [&](const std::string& name, const std::string& path, int line) {
    if (!IsFileName(name)) return;
    FileNames::Mention& mention = names.mentions.insert({name, {path, line}}).first->second;
    if (mention.line != line) mention.line = 0;
  };
  const std::vector<Token> tokens = Tokenise(source.Text(), source.WrittenIn());
  std::set<std::string> extensions;
  std::vector<Token> stems;  // Strings, and lone arguments, which a macro may turn into strings.
  for (std::size_t i = tokens.size() - (tokens.empty() ? 0 : 1); i-- > 1;) {
    const Token& token = tokens[i];
    if (token.is_string || (tokens[i - 1].Is("(") && tokens[i + 1].Is(")"))) stems.push_back(token);
    if (!token.is_string || tokens[i - 1].Is("include") || token.end < token.begin + 2) continue;
    const std::string path = source.Text().substr(token.begin + 1, token.end - token.begin - 2);
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    const std::size_t dot = name.rfind('.');
    if (dot != std::string::npos && !IsFileName(name)) extensions.insert(name.substr(dot));
    if (!IsFileName(name) || (dot == std::string::npos && name != path)) continue;
    add(name, path, token.line);
    names.text_without_folders.erase(token.begin + 1, path.size() - name.size());
  }
  for (const std::string& extension : extensions) {
    for (const Token& stem : stems) add(stem.text + extension, stem.text + extension, stem.line);
  }
  return names;
}

}  // namespace saintly::stress
