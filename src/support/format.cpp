#define FMT_HEADER_ONLY
#include "support/format.hpp"

#include <fmt/format.h>

namespace saintly {

std::string FormatArguments(fmt::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}

}  // namespace saintly
