#pragma once

#include "package/problem.hpp"

namespace saintly::package {

// Small enough to be quick, and large enough to hold the samples and every subtask.
inline constexpr contest::Bounds kClassBounds = {40, 6, 5};

inline Problem MakeProblem(const Choices& choices) {
  return MakeProblem(choices, [](double /*done*/) {});
}

inline Files Unzipped(const std::string& bytes) {
  Files files;
  for (const ZipEntry& entry : ReadZip(bytes)) files[entry.name] = entry.read();
  return files;
}

}  // namespace saintly::package
