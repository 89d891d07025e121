#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace saintly::report {

// How a report is to look.
struct Style {
  bool colour = false;
  bool all = false;  // Leave nothing out, however long the report grows.

  // `codes` are the terminal's, such as "1;31".
  std::string Paint(std::string_view codes, std::string_view text) const {
    if (!colour) return std::string(text);
    return std::string("\x1b[").append(codes).append("m").append(text).append("\x1b[0m");
  }
  std::string Bold(std::string_view text) const { return Paint("1", text); }
  std::string Faint(std::string_view text) const { return Paint("2", text); }

  // How many things to show, where a short report shows `usual`.
  std::size_t Limit(std::size_t usual) const { return all ? std::string::npos : usual; }
};

}  // namespace saintly::report
