#pragma once

#include <functional>
#include <string>

#include "report/json.hpp"

// What both pages are told, and how. They know no rules, and can change language at any time.
namespace saintly::replay {

using report::Json;

// The coins, and each language's catalogue.
Json Setup();

// What `say` gives, under the code of each language.
Json InEveryLanguage(const std::function<std::string()>& say);

// One line of UTF-8, with its newline.
std::string Line(const Json& json);

}  // namespace saintly::replay
