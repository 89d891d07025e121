#include "package/blanks.hpp"

namespace saintly::package {

std::string FillBlanks(std::string_view text, const Blanks& values) {
  std::string filled;
  for (std::size_t open = 0; (open = text.find('@')) != std::string_view::npos;) {
    const std::size_t close = text.find('@', open + 1);
    filled.append(text.substr(0, open)).append(values.at(text.substr(open + 1, close - open - 1)));
    text.remove_prefix(close + 1);
  }
  return filled.append(text);
}

}  // namespace saintly::package
