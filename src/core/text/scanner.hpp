#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "text/decoder.hpp"

namespace saintly::text {

struct Place {
  int line = 1;
  int column = 1;  // In characters.
};

struct Word {
  std::string text;
  Place place;

  // The value of a word of digits, which saturates far above any limit.
  std::optional<std::int64_t> Number() const;
};

// Splits text into words, whatever its encoding, line ends and blanks. It holds one word at a time,
// and refuses binary or endless input. Faults are thrown as InputError.
class Scanner {
 public:
  Scanner(std::streambuf& source, std::string_view name);

  // Each skips blanks, and AtEnd() skips line ends too.
  bool AtEnd();
  bool AtLineEnd();
  // The next word on this line, valid until the next call. There must be one.
  const Word& Next();
  // Skips a label such as "Sample Input 1", and returns the first word after it. `expected` says
  // what that should be.
  Word FirstWord(std::string_view expected);

  // For a reader's short cut: the text that has arrived but has not been scanned, and a step over
  // a line of it that is `length` ASCII characters and '\n'. The step returns where that line ends.
  std::string_view Buffered() const { return {buffer_.data() + next_, buffer_.size() - next_}; }
  Place SkipAsciiLine(int length);

  Place Here() const { return place_; }
  [[noreturn]] void Fail(Place place, std::string_view found, std::string_view expected) const;

 private:
  enum class Kind { kEnd, kLineEnd, kBlank, kInk };
  struct Peeked {
    Kind kind;
    int bytes;
  };

  bool Have(std::size_t bytes);
  Peeked Peek();
  void SkipLabel(std::string_view expected);

  Decoder decoder_;
  std::string name_;
  std::string buffer_;
  std::size_t next_ = 0;
  std::size_t bytes_dropped_ = 0;
  Place place_;
  Word word_;
};

// The bytes behind a stream. Throws InputError if the stream has failed, as one that could not be
// opened has.
std::streambuf& SourceOf(std::istream& in, std::string_view name);

}  // namespace saintly::text
