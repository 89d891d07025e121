#include "engine/paths.hpp"

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "text/characters.hpp"
#include "text/sentence.hpp"

namespace saintly::engine {

std::span<const CodePath> AvailablePaths() {
#ifdef __x86_64__
  static constexpr std::array kPaths = {CodePath{"portable", MakePortablePosition},
                                        CodePath{"avx2", MakeAvx2Position},
                                        CodePath{"avx512", MakeAvx512Position}};
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return {kPaths.data(), 1};
  if (!__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512bw"))
    return {kPaths.data(), 2};
#else
  static constexpr std::array kPaths = {CodePath{"portable", MakePortablePosition}};
#endif
  return kPaths;
}

const CodePath& ChosenPath() {
  static const CodePath& chosen = []() -> const CodePath& {
    const char* const wanted = std::getenv("SAINTLY_PATH");
    if (!wanted || *wanted == '\0') return AvailablePaths().back();
    std::string names;
    for (const CodePath& path : AvailablePaths()) {
      if (path.name == wanted) return path;
      names.append(names.empty() ? "" : ", ").append(path.name);
    }
    throw text::Worded<std::invalid_argument>(
        Sentence("SAINTLY_PATH: found {0}; expected one that this CPU has: {1}",
                 text::Quote(wanted), names));
  }();
  return chosen;
}

}  // namespace saintly::engine
