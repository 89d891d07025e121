#include "os/native.hpp"

#include <algorithm>
#include <array>

#include "os/windows/call.hpp"
#include "os/windows/console.hpp"

namespace saintly::os::native {
namespace {

using windows::FailWith;
using windows::HandleOf;
using windows::Must;
using windows::Own;

HANDLE OpenShared(const std::filesystem::path& path, DWORD access, DWORD disposition,
                  DWORD flags = FILE_ATTRIBUTE_NORMAL) {
  return CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                     nullptr, disposition, flags, nullptr);
}

bool HasAttribute(const std::filesystem::path& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

}  // namespace

File::File(std::intptr_t opened) : handle_(opened), owned_(true) {
  if (opened == 0 || !IsOpen()) FailWith(GetLastError());
}

File::~File() {
  if (owned_) CloseHandle(HandleOf(*this));
}

File File::Standard(Stream stream) {
  constexpr std::array kNumbers = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  File file;
  file.handle_ = reinterpret_cast<std::intptr_t>(GetStdHandle(kNumbers[static_cast<int>(stream)]));
  return file;
}

File File::ToRead(const std::filesystem::path& path) {
  if (HasAttribute(path, FILE_ATTRIBUTE_DIRECTORY)) Fail(std::errc::is_a_directory);
  return Own(OpenShared(path, GENERIC_READ, OPEN_EXISTING));
}

File File::ToOverwrite(const std::filesystem::path& path) {
  return Own(OpenShared(path, GENERIC_WRITE, OPEN_ALWAYS));
}

// Here it is PutInPlace() that hands on the model's attributes and rights.
std::optional<File> File::CreateLike(const std::filesystem::path& path,
                                     const std::filesystem::path& /*model*/) {
  const HANDLE opened = OpenShared(path, GENERIC_WRITE, CREATE_NEW);
  if (opened == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_EXISTS) return std::nullopt;
  return Own(opened);
}

std::size_t File::Read(std::span<char> into) const {
  if (windows::IsConsole(HandleOf(*this))) return windows::ReadTyped(HandleOf(*this), into);
  DWORD size = 0;
  if (::ReadFile(HandleOf(*this), into.data(), into.size(), &size, nullptr) != 0) return size;
  const DWORD error = GetLastError();
  if (error != ERROR_BROKEN_PIPE && error != ERROR_HANDLE_EOF) FailWith(error);
  return 0;
}

void File::Write(std::string_view bytes) const {
  if (windows::IsConsole(HandleOf(*this))) return windows::Display(HandleOf(*this), bytes);
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const DWORD size = std::min<std::size_t>(bytes.size(), 1 << 24);
    Must(::WriteFile(HandleOf(*this), bytes.data(), size, &written, nullptr));
  }
}

void File::Close() {
  owned_ = false;
  Must(CloseHandle(reinterpret_cast<HANDLE>(std::exchange(handle_, -1))));
}

FileFacts File::Facts() const {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(HandleOf(*this)) != FILE_TYPE_DISK ||
      GetFileInformationByHandle(HandleOf(*this), &about) == 0) {
    return {FileFacts::Kind::kDevice, {0, handle_}};  // Nothing else identifies it.
  }
  const bool folder = (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  const std::uint64_t index = std::uint64_t{about.nFileIndexHigh} << 32 | about.nFileIndexLow;
  return {folder ? FileFacts::Kind::kFolder : FileFacts::Kind::kFile,
          {about.dwVolumeSerialNumber, index},
          !folder && about.nNumberOfLinks > 1};
}

FileFacts FactsOf(const std::filesystem::path& path) {
  // MinGW's std::filesystem cannot follow a link, so a link is written through, and not replaced.
  const bool is_link = HasAttribute(path, FILE_ATTRIBUTE_REPARSE_POINT);
  const HANDLE opened = OpenShared(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  const DWORD error = opened == INVALID_HANDLE_VALUE ? GetLastError() : ERROR_SUCCESS;
  const bool missing = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
  FileFacts facts = missing ? FileFacts() : Own(opened).Facts();
  facts.has_other_names |= is_link;
  return facts;
}

// Opening it also finds that another program, such as a spreadsheet, has locked it.
void CheckAccess(const std::filesystem::path& path) {
  if (FactsOf(path).kind != FileFacts::Kind::kFile) return;
  Own(OpenShared(path, GENERIC_WRITE, OPEN_EXISTING));
}

void PutInPlace(const std::filesystem::path& fresh, const std::filesystem::path& target) {
  // ReplaceFileW keeps the target's attributes and rights, but needs there to be one.
  if (ReplaceFileW(target.c_str(), fresh.c_str(), nullptr, 0, nullptr, nullptr) != 0) return;
  Must(MoveFileExW(fresh.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING));
}

// A folder inherits its rights, and the folder for temporary files is already the user's own.
bool MakeFolder(const std::filesystem::path& path, bool /*secret*/) {
  const BOOL made = CreateDirectoryW(path.c_str(), nullptr);
  return (made != 0 || GetLastError() != ERROR_ALREADY_EXISTS) && Must(made) != 0;
}

int ProcessNumber() { return static_cast<int>(GetCurrentProcessId()); }

}  // namespace saintly::os::native
