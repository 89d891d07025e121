#include "package/zip.hpp"

#include <minizip/zip.h>
#include <sys/stat.h>

#include <algorithm>

namespace saintly::package {
namespace {

// Entries are stored, not deflated, because zlib's forks deflate to different bytes.
bool AddEntry(zipFile archive, const std::string& name, const std::string& contents) {
  constexpr int kStored = 0;
  constexpr int kMadeOnUnix = 3 << 8;
  zip_fileinfo info{};
  info.tmz_date.tm_year = 2000;  // Any fixed date will do.
  info.tmz_date.tm_mday = 1;
  info.external_fa = static_cast<uLong>(S_IFREG | 0644) << 16;
  return zipOpenNewFileInZip4(archive, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                              kStored, 0, 0, 0, 0, 0, nullptr, 0, kMadeOnUnix, 0) == ZIP_OK &&
         zipWriteInFileInZip(archive, contents.data(), contents.size()) == ZIP_OK &&
         zipCloseFileInZip(archive) == ZIP_OK;
}

}  // namespace

bool WriteZip(const std::string& path, const Files& files) {
  zipFile archive = zipOpen(path.c_str(), APPEND_STATUS_CREATE);
  if (!archive) return false;
  const bool added = std::all_of(files.begin(), files.end(), [&](const auto& file) {
    return AddEntry(archive, file.first, file.second);
  });
  return zipClose(archive, nullptr) == ZIP_OK && added;
}

}  // namespace saintly::package
