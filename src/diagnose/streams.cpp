#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <span>

#include "os/files.hpp"
#include "os/temporary.hpp"
#include "saintly/text.hpp"
#include "diagnose/streams.hpp"
#include "judge/boards.hpp"
#include "judge/source.hpp"
#include "text/characters.hpp"

namespace saintly::stress {
namespace {

// What goes wrong with each mixture that the source has.
std::vector<Sentence> Mixtures(const std::vector<Token>& tokens) {
  const auto used = [&](const std::vector<std::string>& names) -> std::string {
    const auto found = std::ranges::find_first_of(tokens, names, &Token::Is);
    return found == tokens.end() ? "" : found->text;
  };
  const std::string reader = used({"scanf", "scanf_s", "fscanf", "getchar", "getchar_unlocked",
                                   "getc", "fgetc", "gets", "fgets", "fread"});
  const std::string writer = used({"printf", "printf_s", "fprintf", "puts", "fputs", "putchar",
                                   "putchar_unlocked", "putc", "fputc", "fwrite"});
  const std::string closer = used({"fclose", "_Exit", "_exit", "quick_exit"});
  std::vector<Sentence> mixtures;
  if (!used({"cin"}).empty() && !reader.empty()) {
    mixtures.emplace_back(
        Mark("cin and {0} then read ahead separately, so one takes the other's input."), reader);
  }
  if (!used({"cout"}).empty() && !writer.empty()) {
    mixtures.emplace_back(
        Mark("cout and {0} then hold back their text separately, so it comes out of order."),
        writer);
  }
  if (!used({"cout"}).empty() && !closer.empty()) {
    mixtures.emplace_back(Mark("The text that cout then holds back is lost at {0}."), closer);
  }
  return mixtures;
}

// Several times over, in case chance decides.
bool MendsBoard(const Program& synced, const Program& usual, const Board& board, Lab& lab) {
  constexpr int kRepeats = 3;
  for (int i = 0; i < (IsSmall(board) ? kRepeats : 1); ++i) {
    const auto runs = lab.RunAll({{usual, board}, {synced, board}}, lab.conditions.time_limit);
    if (!IsMistake(runs[0].judgement) || IsMistake(runs[1].judgement)) return false;
  }
  return true;
}

}  // namespace

Findings FindUnsyncedStreams(const Solution& solution, const JudgedRun& failure, Lab& lab) {
  if (!solution.IsBuiltNatively() || solution.source->WrittenIn() != Dialect::kCpp) return {};
  std::string text = solution.source->Text();
  const std::vector<Token> tokens = Tokenise(text, Dialect::kCpp);
  int line = 0;
  for (std::size_t i = tokens.size(); i-- > 1;) {
    if (!tokens[i - 1].Is("sync_with_stdio") || !tokens[i].Is("(")) continue;
    text.insert(tokens[i].end, "true || ");
    line = tokens[i].line;
  }
  const std::vector<Sentence> mixtures = Mixtures(tokens);
  if (line == 0 || mixtures.empty()) return {};

  const std::optional<Recipe> synced = Rebuild(solution, text, lab, 0).recipe;
  std::vector<Board> boards = SampleBoards(lab.conditions.bounds);
  if (failure.judgement != Judgement::kTimeLimit) boards.push_back(failure.board);
  const auto mended = [&](const Board& board) {
    return MendsBoard(synced->program, *solution.program, board, lab);
  };
  if (!synced || std::ranges::none_of(boards, mended)) return {};
  Sentence message("sync_with_stdio(false) parts the streams of C++ from those of C.");
  for (const Sentence& mixture : mixtures) message = Both(message, mixture);
  return {{FindingKind::kSyncWithStdio,
           Both(message, Sentence("Remove the call, or use only one kind of stream.")),
           solution.source->Line(line)}};
}

namespace {

// Whether every system could give a file this name. Windows keeps a few for devices.
bool IsFileName(const std::string& name) {
  constexpr std::size_t kLongest = 64;
  const std::string stem = name.substr(0, name.find('.'));
  const bool device =
      std::set<std::string>{"con", "CON", "nul", "NUL", "aux", "AUX", "prn", "PRN"}.contains(stem);
  return !stem.empty() && !device && name.size() <= kLongest && text::Escape(name) == name &&
         name.find_first_of(R"(<>:"/\|?*%{})") == std::string::npos && !name.ends_with(' ') &&
         !name.ends_with('.');
}

}  // namespace

FileNames FileNamesIn(const Source& source) {
  FileNames names{{}, source.Text()};
  const auto add = [&](const std::string& name, const std::string& path, int line) {
    if (!IsFileName(name)) return;
    FileNames::Mention& mention = names.mentions.insert({name, {path, line}}).first->second;
    if (mention.line != line) mention.line = 0;
  };
  const std::vector<Token> tokens = Tokenise(source.Text(), source.WrittenIn());
  std::set<std::string> extensions;
  std::vector<Token> stems;  // Strings, and lone arguments, which a macro may turn into strings.
  for (std::size_t i = tokens.size() - (tokens.empty() ? 0 : 1); i-- > 1;) {
    const Token& token = tokens[i];
    if (token.is_string || (tokens[i - 1].Is("(") && tokens[i + 1].Is(")"))) stems.push_back(token);
    if (!token.is_string || tokens[i - 1].Is("include") || token.end < token.begin + 2) continue;
    const std::string path = source.Text().substr(token.begin + 1, token.end - token.begin - 2);
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    const std::size_t dot = name.rfind('.');
    if (dot != std::string::npos && !IsFileName(name)) extensions.insert(name.substr(dot));
    if (!IsFileName(name) || (dot == std::string::npos && name != path)) continue;
    add(name, path, token.line);
    names.text_without_folders.erase(token.begin + 1, path.size() - name.size());
  }
  for (const std::string& extension : extensions) {
    for (const Token& stem : stems) add(stem.text + extension, stem.text + extension, stem.line);
  }
  return names;
}

// A place is a file in the run's folder, by its name, or "" for the standard stream.
namespace {

// What a run did.
struct Behaviour {
  bool IsLike(const Behaviour& other) const {
    return ending == other.ending && code == other.code && answer == other.answer;
  }

