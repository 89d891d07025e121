#include "cli/subcommands.hpp"

namespace saintly::cli {

Command PackageCommand() {
  return {"Not built yet",
          {"package"},
          "Not built yet.",
          {},
          {{"saintly package", "Not built yet"}},
          [](const Arguments&) -> int { throw UsageError("not built yet"); }};
}

}  // namespace saintly::cli
