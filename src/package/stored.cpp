#include "package/stored.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <vector>

#include "misreadings/catalogue.hpp"
#include "os/files.hpp"
#include "package/layouts/layout.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

using text::TakeUntil;

bool IsHidden(std::string_view name) {
  while (!name.empty()) {
    const std::string_view part = TakeUntil(name, "/");
    if (part.starts_with('.') || part == "__MACOSX") return true;
  }
  return false;
}

Tree FolderTree(const os::Path& folder) {
  Tree tree;
  for (std::filesystem::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    if (IsHidden(entry->path().filename().string())) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory() && !entry->is_other()) {
      tree[entry->path().lexically_relative(folder).generic_string()] = [file = entry->path()] {
        return os::ReadFile(file);
      };
    }
  }
  return tree;
}

// Does `work`, and puts the archive's name before what the zip reader says of it.
template <class Work>
auto InArchive(const std::string& path, Work work) try {
  return work();
} catch (const text::Worded<std::runtime_error>& error) {
  throw std::runtime_error(Format("{}: {}", text::Escape(path), Say(error)));
}

Tree ArchiveTree(const std::string& path) {
  using Refusal = text::Worded<std::runtime_error>;
  Tree tree;
  std::uint64_t room = 1 << 30;
  for (const ZipEntry& entry : ReadZipFile(path)) {
    if (entry.name.ends_with('/') || IsHidden(entry.name)) continue;
    if (entry.size > room) throw Refusal(Sentence("the zip holds more than 1 GB; unpack it first"));
    room -= entry.size;
    const auto read = [entry] {
      if (!entry.is_link) return entry.read();
      throw Refusal(Sentence("{0} is a link; unpack the zip first", text::Quote(entry.name, 256)));
    };
    tree[entry.name] = [path, read] { return InArchive(path, read); };
  }
  return tree;
}

bool IsZipFile(const std::string& path) {
  if (!os::CanReadAgain(path)) return false;
  std::array<char, 4> first{};
  os::InputFile(path).sgetn(first.data(), first.size());
  return IsZip({first.data(), first.size()});
}

// Returns the deepest folder that holds all the tests, as "" or "round/data/".
std::string FolderOfTests(const Tree& tree) {
  std::optional<std::string> common;
  for (const auto& [name, read] : tree) {
    if (!name.ends_with(".in")) continue;
    if (!common) common = name;
    common->erase(std::ranges::mismatch(*common, name).in1, common->end());
  }
  return common ? common->substr(0, common->rfind('/') + 1) : "";
}

// Only tests and answers are counted, as a file manager may have left files beside them.
Existing Within(const Tree& tree, const std::string& folder) {
  const auto is_counted = [&](const auto& file) {
    const std::string& name = file.first;
    return name.starts_with(folder) && (name.ends_with(".in") || name.ends_with(".out"));
  };
  return {std::ranges::count_if(tree, is_counted), [&tree, folder](const std::string& name) {
            constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
            const std::string text = tree.contains(folder + name) ? tree.at(folder + name)() : "";
            return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
          }};
}

// Small tests come first, so one that tells the readings apart is soon found.
Reading ReadingOfFlat(const Existing& flat) {
  for (int number = 1; number <= flat.count / 2; ++number) {
    const Board board = ParseBoard(flat.read(Format("{}.in", number)));
    if (contest::CountSpecials(board) < 2) continue;
    const Transcript standard = Referee(board);
    if (standard == Referee(board, {.reading = Reading::kSpecialPicksActivate})) continue;
    if (ToText(standard) == flat.read(Format("{}.out", number))) break;
    return Reading::kSpecialPicksActivate;
  }
  return Reading::kStandard;
}

// Settings holds values by their keys. As at the judges, the last of a repeated key counts.
using Settings = std::map<std::string, std::string>;

std::string_view Trimmed(std::string_view text, std::string_view unwanted = " \t\r'\"") {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(unwanted)));
  return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

