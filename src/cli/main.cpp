#include <exception>
#include <filesystem>
#include <new>
#include <string>

#include "cli/command.hpp"
#include "cli/common.hpp"
#include "os/files.hpp"
#include "os/system.hpp"
#include "os/terminal.hpp"
#include "saintly/version.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

bool LooksLikeMistypedSubcommand(const std::string& word) {
  std::error_code ignored;
  return !word.starts_with('-') && word.find_first_of("./\\") == std::string::npos &&
         !std::filesystem::exists(word, ignored);
}

// As in gettext, the list in LANGUAGE comes first, unless the locale is C.
const words::Language* LanguageOfEnvironment() {
  const std::string locale = os::Locale();
  const bool plain = locale.empty() || locale == "POSIX" || (locale + '.').starts_with("C.");
  const std::string list = os::Environment("LANGUAGE");
  for (std::string_view codes = plain || list.empty() ? locale : list; !codes.empty();) {
    if (const auto* const language = words::FindLanguage(text::TakeUntil(codes, ":")))
      return language;
  }
  return nullptr;
}

int Dispatch(const Subcommand* named, const Words& words) {
  const bool clicked = named == nullptr && words.empty() && os::StartedByDoubleClick();
  if (clicked || HasOption(words, "--help") || HasOption(words, "-h")) {
    os::Print(named ? Help(named->describe()) : Overview());
    if (clicked) {
      os::Print(
          '\n' +
          Say("Saintly is a command: open PowerShell in its folder, and type .\\saintly --help") +
          '\n');
    }
    return kSuccess;
  }
  if (HasOption(words, "--version")) {
    os::Print(Format("saintly {} ({})\n", Version(), EnginePath()));
    return kSuccess;
  }
  if (!named && !words.empty() && LooksLikeMistypedSubcommand(words[0])) {
    throw UsageError(Say("{0} is neither a subcommand nor a file", text::Quote(words[0], 256)));
  }
  const Command command = (named ? named : kSubcommands.data())->describe();
  return command.run(Parse(command, words));
}

int Main(Words words) {
  // A judge reads English, and would take our usual exit code for trouble as a contestant's fault.
  const bool for_judge = HasOption(words, kTestlibFlag);
  const auto speak = [&](const words::Language* language) {
    if (language && !for_judge) words::UseLanguage(*language);
  };
  const auto fail = [&](const std::string& message, const std::string& advice = "") {
    if (for_judge) return FailAsTestlib(message);
    os::PrintError(Format("saintly: {}\n{}", message, advice));
    return kTrouble;
  };
  const Subcommand* named = nullptr;
  try {
    speak(LanguageOfEnvironment());
    speak(TakeLanguage(words));
    named = TakeSubcommand(words);
    return Dispatch(named, words);
  } catch (const UsageError& error) {
    const std::string help = named ? Format("saintly {} --help", named->name) : "saintly --help";
    return fail(error.what(), Say("Try '{0}'.", help) + '\n');
  } catch (const os::Error& error) {
    // A reader that has seen enough, such as `head`, wants no complaint.
    return error.IsBrokenPipe() ? kTrouble : fail(SayWhat(error));
  } catch (const std::bad_alloc&) {
    return fail(Say("out of memory"));
  } catch (const std::system_error& error) {
    return fail(text::Escape(error.what()));
  } catch (const std::exception& error) {
    return fail(SayWhat(error));
  }
}

}  // namespace
}  // namespace saintly::cli

int main(int argc, char** argv) {
  namespace os = saintly::os;
  const int code = saintly::cli::Main(os::Start(argc, argv));
  if (os::StartedByDoubleClick()) {
    os::PrintError(saintly::Say("Press any key to close this window.") + '\n');
    os::WaitForKey();
  }
  return code;
}
