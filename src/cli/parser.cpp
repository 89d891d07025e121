#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <span>

#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

using Words = std::vector<std::string>;

void Declare(CLI::App& app, const Parameter& option) {
  std::string names(option.name);
  if (!option.alias.empty()) names.append(",").append(option.alias);
  if (option.value.empty()) {
    app.add_flag(names);
  } else {
    app.add_option(names)->take_all();
  }
}

[[noreturn]] void FailNoValue(const std::string& option) {
  throw UsageError(Format("{} needs a value", text::Escape(option)));
}

// Returns the words that are not options. CLI11 is not given those to assign, as it would read a
// word such as "[a,b]" as a list.
Words TakeOptions(const Command& command, const Words& words, Arguments& arguments) {
  CLI::App app;
  app.allow_extras()->set_help_flag();
  for (const Parameter& parameter : command.parameters) {
    if (!parameter.IsPositional()) Declare(app, parameter);
  }
  for (const std::string& word : words) {  // CLI11 would take the next word for the value.
    if (word.starts_with("--") && word.find('=') == word.size() - 1) FailNoValue(word);
  }
  try {
    app.parse(Words(words.rbegin(), words.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    FailNoValue(words.back());
  } catch (const CLI::ParseError& error) {
    throw UsageError(text::Escape(error.what()));
  }
  for (const Parameter& parameter : command.parameters) {
    const CLI::Option* const option = app.get_option_no_throw(std::string(parameter.name));
    if (option && option->count() > 0) arguments.values[parameter.name] = option->results();
  }
  Words rest = app.remaining();
  for (const std::string& word : rest) {
    if (word.starts_with('-') && word != "-") {
      throw UsageError(Format("there is no option {}", text::Quote(word)));
    }
  }
  return rest;
}

void TakePositionals(const Command& command, std::span<const std::string> words,
                     Arguments& arguments) {
  for (const Parameter& parameter : command.parameters) {
    if (!parameter.IsPositional() || words.empty()) continue;
    const auto taken = parameter.many ? words : words.first(1);
    arguments.values[parameter.name].assign(taken.begin(), taken.end());
    words = words.subspan(taken.size());
  }
  if (!words.empty()) {
    throw UsageError(Format("{} is one argument too many", text::Quote(words[0], 256)));
  }
}

void Check(const Parameter& parameter, const Words& values) {
  if (parameter.required && values.empty()) {
    throw UsageError(Format("{} is required", parameter.name));
  }
  if (!parameter.value.empty() && !parameter.many && values.size() > 1) {
    throw UsageError(Format("{} is given twice", parameter.name));
  }
  const bool flag = !parameter.IsPositional() && parameter.value.empty();
  if (flag && std::count(values.begin(), values.end(), "true") != std::ssize(values)) {
    throw UsageError(Format("{} takes no value", parameter.name));
  }
  const auto& choices = parameter.choices;
  for (const std::string& value : values) {
    if (choices.empty() || std::count(choices.begin(), choices.end(), value) > 0) continue;
    throw UsageError(Format("{}: found {}; expected one of {}", parameter.name, text::Quote(value),
                            CLI::detail::join(choices, ", ")));
  }
}

}  // namespace

Arguments Parse(const Command& command, const Words& words) {
  Arguments arguments;
  const auto separator = std::find(words.begin(), words.end(), "--");
  arguments.has_separator = separator != words.end();
  Words positionals = TakeOptions(command, {words.begin(), separator}, arguments);
  if (arguments.has_separator) positionals.insert(positionals.end(), separator + 1, words.end());
  TakePositionals(command, positionals, arguments);
  for (const Parameter& parameter : command.parameters) {
    Check(parameter, arguments.Words(parameter.name));
  }
  return arguments;
}

}  // namespace saintly::cli