  os::Ending ending;
  int code;
  std::string place;  // Of the answer.
  std::string answer;
  std::vector<std::string> written;  // Every file that it made or changed.
};

bool CouldBeAnAnswer(const std::string& text) {
  return !text.empty() &&
         text.find_first_not_of("0123456789ABCDEFXYabcdefxy \t\r\n") == std::string::npos;
}

class Experiment {
 public:
  Experiment(Program program, const Board& board, Lab& lab)
      : program_(std::move(program)), board_(ToText(board)), lab_(lab) {}

  std::string JudgesPlace(const char* extension) const {
    return lab_.conditions.file_io.empty() ? "" : lab_.conditions.file_io + extension;
  }

  // With the board in each of `places`.
  Behaviour Run(std::span<const std::string> places) const {
    const os::Temporary folder(lab_.NewFolder());
    for (const std::string& place : places) {
      if (!place.empty()) os::WriteFile(folder.Where() / place, board_);
    }
    const Seconds limit = std::min(Seconds(2), lab_.conditions.time_limit);
    const os::Run run = lab_.Execute(program_, std::ranges::count(places, "") > 0 ? board_ : "",
                                     folder.Where(), limit, 0);
    Behaviour seen{run.ending, run.code, JudgesPlace(".out"), "", {}};
    std::map<std::string, std::string> texts = {{"", run.output}};
    for (const auto& file : std::filesystem::directory_iterator(folder.Where())) {
      if (!file.is_regular_file() || file.file_size() > os::kMostOutput) continue;
      const std::string name = file.path().filename().string();
      if (std::string text = os::ReadFile(file); text != board_) {
        texts[name] = std::move(text);
        seen.written.push_back(name);
      }
    }
    for (const auto& [place, text] : texts) {
      if (texts[seen.place].empty() && CouldBeAnAnswer(text)) seen.place = place;
    }
    seen.answer = texts[seen.place];
    return seen;
  }

