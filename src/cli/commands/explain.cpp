#include "cli/subcommands.hpp"

namespace saintly::cli {

Command ExplainCommand() {
  return {"Not built yet",
          {"explain"},
          "Not built yet.",
          {},
          {{"saintly explain", "Not built yet"}},
          [](const Arguments&) -> int { throw UsageError("not built yet"); }};
}

}  // namespace saintly::cli
