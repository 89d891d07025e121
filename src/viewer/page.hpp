#pragma once

#include <string>
#include <string_view>

namespace saintly::viewer {

// One self-contained HTML page that plays what Record() gave.
std::string MakePage(std::string_view recording);

}  // namespace saintly::viewer
