#include <atomic>
#include <filesystem>

#include "os/files.hpp"
#include "os/native.hpp"
#include "os/system.hpp"
#include "words/say.hpp"

namespace saintly::os {
namespace {

bool IsStandardInput(const Path& path) { return path.string() == "-"; }

// A path that cannot be looked at is the business of whoever opens it.
native::FileFacts FactsOrNothing(const Path& path) {
  try {
    return native::FactsOf(path);
  } catch (const std::system_error&) {
    return {};
  }
}

}  // namespace

InputFile::InputFile(const Path& path)
    : name_(IsStandardInput(path) ? "<stdin>" : path.string()),
      file_(IsStandardInput(path)
                ? native::File::Standard(native::Stream::kInput)
                : Trying(Action::kOpen, path, [&] { return native::File::ToRead(path); })) {}

InputFile::int_type InputFile::underflow() {
  try {
    setg(buffer_.data(), buffer_.data(), buffer_.data() + file_.Read(buffer_));
  } catch (const std::system_error& error) {
    throw Error(Action::kRead, name_, error.code());
  }
  return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
}

std::string ReadFile(const Path& path) {
  constexpr std::size_t kMostBytes = std::size_t{256} << 20;
  InputFile file(path);
  std::string bytes;
  while (file.sgetc() != InputFile::traits_type::eof()) {
    const std::streamsize more = file.in_avail();
    if (bytes.size() + more > kMostBytes) {
      throw Error(Action::kRead, file.Name(), std::make_error_code(std::errc::file_too_large));
    }
    bytes.resize(bytes.size() + more);
    file.sgetn(bytes.data() + bytes.size() - more, more);
  }
  return bytes;
}

bool CanReadAgain(const Path& input) {
  // Each process has its own of these, even when they lead to a file.
  for (const char* const own : {"/dev/stdin", "/dev/fd/", "/proc/self/"}) {
    if (input.string().starts_with(own)) return false;
  }
  return !IsStandardInput(input) && FactsOrNothing(input).kind == native::FileFacts::Kind::kFile;
}

bool IsSameFile(const Path& output, const Path& input) {
  const native::FileFacts read = IsStandardInput(input)
                                     ? native::File::Standard(native::Stream::kInput).Facts()
                                     : FactsOrNothing(input);
  return read.kind == native::FileFacts::Kind::kFile && read.IsSameAs(FactsOrNothing(output));
}

void Print(std::string_view text) {
  Trying(Action::kPrint, "<stdout>",
         [&] { native::File::Standard(native::Stream::kOutput).Write(text); });
}

void PrintError(std::string_view text) {
  try {
    native::File::Standard(native::Stream::kError).Write(text);
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace saintly::os

namespace saintly::os {
namespace {

namespace fs = std::filesystem;
using Kind = native::FileFacts::Kind;

constexpr std::string_view kPartial = ".saintly";

Path FollowLinks(Path path) {
  constexpr int kMostLinks = 40;
  for (int links = 0; links < kMostLinks; ++links) {
    if (!path.has_filename()) path = path.parent_path();
    if (!fs::is_symlink(path)) return path;
    path = path.parent_path() / fs::read_symlink(path);
  }
  native::Fail(std::errc::too_many_symbolic_link_levels);
}

// Throws unless a plain write could open `path`, as far as the file itself shows.
native::FileFacts CheckTarget(const Path& path) {
  if (path.empty()) native::Fail(std::errc::no_such_file_or_directory);
  const native::FileFacts old = native::FactsOf(path);
  if (old.kind == Kind::kFolder || !path.has_filename()) native::Fail(std::errc::is_a_directory);
  if (old.kind != Kind::kMissing) native::CheckAccess(path);
  return old;
}

// Hands `use` a new file beside `target`, and its name, which is gone afterwards.
void WithFileBeside(const Path& target, const std::function<void(native::File, const Path&)>& use) {
  native::Uninterrupted([&] {
    for (;;) {
      const Path name = Temporary::NameIn(target.parent_path(), kPartial);
      std::optional<native::File> file = native::File::CreateLike(name, target);
      if (!file) continue;
      const Temporary partial(name);
      use(std::move(*file), name);
      return;
    }
  });
}

void Fill(native::File file, std::string_view contents) {
  file.Write(contents);
  file.Close();
}

// Returns false if the file is ours to write, but its folder is not ours to change.
bool Replace(const Path& target, std::string_view contents, bool exists) {
  try {
    WithFileBeside(target, [&](native::File file, const Path& name) {
      Fill(std::move(file), contents);
      native::PutInPlace(name, target);
    });
    return true;
  } catch (const std::system_error& error) {
    const bool refused = error.code() == std::errc::permission_denied ||
                         error.code() == std::errc::operation_not_permitted ||
                         error.code() == std::errc::device_or_resource_busy;
    if (!exists || !refused) throw;
    return false;
  }
}

// The old bytes are written over, not cut off first, so the disk keeps their room, and they can be
// put back if the new ones do not fit.
void Overwrite(const Path& path, std::string_view contents) {
  std::string old(contents.size(), '\0');
  old.resize(InputFile("." / path).sgetn(old.data(), std::ssize(old)));
  const std::uintmax_t old_size = fs::file_size(path);
  try {
    Fill(native::File::ToOverwrite(path), contents);
  } catch (const std::system_error&) {
    fs::resize_file(path, old_size);
    Fill(native::File::ToOverwrite(path), old);
    throw;
  }
  fs::resize_file(path, contents.size());
}

// Hands `use` the folder that `path` stands for, and an empty one on the same disk, from which a
// rename can move things. That lies inside the first if it exists, as it may be a mount point.
void WithStage(const Path& path, const std::function<void(const Path&, const Path&)>& use) {
  const Path target = Resolve(path);
  native::Uninterrupted([&] {
    const Temporary stage = Trying(Action::kWrite, path, [&] {
      const Kind kind = native::FactsOf(target).kind;
      if (kind == Kind::kFile || kind == Kind::kDevice) native::Fail(std::errc::not_a_directory);
      return Temporary::FolderIn(kind == Kind::kFolder ? target : target.parent_path(), kPartial);
    });
    Trying(Action::kWrite, path, [&] { use(target, stage.Where()); });
  });
}

}  // namespace

void WriteFile(const Path& path, std::string_view contents) {
  Trying(Action::kWrite, path, [&] {
    const native::File output = native::File::Standard(native::Stream::kOutput);
    if (native::FactsOf(path).IsSameAs(output.Facts())) return output.Write(contents);
    const native::FileFacts old = CheckTarget(path);
    const bool replaceable = old.kind != Kind::kDevice && !old.has_other_names;
    if (replaceable && Replace(FollowLinks(path), contents, old.kind == Kind::kFile)) return;
    if (old.kind != Kind::kFile) return Fill(native::File::ToOverwrite(path), contents);
    native::Uninterrupted([&] { Overwrite(path, contents); });
  });
}

void CheckCanWriteFile(const Path& path) {
  Trying(Action::kWrite, path, [&] {
    if (CheckTarget(path).kind != Kind::kMissing) return;
    WithFileBeside(FollowLinks(path), [](native::File, const Path&) {});
  });
}

void WriteFolder(const Path& path, const std::function<void(const Path&)>& fill,
                 const std::function<void(const std::vector<Path>&)>& rescue) {
  WithStage(path, [&](const Path& target, const Path& stage) {
    const Path fresh = stage / "new";
    fs::create_directory(fresh);
    fill(fresh);
    if (!fs::is_directory(target)) return fs::rename(fresh, target);
    std::vector<Path> old_names;
    for (const Path& old : ContentsOf(target)) {
      if (old != stage) old_names.push_back(old.filename());
    }
    rescue(old_names);
    std::vector<std::pair<Path, Path>> moves;
    for (const Path& name : old_names) {
      if (fs::exists(fs::symlink_status(target / name)))
        moves.emplace_back(target / name, stage / std::to_string(moves.size()));
    }
    for (const Path& one : ContentsOf(fresh)) moves.emplace_back(one, target / one.filename());
    MoveAll(moves);
  });
}

void MoveAll(const std::vector<std::pair<Path, Path>>& moves) {
  auto move = moves.begin();
  try {
    for (; move != moves.end(); ++move) fs::rename(move->first, move->second);
  } catch (const fs::filesystem_error& error) {
    const Path& stuck = move->first;
    for (; move != moves.begin(); --move) fs::rename(move[-1].second, move[-1].first);
    throw Error(Action::kWrite, stuck, error.code());
  }
}

void CheckCanWriteFolder(const Path& path) {
  WithStage(path, [](const Path&, const Path&) {});
}

std::vector<Path> ContentsOf(const Path& folder) {
  std::vector<Path> paths = Trying(
      Action::kRead, folder, [&] { return std::vector<Path>(fs::directory_iterator(folder), {}); });
  std::erase(paths, folder / "lost+found");
  return paths;
}

bool MakeNewFolder(const Path& path) {
  return Trying(Action::kCreate, path, [&] { return native::MakeFolder(path, false); });
}

Path Resolve(const Path& path) {
  return Trying(Action::kWrite, path, [&] {
    if (path.empty()) native::Fail(std::errc::no_such_file_or_directory);
    const Path resolved = fs::weakly_canonical(FollowLinks(fs::absolute(path)));
    return resolved.has_filename() ? resolved : resolved.parent_path();
  });
}

namespace {

// A program may have taken our rights from a folder that it made.
void Unlock(const Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_symlink(path, ignored)) return;
  std::filesystem::permissions(path, std::filesystem::perms::owner_all,
                               std::filesystem::perm_options::add, ignored);
  for (const Path& entry : EntriesOrNone(path)) Unlock(entry);
}

}  // namespace

Temporary Temporary::FolderIn(const Path& parent, std::string_view prefix) {
  Path path = NameIn(parent, prefix);
  while (!native::MakeFolder(path, true)) path = NameIn(parent, prefix);
  return Temporary(path);
}

Temporary Temporary::Scratch() {
  const Path parent = TemporaryFolder();
  return Trying(Action::kMakeScratch, parent,
                [&] { return FolderIn(std::filesystem::canonical(parent), "saintly"); });
}

Path Temporary::NameIn(const Path& parent, std::string_view prefix) {
  static std::atomic<int> count = 0;
  return parent / Format("{}-{}-{}", prefix, native::ProcessNumber(), count++);
}

void Temporary::Remove() const {
  std::error_code error;
  std::filesystem::remove_all(path_, error);
  if (!error) return;
  Unlock(path_);
  std::filesystem::remove_all(path_, error);
}

}  // namespace saintly::os
