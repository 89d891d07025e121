#include "stress/search/given.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "check/strict.hpp"
#include "misreadings/catalogue.hpp"
#include "os/files.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"

namespace saintly::stress {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void RefuseInput(const Sentence& sentence) {
  throw text::Worded<std::runtime_error>(sentence);
}

NamedBoard LoadEvenBoard(const std::string& path) {
  Board board = os::ReadWith(ReadBoard, path);
  const auto as_high = [&](const Stack& stack) { return std::ssize(stack) == board.Height(0); };
  if (board.Height(0) == 0 || !std::ranges::all_of(board.stacks, as_high)) {
    RefuseInput(Sentence("{0} has uneven or empty stacks, which a solution's input cannot hold",
                         text::Quote(path, 256)));
  }
  return {path, std::move(board)};
}

void CheckAnswerBeside(const NamedBoard& test, Reading reading) {
  for (const char* extension : {".ans", ".out"}) {
    const os::Path path = os::Path(test.name).replace_extension(extension);
    std::error_code absent;
    if (!fs::is_regular_file(path, absent)) continue;
    const std::string answer = os::ReadFile(path);
    const auto holds = [&](Reading side) {
      return !FirstDifference(ToText(Referee(test.board, {.reading = side})), answer);
    };
    if (holds(reading) || !holds(misreadings::OtherSide(reading))) return;
    RefuseInput(Sentence("{0} takes the other side of the open reading: add or drop --reading {1}",
                         text::Quote(path.string(), 256), misreadings::kOpenReading));
  }
}

// A package keeps what its validator must refuse in a folder such as invalid_input.
bool IsTestFile(const os::Path& file) {
  return (file.extension() == ".in" || file.filename() == "board.txt") &&
         !file.parent_path().filename().string().starts_with("invalid_");
}

std::vector<std::string> TestFilesIn(const std::string& folder) {
  std::vector<std::string> files;
  os::Trying(os::Action::kRead, folder, [&] {
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
      const std::string name = entry->path().filename().string();
      if (name.starts_with('.') || name == "__MACOSX") {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory() && IsTestFile(entry->path())) {
        files.push_back(entry->path().string());
      }
    }
  });
  std::ranges::sort(files, {}, SortingKey);
  return files;
}

}  // namespace

std::string SortingKey(std::string_view name) {
  constexpr std::size_t kDigits = 20;
  std::string key;
  while (!name.empty()) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    if (digits > 0) key.append(kDigits - std::min(digits, kDigits), '0');
    key += name.substr(0, std::max<std::size_t>(digits, 1));
    name.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return key;
}

std::vector<NamedBoard> LoadTests(const std::string& path, Reading reading) {
  std::error_code absent;
  if (!fs::is_directory(path, absent)) return {LoadEvenBoard(path)};
  std::vector<NamedBoard> tests;
  for (const std::string& file : TestFilesIn(path)) {
    tests.push_back(LoadEvenBoard(file));
    if (contest::CountSpecials(tests.back().board) > 1) CheckAnswerBeside(tests.back(), reading);
  }
  if (tests.empty()) {
    RefuseInput(
        Sentence("found no test in {0}; expected files such as 1.in", text::Quote(path, 256)));
  }
  return tests;
}

}  // namespace saintly::stress
