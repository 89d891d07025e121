#include "present/stress_report.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "os/files.hpp"
#include "report/reports.hpp"
#include "saintly/text.hpp"
#include "text/characters.hpp"
#include "words/say.hpp"

namespace saintly::present {
namespace {

bool Holds(const os::Path& file, const std::string& text) {
  std::error_code absent;
  return file_size(file, absent) == text.size() && os::ReadFile(file) == text;
}

os::Path MakeNumberedFolder(const os::Path& parent) {
  std::error_code reported_below;
  std::filesystem::create_directories(parent, reported_below);
  for (int number = 1;; ++number) {
    os::Path folder = parent / Format("failure-{}", number);
    if (os::MakeNewFolder(folder)) return folder;
  }
}

// A source's program is gone by now, so it takes `stress` to run it again.
CommandLine StressAgain(const StressCall& call) {
  CommandLine command = {os::OwnName(), "stress", AsArgument(call.command[0]), "--board",
                         call.folder->BoardPath()};
  const auto unless_usual = [&](const char* option, const auto& chosen, const auto& usual) {
    if (chosen != usual) command.insert(command.end(), {option, Format("{}", chosen)});
  };
  const Conditions& chosen = call.conditions;
  const Conditions usual;
  unless_usual("--time-limit", chosen.time_limit.count(), usual.time_limit.count());
  unless_usual("--memory-limit", chosen.memory_limit / kMegabyte, usual.memory_limit / kMegabyte);
  unless_usual("--std", chosen.standard, usual.standard);
  unless_usual("--file-io", chosen.file_io, usual.file_io);
  unless_usual("--max-rows", chosen.bounds.rows, usual.bounds.rows);
  unless_usual("--max-stacks", chosen.bounds.stacks, usual.bounds.stacks);
  unless_usual("--max-specials", chosen.bounds.specials, usual.bounds.specials);
  return command;
}

}  // namespace

FailureFolder FailureFolder::Make(const JudgedRun& failure, const std::optional<os::Path>& parent) {
  const std::map<std::string_view, std::string> files = {{kBoardFile, ToText(failure.board)},
                                                         {"expected.txt", ToText(failure.answer)},
                                                         {kOutputFile, failure.run.output}};
  const os::Path source = os::Path(failure.board_name).parent_path();
  const auto is_there = [&](const auto& file) { return Holds(source / file.first, file.second); };
  if (!parent && !source.empty() && std::ranges::all_of(files, is_there)) return {source};

  FailureFolder folder{MakeNumberedFolder(AsArgument(parent.value_or("")))};
  try {
    for (const auto& [name, text] : files) os::WriteFile(folder.path / name, text);
  } catch (...) {
    std::error_code ignored;
    std::filesystem::remove_all(folder.path, ignored);
    throw;
  }
  return folder;
}

void FailureFolder::CheckCanMake(const os::Path& parent) {
  os::Path nearest = parent;
  std::error_code absent;
  while (nearest.has_relative_path() && !exists(std::filesystem::symlink_status(nearest, absent))) {
    nearest = nearest.parent_path();
  }
  os::Trying(os::Action::kCreate, parent / "failure-1",
             [&] { os::Temporary::FolderIn(nearest, ".saintly"); });
}

std::string FailureFolder::Keep(const os::Path& name, const std::string& text) const {
  os::Path file = path / name;
  for (int number = 2; exists(file) && !Holds(file, text); ++number) {
    file = path / Format("{}-{}{}", name.stem().string(), number, name.extension().string());
  }
  os::WriteFile(file, text);
  return file.string();
}

void FailureFolder::SaveErrors(const Failure& failure) {
  os::WriteFile(path / "stderr.txt", failure.traced.errors);
  has_errors = true;
}

void FailureFolder::SaveEdit(const Mending& mending) {
  if (mending.patch.empty()) return;
  patch = Keep("fix.patch", mending.patch);
  mended = Keep("mended" + mending.extension, mending.text);
}

NextSteps NextStepsFor(const Failure& failure, const StressCall& call) {
  const FailureFolder& folder = *call.folder;
  CommandLine explain = {os::OwnName(), "explain", folder.BoardPath()};
  const std::optional<int> round = failure.round_to_explain
                                       ? failure.round_to_explain
                                       : ReasonFor(failure.shown, call.conditions).round;
  if (round && *round >= 1 && *round <= std::ssize(failure.shown.answer)) {
    explain.insert(explain.end(), {"--round", std::to_string(*round)});
  }
  CommandLine replay = {os::OwnName(), "replay", folder.BoardPath()};
  if (failure.shown.played) replay.push_back(folder.OutputPath());
  replay.insert(replay.end(), {"-o", (folder.path / FailureFolder::kReplayFile).string()});
  const auto typed = [&](const CommandLine& command) {
    const CommandLine whole = command + misreadings::OptionFor(call.conditions.reading);
    return os::ShellCommand(call.keeps_language ? os::InReadersLanguage(whole) : whole);
  };
  return {call.is_source ? typed(StressAgain(call))
                         : os::ShellCommand(call.command, folder.BoardPath()),
          typed(explain), typed(replay)};
}

namespace {

std::string Paragraph(const std::string& sentences) { return words::Wrap("", sentences, 100); }

std::string SayBoards(Stage stage, std::size_t count) {
  // clang-format off
  switch (stage) {
    case Stage::kGiven: return SayCounted("{0} given board", "{0} given boards", count);
    case Stage::kSamples: return SayCounted("{0} sample", "{0} samples", count);
    case Stage::kCatalogue: return SayCounted("{0} catalogue board", "{0} catalogue boards", count);
    case Stage::kSmall: return SayCounted("{0} small board", "{0} small boards", count);
    case Stage::kMedium: return SayCounted("{0} medium board", "{0} medium boards", count);
    case Stage::kFullSize: return SayCounted("{0} full-size board", "{0} full-size boards", count);
    case Stage::kPackage: break;
  }
  // clang-format on
  return SayCounted("{0} test of the package", "{0} tests of the package", count);
}

// Returns a list such as "4 samples and 12 of 3000 small boards".
std::string SayTried(const Feedback& feedback) {
  std::vector<std::string> items;
  for (const StageCount& count : feedback.stages) {
    if (count.tried == 0 && feedback.failure) continue;
    const std::string planned = SayBoards(count.stage, count.planned);
    // TRANSLATORS: {1} is a count with its noun, as in "12 of 3000 small boards".
    items.push_back(count.tried < count.planned ? Say("{0} of {1}", count.tried, planned)
                                                : planned);
  }
  return SayAll(items);
}

// Returns a line for each stage that was not finished.
std::string SaySkipped(const Feedback& feedback) {
  std::string text;
  for (const auto& [stage, tried, planned, names] : feedback.stages) {
    if (tried == planned) continue;
    const std::string boards = SayBoards(stage, planned - tried);
    text += Paragraph(names.empty()
                          ? Say("It skipped {0}.", boards)
                          : Say("It skipped {0}: {1}.", boards, text::Escape(SayAll(names, 20))));
  }
  return text;
}

std::string Listed(const Findings& findings) {
  std::string text;
  for (const Finding& finding : findings) {
    if (!IsToldApart(finding)) text += Describe(finding);
  }
  return text;
}

std::string SayPassed(const Feedback& feedback, const Conditions& conditions) {
  const int boards = feedback.boards_tried;
  std::string text = feedback.TriedEveryBoard()
                         ? SayCounted("Accepted on {0} board: {1}.", "Accepted on {0} boards: {1}.",
                                      boards, SayTried(feedback))
                         : SayCounted(
                               "The search was cut short, with no failure on {0} board: {1}. Raise "
                               "--seconds to finish it.",
                               "The search was cut short, with no failure on {0} boards: {1}. "
                               "Raise --seconds to finish it.",
                               boards, SayTried(feedback));
  const auto& [name, size, time, memory] = feedback.peak;
  const std::string board =
      Format("{}x{}", size.rows, size.stacks) + (name.empty() ? "" : ", " + text::Escape(name));
  text += '\n' + SaySkipped(feedback) +
          Say("Slowest run: {0} s of {1} s allowed ({2}). Peak memory: {3} MB of {4} MB allowed.",
              Format("{:.3f}", time.count()), conditions.time_limit.count(), board,
              Format("{:.1f}", static_cast<double>(memory) / kMegabyte),
              conditions.memory_limit / kMegabyte) +
          '\n';
  if (feedback.findings.empty()) return text;
  return text + '\n' + Say("Warnings, which do not change the verdict:") + '\n' +
         Listed(feedback.findings);
}

std::string Headline(const Failure& failure) {
  const auto [rows, stacks] = SizeOf(failure.shown.board);
  const auto [first_rows, first_stacks] = failure.first_size;
  const std::string title = SayVerdict(failure.shown.verdict);
  std::string text = rows * stacks < first_rows * first_stacks
                         ? Say("{0} on a {1}x{2} board, shrunk from {3}x{4}.", title, rows, stacks,
                               first_rows, first_stacks)
                     : failure.shown.board_name.empty()
                         ? Say("{0} on a {1}x{2} board.", title, rows, stacks)
                         : Say("{0} on a {1}x{2} board ({3}).", title, rows, stacks,
                               text::Escape(failure.shown.board_name));
  if (failure.shrinking == Shrinking::kOutOfTime) {
    text += '\n' +
            Say("A smaller board may fail too: there was no time to finish shrinking (--seconds).");
  }
  return text + '\n';
}

std::string BoardAndAnswers(const JudgedRun& judged) {
  const auto column = [](const std::string& heading, std::string_view text) {
    words::Lines lines = FirstLines(text, 12, 32);
    lines.insert(lines.begin(), heading);
    return lines;
  };
  // Play happens in the top rows, which come last.
  constexpr std::ptrdiff_t kMostRows = 16;
  words::Lines board = column(Say("board"), "") + FirstLines(ToText(judged.board), kMaxCoins, 32);
  if (std::ssize(board) > kMostRows + 2) {
    *board.erase(board.begin() + 2, board.end() - kMostRows) = "...";
  }
  return words::SideBySide({board, column(Say("expected"), ToText(judged.answer)),
                            column(Say("program"), judged.run.output)},
                           "  ");
}

std::string Named(const misreadings::Misreading& misreading) {
  return Format("  {}\n{}    {}\n", misreading.name, report::BeliefAndRule(misreading, "    "),
                Translate(misreading.about));
}

std::string SayHeld(const Feedback& feedback) {
  const MisreadRules& rules = feedback.failure->rules;
  std::string text = Paragraph(
      rules.held.size() == 1
          ? Say("Diagnosis: this misreading predicts the program's output on all {0} boards tried.",
                rules.boards)
          : Say("Diagnosis: these two misreadings predict the program's output on all {0} boards "
                "tried.",
                rules.boards));
  for (const auto* held : rules.held) text += Named(*held);
  for (const MisreadingList& alike : rules.look_alikes) {
    text +=
        Paragraph(Say("No board told this apart from {0}.", SayAll(misreadings::NamesOf(alike))));
  }
  if (!feedback.MayBeRight()) return text;
  return text +
         Paragraph(Say("The program may well be right: the open reading is the only difference."));
}

std::string SayNoRuleHeld(const Feedback& feedback, const Conditions& conditions) {
  const std::optional<std::string> none = SayNoMisreading(feedback, conditions);
  if (!none) return "";
  const std::optional<Hint>& hint = feedback.failure->rules.hint;
  return '\n' + Paragraph(*none) +
         (hint ? Paragraph(SayHint(*hint)) + Named(*hint->misreading) : "");
}

// A slow program's board is large and its answer is missing, so there is nothing to look at.
bool IsWorthSeeing(const JudgedRun& shown) {
  return shown.verdict != Verdict::kTimeLimit || IsSmall(shown.board);
}

std::string SayFailure(const Feedback& feedback, const Conditions& conditions) {
  const JudgedRun& shown = feedback.failure->shown;
  std::string text = Format("{}\n{}{}\n", Headline(*feedback.failure),
                            IsWorthSeeing(shown) ? BoardAndAnswers(shown) + '\n' : "",
                            Say("Why: {0}", ReasonFor(shown, conditions).text));
  if (shown.verdict == Verdict::kRuntimeError && !shown.run.errors.empty()) {
    text += Say("Its standard error ends with:") + '\n' +
            words::SideBySide({LastLines(shown.run.errors, 20)}, "  ");
  }
  if (!shown.run.Succeeded() || !IsSmall(shown.board) || !IsMistake(shown.verdict)) {
    text += Paragraph(Say("The search tried {0}.", SayTried(feedback)));
  }
  return text;
}

// A trace is the next step if no line and no rule has been named.
std::string SayNextStep(const Feedback& feedback) {
  const Failure& failure = *feedback.failure;
  if (BlamesTheCode(feedback.findings) || !feedback.Misreadings().empty() ||
      failure.traced.departure || !IsWorthSeeing(failure.shown) ||
      failure.shown.board.CoinCount() > kMostTracedCoins) {
    return "";
  }
  if (failure.traced.has_trace) {
    return '\n' + Paragraph(Say("Its trace shows nothing against the rules. Trace more, or look at "
                                "how it chooses and prints its moves."));
  }
  return '\n' +
         Paragraph(
             Say("To find the place, print these lines on standard error when the variable "
                 "SAINTLY_TRACE is set, and run stress again. Stacks count from 1. A board is "
                 "its stacks, each from the bottom up, with dots between.")) +
         words::Tabulate(
             {{"round EBB..B", Say("its board as a round starts")},
              {"wave B 1 EC..",
               Say("its board after a fall, while it tries B on stack 1; optional")},
              {"try B 1 3", Say("a move that it has tried, and the score; 0 if it is not valid")}},
             "", "  ");
}

std::string SaySaved(const Failure& failure, const StressCall& call) {
  if (!call.folder) return "";
  const NextSteps steps = NextStepsFor(failure, call);
  std::vector<words::Lines> commands = {{Say("Reproduce:"), steps.reproduce}};
  if (IsWorthSeeing(failure.shown)) {
    commands.insert(commands.end(),
                    {{Say("Explain:"), steps.explain}, {Say("Replay:"), steps.replay}});
  }
  const std::string folder = text::Escape(call.folder->path.string());
  return '\n' +
         (call.folder->has_errors
              ? Say("Saved in {0}: board.txt, expected.txt, output.txt and stderr.txt.", folder)
              : Say("Saved in {0}: board.txt, expected.txt and output.txt.", folder)) +
         '\n' + words::Tabulate(commands, "", "  ", 1);
}

}  // namespace

std::string StressReport::News(const Feedback& feedback, const StressCall& call) {
  const Failure& failure = *feedback.failure;
  std::string text =
      told_.empty() ? *told_.insert(SayFailure(feedback, call.conditions)).first : "";
  const auto tell = [&](const std::string& part) {
    if (told_.insert(part).second) text += '\n' + part;
  };
  for (const Finding& finding : feedback.findings) {
    if (finding.kind == FindingKind::kTrace) {
      tell(SayDeparture(*failure.traced.departure));
    } else if (!IsToldApart(finding)) {
      tell(Describe(finding));
    }
  }
  if (failure.shown.played && !failure.rules.held.empty()) tell(SayHeld(feedback));
  return text;
}

std::string StressReport::Conclusion(const Feedback& feedback, const StressCall& call) {
  if (feedback.verdict == Verdict::kCompileError) {
    return Say("Compile error.") + '\n' + Listed(feedback.findings) +
           words::SideBySide({FirstLines(feedback.compiler_output, 100)});
  }
  if (!feedback.failure) return SayPassed(feedback, call.conditions);
  const bool holds_rule = feedback.failure->shown.played && !feedback.Misreadings().empty();
  return News(feedback, call) + (holds_rule ? "" : SayNoRuleHeld(feedback, call.conditions)) +
         SayNextStep(feedback) + SaySaved(*feedback.failure, call);
}

std::string MendingAsText(const Mending& mending, const StressCall& call) {
  const std::string& source = call.command[0];
  std::string text = SayMending(mending, source);
  if (call.folder && call.folder->patch) {
    const std::string command =
        os::ShellCommand({"patch", AsArgument(source), *call.folder->patch});
    text +=
        Say("Your file was not changed. A copy with the edit is {0}", *call.folder->mended) + '\n';
    if (os::FindProgram("patch")) text += Say("To make the edit in your file: {0}", command) + '\n';
  }
  return text.empty() ? text : '\n' + text;
}

}  // namespace saintly::present
