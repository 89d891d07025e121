#include "cli/subcommands.hpp"

namespace saintly::cli {

Command StressCommand() {
  return {"Not built yet",
          {"stress"},
          "Not built yet.",
          {},
          {{"saintly stress", "Not built yet"}},
          [](const Arguments&) -> int { throw UsageError("not built yet"); }};
}

}  // namespace saintly::cli
