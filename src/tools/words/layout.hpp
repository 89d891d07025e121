#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// These functions lay text out for a terminal, where a Chinese character takes two columns and a
// colour none.
namespace saintly::words {

using Lines = std::vector<std::string>;

// Returns the lines of `text`, without their line feeds.
Lines SplitLines(std::string_view text);

std::size_t ScreenWidth(std::string_view line);

// Fills lines of `width` columns after `lead`, and indents the later ones as far. It breaks at
// spaces, at line ends, and between wide characters. Each line gets its newline.
std::string Wrap(std::string_view lead, std::string_view text, std::size_t width = 80);

// Lays out a table. Each column is as wide as its widest cell, and lies to the right where
// `alignment` has a '>'. Each line starts with `indent`, and has no blanks at its end.
std::string Tabulate(const std::vector<Lines>& rows, std::string_view alignment = "",
                     std::string_view indent = "", std::size_t gap = 2);

// Lays out a table that is given by columns, which may differ in height.
std::string SideBySide(const std::vector<Lines>& columns, std::string_view indent = "",
                       std::size_t gap = 4);

}  // namespace saintly::words
