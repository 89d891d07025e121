#include "diagnose/causes.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "text/characters.hpp"

// A place is a file in the run's folder, by its name, or "" for the standard stream.
namespace saintly::diagnose {
namespace {

// Says what goes wrong with each mixture of streams that the source has.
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

// Returns whether every system could give a file this name.
bool IsFileName(const std::string& name) {
  constexpr std::size_t kLongest = 64;
  return !name.empty() && name[0] != '.' && !os::IsDeviceName(name) && name.size() <= kLongest &&
         text::Escape(name) == name && name.find_first_of(R"(<>:"/\|?*%{})") == std::string::npos &&
         !name.ends_with(' ') && !name.ends_with('.');
}

// These are the files that a source might open.
struct FileNames {
  struct Mention {
    std::string path;  // The source spells it so.
    int line = 0;      // This is 0 if several lines have it.
  };

  void Add(const std::string& name, const std::string& path, int line) {
    if (!IsFileName(name)) return;
    Mention& mention = mentions.insert({name, {path, line}}).first->second;
    if (mention.line != line) mention.line = 0;
  }

  std::map<std::string, Mention> mentions;  // The key is the name without its folder.
  std::string text_without_folders;         // This has "in.txt" for "D:/contest/in.txt".
};

// Collects the source's strings, and what could be put before a string such as ".in" or "%s.out".
FileNames FileNamesIn(const Source& source) {
  FileNames names{{}, source.Text()};
  const std::vector<Token> tokens = Tokenise(source.Text(), source.Language());
  std::set<std::string> extensions;
  std::vector<Token> stems;  // A macro may turn a lone argument into a string, so those count too.
  for (std::size_t i = tokens.size() - (tokens.empty() ? 0 : 1); i-- > 1;) {
    const Token& token = tokens[i];
    if (token.is_string || (tokens[i - 1].Is("(") && tokens[i + 1].Is(")"))) stems.push_back(token);
    if (!token.is_string || tokens[i - 1].Is("include") || token.end < token.begin + 2) continue;
    const std::string path = source.Text().substr(token.begin + 1, token.end - token.begin - 2);
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    const std::size_t dot = name.rfind('.');
    if (dot != std::string::npos && !IsFileName(name)) extensions.insert(name.substr(dot));
    if (!IsFileName(name) || (dot == std::string::npos && name != path)) continue;
    names.Add(name, path, token.line);
    names.text_without_folders.erase(token.begin + 1, path.size() - name.size());
  }
  constexpr std::size_t kMostNames = 2000;  // Each name becomes a file.
  for (const std::string& extension : extensions) {
    for (const Token& stem : stems) {
      const std::string name = stem.text + extension;
      if (names.mentions.size() < kMostNames) names.Add(name, name, stem.line);
    }
  }
  return names;
}

// Returns where a program might look for the board, given what it wrote in its `usual` run.
std::vector<std::string> LikelyInputs(const std::string& input, const FileNames& names,
                                      const JudgedRun& usual) {
  std::vector<std::string> places = {"", input, "in.txt", "input.txt"};
  for (const auto& [name, mention] : names.mentions) {
    if (!name.ends_with(".out")) places.push_back(name);  // It might add its answer to the board.
  }
  for (const auto& [name, text] : usual.files) {
    const std::string partner = os::Path(name).replace_extension("in").string();
    if (IsFileName(partner)) places.push_back(partner);
  }
  return places;
}

// Runs one program with the board in different places, and sees where its answer goes.
class PlaceSearch {
 public:
  PlaceSearch(Program program, Board board, Judge& judge)
      : program_(std::move(program)), board_(std::move(board)), judge_(judge) {}

  std::string JudgesPlace(const char* extension) const {
    return judge_.conditions.file_io.empty() ? "" : judge_.conditions.file_io + extension;
  }

  JudgedRun RunWith(std::span<const std::string> places) const {
    return judge_.Run(WithBoardIn(places), board_, TimeLimit(), 0).value();
  }

  // Returns the place of the answer, and its text. The judge's place counts unless it is empty.
  std::pair<std::string, std::string> AnswerIn(const JudgedRun& judged) const {
    std::map<std::string, std::string> texts = judged.files;
    texts[""] = judged.run.output;
    std::string place = JudgesPlace(".out");
    const bool is_there = !texts[place].empty();
    for (const auto& [other, text] : texts) {
      const bool could_be_one =
          text.find_first_not_of("0123456789ABCDEFXYabcdefxy \t\r\n") == std::string::npos;
      if (!is_there && !text.empty() && could_be_one) return {other, text};
    }
    return {place, texts[place]};
  }

  // Returns the one of `places` that alone makes the program act as it does with them all, and not
  // as it does with the judge's.
  std::optional<std::string> PlaceRead(std::span<const std::string> places,
                                       const JudgedRun& usual) const {
    const auto alike = [&](const JudgedRun& a, const JudgedRun& b) {
      return a.run.ending == b.run.ending && a.run.code == b.run.code &&
             AnswerIn(a).second == AnswerIn(b).second;
    };
    const JudgedRun fed = RunWith(places);
    if (alike(fed, usual)) return std::nullopt;
    while (places.size() > 1) {
      const auto half = places.first(places.size() / 2);
      places = alike(RunWith(half), fed) ? half : places.subspan(half.size());
    }
    const auto as_fed = [&](const JudgedRun&, const JudgedRun& run) { return alike(run, fed); };
    const Comparison comparison{WithBoardIn({{JudgesPlace(".in")}}),
                                WithBoardIn(places),
                                {board_},
                                TimeLimit(),
                                alike,
                                as_fed};
    return judge_.Compare(comparison) ? std::optional(places[0]) : std::nullopt;
  }

