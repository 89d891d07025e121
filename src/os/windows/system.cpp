#include <algorithm>
#include <array>
#include <thread>

#include "os/native.hpp"
#include "os/system.hpp"
#include "os/windows/call.hpp"
#include "words/say.hpp"

// The C library starts a program that has wmain() with this. No public header declares it.
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment,
                              int expand_wildcards, int* new_mode);

namespace saintly::os {
namespace {

constexpr DWORD kLongestString = 32767;  // No path or variable's value is longer.

// Returns what a call writes to a buffer, given that it returns the length.
template <class Call>
std::string StringFrom(Call call) {
  std::wstring text(kLongestString, 0);
  text.resize(std::min<DWORD>(call(text.data(), kLongestString), kLongestString));
  return windows::Narrow(text);
}

}  // namespace

// main()'s own arguments have lost what the legacy code page lacks. No shell here expands *.cpp.
std::vector<std::string> Start(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** wide = nullptr;
  wchar_t** environment = nullptr;
  int new_mode = 0;
  __wgetmainargs(&count, &wide, &environment, 1, &new_mode);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(windows::Narrow(wide[i]));
  return arguments;
}

std::string OwnName() {
  const Path own = OwnProgram();
  std::error_code ignored;
  const auto is_ours = [&](const Path& path) {
    return std::filesystem::equivalent(path, own, ignored);
  };
  if (is_ours(FindProgram("saintly").value_or(""))) return "saintly";
  return (is_ours(own.filename()) ? "." / own.filename() : own).string();
}

std::string Environment(const std::string& name) {
  return StringFrom([&](wchar_t* text, DWORD size) {
    return GetEnvironmentVariableW(windows::Widen(name).c_str(), text, size);
  });
}

int CoreCount() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

bool SuitsCompilers(const Path& path) {
  return std::ranges::all_of(path.native(), [](wchar_t c) { return c < 0x80; });
}

// The user's own folder often has their name in it. Anyone may make a folder in the system's.
Path TemporaryFolder() {
  const Path own = StringFrom([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); });
  return SuitsCompilers(own) ? own : Path(Environment("SystemRoot")) / "Temp";
}

Path OwnProgram() {
  return StringFrom(
      [](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
}

Path HomeFolder() { return Environment("USERPROFILE"); }

std::vector<Path> SystemPaths() { return {Environment("SystemRoot")}; }

ShellKind UsualShell() { return ShellKind::kPowerShell; }

const Conventions& SystemConventions() {
  // "python" may be only a link to the Microsoft Store, so the launcher comes first.
  static const Conventions conventions{".exe",
                                       ';',
                                       "g++",
                                       "gcc",
                                       {"py", "python"},
                                       "Ctrl-Z",
                                       {"SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT",
                                        "ProgramData", "ProgramFiles", "ProgramFiles(x86)"},
                                       false};
  return conventions;
}

CommandLine StackLinkerFlags(std::int64_t bytes) {
  return {Format("-Wl,--stack,{}", std::min(bytes, kMostLinkedStack))};
}

std::optional<std::int64_t> StackCeiling() { return std::nullopt; }

bool native::IsProgram(const Path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return lstrcmpiW(path.extension().c_str(), L".exe") == 0 &&
         attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

std::string native::DefaultLocale() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), name.size(), 0);
  return windows::Narrow(name.data());
}

std::string native::DefaultSearchPath() {
  return StringFrom([](wchar_t* text, DWORD size) { return GetSystemDirectoryW(text, size); });
}

}  // namespace saintly::os
