#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <streambuf>
#include <string>
#include <string_view>

#include "saintly/text.hpp"
#include "text/sentence.hpp"

namespace saintly::text {

struct Place {
  int line = 1;
  int column = 1;  // Columns count characters, not bytes.
};

using ReadError = Worded<InputError>;

// Returns the exception for a problem at `place` in the text called `name`.
ReadError ErrorAt(std::string_view name, Place place, const Sentence& problem);

// A Decoder turns a stream of bytes into UTF-8, a piece at a time. UTF-16 is converted; anything
// else passes through, for the scanner to judge.
class Decoder {
 public:
  explicit Decoder(std::streambuf& source);

  // Appends what the source has ready, and at least a byte. Returns false at its end.
  bool AppendTo(std::string& text);

 private:
  enum class Encoding { kBytes, kUtf16Little, kUtf16Big };

  int NextByte();
  int NextUnit();

  std::streambuf& source_;
  Encoding encoding_ = Encoding::kBytes;
  std::string sniffed_;  // These bytes told the encoding, and wait to be passed on.
  bool ended_ = false;   // A terminal would wait for a second Ctrl-D if it were asked again.
};

// A StringSource lets the readers take a string without copying it.
class StringSource : public std::streambuf {
 public:
  explicit StringSource(std::string_view text) {
    char* const begin = const_cast<char*>(text.data());  // Nothing writes to a get area.
    setg(begin, begin, begin + text.size());
  }
};

struct Word {
  std::string text;  // Full-width letters, digits and marks have become ASCII.
  Place place;
  bool after_fence = false;  // This is true of the language in "```c".

  // Returns the value of a word of digits, which saturates far above any limit.
  std::optional<std::int64_t> Number() const;
  bool IsCoins() const;
  // Returns whether the word is "stacks", as in the header "3 stacks".
  bool NamesStacks() const;
  // Returns the 2 of "2:" or of "02:ABC".
  std::optional<std::int64_t> StackLabel() const;
};

// A Scanner splits text into words, whatever its encoding, line ends and blanks. Markdown's fences
// count as blanks. It holds one word at a time, and refuses binary or endless input with a
// ReadError.
class Scanner {
 public:
  Scanner(std::streambuf& source, std::string_view name);

  // Both skip blanks, and AtEnd() skips line ends too.
  bool AtEnd();
  bool AtLineEnd();
  // Returns the next word on this line, which must exist. It is valid until the next call.
  const Word& Next();
  // Makes the last word the next one again.
  void PutBack() { put_back_ = true; }

  // These two give a reader a short cut. Buffered() returns the text that has arrived but has not
  // been scanned. SkipAsciiLine() steps over `length` ASCII characters of it and a '\n', and
  // returns where that line ends.
  std::string_view Buffered() const { return {buffer_.data() + next_, buffer_.size() - next_}; }
  Place SkipAsciiLine(int length);

  Place Here() const { return place_; }
  // Returns the exception for a problem at `place`. Fail() throws it.
  ReadError Report(Place place, const Sentence& problem) const {
    return ErrorAt(name_, place, problem);
  }
  [[noreturn]] void Fail(Place place, const Sentence& problem) const {
    throw Report(place, problem);
  }
  // Fails at a word. The {0} of `problem` becomes that word, in quotes.
  [[noreturn]] void FailOn(const Word& word, std::string_view problem) const;

 private:
  enum class Kind { kEnd, kLineEnd, kBlank, kFence, kWord };
  struct Peeked {
    Kind kind;
    int bytes;
  };

  bool Have(std::size_t bytes);
  Peeked Peek();

  Decoder decoder_;
  std::string name_;
  std::string buffer_;
  std::size_t next_ = 0;
  std::size_t bytes_dropped_ = 0;
  Place place_;
  int fence_line_ = 0;  // This line has a fence that no word has followed yet.
  Word word_;
  bool put_back_ = false;
};

// Returns the bytes behind a stream. Throws ReadError if the stream has failed, as one that could
// not be opened has.
std::streambuf& SourceOf(std::istream& in, std::string_view name);

}  // namespace saintly::text
