#include "present/failure_folder.hpp"

#include <filesystem>

#include "os/files.hpp"
#include "os/temporary.hpp"
#include "saintly/text.hpp"
#include "words/say.hpp"

namespace saintly::present {
namespace {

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

FailureFolder FailureFolder::Make(const JudgedRun& failure, const os::Path& parent) {
  FailureFolder folder{MakeNumberedFolder(AsArgument(parent))};
  try {
    os::WriteFile(folder.BoardPath(), ToText(failure.board));
    os::WriteFile(folder.path / "expected.txt", ToText(failure.answer));
    os::WriteFile(folder.OutputPath(), failure.run.output);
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

void FailureFolder::SaveEdit(const Mending& mending) {
  if (mending.patch.empty()) return;
  os::WriteFile(PatchPath(), mending.patch);
  has_patch = true;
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
  replay.insert(replay.end(), {"-o", (folder.path / "game.html").string()});
  const auto typed = [&](const CommandLine& command) {
    const CommandLine whole = command + misreadings::OptionFor(call.conditions.reading);
    return os::ShellCommand(call.keeps_language ? os::InReadersLanguage(whole) : whole);
  };
  return {call.is_source ? typed(StressAgain(call))
                         : os::ShellCommand(call.command, folder.BoardPath()),
          typed(explain), typed(replay)};
}

}  // namespace saintly::present
