#include "os/system.hpp"

#include <algorithm>
#include <stdexcept>

#include "os/native.hpp"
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

bool IsWithin(const Path& inner, const Path& outer) {
  return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

bool IsDeviceName(std::string_view name) {
  const std::string stem = text::LowerCase(name.substr(0, name.find('.')));
  const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                       stem[3] >= '1' && stem[3] <= '9';
  return is_port || stem == "con" || stem == "nul" || stem == "aux" || stem == "prn";
}

std::vector<Path> EntriesOrNone(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  std::filesystem::directory_iterator entry(folder, error);
  for (; !error && entry != end(entry); entry.increment(error)) entries.push_back(entry->path());
  return entries;
}

std::vector<Path> FoldersIn(std::string_view list) {
  std::vector<Path> folders;
  for (std::size_t start = 0, end = 0; !list.empty() && start <= list.size(); start = end + 1) {
    end = std::min(list.find(SystemConventions().path_separator, start), list.size());
    std::string_view folder = start == end ? "." : list.substr(start, end - start);
    if (folder.size() > 2 && folder.starts_with('"') && folder.ends_with('"')) {
      folder = folder.substr(1, folder.size() - 2);  // Some Windows installers leave these quotes.
    }
    folders.emplace_back(folder);
  }
  return folders;
}

std::vector<Path> SearchPath() {
  const std::string list = Environment("PATH");
  return FoldersIn(list.empty() ? native::DefaultSearchPath() : list);
}

std::optional<std::string> FindProgram(const std::string& name) {
  if (Path(name).has_parent_path()) return ProgramAt(name).value_or(name);
  for (const Path& folder : SearchPath()) {
    if (auto program = ProgramAt(folder / name)) return program;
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
