#include "stress/findings/opened_files.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "stress/findings/faults.hpp"
#include "stress/toolchain/tokens.hpp"
#include "text/escape.hpp"
#include "words/layout.hpp"

namespace saintly::stress {
namespace {

using Tokens = std::span<const Token>;

constexpr auto kOpeners = std::to_array<std::string_view>(
    {"freopen", "freopen_s", "fopen", "fopen_s", "ifstream", "fstream", "open", "File",
     "FileReader", "FileInputStream", "Path", "Open", "ReadFile", "read_to_string"});
constexpr auto kCreators =
    std::to_array<std::string_view>({"ofstream", "FileWriter", "FileOutputStream", "PrintWriter",
                                     "PrintStream", "create", "Create"});
constexpr auto kGuards = std::to_array<std::string_view>({"if", "else", "try", "?"});

struct Opening {
  std::string name;
  int line = 0;
  bool writes = false;
  bool redirects = false;  // Whether it names the stream that it replaces.
  bool guarded = false;    // Whether it may not happen.
};

// The source as its compiler sees it, without what #ifndef ONLINE_JUDGE hides, on the same lines.
std::string Preprocessed(const Solution& solution, Lab& lab) {
  const Source& source = *solution.source;
  CommandLine command = solution.compiler;
  command.insert(command.end(), {"-E", "-x", source.WrittenIn() == Dialect::kC ? "c" : "c++",
                                 (os::Path(".") / source.Path()).string()});
  const std::string ending = os::Path(source.Path()).filename().string() + '"';
  words::Lines lines(words::SplitLines(source.Text()).size() + 1);
  std::size_t next = lines.size();  // Past the end while in another file.
  for (const std::string& line : words::SplitLines(lab.RunTool(command, 0).output)) {
    if (!line.starts_with("# ")) {
      if (next < lines.size()) lines[next++] += line;
      continue;
    }
    next = lines.size();
    if (line.find(ending) != std::string::npos) std::from_chars(&line[2], &line.back(), next);
  }
  std::string text;
  for (const std::string& line : std::span(lines).subspan(1)) text += line + '\n';
  return text;
}

// A string, or a name that is set to one.
const Token* StringIn(const Token& token, Tokens all) {
  if (token.is_string) return &token;
  for (std::size_t i = 0; token.IsName() && i + 2 < all.size(); ++i) {
    if (all[i].Is(token.text) && all[i + 1].Is("=") && all[i + 2].is_string) return &all[i + 2];
  }
  return nullptr;
}

// Whether a condition stands in the few lines before the token at `at`.
bool IsGuarded(Tokens all, std::size_t at) {
  for (std::size_t i = at; i-- > 0 && all[i].line + 3 >= all[at].line;) {
    if (std::ranges::count(kGuards, all[i].text) > 0 && !all[i + 1].Is("__name__")) return true;
  }
  return false;
}

bool IsOpener(Tokens all, std::size_t at) {
  const auto among = [&](const auto& names) { return std::ranges::count(names, all[at].text) > 0; };
  if (all[at].Is("get") || all[at].Is("of")) return at >= 2 && all[at - 2].text.starts_with("Path");
  return !all[at].is_string && (among(kOpeners) || among(kCreators));
}

// What the call at `at` opens. A variable's name may stand before the bracket.
std::optional<Opening> OpeningAt(Tokens all, std::size_t at) {
  if (!IsOpener(all, at)) return std::nullopt;
  Opening opening{
      .name = "", .line = all[at].line, .writes = std::ranges::count(kCreators, all[at].text) > 0};
  const std::size_t bracket = at + (at + 1 < all.size() && all[at + 1].IsName() ? 2 : 1);
  if (bracket >= all.size() || !(all[bracket].Is("(") || all[bracket].Is("{"))) return std::nullopt;
  for (const Token& token : all.subspan(bracket + 1)) {
    if (token.Is(";") || token.Is(")") || token.line > opening.line + 1) break;
    const bool unnamed = token.Is(",") && opening.name.empty() && !all[at].text.ends_with("_s");
    if (unnamed || token.Is("stderr")) return std::nullopt;
    opening.redirects |= token.Is("stdin") || token.Is("stdout");
    const Token* const string = StringIn(token, all);
    if (string && opening.name.empty()) {
      opening.name = string->text;
    } else if (string) {
      opening.writes |= string->text.starts_with('w') || string->text.starts_with('a');
    }
  }
  if (opening.name.empty() || opening.name.starts_with("/dev/")) return std::nullopt;
  opening.guarded = IsGuarded(all, at);
  return opening;
}

// A program that reads a file does the same whatever the board.
bool HeedsItsInput(const RunLog& log) {
  const Transcript* first = nullptr;
  for (const LoggedRun& run : log.small) {
    if (IsMistake(run.ruling) || run.played->empty()) continue;
    if (first && *first != *run.played) return true;
    first = &*run.played;
  }
  return false;
}

bool Explains(const Opening& opening, const os::Run& run, const Source& source) {
  if (ErrorsOf(run).find(opening.name) != std::string::npos) return true;
  for (const Finding& fault : source.IsCFamily() ? Findings() : ReadFaults(ErrorsOf(run), source)) {
    if (fault.line) return fault.line->number == opening.line;
  }
  if (!opening.writes) return !opening.guarded;
  return run.output.empty() && (run.Succeeded() || (opening.redirects && !opening.guarded));
}

}  // namespace

Findings FindOpenedFiles(const Solution& solution, const JudgedRun& failure, const RunLog& log,
                         Lab& lab) {
  if (!solution.source || HeedsItsInput(log)) return {};
  const Source& source = *solution.source;
  if (source.IsCFamily() && solution.compiler.empty()) return {};
  const std::vector<Token> tokens = Tokenise(
      source.IsCFamily() ? Preprocessed(solution, lab) : source.Text(), source.WrittenIn());
  Findings findings;
  std::vector<std::string> names;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::optional<Opening> opening = OpeningAt(tokens, at);
    if (!opening || std::ranges::count(names, opening->name) > 0) continue;
    names.push_back(opening->name);
    if (!Explains(*opening, failure.run, source)) continue;
    const std::string name = text::Quote(opening->name, 256);
    findings.push_back(
        {FindingKind::kOpensFile,
         opening->writes
             ? Sentence("It writes to the file {0}, but a judge reads standard output.", name)
             : Sentence("It reads the file {0}, but a judge gives standard input.", name),
         source.Line(opening->line)});
  }
  return findings;
}

}  // namespace saintly::stress
