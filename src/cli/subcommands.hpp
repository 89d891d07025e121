#pragma once

#include <array>

#include "cli/command.hpp"

namespace saintly::cli {

// Each has its file in commands/.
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

// In the order of --help. The first is the default.
inline constexpr std::array kSubcommands = {
    Subcommand{"solve", SolveCommand},           Subcommand{"explain", ExplainCommand},
    Subcommand{"check", CheckCommand},           Subcommand{"replay", ReplayCommand},
    Subcommand{"stress", StressCommand},         Subcommand{"grade", GradeCommand},
    Subcommand{"search", SearchCommand},         Subcommand{"readings", ReadingsCommand},
    Subcommand{"generate", GenerateCommand},     Subcommand{"validate", ValidateCommand},
    Subcommand{"submission", SubmissionCommand}, Subcommand{"package", PackageCommand},
};

}  // namespace saintly::cli
