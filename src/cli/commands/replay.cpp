#include "cli/subcommands.hpp"

namespace saintly::cli {

Command ReplayCommand() {
  return {"Not built yet",
          {"replay"},
          "Not built yet.",
          {},
          {{"saintly replay", "Not built yet"}},
          [](const Arguments&) -> int { throw UsageError("not built yet"); }};
}

}  // namespace saintly::cli
