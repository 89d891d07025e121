#include <array>
#include <locale>
#include <system_error>

#include "os/windows/call.hpp"

namespace saintly::os::windows {
namespace {

// The standard library's own category has fewer meanings, and words them in a legacy code page.
class WindowsErrors : public std::error_category {
 public:
  const char* name() const noexcept override { return "windows"; }

  std::string message(int error) const override {
    std::array<wchar_t, 512> words{};
    const DWORD size = FormatMessageW(
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
        nullptr, error, 0, words.data(), words.size(), nullptr);
    return Narrow({words.data(), size}) + "(" + std::to_string(error) + ")";
  }

  std::error_condition default_error_condition(int error) const noexcept override {
    using enum std::errc;
    // clang-format off
    switch (error) {
      case ERROR_FILE_NOT_FOUND: case ERROR_PATH_NOT_FOUND: case ERROR_INVALID_DRIVE:
        return no_such_file_or_directory;
      case ERROR_ACCESS_DENIED: return permission_denied;
      case ERROR_DIRECTORY: return not_a_directory;
      case ERROR_FILE_EXISTS: case ERROR_ALREADY_EXISTS: return file_exists;
      case ERROR_DISK_FULL: case ERROR_HANDLE_DISK_FULL: return no_space_on_device;
      case ERROR_WRITE_PROTECT: return read_only_file_system;
      case ERROR_FILENAME_EXCED_RANGE: return filename_too_long;
      case ERROR_INVALID_HANDLE: return bad_file_descriptor;
      case ERROR_BAD_EXE_FORMAT: case ERROR_EXE_MACHINE_TYPE_MISMATCH:
        return executable_format_error;
      case ERROR_BROKEN_PIPE: case ERROR_NO_DATA: case ERROR_PIPE_NOT_CONNECTED: return broken_pipe;
      default: return {error, *this};
    }
    // clang-format on
  }
};

}  // namespace

void FailWith(DWORD error) {
  static const WindowsErrors errors;
  throw std::system_error(static_cast<int>(error), errors);
}

std::wstring Widen(std::string_view text) {
  std::wstring wide(text.size(), 0);
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), text.size(), wide.data(), wide.size()));
  return wide;
}

std::string Narrow(std::wstring_view text) {
  std::string bytes(3 * text.size(), 0);
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), text.size(), bytes.data(), bytes.size(),
                                   nullptr, nullptr));
  return bytes;
}

}  // namespace saintly::os::windows

// Before GCC 13, std::filesystem::path gives strings as UTF-8 but takes them through the C locale,
// which here can never be UTF-8. So the linker puts this in the place of that one conversion,
// std::codecvt<wchar_t, char>::do_in: see CMakeLists.txt.

extern "C" std::codecvt_base::result SAINTLY_NARROW_TO_PATH(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, const wchar_t* to_end, wchar_t*& to_next) {
  const std::wstring wide = saintly::os::windows::Widen({from, from_end});
  const bool fits = std::ssize(wide) <= to_end - to;
  from_next = fits ? from_end : from;
  to_next = fits ? to + wide.copy(to, wide.size()) : to;
  return fits ? std::codecvt_base::ok : std::codecvt_base::partial;
}
