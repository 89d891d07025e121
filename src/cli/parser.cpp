#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <filesystem>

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

namespace {

using Cursor = Words::const_iterator;

// If the word is `option`, returns its value and leaves `word` at the last word that was used. The
// forms are --flag, --name VALUE, --name=VALUE, -n VALUE and -nVALUE.
std::optional<std::string> ValueFor(const Parameter& option, Cursor& word, Cursor end) {
  if (option.IsPositional()) return std::nullopt;
  const bool is_flag = option.value.empty();
  const bool alone = *word == option.name || (!option.alias.empty() && *word == option.alias);
  if (alone && is_flag) return "true";
  if (alone && word + 1 != end) return *++word;
  const std::string with_sign = Format("{}=", option.name);
  if (alone || *word == with_sign) throw UsageError(Say("{0} needs a value", *word));
  if (word->starts_with(with_sign)) return word->substr(with_sign.size());
  if (is_flag || option.alias.empty() || !word->starts_with(option.alias)) return std::nullopt;
  return word->substr(option.alias.size());
}

// Returns whether the word is an option of `command`. If so, the option goes into `arguments`.
bool TakeOption(const Command& command, Cursor& word, Cursor end, Arguments& arguments) {
  return std::ranges::any_of(command.parameters, [&](const Parameter& option) {
    const std::optional<std::string> value = ValueFor(option, word, end);
    if (value) arguments.values[option.name].push_back(*value);
    return value.has_value();
  });
}

bool AreOptionsOf(const Subcommand& subcommand, Cursor word, Cursor end) try {
  for (Arguments unused; word != end; ++word) {
    if (*word == "--help" || *word == "-h") continue;
    if (!TakeOption(subcommand.describe(), word, end, unused)) return false;
  }
  return true;
} catch (const UsageError&) {
  return false;
}

void CheckGiven(const Parameter& parameter, const Words& given) {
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

}  // namespace

bool HasOption(const Words& words, std::string_view option) {
  const auto end = std::ranges::find(words, "--");
  return std::find(words.begin(), end, option) != end;
}

const words::Language* TakeLanguage(Words& words) {
  const words::Language* language = nullptr;
  for (auto word = words.cbegin(); word != words.cend() && *word != "--";) {
    const Cursor first = word;
    const std::optional<std::string> code = ValueFor({"--lang", "CODE"}, word, words.cend());
    word = code ? words.erase(first, word + 1) : word + 1;
    if (!code || (language = words::FindLanguage(*code))) continue;
    Words codes;
    for (const words::Language& known : words::Languages()) codes.emplace_back(known.code);
    throw UsageError(
        Say("{0}: found {1}; expected {2}", "--lang", text::Quote(*code), SayAny(codes)));
  }
  return language;
}

const Subcommand* TakeSubcommand(Words& words) {
  const Subcommand& solve = kSubcommands.front();
  for (auto word = words.cbegin(); word != words.cend(); ++word) {
    const auto* const named = std::ranges::find(kSubcommands, *word, &Subcommand::name);
    if (named == kSubcommands.end() || !AreOptionsOf(*named, words.begin(), word)) continue;
    // A board may be called "check", as in `saintly --json check`.
    std::error_code ignored;
    if (word != words.begin() && AreOptionsOf(solve, words.begin(), word) &&
        AreOptionsOf(solve, word + 1, words.end()) &&
        std::filesystem::is_regular_file(*word, ignored)) {
      return nullptr;
    }
    words.erase(word);
    return &*named;
  }
  return nullptr;
}

Arguments Parse(const Command& command, const Words& words) {
  Arguments arguments;
  const auto separator = std::ranges::find(words, "--");
  arguments.has_separator = separator != words.end();
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (word == separator) continue;
    if (word < separator && word->starts_with('-') && *word != "-") {
      if (TakeOption(command, word, separator, arguments)) continue;
      throw UsageError(Say("there is no option {0}", text::Quote(*word)));
    }
    const auto open = std::ranges::find_if(command.parameters, [&](const Parameter& parameter) {
      return parameter.IsPositional() && (parameter.many || !arguments.Has(parameter.name));
    });
    if (open == command.parameters.end()) {
      throw UsageError(Say("{0} is one argument too many", text::Quote(*word, 256)));
    }
    arguments.values[open->name].push_back(*word);
  }
  for (const Parameter& one : command.parameters) CheckGiven(one, arguments.Words(one.name));
  return arguments;
}

}  // namespace saintly::cli
