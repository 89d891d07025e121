#pragma once

#include <string>
#include <string_view>

namespace saintly::package {

// These take only the Markdown that the statement uses: paragraphs, ## headings, flat lists,
// **bold**, `code`, *variables* and ≤. Nothing else is escaped.
std::string ToLatex(std::string_view markdown);
std::string ToHtml(std::string_view markdown);

}  // namespace saintly::package
