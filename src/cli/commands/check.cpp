#include "cli/subcommands.hpp"

namespace saintly::cli {

Command CheckCommand() {
  return {"Not built yet",
          {"check"},
          "Not built yet.",
          {},
          {{"saintly check", "Not built yet"}},
          [](const Arguments&) -> int { throw UsageError("not built yet"); }};
}

}  // namespace saintly::cli
