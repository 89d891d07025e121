#include "cli/subcommands.hpp"

namespace saintly::cli {

Command SearchCommand() {
  return {.summary = "Not built yet",
          .usage = {"search"},
          .description = "Not built yet.",
          .parameters = {},
          .examples = {{"saintly search", "Not built yet"}},
          .run = [](const Arguments&) { return kTrouble; }};
}

}  // namespace saintly::cli
