// A libFuzzer target. Whatever the bytes, a reader must give a value that survives being written
// and read again, or one printable InputError; and how the bytes arrive must not matter.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <istream>
#include <string>

#include "saintly/text.hpp"
#include "text/characters.hpp"

namespace saintly {
namespace {

// Gives a byte at a time, as a slow pipe does. That keeps a reader from every short cut.
class Trickle : public std::streambuf {
 public:
  explicit Trickle(std::string_view text) : rest_(text) {}

 private:
  int_type underflow() override {
    if (rest_.empty()) return traits_type::eof();
    byte_ = rest_.front();
    rest_.remove_prefix(1);
    setg(&byte_, &byte_, &byte_ + 1);
    return traits_type::to_int_type(byte_);
  }

  std::string_view rest_;
  char byte_ = 0;
};

void Require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "not true: %s\n", claim);
  std::abort();
}

std::string Written(const Board& board) { return ToStacksText(board); }
std::string Written(const Transcript& game) { return ToText(game); }

template <class Value>
void Probe(std::string_view bytes, Value (*parse)(std::string_view, std::string_view),
           Value (*read)(std::istream&, std::string_view)) {
  const auto outcome = [&](auto&& get) -> std::string {
    try {
      const Value value = get();
      Require(parse(Written(value), "text") == value, "the value survives a round trip");
      return Written(value);
    } catch (const InputError& error) {
      Require(std::string_view(error.what()).starts_with("input:"), "only the input is at fault");
      Require(text::Escape(error.what()) == error.what(), "the message is one printable line");
      return error.what();
    }
  };
  Trickle trickle(bytes);
  std::istream in(&trickle);
  Require(
      outcome([&] { return parse(bytes, "input"); }) == outcome([&] { return read(in, "input"); }),
      "a trickle gives the same outcome");
}

}  // namespace
}  // namespace saintly

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  saintly::Probe(bytes, saintly::ParseBoard, saintly::ReadBoard);
  saintly::Probe(bytes, saintly::ParseTranscript, saintly::ReadTranscript);
  return 0;
}
