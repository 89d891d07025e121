#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <sstream>

#include "package/layouts/layout.hpp"
#include "package/stored.hpp"
#include "tests/package/problems.hpp"
#include "tests/support/shell.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

using testing::HasSubstr;

// As 1.0.0 wrote it, and as every release must know it.
constexpr const char* kTitle = "Saintly Coins, as written by `saintly package`\n";

class DestinationTest : public testing::Test {
 protected:
  // The error, if any, of writing a small package whose one test is `board`.
  std::string Write(std::string_view name, bool force, const std::string& board = "new") const {
    try {
      Destination(shell_.Path(name), force).Write({{"README", kTitle}, {"data/1.in", board}});
      return "";
    } catch (const std::runtime_error& error) {
      return error.what();
    }
  }

  std::string Listing() const {
    return shell_.Run("find . -mindepth 1 | LC_ALL=C sort | xargs").out;
  }

  std::string Archived() const { return Unzipped(shell_.Read("p.zip")).at("data/1.in"); }

  test::Shell shell_;
};

TEST_F(DestinationTest, WritesAFolderAndNothingElse) {
  EXPECT_EQ(Write("p/", false), "");
  EXPECT_EQ(Listing(), "./p ./p/README ./p/data ./p/data/1.in\n");
  EXPECT_EQ(shell_.Read("p/data/1.in"), "new");
}

TEST_F(DestinationTest, WritesAnArchiveWithItsFilesAtTheRoot) {
  EXPECT_EQ(Write("p.zip", false), "");
  EXPECT_EQ(Listing(), "./p.zip\n");
  EXPECT_EQ(Archived(), "new");
}

TEST_F(DestinationTest, FillsAnEmptyFolder) {
  shell_.Run("mkdir -p p/lost+found");
  EXPECT_EQ(Write("p", false), "");
  EXPECT_EQ(shell_.Read("p/data/1.in"), "new");
}

TEST_F(DestinationTest, ReplacesAPackageOnlyByForce) {
  for (const std::string_view name : {"p", "p.zip"}) {
    ASSERT_EQ(Write(name, false, "old"), "");
    EXPECT_THAT(Write(name, false), HasSubstr("exists already; --force replaces it"));
  }
  EXPECT_EQ(shell_.Run("cat p/data/*").out + Archived(), "oldold");
  shell_.Write("p/data/2.in", "stale");
  for (const std::string_view name : {"p", "p.zip"}) EXPECT_EQ(Write(name, true), "");
  EXPECT_EQ(shell_.Run("cat p/data/*").out + Archived(), "newnew");
}

TEST_F(DestinationTest, AnUnchangedPackageLeavesNothingBehind) {
  ASSERT_EQ(Write("p", false, "old") + Write("p.zip", false, "old"), "");
  const std::string before = Listing();
  EXPECT_EQ(Write("p", true) + Write("p.zip", true), "");
  EXPECT_EQ(Listing(), before);
}

TEST_F(DestinationTest, AFolderWithAnyChangeMovesAsideWhole) {
  for (const std::string change :
       {"echo mine >NOTES.txt", "touch data/mine.in", "echo edit >>data/1.in", "echo edit >>README",
        "sed -i '1a edit' README", "mv data/1.in data/2.in", "mkdir empty", "ln -s nowhere link",
        "mv data ../linked && ln -s ../linked data", "sed -i '$d' README"}) {
    ASSERT_EQ(Write("p", false, "old"), "");
    ASSERT_EQ(shell_.Run("(cd p && " + change + ") && cp -a p copy").status, 0);
    EXPECT_EQ(Write("p", true), "");
    EXPECT_EQ(
        shell_
            .Run("diff -r --no-dereference copy p-earlier-1 && find p -type f | LC_ALL=C sort; "
                 "cat p/data/1.in; rm -r *")
            .out,
        "p/README\np/data/1.in\nnew")
        << change;
  }
}

TEST_F(DestinationTest, AnArchiveWithAnyChangeIsKeptAside) {
  ASSERT_EQ(Write("p.zip", false, "old"), "");
  Files added = Unzipped(shell_.Read("p.zip"));
  added["notes"] = "mine";
  int number = 0;
  for (const std::string& changed : {Zip(added), shell_.Read("p.zip") + "a comment"}) {
    shell_.Write("p.zip", changed);
    EXPECT_EQ(Write("p.zip", true), "");
    EXPECT_EQ(shell_.Read(Format("p-earlier-{}/p.zip", ++number)), changed);
    EXPECT_EQ(Archived(), "new");
  }
}

TEST_F(DestinationTest, AFlatPackageIsDeletedOnlyIfItsLastTestProvesItUnchanged) {
  const auto kept_after = [&](const contest::Bounds& bounds, const std::string& change) {
    Problem problem = MakeProblem({.bounds = bounds});
    FlatLayout().fit(problem);
    Destination(shell_.Path("p"), false).Write(FlatLayout().files(problem));
    shell_.Run(change);
    EXPECT_EQ(Write("p", true), "");
    return shell_.Run("ls | xargs; rm -r *").out;
  };
  EXPECT_EQ(kept_after({5, 4, 0}, ""), "p\n");
  EXPECT_EQ(kept_after({5, 4, 0}, "echo >>$(ls -v p/*.out | tail -n 1)"), "p p-earlier-1\n");
  EXPECT_EQ(kept_after({1, 3, 0}, ""), "p p-earlier-1\n");
}

