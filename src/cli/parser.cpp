#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "support/format.hpp"
#include "text/escape.hpp"

namespace saintly::cli {
namespace {

CLI::Option* Declare(CLI::App& app, const Parameter& parameter) {
  std::string names(parameter.name);
  if (!parameter.alias.empty()) names.append(",").append(parameter.alias);
  if (!parameter.IsPositional() && parameter.value.empty()) {
    return app.add_flag(names)->disable_flag_override();
  }
  CLI::Option* const option = app.add_option(names)->required(parameter.required);
  if (parameter.many) option->expected(1, CLI::detail::expected_max_vector_size);
  return option;
}

void CheckChoice(const Parameter& parameter, const std::string& value) {
  const auto& choices = parameter.choices;
  if (choices.empty() || std::find(choices.begin(), choices.end(), value) != choices.end()) return;
  throw UsageError(Format("{}: found {}; expected one of {}", parameter.name, text::Quote(value),
                          CLI::detail::join(choices, ", ")));
}

}  // namespace

Arguments Parse(const Command& command, const std::vector<std::string>& words) {
  CLI::App app;
  app.set_help_flag();
  std::vector<CLI::Option*> options;
  options.reserve(command.parameters.size());
  for (const Parameter& parameter : command.parameters) options.push_back(Declare(app, parameter));
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    throw UsageError(text::Escape(error.what()));
  }
  Arguments arguments;
  arguments.has_separator = std::find(words.begin(), words.end(), "--") != words.end();
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (options[i]->count() == 0) continue;
    for (const std::string& value : options[i]->results())
      CheckChoice(command.parameters[i], value);
    arguments.values[command.parameters[i].name] = options[i]->results();
  }
  return arguments;
}

}  // namespace saintly::cli
