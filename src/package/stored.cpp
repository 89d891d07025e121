#include "package/stored.hpp"

#include <cmath>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <sstream>
#include <stdexcept>

#include "os/files.hpp"
#include "package/layouts/layout.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

// Opens a folder, or an archive such as we write. Anything else opens as empty.
Existing Open(const os::Path& path) {
  namespace fs = std::filesystem;
  Existing existing;
  std::error_code absent;
  if (fs::is_directory(path, absent)) {
    existing.count = std::ssize(os::ContentsOf(path));
    existing.read = [path](const std::string& name) {
      constexpr std::uintmax_t kLargestOfOurs = 64 << 20;
      std::error_code no_file;  // A failure gives the largest size.
      return fs::file_size(path / name, no_file) < kLargestOfOurs ? os::ReadFile(path / name) : "";
    };
  } else if (fs::is_regular_file(path, absent)) {
    Files files;
    try {
      for (const ZipEntry& entry : ReadZipFile(path)) files[entry.name] = entry.read();
    } catch (const Sentence&) {
      return {};
    }
    existing.count = std::ssize(files);
    existing.read = [files](const std::string& name) mutable { return files[name]; };
  }
  return existing;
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

}  // namespace

std::optional<StoredPackage> ReadPackage(const std::string& path) {
  const Existing existing = Open(path);
  const std::string own = FileWithHeading(existing);
  if (own.empty()) {
    if (!HasChecksumTest(existing)) return std::nullopt;
    return StoredPackage{{.reading = ReadingOfFlat(existing)}, false};
  }

  // `read` takes the number after the first of the Places whose file holds its words. The last of
  // each list is how the README of 1.1.0 put it.
  using Places = std::vector<std::pair<std::string, std::string_view>>;
  const auto read = [&](int& value, const Places& places, int scale = 1, int least = 1) {
    for (const auto& [file, words] : places) {
      const std::string text = existing.read(file);
      if (text.find(words) == std::string::npos) continue;
      const char* start = &text[text.find(words) + words.size()];
      start += std::strspn(start, " \t='\"");
      char* end = nullptr;
      const double number = std::round(scale * std::strtod(start, &end));
      if (end == start || !(number >= least && number <= 4e6)) {
        throw std::runtime_error(Say("{0}: expected a limit after {1}",
                                     text::Escape((os::Path(path) / file).string()),
                                     text::Quote(words)));
      }
      value = static_cast<int>(number);
      return;
    }
  };
  Choices choices;
  read(choices.milliseconds,
       {{"problem.yaml", "time_limit:"},
        {"domjudge-problem.ini", "timelimit"},
        {"problem.conf", "time_limit"},
        {own, "--time-limit"},
        {own, "The limits are"}},
       1000);
  read(choices.megabytes, {{"problem.yaml", " memory:"},
                           {"problem.conf", "memory_limit"},
                           {own, "--memory-limit"},
                           {own, " s and"}});
  read(choices.bounds.rows, {{own, "--max-rows"}, {own, "n <="}});
  read(choices.bounds.stacks, {{own, "--max-stacks"}, {own, "m <="}});
  read(choices.bounds.specials, {{own, "--max-specials"}, {own, "coins <="}}, 1, 0);
  const auto says = [text = existing.read(own)](std::string_view words) {
    return text.find(words) != std::string::npos;
  };
  if (says("--reading") || says("from count as")) choices.reading = Reading::kSpecialPicksActivate;
  choices.subtasks = says("--subtasks") || says("subtask  points");
  return StoredPackage{choices, true};
}

bool IsOurs(const std::string& path) {
  const Existing existing = Open(path);
  return !FileWithHeading(existing).empty() || HasChecksumTest(existing);
}

std::vector<Test> ArchivedTests(const std::string& path) {
  std::vector<Test> tests;
  for (const auto& [file, size, is_link, read] : ReadZipFile(path)) {
    if (!file.ends_with(".in")) continue;
    const std::string name = Format("{}/{}", path, file);
    std::istringstream text(read());
    tests.push_back({name, "", ReadBoard(text, name)});
  }
  return tests;
}

}  // namespace saintly::package
