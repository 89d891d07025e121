// How the scripts and the build find Saintly's own dependencies, on mocks of other systems.

#include "tests/toolchain/sources.hpp"

namespace saintly::test {
namespace {

class OtherSystems : public Sources {
 protected:
  // The PATH has only the mocks and these few programs, so the real apt is out of reach.
  Result InstallMissing(const std::string& job) const {
    return Bash(R"sh(mkdir -p scripts; cp "$SOURCE/scripts/install-missing" scripts
        ln -sf $(type -P awk bash dirname env) bin
        USUAL_PATH=$PATH PATH=$PWD/bin scripts/install-missing )sh" +
                job);
  }
};

TEST_F(OtherSystems, UbuntuGetsWhatItOffersAndTheRestIsNamed) {
  Tool("sudo", R"("$@")");
  Tool("apt-get", R"([[ $* != *firefox-esr* && $* != *chromium* ]] && echo "$*" >>asked)");
  Tool("apt-cache", R"(for name in "${@:2}"; do case $name in
        firefox-esr | esbuild) ;;
        chromium) printf '%s:\n  Installed: (none)\n  Candidate: (none)\n' "$name";;
        *) printf '%s:\n  Installed: (none)\n  Candidate: 1:2.3\n' "$name";;
      esac; done)");
  const Result result = InstallMissing("test");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("does not offer them: esbuild chromium firefox-esr\n"));
  EXPECT_THAT(Read("asked"), testing::ContainsRegex("install .* g[+][+] .* valgrind"));
  EXPECT_THAT(InstallMissing("build"), Refuses("does not offer them: esbuild\n"));
}

// Homebrew links a folder that one package has, and each file of a folder that several share.
TEST_F(OtherSystems, HomebrewsHeadersAreFoundThroughItsRelativeLinks) {
  for (const std::string header : {"fmt/core.h", "nlohmann/json.hpp", "zlib.h", "own/deep/a.h"}) {
    Write("brew/Cellar/" + header, "");
  }
  Bash(R"(mkdir -p brew/include/shared; cd brew/include
      ln -s ../Cellar/* .; ln -s ../../Cellar/zlib.h shared/b.h)");
  exports_ = "export HOMEBREW_PREFIX=$PWD/brew; unset CXX\n";
  for (const char* name : {"cmake", "make", "ninja", "esbuild", "msgfmt"}) Tool(name, "");
  Tool("c++", R"(PATH=$USUAL_PATH c++ -nostdinc "$@")");
  const Result found = InstallMissing("build");
  EXPECT_EQ(found.status, 0) << found.err;

  Write("a.cpp", "#include <own/deep/a.h>\n#include <shared/b.h>\n");
  Write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
      project(mock CXX)
      include($ENV{SOURCE}/cmake/BuildSettings.cmake)
      include($ENV{SOURCE}/cmake/Layer.cmake)
      find_path(headers own/deep/a.h REQUIRED)
      add_library(a a.cpp)
      saintly_use_headers(a ${headers}/own)
      saintly_use_headers(a ${headers}/shared))");
  const Result built = Bash("cmake -B out && cmake --build out");
  EXPECT_EQ(built.status, 0) << built.err;
}

}  // namespace
}  // namespace saintly::test
