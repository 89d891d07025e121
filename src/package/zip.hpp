#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "os/error.hpp"

namespace saintly::package {

// Files holds contents by relative path.
using Files = std::map<std::string, std::string>;

// Returns an archive with `files` at its root. Its bytes depend on nothing else: entries have a
// fixed date, and are stored, because zlib's forks deflate to different bytes.
std::string Zip(const Files& files);

struct ZipEntry {
  // The name is relative, has '/' between its parts, and cannot lead outside a folder. A folder's
  // name ends with '/'. It need not be UTF-8, and two entries may have the same.
  std::string name;
  std::uint64_t size;  // This is what read() returns, so check it against a limit first.
  bool is_link;
  std::function<std::string()> read;  // This inflates the entry. Any thread may call it.
};

// Four bytes are enough to tell.
bool IsZip(std::string_view first_bytes);

// These list an archive's entries, in its own order. Damage, a password or a method other than
// deflate is thrown as text::Worded<std::runtime_error>, by read() if it concerns one entry. The
// message leaves it to the caller to name the archive.
std::vector<ZipEntry> ReadZip(std::string bytes);
std::vector<ZipEntry> ReadZipFile(const os::Path& path);  // The entries keep the file open.

}  // namespace saintly::package
