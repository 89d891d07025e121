#include "cli/subcommands.hpp"

namespace saintly::cli {

Command ValidateCommand() {
  return {"Not built yet",
          {"validate"},
          "Not built yet.",
          {},
          {{"saintly validate", "Not built yet"}},
          [](const Arguments&) -> int { throw UsageError("not built yet"); }};
}

}  // namespace saintly::cli
