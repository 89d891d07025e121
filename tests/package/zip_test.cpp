#include <gmock/gmock.h>

#include <sstream>

#include "package/stored.hpp"
#include "tests/support/shell.hpp"

namespace saintly::package {
namespace {

Files SomeFiles() { return {{"a/b.in", std::string(70'000, '\xff')}, {"empty", ""}, {"z", "z\n"}}; }

std::optional<Files> Unzipped(const std::string& bytes) {
  std::stringbuf archive(bytes);
  return Unzip(archive);
}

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

TEST(Unzip, GivesBackWhatWasZipped) { EXPECT_EQ(Unzipped(Zip(SomeFiles())), SomeFiles()); }

TEST(Unzip, RefusesAnEntryThatIsCutShortOrDamaged) {
  const std::string whole = Zip({{"name", "contents"}});
  const std::size_t end = whole.find("PK\1\2");
  for (std::size_t size = 0; size < end + 4; ++size) {
    EXPECT_EQ(Unzipped(whole.substr(0, size)), std::nullopt) << size;
  }
  for (const std::size_t byte : {8UL, 14UL, 21UL, end - 1}) {  // Method, checksum, size, contents.
    std::string damaged = whole;
    damaged[byte] ^= '\x7f';
    EXPECT_EQ(Unzipped(damaged), std::nullopt) << byte;
  }
}

}  // namespace
}  // namespace saintly::package
