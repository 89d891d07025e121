#include "cli/subcommands.hpp"

namespace saintly::cli {

Command SubmissionCommand() {
  return {"Not built yet",
          {"submission"},
          "Not built yet.",
          {},
          {{"saintly submission", "Not built yet"}},
          [](const Arguments&) -> int { throw UsageError("not built yet"); }};
}

}  // namespace saintly::cli
