#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/error.hpp"
#include "text/sentence.hpp"

// This file finds the files that a student handed in, on a disk or inside zips.
namespace saintly::grade {

// An entry is a file, or a folder. A zip that can be opened counts as a folder.
struct Entry {
  bool IsFolder() const { return static_cast<bool>(list); }

  std::string path;  // The coach knows it by this path, which may lead through a zip.
  std::string name;  // In a hand-in, this is the path from its top. Otherwise it is the last part.
  std::uint64_t size = 0;
  std::function<std::string()> read{};
  std::function<std::vector<Entry>()> list{};  // It throws a Sentence if it cannot be read.
  bool is_zip = false;
  std::optional<Sentence> problem{};  // This says why it can be neither read nor listed.
};

Entry EntryAt(const os::Path& path);

// Returns whether a system or a tool made the entry, and no student did.
bool IsClutter(const Entry& entry);
bool IsHeader(const Entry& entry);

struct SkippedFile {
  Entry file;
  Sentence reason;
};

// A hand-in is the files that one student's programs may read.
struct HandIn {
  // Adds a file, or all that a folder or a zip holds, under the folder `within`.
  void Add(const Entry& entry, const std::string& within = "");

  std::vector<Entry> files{};
  std::vector<Entry> sources{};        // These are the files that can be judged.
  std::vector<SkippedFile> skipped{};  // These may be solutions, but cannot be judged.
  std::vector<SkippedFile> others{};   // These are worth naming only if there is nothing else.

 private:
  void AddFile(Entry file);
  void Walk(const Entry& folder, const std::string& within, int zips, int depth);

  std::uint64_t bytes_ = 0;
  std::size_t entries_ = 0;
};

}  // namespace saintly::grade
