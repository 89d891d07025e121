#include "cli/subcommands.hpp"

namespace saintly::cli {

Command GradeCommand() {
  return {.summary = "Not built yet",
          .usage = {"grade"},
          .description = "Not built yet.",
          .parameters = {},
          .examples = {{"saintly grade", "Not built yet"}},
          .run = [](const Arguments&) { return kTrouble; }};
}

}  // namespace saintly::cli
