#include "os/error.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "text/characters.hpp"

namespace saintly::os {
namespace {

std::string_view FormatFor(Action action) {
  // clang-format off
  switch (action) {
    case Action::kOpen: return Mark("cannot open '{0}': {1}");
    case Action::kRead: return Mark("cannot read '{0}': {1}");
    case Action::kWrite: return Mark("cannot write '{0}': {1}");
    case Action::kPrint: return Mark("cannot write to '{0}': {1}");
    case Action::kCreate: return Mark("cannot create '{0}': {1}");
    case Action::kRun: return Mark("cannot run '{0}': {1}");
    case Action::kMakeScratch: break;
  }
  // clang-format on
  return Mark("cannot make a temporary folder in '{0}': {1}");
}

// The system's own words would not follow the reader's language.
constexpr auto kCauses = std::to_array<std::pair<std::errc, std::string_view>>({
    {std::errc::no_such_file_or_directory, Mark("No such file or directory")},
    {std::errc::permission_denied, Mark("Permission denied")},
    {std::errc::operation_not_permitted, Mark("Operation not permitted")},
    {std::errc::is_a_directory, Mark("Is a directory")},
    {std::errc::not_a_directory, Mark("Not a directory")},
    {std::errc::file_exists, Mark("File exists")},
    {std::errc::no_space_on_device, Mark("No space left on device")},
    {std::errc::read_only_file_system, Mark("Read-only file system")},
    {std::errc::file_too_large, Mark("File too large")},
    {std::errc::filename_too_long, Mark("File name too long")},
    {std::errc::too_many_symbolic_link_levels, Mark("Too many levels of symbolic links")},
    {std::errc::too_many_files_open, Mark("Too many open files")},
    {std::errc::bad_file_descriptor, Mark("Bad file descriptor")},
    {std::errc::executable_format_error, Mark("Exec format error")},
    {std::errc::device_or_resource_busy, Mark("Device or resource busy")},
    {std::errc::invalid_argument, Mark("Invalid argument")},
    {std::errc::io_error, Mark("Input/output error")},
});

Sentence Word(Action action, const Path& path, std::error_code cause) {
  const std::string name = text::Escape(path.string());
  for (const auto& [known, words] : kCauses) {
    if (cause == known) return Sentence(FormatFor(action), name, Sentence(words));
  }
  return Sentence(FormatFor(action), name, text::Escape(cause.message()));
}

}  // namespace

Error::Error(Action action, const Path& path, std::error_code cause)
    : std::system_error(cause), Sentence(Word(action, path, cause)) {}

}  // namespace saintly::os
