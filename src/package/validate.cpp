#include "package/validate.hpp"

#include <charconv>
#include <stdexcept>

#include "position/contest.hpp"
#include "saintly/coin.hpp"
#include "text/escape.hpp"

namespace saintly::package {
namespace {

// More than any valid test, so an endless input has its first fault within this much.
constexpr int kMostBytes = contest::kMaxRows * (contest::kMaxStacks + 1) + 256;

struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What `rest` starts with, in words where it cannot be seen.
std::string Describe(std::string_view rest) {
  if (rest.empty()) return "the end of the file";
  if (rest.starts_with('\n')) return "the end of the line";
  if (rest.starts_with('\r')) return "a carriage return";
  if (rest.starts_with(' ')) return "a space";
  if (rest.starts_with('\t')) return "a tab";
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (rest.starts_with(mark)) return "a byte-order mark";
  }
  const text::Character character = text::FirstCharacter(rest);
  const bool foreign = character.valid && character.bytes > 1;
  return text::Quote(rest.substr(0, character.bytes)) + (foreign ? ", which is not ASCII" : "");
}

// Each step takes its part off the front of the text, or throws Fault.
class Validator {
 public:
  explicit Validator(std::string_view text) : rest_(text) {}

  void TakeBoard() {
    const int rows = TakeNumber("n", contest::kMaxRows);
    if (!rest_.starts_with(' ')) Fail(Describe(rest_), "one space after n");
    Advance(1);
    const int stacks = TakeNumber("m", contest::kMaxStacks);
    TakeLineFeed("m");
    for (int row = 1; row <= rows; ++row) {
      for (int stack = 1; stack <= stacks; ++stack) TakeCoin(row, stack);
      TakeLineFeed(text::Count(stacks, "letter"));
    }
    if (!rest_.empty()) {
      Fail(rest_.starts_with('\n') ? "an empty line" : Describe(rest_),
           "the end of the file after " + text::Count(rows, "row"));
    }
  }

 private:
  int TakeNumber(const std::string& name, int most) {
    const std::string expected = name + ", a number from 1 to " + std::to_string(most);
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    if (digits.empty()) Fail(Describe(rest_), expected);
    if (digits.size() > 1 && digits.starts_with('0')) {
      Fail(text::Quote(digits), name + " without a leading zero");
    }
    int value = 0;  // It stays so if the number overflows.
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (value < 1 || value > most) Fail(text::Quote(digits), expected);
    Advance(digits.size());
    return value;
  }

  void TakeCoin(int row, int stack) {
    const std::optional<Coin> coin = rest_.empty() ? std::nullopt : CoinOf(rest_.front());
    if (!coin || Letter(*coin) != rest_.front()) {
      Fail(Describe(rest_), "a capital A to F, X or Y for row " + std::to_string(row) + ", stack " +
                                std::to_string(stack));
    }
    if (IsSpecial(*coin) && ++special_coins_ > contest::kMaxSpecialCoins) {
      Fail("special coin number " + std::to_string(special_coins_),
           "at most " + std::to_string(contest::kMaxSpecialCoins));
    }
    Advance(1);
  }

  void TakeLineFeed(const std::string& after) {
    if (!rest_.starts_with('\n')) Fail(Describe(rest_), "a line feed after " + after);
    rest_.remove_prefix(1);
    ++line_;
    column_ = 1;
  }

  void Advance(std::size_t bytes) {
    rest_.remove_prefix(bytes);
    column_ += bytes;
  }

  [[noreturn]] void Fail(const std::string& found, const std::string& expected) const {
    throw Fault(std::to_string(line_) + ':' + std::to_string(column_) + ": found " + found +
                "; expected " + expected);
  }

  std::string_view rest_;
  std::size_t line_ = 1;
  std::size_t column_ = 1;
  int special_coins_ = 0;
};

}  // namespace

std::optional<std::string> FirstFault(std::streambuf& input, std::string_view name) {
  std::string bytes(kMostBytes, '\0');
  bytes.resize(input.sgetn(bytes.data(), kMostBytes));
  try {
    Validator(bytes).TakeBoard();
    return std::nullopt;
  } catch (const Fault& fault) {
    return text::Escape(name) + ':' + fault.what();
  }
}

}  // namespace saintly::package
