#include "text/sentence.hpp"

namespace saintly {

std::string Sentence::In(Lookup language) const {
  std::string_view rest = language(one_, many_, count_);
  std::string text;
  for (std::size_t place = 0; (place = rest.find('{')) != std::string_view::npos;) {
    text.append(rest.substr(0, place)).append(values_.at(rest.at(place + 1) - '0')(language));
    rest.remove_prefix(place + 3);
  }
  return text.append(rest);
}

std::string Sentence::InEnglish() const {
  return In([](std::string_view one, std::string_view many, std::int64_t count) {
    return count == 1 ? one : many;
  });
}

Sentence::Value Sentence::Verbatim(std::string text) {
  return [text = std::move(text)](Lookup) { return text; };
}

}  // namespace saintly