// Adds the setting in text such as "key = 'value'", whose key ends at one of `separators`.
void AddSetting(Settings& settings, std::string_view text, std::string_view separators) {
  text = Trimmed(text);
  const std::size_t end = text.find_first_of(separators);
  if (end == std::string_view::npos) return;
  settings[std::string(Trimmed(text.substr(0, end)))] = Trimmed(text.substr(end + 1));
}

// Parses a file with one setting on each line, and comments after '#' or ';'.
Settings ParseLines(std::string_view text, std::string_view separators) {
  Settings settings;
  while (!text.empty()) {
    const std::string_view line = TakeUntil(text, "\n");
    AddSetting(settings, line.substr(0, line.find_first_of("#;")), separators);
  }
  return settings;
}

// Parses what lies under the top-level key `limits` of a YAML file, as a block or in braces.
Settings ParseYamlLimits(std::string_view text) {
  Settings settings;
  for (bool is_inside = false; !text.empty();) {
    std::string_view line = TakeUntil(text, "\n");
    line = line.substr(0, line.find('#'));
    if (Trimmed(line).empty()) continue;
    if (!line.starts_with(' ')) is_inside = Trimmed(TakeUntil(line, ":")) == "limits";
    while (is_inside && !line.empty()) {
      AddSetting(settings, Trimmed(TakeUntil(line, ", "), " \r{},"), ":");
    }
  }
  return settings;
}

// If the whole line has the form of `sentence`, adds what stands at each {KEY} in it as a setting.
void AddIfMatches(Settings& settings, std::string_view line, std::string_view sentence) {
  Settings found;
  if (const std::string_view start = TakeUntil(sentence, "{"); line.starts_with(start)) {
    line.remove_prefix(start.size());
  } else {
    return;
  }
  while (!sentence.empty()) {
    const std::string key(TakeUntil(sentence, "}"));
    const std::string_view after = TakeUntil(sentence, "{");
    if (line.find(after) == std::string_view::npos) return;
    found[key] = TakeUntil(line, after);
  }
  if (line.empty()) settings.merge(found);
}

// Before 1.2.0, a README had no line of options, and gave them in these fixed lines of English.
Settings ParseEarlyReadme(std::string_view text) {
  Settings settings;
  while (!text.empty()) {
    const std::string_view line = Trimmed(TakeUntil(text, "\n"));
    AddIfMatches(settings, line,
                 "The limits are {--time-limit} seconds and {--memory-limit} MB. Keep this file "
                 "from contestants.");
    AddIfMatches(settings, line,
                 "The limits are {--time-limit} s and {--memory-limit} MB, for n <= {--max-rows}, "
                 "m <= {--max-stacks} and special coins <= {--max-specials}.");
    if (line == "In their answers, the cells that X or Y were picked from count as cleared.") {
      settings["--reading"] = misreadings::kOpenReading;
    }
    if (line == "subtask  points  most rows  most special coins  tests") settings["--subtasks"];
  }
  return settings;
}

// Parses the first line that has what AsOptions() writes, after `prefix`.
Settings ParseOptions(std::string_view text, const std::string& prefix) {
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = TakeUntil(rest, "\n");
    if (!line.starts_with(prefix + "--time-limit ")) continue;
    line.remove_prefix(prefix.size());
    line = Trimmed(line.substr(0, line.find('#')));
    Settings settings;
    for (std::string option; !line.empty();) {
      const std::string_view word = TakeUntil(line, " ");
      if (word.starts_with("--")) {
        settings[option = word];
      } else if (!word.empty()) {
        settings[option] = word;
      }
    }
    return settings;
  }
  return ParseEarlyReadme(text);
}

