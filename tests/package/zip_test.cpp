#include <gmock/gmock.h>

#include "package/zip.hpp"
#include "tests/package/problems.hpp"
#include "tests/support/shell.hpp"

namespace saintly::package {
namespace {

Files SomeFiles() { return {{"a/b.in", std::string(70'000, '\xff')}, {"empty", ""}, {"z", "z\n"}}; }

TEST(Zip, IsReadByPythonWithAFixedDateAndMode) {
  const test::Shell shell;
  shell.Write("p.zip", Zip(SomeFiles()));
  ASSERT_EQ(shell.Run("python3 -m zipfile -e p.zip .").status, 0);
  for (const auto& [name, contents] : SomeFiles()) EXPECT_EQ(shell.Read(name), contents);
  EXPECT_THAT(shell
                  .Run(R"sh(python3 -c 'import zipfile; z = zipfile.ZipFile("p.zip").getinfo("z")
print(z, z.date_time)')sh")
                  .out,
              AllOf(testing::HasSubstr("-rw-r--r--"), testing::HasSubstr("(2000, 1, 1, 0, 0, 0)")));
}

// Returns the archive that some lines of Python write through `z`.
std::string ZippedByPython(const std::string& lines) {
  const test::Shell shell;
  shell.Write("make.py",
              "import sys, zipfile, zlib\n"
              "z = zipfile.ZipFile(sys.stdout.buffer, 'w', zipfile.ZIP_DEFLATED)\n" +
                  lines + "\nz.close()\n");
  EXPECT_EQ(shell.Run("python3 make.py | cat >p.zip").err, "");
  return shell.Read("p.zip");
}

auto IsRefused(const char* cause) {
  return testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(cause));
}

TEST(ReadZip, GivesBackWhatWasZipped) {
  EXPECT_EQ(Unzipped(Zip(SomeFiles())), SomeFiles());
  EXPECT_EQ(Unzipped(Zip({})), Files());
}

TEST(ReadZip, ReadsAStreamedZip64WithAComment) {
  EXPECT_EQ(Unzipped(ZippedByPython(R"(zipfile.ZIP64_LIMIT = 100
z.comment = b'PK\5\6 begins the last header too'
z.writestr('a/b.in', b'\xff' * 70000); z.writestr('empty', ''); z.writestr('z', 'z\n'))")),
            SomeFiles());
}

TEST(ReadZip, KnowsLinksAndUnicodePaths) {
  const std::vector<ZipEntry> entries = ReadZip(ZippedByPython(R"(
for name in 'old', 'renamed':
    entry = zipfile.ZipInfo(name)
    entry.extra = b'up\x08\0\1' + zlib.crc32(b'old').to_bytes(4, 'little') + '\u674e'.encode()
    entry.external_attr = (0o120777 if name == 'old' else 0o100644) << 16
    z.writestr(entry, 'text'))"));
  EXPECT_THAT(entries, ElementsAre(testing::FieldsAre("李", 4, true, testing::_),
                                   testing::FieldsAre("renamed", 4, false, testing::_)));
}

TEST(ReadZip, GivesNoNameThatLeadsOutside) {
  for (const auto& [given, safe] : Files{{"../../a", "__/__/a"},
                                         {"/etc//./a", "etc/a"},
                                         {R"(C:\a\.. \b\)", "C_/a/___/b/"},
                                         {std::string("..\0/a", 5), ".._/a"},
                                         {".", "_"},
                                         {"\xc0\xee.c", "\xc0\xee.c"}}) {
    EXPECT_EQ(ReadZip(Zip({{given, ""}})).at(0).name, safe);
  }
}

TEST(ReadZip, NamesTheCauseOfARefusal) {
  const std::string whole = ZippedByPython("z.writestr('name', 'a' * 5000)");
  const auto reading = [&](std::size_t field, char value) {
    std::string bytes = whole;
    bytes[whole.find("PK\1\2") + field] = value;
    return ReadZip(bytes).at(0).read;
  };
  EXPECT_THAT(reading(8, 1), IsRefused("'name' is locked with a password"));
  EXPECT_THAT(reading(10, 12), IsRefused("'name' is compressed by a method other than Deflate"));
  // These change the checksum, make the size too small, and make it too large.
  for (const int field : {16, 25, 27}) EXPECT_THAT(reading(field, 1), IsRefused("damaged"));
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THAT([&] { ReadZip(whole.substr(0, size)); }, IsRefused("cut short"));
  }
}

TEST(ReadZip, NeverMisreadsContentsAfterAByteChanges) {
  const std::string whole = ZippedByPython("zipfile.ZIP64_LIMIT = 0; z.writestr('n', 'ab' * 50)");
  const std::string contents = Unzipped(whole).at("n");
  int refusals = 0;
  for (std::size_t change = 0; change < 8 * whole.size(); ++change) {
    std::string bytes = whole;
    bytes[change / 8] = static_cast<char>(bytes[change / 8] ^ 1 << change % 8);
    try {
      EXPECT_THAT(Unzipped(bytes), testing::Each(testing::Pair(testing::_, contents)));
    } catch (const Sentence&) {
      ++refusals;
    }
  }
  EXPECT_GT(refusals, 0);
}

}  // namespace
}  // namespace saintly::package
