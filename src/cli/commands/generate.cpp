#include "cli/subcommands.hpp"

namespace saintly::cli {

Command GenerateCommand() {
  return {"Not built yet",
          {"generate"},
          "Not built yet.",
          {},
          {{"saintly generate", "Not built yet"}},
          [](const Arguments&) -> int { throw UsageError("not built yet"); }};
}

}  // namespace saintly::cli
