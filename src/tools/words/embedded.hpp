#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace saintly {

// An EmbeddedFile is a file that cmake/Embed.cmake built into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view contents;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

inline std::string_view Contents(EmbeddedFiles files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.contents;
  }
  throw std::logic_error("no embedded file is called " + std::string(name));
}

// Returns the contest's four samples: "1.in", "1.ans" and so on.
EmbeddedFiles SampleFiles();

}  // namespace saintly
