#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

// posix/ and windows/ each provide what is declared here. A failure is a bare std::system_error, to
// which the caller adds the name that the user knows.
namespace saintly::os::native {

enum class Stream { kInput, kOutput, kError };

// These facts say what a path or an open file leads to.
struct FileFacts {
  enum class Kind { kMissing, kFile, kFolder, kDevice };  // A pipe counts as a device.

  bool IsSameAs(const FileFacts& other) const {
    return kind != Kind::kMissing && kind == other.kind && identity == other.identity;
  }

  Kind kind = Kind::kMissing;
  std::pair<std::uint64_t, std::uint64_t> identity = {};
  bool has_other_names = false;  // Those names would keep the old contents after a replacement.
};

// This is an open file. No program that we start inherits it, and it never takes the number of a
// standard stream that we were started without.
class File {
 public:
  File() = default;
  // Takes over a descriptor or a handle. Throws the system's last error if it is not valid.
  explicit File(std::intptr_t opened);
  File(File&& other) noexcept { *this = std::move(other); }
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(owned_, other.owned_);
    return *this;
  }
  ~File();

  static File Standard(Stream stream);
  static File ToRead(const std::filesystem::path& path);
  static File ToOverwrite(const std::filesystem::path& path);  // The file is not emptied.
  // Makes a file that will replace `model`. Returns nothing if the name is taken.
  static std::optional<File> CreateLike(const std::filesystem::path& path,
                                        const std::filesystem::path& model);

  // Returns 0 at the end.
  std::size_t Read(std::span<char> into) const;
  void Write(std::string_view bytes) const;
  // Some disks tell only now that they are full.
  void Close();

  FileFacts Facts() const;
  bool IsOpen() const { return handle_ != -1; }
  std::intptr_t Handle() const { return handle_; }

 private:
  std::intptr_t handle_ = -1;
  bool owned_ = false;
};

FileFacts FactsOf(const std::filesystem::path& path);

// Throws unless we may write to the existing file.
void CheckAccess(const std::filesystem::path& path);

// Puts the fresh file in the target's place, in one step.
void PutInPlace(const std::filesystem::path& fresh, const std::filesystem::path& target);

// Returns false if the name is taken. A secret folder is for this user alone.
bool MakeFolder(const std::filesystem::path& path, bool secret);

// Ctrl-C and similar signals wait until `work`, which has temporary files, is done.
void Uninterrupted(const std::function<void()>& work);

int ProcessNumber();

[[noreturn]] inline void Fail(std::errc cause) {
  throw std::system_error(std::make_error_code(cause));
}

// Returns whether `stream` is a terminal that takes escape sequences. On Windows, asking turns them
// on.
bool TakesEscapes(Stream stream);

// Returns the user's language where no variable names one.
std::string DefaultLocale();

// Returns whether the system would run the file of exactly this name.
bool IsProgram(const std::filesystem::path& path);

// Returns the folders that are searched when PATH is not set.
std::string DefaultSearchPath();

}  // namespace saintly::os::native
