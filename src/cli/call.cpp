#include "cli/call.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/subcommands.hpp"
#include "text/escape.hpp"
#include "words/say.hpp"

namespace saintly::cli {
namespace {

bool AreOptionsOf(const Command& command, Words::const_iterator word, Words::const_iterator end) {
  for (; word != end; ++word) {
    if (*word == "--help" || *word == "-h") continue;
    const Parameter* const option = command.Option(word->substr(0, word->find('=')));
    if (!option) return false;
    const bool value_follows = !option->value.empty() && word->find('=') == std::string::npos;
    if (value_follows && ++word == end) return false;
  }
  return true;
}

// A board may be called "check", as in `saintly --json check`.
bool IsBoardForSolve(const Words& words, Words::const_iterator word) {
  const Command solve = kSubcommands.front().describe();
  std::error_code ignored;
  return word != words.begin() && AreOptionsOf(solve, words.begin(), word) &&
         AreOptionsOf(solve, word + 1, words.end()) &&
         std::filesystem::is_regular_file(*word, ignored);
}

const words::Language& LanguageCalled(const std::string& code) {
  if (const words::Language* const language = words::FindLanguage(code)) return *language;
  Words codes;
  for (const words::Language& language : words::Languages()) codes.emplace_back(language.code);
  throw UsageError(Say("{0}: found {1}; expected {2}", "--lang", text::Quote(code), SayAny(codes)));
}

}  // namespace

bool HasOption(const Words& words, std::string_view option) {
  const auto end = std::find(words.begin(), words.end(), "--");
  return std::find(words.begin(), end, option) != end;
}

const words::Language* TakeLanguage(Words& words) {
  const words::Language* language = nullptr;
  for (auto word = words.begin(); word != words.end() && *word != "--";) {
    if (*word == "--lang") {
      word = words.erase(word);
      if (word == words.end()) throw UsageError(Say("{0} needs a value", "--lang"));
    } else if (word->starts_with("--lang=")) {
      word->erase(0, word->find('=') + 1);
    } else {
      ++word;
      continue;
    }
    language = &LanguageCalled(*word);
    word = words.erase(word);
  }
  return language;
}

const Subcommand* TakeSubcommand(Words& words) {
  for (auto word = words.cbegin(); word != words.cend(); ++word) {
    for (const Subcommand& subcommand : kSubcommands) {
      if (*word != subcommand.name) continue;
      if (!AreOptionsOf(subcommand.describe(), words.begin(), word)) continue;
      if (IsBoardForSolve(words, word)) return nullptr;
      words.erase(word);
      return &subcommand;
    }
  }
  return nullptr;
}

}  // namespace saintly::cli
