#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "os/shell.hpp"
#include "tests/support/shell.hpp"
#include "words/say.hpp"

namespace saintly::test {
namespace {

// A fenced block of docs/library.md: the first in `language` that holds `clue`.
std::string Snippet(std::string_view language, std::string_view clue = "") {
  const std::string page = ReadFile(SourcePath("docs/library.md"));
  const std::string fence = Format("```{}\n", language);
  for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
    at += fence.size();
    std::string block = page.substr(at, page.find("```", at) - at);
    if (block.find(clue) != std::string::npos) return block;
  }
  throw std::runtime_error(Format("docs/library.md has no {} block with '{}'", language, clue));
}

class Release : public testing::Test {
 protected:
  // Every command of `script` must succeed. $BUILD is the build folder.
  std::string Run(std::string_view script) const {
    const Result result = shell_.Run(
        Format("set -eux; BUILD={}\n{}", os::ShellQuote(BuildPath("").string()), script));
    EXPECT_EQ(result.status, 0) << result.out << result.err;
    return result.out;
  }

  // Builds and runs the docs' program in an outside project, which gets the library by `method`.
  void ExpectProgramWorks(std::string_view method, std::string_view cmake_options) const {
    shell_.Write("player/player.cpp", Snippet("cpp"));
    shell_.Write("player/CMakeLists.txt",
                 "cmake_minimum_required(VERSION 3.21)\n"
                 "project(player CXX)\n"
                 "add_executable(player player.cpp)\n" +
                     Snippet("cmake", method));
    EXPECT_EQ(Run(Format("cmake -S player -B out {} >&2; cmake --build out -j 2 >&2; out/player",
                         cmake_options)),
              Snippet("text"));
  }

  Shell shell_;
};

// scripts/release takes the same tour of each download.
TEST_F(Release, AnInstallationWorksOutsideTheCheckout) {
  for (const auto& [name, describe] : cli::kSubcommands) {
    EXPECT_THAT(ReadFile(SourcePath("tests/release/tour")),
                testing::HasSubstr(Format("saintly {} ", name)));
  }
  Run(R"(cmake --install "$BUILD" --prefix first; mv first prefix
         "$SOURCE/tests/release/tour" prefix)");
  ExpectProgramWorks("find_package", R"(-DCMAKE_PREFIX_PATH="$PWD/prefix")");
}

TEST_F(Release, FetchContentBuildsTheLibraryAloneWithNoDependencies) {
  // A repository of its own, so that changes are tested before they are committed.
  Run(R"(git init -q -b main repository; cd repository
         cp -R "$SOURCE"/{CMakeLists.txt,cmake,include,src} .
         git add .
         git -c user.name=test -c user.email=test@example.org -c commit.gpgSign=false commit -qm all)");
  for (const char* header : {"fmt/core.h", "nlohmann/json.hpp", "gtest/gtest.h"}) {
    shell_.Write(Format("hidden/{}", header), "#error the library must not need this\n");
  }
  // With an empty folder for a root, every find_library() and find_path() fails.
  ExpectProgramWorks("FetchContent", R"(-DSAINTLY_URL="file://$PWD/repository" \
      -DCMAKE_CXX_FLAGS="-I$PWD/hidden" -DCMAKE_FIND_ROOT_PATH="$PWD/empty" \
      -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=ONLY \
      -DCMAKE_DISABLE_FIND_PACKAGE_{fmt,nlohmann_json,ZLIB,PkgConfig,GTest}=ON)");
  EXPECT_EQ(Run("find out -name '*.a' -exec basename {} ';'"), "libsaintly.a\n");
}

}  // namespace
}  // namespace saintly::test
