#pragma once

#include <streambuf>
#include <string>
#include <string_view>

namespace saintly::text {

// Turns a stream of bytes into UTF-8, a piece at a time. UTF-16 is converted; anything else passes
// through, for the scanner to judge.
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
  std::string sniffed_;  // The bytes that told the encoding, until they are passed on.
  bool ended_ = false;   // A terminal would wait for a second Ctrl-D if it were asked again.
};

// Lets the readers take a string without copying it.
class StringSource : public std::streambuf {
 public:
  explicit StringSource(std::string_view text) {
    char* const begin = const_cast<char*>(text.data());  // Nothing writes to a get area.
    setg(begin, begin, begin + text.size());
  }
};

}  // namespace saintly::text
