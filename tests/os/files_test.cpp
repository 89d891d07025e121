// What holds on every system. tests/windows runs this too.

#include "os/files.hpp"

#include <future>

#include "tests/os/folder.hpp"

namespace saintly::os {
namespace {

using Files = InFolder;

TEST_F(Files, KeepEveryByte) {
  std::string bytes;
  for (int i = 0; i < 100000; ++i) bytes += static_cast<char>(i);
  WriteFile("棋盘 🪙.in", "an older text");
  WriteFile("棋盘 🪙.in", bytes);
  EXPECT_EQ(ReadFile("棋盘 🪙.in"), bytes);
  EXPECT_EQ(List(), "棋盘 🪙.in ");
}

TEST_F(Files, AnErrorNamesThePathAndTheCause) {
  EXPECT_EQ(Complaint([] { ReadFile("没有.in"); }),
            "cannot open '没有.in': No such file or directory");
  EXPECT_TRUE(Complaint([] { ReadFile("."); }).ends_with(" '.': Is a directory"));
}

TEST_F(Files, AnErrorIsWordedInTheReadersLanguageToItsEnd) {
  const Error error(Action::kOpen, "a", std::make_error_code(std::errc::permission_denied));
  const auto language = [](std::string_view english, std::string_view, std::int64_t) {
    return std::string_view(english == "Permission denied" ? "denied" : "{1} {0}");
  };
  EXPECT_EQ(error.In(language), "denied a");
  EXPECT_FALSE(error.IsBrokenPipe());
}

TEST_F(Files, AnOutputIsRefusedBeforeTheWorkAsItWouldBeAfter) {
  MakeNewFolder("folder");
  for (const auto& [path, cause] : {std::pair("missing/a", "No such file or directory"),
                                    {"", "No such file or directory"},
                                    {"folder", "Is a directory"},
                                    {"new/", "Is a directory"}}) {
    const Path output = path;
    const std::string expected = "cannot write '" + output.string() + "': " + cause;
    EXPECT_EQ(Complaint([&] { CheckCanWriteFile(output); }), expected);
    EXPECT_EQ(Complaint([&] { WriteFile(output, ""); }), expected);
  }
}

TEST_F(Files, CheckingAnOutputChangesNothing) {
  WriteFile("old", "old");
  CheckCanWriteFile("old");
  CheckCanWriteFile("new");
  CheckCanWriteFolder("new");
  EXPECT_EQ(List(), "old ");
  EXPECT_EQ(ReadFile("old"), "old");
}

TEST_F(Files, AFileIsTheSameByAnyName) {
  WriteFile("a", "");
  WriteFile("b", "");
  std::filesystem::create_hard_link("a", "also a");
  EXPECT_TRUE(IsSameFile("./a", std::filesystem::absolute("a")));
  EXPECT_TRUE(IsSameFile("also a", "a"));
  EXPECT_FALSE(IsSameFile("b", "a"));
  EXPECT_FALSE(IsSameFile("missing", "missing"));
}

TEST_F(Files, AWriteReachesAFilesOtherNames) {
  WriteFile("a", "the old text");
  std::filesystem::create_hard_link("a", "also a");
  WriteFile("a", "new");
  EXPECT_EQ(ReadFile("also a"), "new");
}

TEST_F(Files, OnlyAFileCanBeReadAgain) {
  WriteFile("a", "");
  WriteFile("./-", "");
  EXPECT_TRUE(CanReadAgain("a"));
  for (const char* const path : {"-", ".", "missing"}) EXPECT_FALSE(CanReadAgain(path)) << path;
}

TEST_F(Files, ThreadsMayShareAFolder) {
  const auto write = [](const char* name) {
    for (int i = 0; i < 50; ++i) WriteFile(name, name);
  };
  std::future<void> other = std::async(std::launch::async, write, "a");
  write("b");
  other.get();
  EXPECT_EQ(List() + ReadFile("a") + ReadFile("b"), "a b ab");
}

TEST_F(Files, AFolderIsReplacedWholeOrNotAtAll) {
  WriteFolder(
      "题目", [](const Path& folder) { WriteFile(folder / "first", ""); }, RescueNothing);
  WriteFolder(
      "题目/", [](const Path& folder) { WriteFile(folder / "second", ""); }, RescueNothing);
  const auto fail = [](const Path& folder) {
    WriteFile(folder / "third", "");
    WriteFile(folder / "missing" / "fourth", "");
  };
  EXPECT_EQ(Complaint([&] { WriteFolder("题目", fail, RescueNothing); }),
            "cannot write '题目': No such file or directory");
  EXPECT_EQ(List() + List("题目"), "题目 second ");
}

TEST_F(Files, AFolderNeedsAParentAndReplacesNoFile) {
  WriteFile("file", "");
  EXPECT_EQ(Complaint([] { CheckCanWriteFolder("file"); }), "cannot write 'file': Not a directory");
  EXPECT_EQ(Complaint([] { CheckCanWriteFolder("a/b"); }),
            "cannot write 'a/b': No such file or directory");
}

TEST_F(Files, ANewFolderTakesNoNameThatIsInUse) {
  WriteFile("file", "");
  EXPECT_TRUE(MakeNewFolder("folder"));
  EXPECT_FALSE(MakeNewFolder("folder"));
  EXPECT_FALSE(MakeNewFolder("file"));
  EXPECT_EQ(Complaint([] { MakeNewFolder("a/b"); }),
            "cannot create 'a/b': No such file or directory");
}

}  // namespace
}  // namespace saintly::os
