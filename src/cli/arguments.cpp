#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "cli/command.hpp"
#include "text/escape.hpp"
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

void Arguments::Check(const Parameter& parameter) const {
  const cli::Words given = Words(parameter.name);
  if (parameter.required && given.empty()) throw UsageError(Say("{0} is required", parameter.name));
  if (!parameter.value.empty() && !parameter.many && given.size() > 1) {
    throw UsageError(Say("{0} is given twice", parameter.name));
  }
  const auto& choices = parameter.choices;
  for (const std::string& value : given) {
    if (!parameter.IsPositional() && parameter.value.empty() && value != "true") {
      throw UsageError(Say("{0} takes no value", parameter.name));
    }
    if (choices.empty() || std::ranges::count(choices, value) > 0) continue;
    throw UsageError(Say("{0}: found {1}; expected {2}", parameter.name, text::Quote(value),
                         SayAny({choices.begin(), choices.end()})));
  }
}

const Parameter* Command::Option(std::string_view word) const {
  const auto found = std::ranges::find_if(parameters, [&](const Parameter& parameter) {
    return !parameter.IsPositional() && (word == parameter.name || word == parameter.alias);
  });
  return found == parameters.end() ? nullptr : &*found;
}

}  // namespace saintly::cli
