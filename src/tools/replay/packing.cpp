#include "replay/packing.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace saintly::replay {
namespace {

using report::Json;

// Appends the numbers in `json`. Returns false if it holds anything else, or an empty list.
bool GatherNumbers(const Json& json, std::vector<int>& numbers) {
  if (json.is_number()) {
    numbers.push_back(json.get<int>());
    return true;
  }
  return json.is_structured() && !json.empty() &&
         std::all_of(json.begin(), json.end(),
                     [&](const Json& part) { return GatherNumbers(part, numbers); });
}

// Five bits a character, lowest first, with the sign in the lowest bit. A sixth says "more".
void AppendStep(std::string& text, int step) {
  constexpr int kMore = 32;
  int bits = step < 0 ? ~(2 * step) : 2 * step;
  for (; bits >= kMore; bits /= kMore) text += static_cast<char>('?' + kMore + bits % kMore);
  text += static_cast<char>('?' + bits);
}

}  // namespace

Json Packed(Json json) {
  std::vector<int> numbers;
  if (json.is_array() && GatherNumbers(json, numbers)) {
    const std::size_t item = numbers.size() / json.size();
    std::string text;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      AppendStep(text, numbers[at] - (at < item ? 0 : numbers[at - item]));
    }
    return text;
  }
  if (json.is_structured()) {
    for (Json& part : json) part = Packed(std::move(part));
  }
  return json;
}

}  // namespace saintly::replay
