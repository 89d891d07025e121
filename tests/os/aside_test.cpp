#include "os/aside.hpp"

#include "os/files.hpp"
#include "tests/os/folder.hpp"

namespace saintly::os {
namespace {

using KeepingAside = InFolder;

TEST(Fingerprint, IsTheOneThatStoredOutputsHave) {
  EXPECT_EQ(Fingerprint(""), "cbf29ce484222325");
  EXPECT_EQ(Fingerprint("foobar"), "85944171f73967e8");
}

TEST_F(KeepingAside, SaysWhereAndReplacesNothing) {
  MakeNewFolder("from");
  WriteFile("old-1", "mine");
  WriteFile("from/b", "b");
  Aside aside("from", {"old"});
  testing::internal::CaptureStderr();
  for (const char* const version : {"first", "second"}) {
    WriteFile("from/a", version);
    aside.Copy("a", "{1} is in {0}");
  }
  aside.Move({"b"}, "{1} is in {0}");
  EXPECT_EQ(
      testing::internal::GetCapturedStderr(),
      "saintly: note: a is in old-2\nsaintly: note: a is in old-3\nsaintly: note: b is in old-3\n");
  EXPECT_EQ(ReadFile("old-1") + ReadFile("old-2/a") + ReadFile("old-3/a"), "minefirstsecond");
  EXPECT_EQ(List("from") + List("old-3"), "a a b ");
}

TEST_F(KeepingAside, MovesAllOrNothing) {
  WriteFile("a", "");
  EXPECT_NE(Complaint([] { Aside(".", {"old"}).Move({"a", "missing"}, ""); }), "none");
  EXPECT_EQ(List(), "a ");
}

TEST_F(KeepingAside, AFolderKeepsWhatWasRescuedIntoIt) {
  MakeNewFolder("p");
  WriteFile("p/mine", "");
  WriteFile("p/ours", "");
  WriteFolder(
      "p", [](const Path& folder) { WriteFile(folder / "new", ""); },
      [](const std::vector<Path>& names) {
        EXPECT_EQ(names.size(), 2);
        Aside("p", {"missing/old", "p/old"}).Move({"mine"}, "{0}");
      });
  EXPECT_EQ(List("p") + List("p/old-1"), "new old-1 mine ");
}

}  // namespace
}  // namespace saintly::os
