#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>

#include "judge/boards.hpp"
#include "package/stored.hpp"
#include "report/json.hpp"
#include "saintly/text.hpp"
#include "tests/support/shell.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::test {
namespace {

using report::Json;

struct ReleasedCall {
  std::string command;
  words::Lines results;  // The exit code, then standard output.
};

std::vector<ReleasedCall> ReleasedCalls(const std::string& version) {
  std::vector<ReleasedCall> calls;
  for (const std::string& line :
       words::SplitLines(ReadFile(SourcePath("tests/compatibility/calls-" + version + ".txt")))) {
    if (line.starts_with("$ ")) {
      calls.push_back({line.substr(2), {}});
    } else if (!calls.empty()) {
      calls.back().results.push_back(line);
    }
  }
  return calls;
}

// Returns whether the value at `place` is a sentence, a measurement or what a search happened to
// find. A place is the keys that lead to it, with * for an index, as in "/findings/*/message".
bool MayChange(const std::string& place) {
  const auto ends_with = [&](const char* end) { return place.ends_with(end); };
  return place == "/board" ||
         std::ranges::any_of(
             std::array{"/message", "/reason", "/compiler_output", "/commands/reproduce",
                        "/commands/explain", "/commands/replay", "/failure/expected",
                        "/failure/output", "/failure/minimal", "/boards_tried", "/slowest_seconds",
                        "/peak_memory_mb"},
             ends_with);
}

// A value that may change keeps its type, and every other value stays as it was.
void ExpectKept(const Json& released, const Json& now, const std::string& place) {
  if (released.is_object()) {
    for (const auto& [name, value] : released.items()) {
      ASSERT_TRUE(now.contains(name)) << place << '/' << name;
      ExpectKept(value, now[name], Format("{}/{}", place, name));
    }
  } else if (released.is_array() && now.is_array() && now.size() == released.size()) {
    for (std::size_t i = 0; i < now.size(); ++i) ExpectKept(released[i], now[i], place + "/*");
  } else if (released.is_primitive() && MayChange(place)) {
    EXPECT_STREQ(now.type_name(), released.type_name()) << place;
  } else {
    EXPECT_EQ(now.dump(), released.dump()) << place;
  }
  if (place == "/board" && released.is_string() && now.is_string()) {
    const auto coins = [](const std::string& board) { return ParseBoard(board).CoinCount(); };
    EXPECT_LE(coins(now), coins(released)) << "The shrunk board has grown.";
  }
}

// Returns a shell function, `unpack`, that puts what the release stored into the current folder.
std::string UnpackFunction(const std::string& version) {
  return Format(
      R"(unpack() {{ cmake -E tar xf "$SOURCE"/tests/compatibility/stored-{}.tar.xz; }}; )",
      version);
}

void ExpectCallsKept(const std::string& version, std::size_t count) {
  const std::vector<ReleasedCall> calls = ReleasedCalls(version);
  ASSERT_EQ(calls.size(), count);
  for (const auto& [command, released] : calls) {
    SCOPED_TRACE(command);
    const Result result =
        Shell().Run(UnpackFunction(version) + "cp \"$SOURCE\"/data/samples/* . && " + command);
    const words::Lines now = words::SplitLines(std::to_string(result.status) + '\n' + result.out);
    if (released.back().starts_with('{') && now.size() == released.size()) {
      EXPECT_EQ(now.front(), released.front());
      ExpectKept(Json::parse(released.back()), Json::parse(now.back()), "");
    } else {
      EXPECT_EQ(now, released) << result.err;
    }
  }
}

TEST(Compatibility, TheFlagsExitCodesAndJsonOf100) { ExpectCallsKept("1.0.0", 41); }

TEST(Compatibility, TheFlagsExitCodesAndJsonOf110) { ExpectCallsKept("1.1.0", 21); }

TEST(Compatibility, TheFlagsExitCodesAndJsonOf120) { ExpectCallsKept("1.2.0", 17); }

TEST(Compatibility, WhatWasStoredWith120IsKeptWholeWhenItIsReplaced) {
  const Result result = Shell().Run(UnpackFunction("1.2.0") + R"(set -e
      unpack; mkdir before; (cd before; unpack)
      for name in legacy hydro.zip; do saintly package -o $name --force --max-rows 1 --max-stacks 3; done
      saintly grade --tests tests class/ann.py -o marks-zh
      diff -r before/legacy legacy-earlier-1
      cmp before/hydro.zip hydro-earlier-1/hydro.zip
      diff -r before/marks-zh marks-zh/earlier-1)");
  EXPECT_EQ(result.status, 0) << result.out << result.err;
}

TEST(Compatibility, ThePackagesOf120GiveBackTheirChoicesAndTests) {
  const Shell shell;
  ASSERT_EQ(shell.Run(UnpackFunction("1.2.0") + "unpack").status, 0);
  const auto chosen = [](Reading reading, bool subtasks) {
    return package::Choices{reading, {2, 3, 4}, 2000, 300, subtasks};
  };
  const std::map<std::string, package::Choices> written = {
      {"legacy", chosen(Reading::kStandard, true)},
      {"icpc", chosen(Reading::kStandard, false)},
      {"oj", chosen(Reading::kSpecialPicksActivate, false)},
      {"hydro.zip", chosen(Reading::kStandard, true)},
      {"uoj.zip", chosen(Reading::kStandard, false)},
      {"luogu", chosen(Reading::kStandard, true)},
      {"flat", {}},
      {"flat.zip", {Reading::kSpecialPicksActivate}}};
  for (const auto& [name, choices] : written) {
    EXPECT_EQ(package::ReadPackage(shell.Path(name)).value().choices, choices) << name;
  }
  EXPECT_EQ(judge::LoadTests(shell.Path("uoj.zip"), Reading::kStandard).size(), 99);
}

}  // namespace
}  // namespace saintly::test
