#include "cli/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "text/escape.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

// CLI11 gets only the options: it would read a file's name such as "[a,b]" as a list, and -appes as
// five short options. Returns the words that it leaves.
Words TakeOptions(const Command& command, const Words& words, Arguments& arguments) {
  CLI::App app;
  app.allow_extras()->set_help_flag();
  for (const Parameter& option : command.parameters) {
    if (!option.name.starts_with("--")) continue;
    const std::string names = Format("{},{}", option.name, option.alias);
    option.value.empty() ? app.add_flag(names) : app.add_option(names)->take_all();
  }
  for (const std::string& word : words) {  // CLI11 would take the next word for the value.
    if (word.starts_with("--") && word.find('=') == word.size() - 1) {
      throw UsageError(Say("{0} needs a value", text::Escape(word)));
    }
  }
  try {
    app.parse(Words(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError&) {
    throw UsageError(Say("{0} needs a value", text::Escape(words.back())));
  }
  for (const Parameter& parameter : command.parameters) {
    const CLI::Option* const option = app.get_option_no_throw(std::string(parameter.name));
    if (option && option->count() > 0) arguments.values[parameter.name] = option->results();
  }
  return app.remaining();
}

void TakePositional(const Command& command, const std::string& word, Arguments& arguments) {
  for (const Parameter& parameter : command.parameters) {
    if (parameter.IsPositional() && (parameter.many || !arguments.Has(parameter.name))) {
      return arguments.values[parameter.name].push_back(word);
    }
  }
  throw UsageError(Say("{0} is one argument too many", text::Quote(word, 256)));
}

}  // namespace

Arguments Parse(const Command& command, const Words& words) {
  Arguments arguments;
  auto separator = std::find(words.begin(), words.end(), "--");
  arguments.has_separator = separator != words.end();
  for (const std::string& word : TakeOptions(command, {words.begin(), separator}, arguments)) {
    if (!word.starts_with('-') || word == "-") {
      TakePositional(command, word, arguments);
    } else if (const Parameter* const flag = command.Option(word)) {
      arguments.values[flag->name].emplace_back("true");
    } else {
      throw UsageError(Say("there is no option {0}", text::Quote(word)));
    }
  }
  while (arguments.has_separator && ++separator != words.end()) {
    TakePositional(command, *separator, arguments);
  }
  for (const Parameter& parameter : command.parameters) arguments.Check(parameter);
  return arguments;
}

}  // namespace saintly::cli
