#include "judge/sandbox.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>

#include "os/system.hpp"

namespace saintly::judge {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<os::Path>;

// Returns those of the paths that exist, as absolute paths that pass through no link.
Paths Existing(const Paths& paths) {
  std::set<os::Path> real;
  for (const os::Path& path : paths) {
    std::error_code absent;
    if (os::Path found = fs::canonical(path, absent); !absent) real.insert(std::move(found));
  }
  return {real.begin(), real.end()};
}

bool IsWithinAny(const os::Path& path, const Paths& folders) {
  return std::ranges::any_of(folders, [&](const auto& one) { return os::IsWithin(path, one); });
}

// Returns the command, the library, the Python module and the docs that lie under a prefix.
Paths SaintlyUnder(const os::Path& prefix) {
  Paths folders = {prefix,           prefix / "bin",      prefix / "sbin", prefix / "include",
                   prefix / "share", prefix / "share/doc"};
  for (const char* const name : {"lib", "lib64"}) {
    folders.push_back(prefix / name);
    for (const os::Path& below : os::EntriesOrNone(prefix / name)) {
      folders.insert(folders.end(), {below, below / "site-packages", below / "dist-packages"});
    }
  }
  Paths found;
  for (const os::Path& folder : folders) {
    for (const os::Path& entry : os::EntriesOrNone(folder)) {
      const std::string name = entry.filename().string();
      if (name.starts_with("saintly") || name.starts_with("libsaintly")) found.push_back(entry);
    }
  }
  return found;
}

// Returns the secrets, and the copies of Saintly under the `prefixes`, that lie in those.
Paths HiddenWithin(const Paths& prefixes, Paths secrets) {
  secrets.push_back(os::OwnProgram());
  for (const os::Path& folder : os::SearchPath()) secrets.push_back(folder / "saintly");
  for (const os::Path& path : prefixes) {
    for (const os::Path& prefix : {path, path / "local"}) {
      for (const os::Path& found : SaintlyUnder(prefix)) secrets.push_back(found);
    }
  }
  Paths hidden = Existing(secrets);
  std::erase_if(hidden, [&](const os::Path& path) { return !IsWithinAny(path, prefixes); });
  return hidden;
}

// The scratch folder holds every student's copy, so of a folder around it only the rest is added.
void AddWithout(const os::Path& scratch, const os::Path& path, Paths& readable) {
  if (!os::IsWithin(scratch, path)) return readable.push_back(path);
  if (path == scratch) return;
  for (const os::Path& entry : os::EntriesOrNone(path)) {
    std::error_code absent;
    if (!fs::is_symlink(entry, absent)) AddWithout(scratch, entry, readable);
  }
}

// Returns the user's PATH, less the folders that a program could not read.
std::string SearchPathWithin(const Paths& readable) {
  std::string list;
  for (const os::Path& folder : os::SearchPath()) {
    const Paths real = Existing({folder});
    if (real.empty() || !IsWithinAny(real[0], readable)) continue;
    if (!list.empty()) list += os::SystemConventions().path_separator;
    list += real[0].string();
  }
  return list;
}

bool IsInFileName(const std::string& text, std::size_t at) {
  const auto c = static_cast<unsigned char>(at < text.size() ? text[at] : ' ');
  return std::isalnum(c) != 0 || c == '_' || c == '-' || c >= 0x80;
}

// Returns the length of the separator at `at`. Some programs print a backslash twice.
std::size_t SeparatorAt(const std::string& text, std::size_t at) {
  return std::min(text.find_first_not_of("/\\", at), text.size()) - at;
}

// Returns where a run of folders such as /3/17 ends.
std::size_t SkipNumberedFolders(const std::string& text, std::size_t at) {
  while (SeparatorAt(text, at) > 0) {
    const std::size_t digits = at + SeparatorAt(text, at);
    const std::size_t after = std::min(text.find_first_not_of("0123456789", digits), text.size());
    if (after == digits || IsInFileName(text, after) || text[after] == '.') break;
    at = after;
  }
  return at;
}

// Puts `name` for each mention of `folder`. An empty name leaves a relative path, or a dot.
void Shorten(std::string& text, const os::Path& folder, const std::string& name,
             bool has_numbered_folders = false) {
  std::string doubled;
  for (const char c : folder.string()) doubled.append(c == '\\' ? 2 : 1, c);
  for (const std::string& old : std::set{folder.string(), folder.generic_string(), doubled}) {
    std::string shortened;
    std::size_t copied = 0;
    for (std::size_t at = 0, end = 0; (at = text.find(old, end)) != std::string::npos;) {
      end = at + old.size();
      if (IsInFileName(text, end)) continue;
      if (has_numbered_folders) end = SkipNumberedFolders(text, end);
      const bool goes_on = SeparatorAt(text, end) > 0;
      shortened.append(text, copied, at - copied).append(name.empty() && !goes_on ? "." : name);
      copied = end += name.empty() ? SeparatorAt(text, end) : 0;
    }
    if (copied > 0) text = shortened.append(text, copied);
  }
}

}  // namespace

