#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "text/sentence.hpp"
#include "words/say.hpp"

namespace saintly::cli {

// A subcommand is described once, as data. The parser, --help, the man page and bash completion are
// all made from that description.

inline constexpr int kSuccess = 0;
inline constexpr int kWrong = 1;    // What was judged is wrong.
inline constexpr int kTrouble = 2;  // The input or the usage is bad, or a read or write failed.

using Words = std::vector<std::string>;

// A UsageError is reported with a pointer to --help.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Parameter {
  // A name is such as "--json", or "BOARD" for a parameter that goes by position.
  std::string_view name;
  std::string_view value{};  // Help calls an option's value this, such as "N". A flag has none.
  std::string_view help{};
  std::string_view alias{};                 // An alias is such as "-o".
  std::vector<std::string_view> choices{};  // If there are any choices, no other value is allowed.
  bool required = false;
  bool path = false;  // If true, the shell completes the value as a file's name.
  // If true, the parameter takes all remaining words, or as an option may be repeated.
  bool many = false;
  std::string usual{};  // This default fills the {0} of `help`.

  bool IsPositional() const { return !name.starts_with('-'); }
};

struct Example {
  std::string_view command;
  std::string_view purpose;
};

// Arguments hold what the user gave, by each parameter's name. The numeric getters throw
// UsageError.
struct Arguments {
  bool Has(std::string_view name) const;
  std::optional<std::string> Text(std::string_view name) const;
  cli::Words Words(std::string_view name) const;
  std::optional<std::int64_t> Integer(std::string_view name, std::int64_t least,
                                      std::int64_t most) const;
  std::optional<double> Number(std::string_view name, double least, double most) const;

  std::map<std::string_view, cli::Words> values;
  bool has_separator = false;  // This is true if "--" was given.
};

// A NumberOption states an option's name, help, range and default once, for both --help and the
// code that reads it.
template <class Value>
struct NumberOption {
  struct Range {
    Value least;
    Value most;
  };

  operator Parameter() const {
    return {.name = name, .value = value, .help = help, .usual = Format("{}", usual)};
  }

  // Returns the option's value, or nothing if it was not given. Throws UsageError.
  std::optional<Value> GivenIn(const Arguments& arguments) const {
    if constexpr (std::is_integral_v<Value>) {
      return arguments.Integer(name, range.least, range.most);
    } else {
      return arguments.Number(name, range.least, range.most);
    }
  }

  // Returns the option's value, or its default. Throws UsageError.
  Value In(const Arguments& arguments) const { return GivenIn(arguments).value_or(usual); }

  std::string_view name;
  std::string_view value;
  std::string_view help;
  Range range;
  Value usual{};
};

// A Command's summary, its description, and each help and purpose are marked for translation.
struct Command {
  std::string_view summary;             // This is one line, without a full stop.
  std::vector<std::string_view> usage;  // These are the forms of the call, after "saintly ".
  std::string_view description;         // Help wraps this. A blank line starts a paragraph.
  std::vector<Parameter> parameters;
  std::vector<Example> examples;
  int (*run)(const Arguments&);  // Returns the exit code. An exception becomes kTrouble.
};

// A Subcommand is described on demand, so that start-up pays for one subcommand only.
struct Subcommand {
  std::string_view name;
  Command (*describe)();
};

// These are defined in commands/.
Command SolveCommand();
Command ExplainCommand();
Command SearchCommand();
Command CheckCommand();
Command ReplayCommand();
Command StressCommand();
Command GradeCommand();
Command ReadingsCommand();
Command GenerateCommand();
Command ValidateCommand();
Command SubmissionCommand();
Command PackageCommand();

// --help lists them in this order. The first is the default.
inline constexpr std::array kSubcommands = {
    Subcommand{"solve", SolveCommand},           Subcommand{"explain", ExplainCommand},
    Subcommand{"check", CheckCommand},           Subcommand{"replay", ReplayCommand},
    Subcommand{"stress", StressCommand},         Subcommand{"grade", GradeCommand},
    Subcommand{"search", SearchCommand},         Subcommand{"readings", ReadingsCommand},
    Subcommand{"generate", GenerateCommand},     Subcommand{"validate", ValidateCommand},
    Subcommand{"submission", SubmissionCommand}, Subcommand{"package", PackageCommand},
};

// The following steps read a command line in this order, and each step throws UsageError. No word
// after "--" is an option: those may belong to someone else's program.

// Looks for a flag that holds even if the rest is faulty, such as --help.
bool HasOption(const Words& words, std::string_view option);

// Takes --lang and its value out of `words`. Returns null if it is not there.
const words::Language* TakeLanguage(Words& words);

// Takes out the name of a subcommand, which only its own options may come before.
const Subcommand* TakeSubcommand(Words& words);

Arguments Parse(const Command& command, const Words& words);

// A Term is a row of a table in --help and in the man page.
struct Term {
  std::string name;
  Sentence meaning;
};

inline constexpr std::string_view kUsage = "[SUBCOMMAND] [ARGUMENTS]";
inline constexpr std::string_view kAbout = Mark(
    "Referees Saintly Coins, problem H of the 2018 ICPC Asia East Continent Final. Without a "
    "subcommand it runs solve.");

std::vector<Term> GeneralOptions();
std::vector<Term> ExitCodes();
std::vector<Term> EnvironmentVariables();
std::vector<Term> ParameterTerms(const Command& command);

// Returns what `saintly --help` prints.
std::string Overview();

// Returns what `saintly SUBCOMMAND --help` prints.
std::string Help(const Command& command);

}  // namespace saintly::cli
