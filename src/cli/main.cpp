#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <exception>
#include <new>
#include <string>
#include <system_error>
#include <vector>

#include "cli/help.hpp"
#include "cli/parser.hpp"
#include "cli/subcommands.hpp"
#include "os/files.hpp"
#include "saintly/version.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::cli {
namespace {

using Words = std::vector<std::string>;

// Words after "--" belong to someone else's program.
bool HasOption(const Words& words, std::string_view option) {
  const auto end = std::find(words.begin(), words.end(), "--");
  return std::find(words.begin(), end, option) != end;
}

// Takes a subcommand's name off the front of `words`, if one is there.
const Subcommand* TakeSubcommand(Words& words) {
  for (const Subcommand& subcommand : kSubcommands) {
    if (words.empty() || words[0] != subcommand.name) continue;
    words.erase(words.begin());
    return &subcommand;
  }
  return nullptr;
}

bool LooksLikeMistypedSubcommand(const std::string& word) {
  return !word.starts_with('-') && word.find_first_of("./") == std::string::npos &&
         access(word.c_str(), F_OK) != 0;
}

int Run(const Subcommand* named, const Words& words) {
  if (HasOption(words, "--help") || HasOption(words, "-h")) {
    Print(named ? Help(named->describe()) : Overview());
    return kSuccess;
  }
  if (HasOption(words, "--version")) {
    Print(Format("saintly {} ({})\n", Version(), EnginePath()));
    return kSuccess;
  }
  if (!named && !words.empty() && LooksLikeMistypedSubcommand(words[0])) {
    throw UsageError(Format("{} is neither a subcommand nor a file", text::Quote(words[0], 256)));
  }
  const Command command = (named ? named : kSubcommands.data())->describe();
  // `saintly < board` is the call that gets timed, and it has nothing to parse.
  return command.run(!named && words.empty() ? Arguments() : Parse(command, words));
}

void Complain(std::string_view message) { PrintError(Format("saintly: {}\n", message)); }

}  // namespace
}  // namespace saintly::cli

int main(int argc, char** argv) {
  using saintly::Format;
  namespace cli = saintly::cli;
  // A closed pipe or a file size limit is then a failed write, which we report.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const cli::Subcommand* named = nullptr;
  try {
    cli::Words words(argv + std::min(argc, 1), argv + argc);
    named = cli::TakeSubcommand(words);
    return cli::Run(named, words);
  } catch (const cli::UsageError& error) {
    cli::Complain(Format("{}\nTry 'saintly {}{}--help'.", error.what(), named ? named->name : "",
                         named ? " " : ""));
  } catch (const std::system_error& error) {
    // A reader that has seen enough, such as `head`, wants no complaint.
    if (error.code() != std::errc::broken_pipe) cli::Complain(saintly::text::Escape(error.what()));
  } catch (const std::bad_alloc&) {
    saintly::PrintError("saintly: out of memory\n");
  } catch (const std::exception& error) {
    cli::Complain(error.what());
  }
  return cli::kTrouble;
}
