#pragma once

#include <streambuf>
#include <string>
#include <string_view>
#include <utility>

#include "saintly/text.hpp"

namespace saintly::test {

// What `read` throws, or "accepted".
template <class Read>
std::string FaultOf(Read read) {
  try {
    read();
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

inline std::string Utf16(std::u16string_view text, bool big_endian = false) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

// Gives `head`, and then `tail` again and again.
class EndlessSource : public std::streambuf {
 public:
  EndlessSource(std::string head, std::string_view tail) : head_(std::move(head)) {
    while (tail_.size() < 4096) tail_ += tail;
    setg(head_.data(), head_.data(), head_.data() + head_.size());
  }

 private:
  int_type underflow() override {
    setg(tail_.data(), tail_.data(), tail_.data() + tail_.size());
    return traits_type::to_int_type(tail_[0]);
  }

  std::string head_;
  std::string tail_;
};

}  // namespace saintly::test
