#include <charconv>
#include <stdexcept>

#include "package/test_set/test_set.hpp"
#include "saintly/coin.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::package {
namespace {

struct Invalid : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Each step takes its part off the front of the text, or throws Invalid.
class Validator {
 public:
  Validator(std::string_view text, const contest::Bounds& bounds) : rest_(text), bounds_(bounds) {}

  void TakeBoard() {
    const int rows = TakeNumber('n', bounds_.rows);
    if (!Take(' ')) Fail(Say("found {0}; expected one space after n", Found()));
    const int stacks = TakeNumber('m', bounds_.stacks);
    if (!Take('\n')) Fail(Say("found {0}; expected a line feed after m", Found()));
    for (int row = 1; row <= rows; ++row) {
      for (int stack = 1; stack <= stacks; ++stack) TakeCoin(row, stack);
      if (Take('\n')) continue;
      Fail(SayCounted("found {1}; expected a line feed after {0} letter",
                      "found {1}; expected a line feed after {0} letters", stacks, Found()));
    }
    if (rest_.empty()) return;
    Fail(SayCounted("found {1}; expected the end of the file after {0} row",
                    "found {1}; expected the end of the file after {0} rows", rows,
                    rest_.starts_with('\n') ? Say("an empty line") : Found()));
  }

 private:
  int TakeNumber(char name, int most) {
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    if (digits.size() > 1 && digits.starts_with('0')) {
      Fail(Say("found {0}; expected {1} without a leading zero", text::Quote(digits), name));
    }
    int value = 0;  // The value stays 0 if there is no number, or it overflows.
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (value < 1 || value > most) {
      Fail(Say("found {0}; expected {1}, a number from 1 to {2}",
               digits.empty() ? Found() : text::Quote(digits), name, most));
    }
    for (const char digit : digits) Take(digit);
    return value;
  }

  void TakeCoin(int row, int stack) {
    const std::optional<Coin> coin = rest_.empty() ? std::nullopt : CoinOf(rest_.front());
    if (!coin || Letter(*coin) != rest_.front()) {
      Fail(Say("found {0}; expected a capital A to F, X or Y for row {1}, stack {2}", Found(), row,
               stack));
    }
    if (IsSpecial(*coin) && ++specials_ > bounds_.specials) {
      Fail(Say("found special coin number {0}; expected at most {1}", specials_, bounds_.specials));
    }
    Take(rest_.front());
  }

  bool Take(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    line_ += wanted == '\n' ? 1 : 0;
    column_ = wanted == '\n' ? 1 : column_ + 1;
    return true;
  }

  // Returns what comes next, in words where it cannot be seen.
  std::string Found() const {
    if (rest_.empty()) return Say("the end of the file");
    if (rest_.starts_with('\n')) return Say("the end of the line");
    if (rest_.starts_with('\r')) return Say("a carriage return");
    if (rest_.starts_with(' ')) return Say("a space");
    if (rest_.starts_with('\t')) return Say("a tab");
    for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
      if (rest_.starts_with(mark)) return Say("a byte-order mark");
    }
    const text::Character character = text::FirstCharacter(rest_);
    const std::string quoted = text::Quote(rest_.substr(0, character.bytes));
    return character.valid && character.bytes > 1 ? Say("{0}, which is not ASCII", quoted) : quoted;
  }

  [[noreturn]] void Fail(const std::string& sentence) const {
    throw Invalid(Format("{}:{}: {}", line_, column_, sentence));
  }

  std::string_view rest_;
  contest::Bounds bounds_;
  int line_ = 1;
  int column_ = 1;
  int specials_ = 0;
};

}  // namespace

std::optional<std::string> FirstFault(std::streambuf& input, std::string_view name,
                                      const contest::Bounds& bounds) {
  // This is more than any valid test, so an endless input has its first fault within this much.
  std::string bytes(bounds.rows * (bounds.stacks + 1) + 256, '\0');
  bytes.resize(input.sgetn(bytes.data(), std::ssize(bytes)));
  try {
    Validator(bytes, bounds).TakeBoard();
    return std::nullopt;
  } catch (const Invalid& fault) {
    return text::Escape(name) + ':' + fault.what();
  }
}

}  // namespace saintly::package