 private:
  Seconds TimeLimit() const { return std::min(Seconds(2), judge_.conditions.time_limit); }

  Program WithBoardIn(std::span<const std::string> places) const {
    Program variant = program_;
    variant.board_places.assign(places.begin(), places.end());
    return variant;
  }

  Program program_;
  Board board_;
  Judge& judge_;
};

// Two different right games prove that the program uses the judge's places.
bool UsesJudgesPlaces(const RunLog& log) {
  const Transcript* first = nullptr;
  for (const LoggedRun& run : log.small) {
    if (IsMistake(run.verdict) || run.played->empty()) continue;
    if (first && *first != *run.played) return true;
    first = &*run.played;
  }
  return false;
}

Sentence SayReads(const std::string& name, const std::string& judges) {
  const std::string file = text::Quote(name, 256);
  const std::string given = text::Quote(judges, 256);
  return judges.empty() ? Sentence("It reads the file {0}, but a judge gives standard input.", file)
         : name.empty() ? Sentence("It reads standard input, but the board is in {0}.", given)
                        : Sentence("It reads the file {0}, but the board is in {1}.", file, given);
}

Sentence SayWrites(const std::string& name, const std::string& judges) {
  const std::string file = text::Quote(name, 256);
  const std::string taken = text::Quote(judges, 256);
  return judges.empty()
             ? Sentence("It writes to the file {0}, but a judge reads standard output.", file)
         : name.empty()
             ? Sentence("It writes to standard output, but the answer belongs in {0}.", taken)
             : Sentence("It writes to the file {0}, but the answer belongs in {1}.", file, taken);
}

}  // namespace

Findings FindUnsyncedStreams(const Solution& solution, const JudgedRun& failure, Judge& judge) {
  if (!solution.IsBuiltNatively() || solution.source->Language() != SourceLanguage::kCpp) return {};
  std::string text = solution.source->Text();
  const std::vector<Token> tokens = Tokenise(text, SourceLanguage::kCpp);
  int line = 0;
  for (std::size_t i = tokens.size(); i-- > 1;) {
    if (!tokens[i - 1].Is("sync_with_stdio") || !tokens[i].Is("(")) continue;
    text.insert(tokens[i].end, "true || ");
    line = tokens[i].line;
  }
  const std::vector<Sentence> mixtures = Mixtures(tokens);
  if (line == 0 || mixtures.empty()) return {};
  const std::optional<Recipe> synced = Rebuild(solution, {text}, judge, 0).recipe;
  if (!synced) return {};

  std::vector<Board> boards = SampleBoards(judge.conditions.bounds);
  if (failure.verdict != Verdict::kTimeLimit) boards.push_back(failure.board);
  const auto alike = [](const JudgedRun& a, const JudgedRun& b) {
    return IsMistake(a.verdict) == IsMistake(b.verdict);
  };
  const auto mends = [](const JudgedRun& original, const JudgedRun& /*synced*/) {
    return IsMistake(original.verdict);
  };
  const Seconds limit = judge.conditions.time_limit;
  if (!judge.Compare({*solution.program, synced->program, boards, limit, alike, mends})) return {};
  auto message = Sentence("sync_with_stdio(false) parts the streams of C++ from those of C.");
  for (const Sentence& mixture : mixtures) message = Both(message, mixture);
  return {{FindingKind::kSyncWithStdio,
           Both(message, Sentence("Remove the call, or use only one kind of stream.")),
           solution.source->Line(line)}};
}

Findings FindOpenedFiles(const Solution& solution, const JudgedRun& failure, Judge& judge) {
  if (UsesJudgesPlaces(judge.LogOf(*solution.program))) return {};
  FileNames names = solution.source ? FileNamesIn(*solution.source) : FileNames();
  std::optional<Recipe> rebuilt;
  if (!solution.compiler.empty() && names.text_without_folders != solution.source->Text()) {
    rebuilt = Rebuild(solution, {names.text_without_folders}, judge, 0).recipe;
  }
  const std::vector<Board> samples = SampleBoards(judge.conditions.bounds);
  const PlaceSearch search(rebuilt ? rebuilt->program : *solution.program,
                           samples.empty() ? failure.board : samples[0], judge);
  const std::string input = search.JudgesPlace(".in");
  const std::string output = search.JudgesPlace(".out");
  const JudgedRun usual = search.RunWith({{input}});

  const std::optional<std::string> read =
      search.PlaceRead(LikelyInputs(input, names, usual), usual);
  const JudgedRun fed = read ? search.RunWith({{*read}}) : usual;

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
  if (read) note(*read, SayReads, input);
  if (const std::string written = search.AnswerIn(fed).first; written != output) {
    note(written, SayWrites, output);
  }
  const std::string stem = os::Path(read.value_or("")).stem().string();
  if (read == stem + ".in" && names.mentions[*read].path == *read &&
      fed.files.contains(stem + ".out")) {
    findings[0].message = Both(
        findings[0].message, Sentence("If your judge does use files, run again with --file-io {0}.",
                                      os::ShellQuote(stem)));
  }
  return findings;
}

}  // namespace saintly::diagnose
