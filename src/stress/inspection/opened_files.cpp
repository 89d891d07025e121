#include "stress/inspection/opened_files.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <span>

#include "os/files.hpp"
#include "os/temporary.hpp"
#include "saintly/text.hpp"
#include "stress/inspection/file_names.hpp"
#include "text/characters.hpp"

// A place is a file in the run's folder, by its name, or "" for the standard stream.
namespace saintly::stress {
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
