#pragma once

#include <string>
#include <string_view>

namespace saintly::replay {

// One self-contained HTML page that plays what Record() gave.
std::string MakePage(std::string_view recording);

}  // namespace saintly::replay