  // The one of `places` that alone, time after time, makes it act as it does with them all, and
  // not as it does with the judge's.
  std::optional<std::string> PlaceRead(std::span<const std::string> places,
                                       const Behaviour& usual) const {
    constexpr int kRepeats = 3;
    const Behaviour fed = Run(places);
    if (fed.IsLike(usual)) return std::nullopt;
    while (places.size() > 1) {
      const auto half = places.first(places.size() / 2);
      places = Run(half).IsLike(fed) ? half : places.subspan(half.size());
    }
    for (int i = 0; i < kRepeats; ++i) {
      const bool by_chance = !Run(places).IsLike(fed) || AsJudged().IsLike(fed);
      if (by_chance) return std::nullopt;
    }
    return places[0];
  }

  Behaviour AsJudged() const { return Run({{JudgesPlace(".in")}}); }

 private:
  Program program_;
  std::string board_;
  Lab& lab_;
};

// Two different right games prove that it uses the judge's places.
bool HeedsItsInput(const RunLog& log) {
  const Transcript* first = nullptr;
  for (const LoggedRun& run : log.small) {
    if (IsMistake(run.judgement) || run.played->empty()) continue;
    if (first && *first != *run.played) return true;
    first = &*run.played;
  }
  return false;
}

Sentence Reads(const std::string& name, const std::string& judges) {
  const std::string file = text::Quote(name, 256);
  const std::string given = text::Quote(judges, 256);
  return judges.empty() ? Sentence("It reads the file {0}, but a judge gives standard input.", file)
         : name.empty() ? Sentence("It reads standard input, but the board is in {0}.", given)
                        : Sentence("It reads the file {0}, but the board is in {1}.", file, given);
}

Sentence Writes(const std::string& name, const std::string& judges) {
  const std::string file = text::Quote(name, 256);
  const std::string taken = text::Quote(judges, 256);
  return judges.empty()
             ? Sentence("It writes to the file {0}, but a judge reads standard output.", file)
         : name.empty()
             ? Sentence("It writes to standard output, but the answer belongs in {0}.", taken)
             : Sentence("It writes to the file {0}, but the answer belongs in {1}.", file, taken);
}

}  // namespace

Findings FindOpenedFiles(const Solution& solution, const JudgedRun& failure, const RunLog& log,
                         Lab& lab) {
  if (HeedsItsInput(log)) return {};
  FileNames names = solution.source ? FileNamesIn(*solution.source) : FileNames();
  std::optional<Recipe> rebuilt;
  if (!solution.compiler.empty() && names.text_without_folders != solution.source->Text()) {
    rebuilt = Rebuild(solution, names.text_without_folders, lab, 0).recipe;
  }
  const std::vector<Board> samples = SampleBoards(lab.conditions.bounds);
  const Experiment experiment(rebuilt ? rebuilt->program : *solution.program,
                              samples.empty() ? failure.board : samples[0], lab);
  const std::string input = experiment.JudgesPlace(".in");
  const std::string output = experiment.JudgesPlace(".out");
  const Behaviour usual = experiment.AsJudged();

  std::vector<std::string> places = {"", input, "in.txt", "input.txt"};
  for (const auto& [name, mention] : names.mentions) {
    if (!name.ends_with(".out")) places.push_back(name);  // It might add its answer to the board.
  }
  for (os::Path name : usual.written) places.push_back(name.replace_extension("in").string());
  const std::optional<std::string> read = experiment.PlaceRead(places, usual);
  const Behaviour fed = read ? experiment.Run({{*read}}) : usual;

  Findings findings;
  const auto note = [&](const std::string& place, const auto& say, const std::string& judges) {
    const auto& [path, line] =
        names.mentions.try_emplace(place, FileNames::Mention{place}).first->second;
    if (!findings.empty() && (findings[0].line ? findings[0].line->number : 0) == line) {
      findings[0].message = Both(findings[0].message, say(path, judges));
    } else {
      findings.push_back({FindingKind::kOpensFile, say(path, judges)});
      if (line > 0) findings.back().line = solution.source->Line(line);
    }
  };
  if (read) note(*read, Reads, input);
  if (fed.place != output) note(fed.place, Writes, output);
  const std::string stem = os::Path(read.value_or("")).stem().string();
  if (read == stem + ".in" && names.mentions[*read].path == *read &&
      std::ranges::count(fed.written, stem + ".out") > 0) {
    findings[0].message = Both(
        findings[0].message, Sentence("If your judge does use files, run again with --file-io {0}.",
                                      os::ShellQuote(stem)));
  }
  return findings;
}

}  // namespace saintly::stress
