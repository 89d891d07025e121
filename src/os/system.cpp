#include "os/system.hpp"

#include <algorithm>
#include <stdexcept>

#include "os/native/system.hpp"
#include "text/characters.hpp"

namespace saintly::os {
namespace {

std::optional<std::string> ProgramAt(const Path& path) {
  const std::string name = path.string();
  const std::string with_suffix = name + std::string(SystemConventions().executable_suffix);
  if (native::IsProgram(with_suffix)) return with_suffix;
  return name != with_suffix && native::IsProgram(name) ? std::optional(name) : std::nullopt;
}

}  // namespace

std::string Locale() {
  for (const char* const variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (std::string locale = Environment(variable); !locale.empty()) return locale;
  }
  return native::DefaultLocale();
}

bool IsExecutable(const Path& path) { return ProgramAt(path).has_value(); }

std::optional<std::string> FindProgram(const std::string& name) {
  if (Path(name).has_parent_path()) return ProgramAt(name).value_or(name);
  std::string folders = Environment("PATH");
  if (folders.empty()) folders = native::DefaultSearchPath();
  for (std::size_t start = 0, end = 0; start <= folders.size(); start = end + 1) {
    end = std::min(folders.find(SystemConventions().path_separator, start), folders.size());
    std::string folder = start == end ? "." : folders.substr(start, end - start);
    if (folder.size() > 2 && folder.starts_with('"') && folder.ends_with('"')) {
      folder = folder.substr(1, folder.size() - 2);  // As some Windows installers leave it.
    }
    if (auto program = ProgramAt(Path(folder) / name)) return program;
  }
  return std::nullopt;
}

CommandLine CommandInVariable(const std::string& name) {
  const std::string value = Environment(name);
  if (Path(value).has_parent_path() && IsExecutable(value)) return {value};
  if (std::optional<CommandLine> words = SplitWords(value)) return *words;
  throw text::Worded<std::runtime_error>(
      Sentence("the variable {0} has a quote that is not closed: {1}", name, text::Escape(value)));
}

}  // namespace saintly::os
