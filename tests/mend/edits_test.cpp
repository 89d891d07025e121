#include <gmock/gmock.h>

#include <random>

#include "mend/batch.hpp"
#include "mend/edits/proposals.hpp"
#include "saintly/game.hpp"
#include "tests/support/shell.hpp"

namespace saintly::mend {
namespace {

using testing::Contains;
using testing::HasSubstr;

std::vector<std::string> EditedTexts(const std::string& text, SourceLanguage dialect) {
  const Outline source(text, dialect);
  std::vector<std::string> texts;
  for (const Edit& edit : ProposeEdits(source)) texts.push_back(Apply(source, edit.splices));
  return texts;
}

std::string InFunction(const std::string& body) {
  return "#define rep(i, n) for (int i = 0; i < n; i++)\nvector<int> v;\nint a[9][9];\n"
         "void f(int r, int c) {\n" +
         body + "}\n";
}

TEST(Edits, CoverTheUsualSlipsInBraces) {
  for (const auto& [wrong, right] : std::vector<std::pair<std::string, std::string>>{
           {"  if (r < c) r = 1;\n", "  if (r <= c) r = 1;\n"},
           {"  rep(d, 3) r += d;\n", "  rep(d, 4) r += d;\n"},
           {"  a[r][c] = a[r][r];\n", "  a[r][c] = a[r][c];\n"},
           {"  a[r + 1][c] = 0;\n", "  a[c][r + 1] = 0;\n"},
           {"  f(c - 1, r);\n", "  f(r, c - 1);\n"},
           {"  r = c;\n  c = 0;\n", "  c = 0;\n  r = c;\n"},
           {"  if (r && c > 2) c--;\n", "  if (c > 2) c--;\n"},
           {"  if (r) c--;\n", "  c--;\n"},
           {"  if (r) r--;\n", "  while (r) r--;\n"},
           {"  if (r) c--; r--;\n", "  if (r) { c--; r--; } \n"},
           {"  rep(i, r) {\n    c++;\n  }\n  r--;\n", "  rep(i, r) {\n    c++;\n    r--;\n  }\n"},
           {"  while (r--) {\n    v.push_back(r);  // Why.\n  }\n",
            "  while (r--) {\n    v.clear();\n    v.push_back(r);  // Why.\n  }\n"},
           {"  auto g = [&](int k) { r += k; };\n", "  auto g = [&](int k) { r -= k; };\n"},
           {"  for (auto x : v) x++;\n", "  for (auto& x : v) x++;\n"},
           {"  for (char t : \"XYABCDEF\") r++;\n", "  for (char t : \"XYACEBDF\") r++;\n"}}) {
    EXPECT_THAT(EditedTexts(InFunction(wrong), SourceLanguage::kCpp), Contains(InFunction(right)))
        << wrong;
  }
}

TEST(Edits, AddConditionsThatStandNowhereElse) {
  for (const auto& [wrong, right] : std::vector<std::pair<std::string, std::string>>{
           {"  if (r == 6) c++;\n", "  if (r == 6 && c < 6) c++;\n"},
           {"  if (a[r - 1][c]) c++;\n", "  if (r > 0 && a[r - 1][c]) c++;\n"},
           {"  v[r - 1] = 0;\n", "  if (r > 0) v[r - 1] = 0;\n"},
           {"  r += c;\n  c--;\n", "  r += c;\n  if (r < 2) return;\n  c--;\n"},
           {"  rep(i, 9) if (v[i] < r) r = v[i], c = i + c;\n",
            "  rep(i, 9) if (v[i] < r || (v[i] == r && i < c)) r = v[i], c = i + c;\n"}}) {
    EXPECT_TRUE(
        std::ranges::count(EditedTexts(InFunction(wrong), SourceLanguage::kCpp), InFunction(right)))
        << right;
  }
}

TEST(Edits, LeaveARawStringWhole) {
  const std::string banner = "auto s = R\"x(\n  :) \")\"\n)x\";\n";
  EXPECT_THAT(EditedTexts(banner + InFunction("  r++;\n"), SourceLanguage::kCpp),
              Contains(banner + InFunction("  r--;\n")));
}

TEST(ExtremeBoards, HaveLongCascadesWithinSmallLimits) {
  contest::Bounds bounds;
  bounds.rows = 4;
  bounds.stacks = 6;
  std::size_t longest = 0;
  for (const Board& board : ExtremeBoards(bounds, 1)) {
    EXPECT_TRUE(bounds.Allow(board));
    Game game(board);
    while (const auto best = game.BestMove()) {
      longest = std::max(longest, game.Record(best->move).waves.size());
      game.Play(best->move);
    }
  }
  EXPECT_GE(longest, 11);  // No edit writes a constant over 8, and the last wave clears nothing.
}

TEST(Edits, KeepToIndentsAndLineEnds) {
  const std::string head = "def f(v):\r\n\tn = 0\r\n\tfor x in v:\r\n\t\tn += x\r\n";
  const std::string inside = head + "\t\tif n:\r\n\t\t\tv.pop()\r\n";
  const std::string outside = head + "\tif n:\r\n\t\tv.pop()\r\n";
  EXPECT_THAT(EditedTexts(inside, SourceLanguage::kPython), Contains(outside));
  EXPECT_THAT(EditedTexts(outside, SourceLanguage::kPython), Contains(inside));
}

// Returns the text without the brackets that have no partner.
std::string Balanced(std::string text) {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t kind = std::string_view(")]}").find(text[at]);
    if (text[at] == '(' || text[at] == '[' || text[at] == '{') open.push_back(at);
    if (kind == std::string_view::npos) continue;
    if (open.empty() || text[open.back()] != "([{"[kind]) {
      text[at] = ' ';
    } else {
      open.pop_back();
    }
  }
  for (const std::size_t at : open) text[at] = ' ';
  return text;
}

TEST(Edits, AreMadeOfAnyTextWithoutAFault) {
  std::mt19937 random(1);
  std::size_t edits = 0;
  for (const std::string name : {"macros.cpp", "tidy.cpp", "lists.py", "Main.java"}) {
    const std::string whole = test::ReadFile(test::SourcePath("tests/mend/slips/" + name + ".txt"));
    for (int turn = 0; turn < 40; ++turn) {
      const auto piece = [&] { return whole.substr(random() % whole.size(), random() % 120); };
      const std::string text = piece().append(piece());
      const Outline source(turn % 8 == 0 ? text : Balanced(text), LanguageOf(name).value());
      const BatchWriter writer(source);
      const std::vector<Edit> all = ProposeEdits(source);
      Edits held;
      for (const Edit& edit : all) {
        EXPECT_NE(Apply(source, edit.splices), source.text);
        if (writer.CanHold(edit)) held.push_back(&edit);
      }
      EXPECT_THAT(writer.Write(held), HasSubstr("SAINTLY_EDITS"));
      edits += all.size();
    }
  }
  EXPECT_GT(edits, 1000);
}

TEST(BatchWriter, BlamesTheEditOnALineThatTheCompilerNames) {
  const Outline source("int f(int n) {\n  return n + 1;\n}\n", SourceLanguage::kCpp);
  const Edit good{0, {Replace(source, {9, 10}, "-")}};
  const Edit bad{0, {Replace(source, {8, 9}, "unknown")}};
  const std::string written = BatchWriter(source).Write({&good, &bad});
  const test::Shell shell;
  shell.Write("batch.cpp", written);
  const test::Result compiled = shell.Run("c++ -fsyntax-only -w batch.cpp");
  EXPECT_THAT(BatchWriter::Blamed(written, compiled.err), testing::ElementsAre(1));
}

TEST(BatchWriter, BlamesAClauseAloneAndAFrameWithAllItsClauses) {
  const Outline source("void f(int n) {\n  n++;\n}\n", SourceLanguage::kCpp);
  const auto edit = [&](int frame, const std::string& clause, const std::string& statement) {
    return Edit{0,
                {Replace(source, {7, 10}, "if (" + clause + ") " + statement)},
                Clause{frame, 4, clause.size()}};
  };
  const std::vector<Edit> all = {edit(1, "n > 0", "n++;"), edit(1, "unknown", "n++;"),
                                 edit(1, "n < 2", "n++;"), edit(2, "n > 0", "other++;"),
                                 edit(2, "n < 2", "other++;")};
  Edits edits;
  for (const Edit& one : all) edits.push_back(&one);
  const std::string written = BatchWriter(source).Write(edits);
  const test::Shell shell;
  shell.Write("batch.cpp", written);
  const test::Result compiled = shell.Run("c++ -fsyntax-only -w batch.cpp");
  EXPECT_THAT(BatchWriter::Blamed(written, compiled.err), testing::ElementsAre(1, 3, 4));
}

}  // namespace
}  // namespace saintly::mend
