#include <charconv>
#include <cstdlib>

#include "cli/command.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {

bool Arguments::Has(std::string_view name) const { return values.contains(name); }

std::optional<std::string> Arguments::Text(std::string_view name) const {
  const std::vector<std::string> words = Words(name);
  return words.empty() ? std::nullopt : std::optional(words.back());
}

std::vector<std::string> Arguments::Words(std::string_view name) const {
  const auto found = values.find(name);
  return found == values.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::int64_t> Arguments::Integer(std::string_view name, std::int64_t least,
                                               std::int64_t most) const {
  const std::optional<std::string> word = Text(name);
  if (!word) return std::nullopt;
  std::int64_t value = 0;
  const char* const end = word->data() + word->size();
  const auto [stop, error] = std::from_chars(word->data(), end, value);
  if (error != std::errc() || stop != end || value < least || value > most) {
    throw UsageError(Say("{0}: found {1}; expected a whole number from {2} to {3}", name,
                         text::Quote(*word), least, most));
  }
  return value;
}

std::optional<double> Arguments::Number(std::string_view name, double least, double most) const {
  const std::optional<std::string> word = Text(name);
  if (!word) return std::nullopt;
  char* stop = nullptr;
  const double value = std::strtod(word->c_str(), &stop);
  if (word->empty() || *stop != '\0' || !(value >= least && value <= most)) {
    throw UsageError(Say("{0}: found {1}; expected a number from {2} to {3}", name,
                         text::Quote(*word), least, most));
  }
  return value;
}

}  // namespace saintly::cli
