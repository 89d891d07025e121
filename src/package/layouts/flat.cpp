// This layout has only 1.in, 1.out and so on, the samples first. It is for LemonLime and DMOJ.
//
// There is no room for the README by which --force knows our other packages. So the last test is a
// checksum: a random board whose seed is all the other files.

#include <algorithm>
#include <cstdint>

#include "generate/random.hpp"
#include "package/layouts/layout.hpp"
#include "saintly/game.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

// Returns the last test's board, which is as large as the other tests' first lines allow, up to
// 9 x 9. Packages that exist depend on this function, so it must not change.
Board ChecksumBoard(const Files& others) {
  const auto side = [](std::string_view number) {
    const bool one_digit = number.size() == 1 && number[0] >= '1' && number[0] <= '9';
    return one_digit ? number[0] - '0' : 9;
  };
  std::uint64_t seed = 0;
  generate::Size size{1, 1};
  for (const auto& [name, text] : others) {
    for (const unsigned char byte : text) seed = seed * 1'000'003 + byte;
    if (!name.ends_with(".in")) continue;
    const std::string_view line = std::string_view(text).substr(0, text.find('\n'));
    size.rows = std::max(size.rows, side(line.substr(0, line.find(' '))));
    size.stacks = std::max(size.stacks, side(line.substr(line.find(' ') + 1)));
  }
  generate::Random random(seed);
  return generate::Scatter(size, "ABBDDFF", random);
}

Files FlatFiles(const Problem& problem) {
  Files files;
  for (const std::vector<Test>* tests : {&problem.tests.samples, &problem.tests.secret}) {
    for (const Test& test : *tests) AddTest(files, std::to_string(files.size() / 2 + 1), test);
  }
  return files;
}

void AddChecksumTest(Problem& problem) {
  std::vector<Test>& secret = problem.tests.secret;
  if (std::ssize(problem.tests.samples) + std::ssize(secret) == kMaxTests) secret.pop_back();
  Test checksum{"checksum", "", ChecksumBoard(FlatFiles(problem))};
  checksum.answer = Referee(checksum.board);  // It has no special coin, so both readings agree.
  secret.push_back(checksum);
}

}  // namespace

bool HasChecksumTest(const Existing& existing) {
  constexpr int kFewest = 8;  // A few tiny tests of one's own might match by chance.
  const std::ptrdiff_t count = existing.count / 2;
  if (existing.count % 2 != 0 || count < kFewest || count > kMaxTests) return false;
  Files files;
  for (int number = 1; number <= count; ++number) {
    for (const std::string& name : {Format("{}.in", number), Format("{}.out", number)}) {
      if ((files[name] = existing.read(name)).empty()) return false;
    }
  }
  files.erase(Format("{}.out", count));
  const std::string last = files.extract(Format("{}.in", count)).mapped();
  return last == ToText(ChecksumBoard(files));
}

Layout FlatLayout() {
  return {.name = "flat", .check = RefuseSubtasks, .fit = AddChecksumTest, .files = FlatFiles};
}

}  // namespace saintly::package
