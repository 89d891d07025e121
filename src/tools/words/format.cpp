#define FMT_HEADER_ONLY
#include "words/format.hpp"

#include <fmt/format.h>

namespace saintly {

std::string FormatArguments(std::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}

}  // namespace saintly
