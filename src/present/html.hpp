#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "words/say.hpp"

namespace saintly::present {

// This is a part of a page. Whatever string goes into it stays text, so only Tag() makes markup.
class Html {
 public:
  using Attributes = std::initializer_list<std::pair<std::string_view, std::string_view>>;

  Html() = default;
  Html(const std::string& text) : markup_(Escaped(text)) {}  // NOLINT(google-explicit-constructor)

  friend Html Tag(std::string_view name, Attributes attributes, const Html& content);
  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }
  friend Html operator+(Html first, const Html& second) { return first += second; }

  const std::string& Markup() const { return markup_; }

 private:
  static std::string Escaped(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
      const bool is_special = c == '&' || c == '<' || c == '>' || c == '"';
      escaped += is_special ? "&#" + std::to_string(c) + ';' : std::string(1, c);
    }
    return escaped;
  }

  std::string markup_;
};

inline Html Tag(std::string_view name, Html::Attributes attributes, const Html& content) {
  std::string start(name);
  for (const auto& [key, value] : attributes)
    start += Format(" {}=\"{}\"", key, Html::Escaped(value));
  Html tag;
  tag.markup_ = Format("<{}>{}</{}>", start, content.markup_, name);
  return tag;
}

inline Html Tag(std::string_view name, const Html& content) { return Tag(name, {}, content); }

}  // namespace saintly::present
