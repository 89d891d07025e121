#include "os/aside.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>

#include "os/files.hpp"
#include "os/native.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::os {
namespace {

Path MakeNumberedFolder(const Path& stem) {
  for (int number = 1;; ++number) {
    Path folder = stem;
    folder += Format("-{}", number);
    if (native::MakeFolder(folder, true)) return folder;
  }
}

// Returns the path from the current folder, if it leads down from there.
std::string Shortened(const Path& path) {
  std::error_code no_current_folder;
  const Path relative = path.lexically_proximate(std::filesystem::current_path(no_current_folder));
  return (relative.string().starts_with("..") ? path : relative).string();
}

void CopyAll(const std::vector<std::pair<Path, Path>>& copies) {
  for (const auto& [from, to] : copies) WriteFile(to, ReadFile(from));
}

}  // namespace

// This is the 64-bit FNV-1a hash.
std::string Fingerprint(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return Format("{:016x}", hash);
}

Aside::Aside(Path source, std::vector<Path> stems)
    : source_(std::move(source)), stems_(std::move(stems)) {
  assert(!stems_.empty());
}

void Aside::Move(const std::vector<Path>& names, std::string_view note) {
  Keep(names, note, MoveAll);
}

void Aside::Copy(const Path& name, std::string_view note) { Keep({name}, note, CopyAll); }

void Aside::Keep(const std::vector<Path>& names, std::string_view note, Transfer transfer) {
  if (names.empty()) return;
  native::Uninterrupted([&] {
    for (const Path& stem : stems_) {
      try {
        KeepAt(stem, names, transfer);
        break;
      } catch (const std::system_error& error) {
        if (&stem == &stems_.back()) throw Error(Action::kWrite, source_ / names[0], error.code());
      }
    }
    const Sentence where(note, text::Escape(Shortened(folder_)), text::Escape(names[0].string()));
    if (native::TakesEscapes(native::Stream::kError)) PrintError("\r");  // A progress bar may show.
    PrintError(Say("saintly: note: {0}", Say(where)) + '\n');
  });
}

void Aside::KeepAt(const Path& stem, const std::vector<Path>& names, Transfer transfer) {
  namespace fs = std::filesystem;
  const auto is_taken = [&](const Path& name) {
    return fs::exists(fs::symlink_status(folder_ / name));
  };
  const bool needs_folder = folder_.empty() || std::ranges::any_of(names, is_taken);
  const Path folder = needs_folder ? MakeNumberedFolder(stem) : folder_;
  try {
    std::vector<std::pair<Path, Path>> pairs;
    for (const Path& name : names) {
      fs::create_directories((folder / name).parent_path());
      pairs.emplace_back(source_ / name, folder / name);
    }
    transfer(pairs);
  } catch (const std::system_error&) {
    std::error_code not_empty;
    fs::remove(folder, not_empty);
    throw;
  }
  folder_ = folder;
}

}  // namespace saintly::os