// `own` is the file with our heading, and `folder` is what messages call the package.
Choices ChoicesIn(const Existing& existing, const std::string& own, const os::Path& folder) {
  const std::map<std::string, Settings> files = {
      {own, ParseOptions(existing.read(own), own.ends_with(".yml") ? "# " : "")},
      {"problem.yaml", ParseYamlLimits(existing.read("problem.yaml"))},
      {"domjudge-problem.ini", ParseLines(existing.read("domjudge-problem.ini"), "=")},
      {"problem.conf", ParseLines(existing.read("problem.conf"), " \t")}};
  // `read` takes the number from the first of the Places whose file has its key.
  using Places = std::vector<std::pair<std::string, std::string>>;
  const auto read = [&](int& value, const Places& places, int scale = 1, int least = 1) {
    for (const auto& [file, key] : places) {
      if (!files.at(file).contains(key)) continue;
      const std::string& given = files.at(file).at(key);
      char* end = nullptr;
      const double number = std::round(scale * std::strtod(given.c_str(), &end));
      if (given.empty() || *end != '\0' || !(number >= least && number <= 4e6)) {
        throw std::runtime_error(Say("{0}: expected a limit after {1}",
                                     text::Escape((folder / file).string()), text::Quote(key)));
      }
      value = static_cast<int>(number);
      return;
    }
  };
  Choices choices;
  read(choices.milliseconds,
       {{"problem.yaml", "time_limit"},
        {"domjudge-problem.ini", "timelimit"},
        {"problem.conf", "time_limit"},
        {own, "--time-limit"}},
       1000);
  read(choices.megabytes,
       {{"problem.yaml", "memory"}, {"problem.conf", "memory_limit"}, {own, "--memory-limit"}});
  read(choices.bounds.rows, {{own, "--max-rows"}});
  read(choices.bounds.stacks, {{own, "--max-stacks"}});
  read(choices.bounds.specials, {{own, "--max-specials"}}, 1, 0);
  Settings options = files.at(own);
  if (options["--reading"] == misreadings::kOpenReading) {
    choices.reading = Reading::kSpecialPicksActivate;
  }
  choices.subtasks = options.contains("--subtasks");
  return choices;
}

bool IsOurs(const Existing& existing) {
  return !FileWithHeading(existing).empty() || HasChecksumTest(existing);
}

}  // namespace

std::optional<Tree> FilesIn(const std::string& path) {
  if (std::error_code absent; std::filesystem::is_directory(path, absent)) {
    return os::Trying(os::Action::kRead, path, [&] { return FolderTree(path); });
  }
  if (!IsZipFile(path)) return std::nullopt;
  return InArchive(path, [&] { return ArchiveTree(path); });
}

std::optional<StoredPackage> ReadPackage(const std::string& path) {
  const Tree tree = FilesIn(path).value_or(Tree());
  const std::string deepest = FolderOfTests(tree);
  for (std::string folder;; folder = deepest.substr(0, deepest.find('/', folder.size()) + 1)) {
    const Existing existing = Within(tree, folder);
    if (const std::string own = FileWithHeading(existing); !own.empty()) {
      return StoredPackage{ChoicesIn(existing, own, os::Path(path) / folder), true};
    }
    if (folder != deepest) continue;
    if (!HasChecksumTest(existing)) return std::nullopt;
    return StoredPackage{{.reading = ReadingOfFlat(existing)}, false};
  }
}

bool IsOurs(const std::string& path) {
  namespace fs = std::filesystem;
  if (fs::is_directory(path)) {  // The folder may be vast, so it is not walked.
    const auto read = [folder = os::Path(path)](const std::string& name) {
      constexpr std::uintmax_t kLargestOfOurs = 64 << 20;
      std::error_code no_file;  // A failure gives the largest size.
      return fs::file_size(folder / name, no_file) < kLargestOfOurs ? os::ReadFile(folder / name)
                                                                    : "";
    };
    return IsOurs(Existing{std::ssize(os::ContentsOf(path)), read});
  }
  if (!IsZipFile(path)) return false;
  try {
    const Tree tree = ArchiveTree(path);
    return IsOurs(Existing{std::ssize(tree), Within(tree, "").read});
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace saintly::package