TEST_F(DestinationTest, TheCommandSaysWhereNotesAndATestHaveGone) {
  for (const std::string format : {"legacy", "luogu"}) {
    const test::Result result = shell_.Run(
        "make() { saintly package -o round --force --max-rows 1 --max-stacks 3 --format " + format +
        " >/dev/null; }; make; make; ls; echo notes >round/NOTES.txt; echo test >round/mine.in; "
        "make; cat round-earlier-1/{NOTES.txt,mine.in}; ls round | grep -c 'NOTES\\|mine'; rm -r "
        "*");
    EXPECT_EQ(result.out, "round\nnotes\ntest\n0\n");
    EXPECT_THAT(result.err, testing::EndsWith("is kept in round-earlier-1\n"));
  }
}

TEST_F(DestinationTest, ReplacesWhatALinkPointsTo) {
  ASSERT_EQ(Write("p", false, "old"), "");
  shell_.Run("ln -s p link");
  EXPECT_EQ(Write("link", true), "");
  EXPECT_EQ(shell_.Run("readlink link; cat p/data/1.in").out, "p\nnew");
}

TEST_F(DestinationTest, LeavesTheModeAndLinksOfAnArchiveAsAPlainWriteWould) {
  shell_.Run("ln -s p.zip link.zip");
  ASSERT_EQ(Write("link.zip", false, "old"), "");
  shell_.Run("chmod 600 p.zip");
  EXPECT_EQ(Write("link.zip", true), "");
  EXPECT_EQ(shell_.Run("readlink link.zip; stat -c %a p.zip").out + Archived(), "p.zip\n600\nnew");
}

TEST_F(DestinationTest, EvenForceLeavesAnArchiveOfOnesOwn) {
  for (const std::string& mine :
       {Zip({{"README", "Mine"}}), Zip({{"1.in", "1 1\nA\n"}, {"1.out", "0\n"}}),
        std::string("not an archive")}) {
    shell_.Write("mine.zip", mine);
    EXPECT_THAT(Write("mine.zip", true), HasSubstr("is not a package that saintly wrote"));
    EXPECT_EQ(shell_.Read("mine.zip"), mine);
  }
}

TEST_F(DestinationTest, FailsBeforeTheWorkIfItCannotWrite) {
  for (const char* name : {"missing/p", "missing/p.zip"}) {
    EXPECT_THROW(Destination(shell_.Path(name), true), std::runtime_error) << name;
  }
}

TEST_F(DestinationTest, EvenForceLeavesOtherThingsAlone) {
  ASSERT_EQ(Write("repository", false), "");
  shell_.Run("mkdir repository/.git mine folder.zip; echo Mine >mine/README; touch file");
  const std::string before = Listing();
  EXPECT_THAT(Write("mine", true), HasSubstr("is not a package that saintly wrote"));
  EXPECT_THAT(Write("repository", true), HasSubstr("is a git repository"));
  EXPECT_THAT(Write("file", true), HasSubstr("is not a folder"));
  EXPECT_THAT(Write("folder.zip", true), HasSubstr("is not a file"));
  EXPECT_THAT(Write("missing/p", true), HasSubstr("missing/p': No such file or directory"));
  EXPECT_THAT(shell_.Run("cd folder.zip; saintly package -o . --force").err,
              HasSubstr("is the current folder"));
  EXPECT_EQ(Listing(), before);
}

TEST_F(DestinationTest, RefusesWhatAppearedWhileTheTestsWereMade) {
  const Destination destination(shell_.Path("p.zip"), false);
  shell_.Write("p.zip", "mine");
  EXPECT_THROW(destination.Write({}), std::runtime_error);
  EXPECT_EQ(shell_.Read("p.zip"), "mine");
}

// A limit on the size of files fails a write as a full disk does.
TEST_F(DestinationTest, AFailedWriteLeavesTheOldPackage) {
  ASSERT_EQ(Write("p", false, "old") + Write("p.zip", false, "old"), "");
  const std::string before = Listing();
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{1000, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  std::vector<std::string> errors;
  setrlimit(RLIMIT_FSIZE, &small);
  for (const std::string_view name : {"p", "p.zip", "q", "q.zip"}) {
    // The first fails only when its buffer is flushed.
    for (const int size : {1001, 200'000}) {
      errors.push_back(Write(name, true, std::string(size, 'A')));
    }
  }
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_THAT(errors, Each(HasSubstr("File too large")));
  EXPECT_EQ(Listing(), before);
  EXPECT_EQ(shell_.Run("cat p/data/*").out + Archived(), "oldold");
}

}  // namespace
}  // namespace saintly::package
