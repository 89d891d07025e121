#include "cli/subcommands.hpp"

namespace saintly::cli {

Command ReadingsCommand() {
  return {"Not built yet",
          {"readings"},
          "Not built yet.",
          {},
          {{"saintly readings", "Not built yet"}},
          [](const Arguments&) -> int { throw UsageError("not built yet"); }};
}

}  // namespace saintly::cli
