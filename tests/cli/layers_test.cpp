#include <gtest/gtest.h>

#include "tests/support/shell.hpp"

// The build keeps a layer from the headers of others, but not from the system's.
namespace saintly::test {
namespace {

std::string LinesThatMatch(const std::string& pattern, const std::string& folders) {
  const Result result =
      Shell().Run("cd \"$SOURCE\" && grep -rnE --include='*pp' '" + pattern + "' " + folders);
  EXPECT_EQ(result.err, "");
  return result.out;
}

TEST(Layers, OnlyOsKnowsTheSystem) {
  const std::string system = R"(#include <[a-z/]+\.h>|<csignal>|_WIN32|__linux__|__APPLE__)";
  EXPECT_EQ(
      LinesThatMatch(system,
                     "include src --exclude-dir=posix --exclude-dir=windows | "
                     "grep -vE '<(fmt/.*|zlib|.*intrin|arm_neon|wasm_simd128|emscripten.*)[.]h>'"),
      "");
  EXPECT_NE(LinesThatMatch(system, "src/os/posix"), "");
}

TEST(Layers, TheToolsHaveNoFilesThreadsOrTerminal) {
  const std::string outside = "#include <(filesystem|fstream|iostream|thread|future)>";
  EXPECT_EQ(LinesThatMatch(outside, "src/tools"), "");
  EXPECT_NE(LinesThatMatch(outside, "src/os"), "");
}

}  // namespace
}  // namespace saintly::test