// A wrapper in ~/bin or ./bin does not open the whole of the user's folder.
Paths PathsInstalledWith(const os::Path& program) {
  const Paths users = Existing({os::HomeFolder(), "."});
  Paths paths = {program};
  Paths folders = {fs::absolute(program).parent_path()};
  for (const os::Path& real : Existing({program})) folders.push_back(real.parent_path());
  for (const os::Path& folder : Existing(folders)) {
    const os::Path prefix = folder.filename() == "bin" ? folder.parent_path() : folder;
    const auto is_inside = [&](const os::Path& own) { return os::IsWithin(own, prefix); };
    if (std::ranges::none_of(users, is_inside)) {
      paths.push_back(prefix);
      continue;
    }
    for (const char* const name : {"bin", "include", "lib", "lib64", "libexec"}) {
      paths.push_back(prefix / name);
    }
  }
  return paths;
}

Sandbox::Sandbox(const Installation& tools, const Paths& secrets, os::Path scratch)
    : variables_(tools.variables), scratch_(std::move(scratch)) {
  Paths prefixes = Existing(os::SystemPaths());
  for (const os::Path& path : Existing(tools.paths)) {
    if (!IsWithinAny(path, prefixes)) {
      short_names_.emplace_back(path, (".../" / path.filename()).generic_string());
    }
    if (std::ranges::count(prefixes, path) == 0) prefixes.push_back(path);
  }
  readable_.emplace();
  for (const os::Path& path : prefixes) AddWithout(scratch_, path, *readable_);
  hidden_ = HiddenWithin(prefixes, secrets);

  variables_.insert(variables_.end(), {{"PATH", SearchPathWithin(prefixes)}, {"LANG", "C.UTF-8"}});
  for (const std::string& name : os::SystemConventions().variables) {
    variables_.emplace_back(name, os::Environment(name));
  }

  for (const os::Path& path : Existing(secrets)) short_names_.emplace_back(path, "...");
  for (const os::Path& path : Existing({"."})) short_names_.emplace_back(path, "...");
  short_names_.emplace_back(os::HomeFolder(), "~");
  for (const os::Path& path : Existing({os::HomeFolder()})) short_names_.emplace_back(path, "~");
  std::erase_if(short_names_, [](const auto& named) { return !named.first.has_relative_path(); });
  std::ranges::stable_sort(short_names_, std::greater(),
                           [](const auto& named) { return named.first.native().size(); });
}

Sandbox Sandbox::For(const os::Path& hand_in, const Paths& more) const {
  Sandbox sandbox = *this;
  sandbox.readable_->push_back(hand_in);
  sandbox.readable_->insert(sandbox.readable_->end(), more.begin(), more.end());
  sandbox.hand_in_ = hand_in;
  return sandbox;
}

os::Confinement Sandbox::ConfinementTo(const os::Path& own_folder) const {
  return {own_folder, readable_, hidden_};
}

void Sandbox::Confine(os::Request& request, const os::Path& own_folder) const {
  request.confinement = ConfinementTo(own_folder);
  if (!readable_) return;
  request.inherits_environment = false;
  os::Variables& variables = request.environment;
  variables.insert(variables.begin(), variables_.begin(), variables_.end());
  for (const char* const name : {"HOME", "USERPROFILE", "LOCALAPPDATA"}) {
    variables.emplace_back(name, own_folder.string());
  }
}

void Sandbox::HidePrivatePaths(std::string& text) const {
  if (!readable_ || text.find_first_of("/\\") == std::string::npos) return;
  if (!hand_in_.empty()) Shorten(text, hand_in_, "");
  Shorten(text, scratch_, "", /*has_numbered_folders=*/true);
  for (const auto& [path, name] : short_names_) Shorten(text, path, name);
}

}  // namespace saintly::judge
