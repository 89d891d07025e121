#include <zlib.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <string_view>

#include "package/stored.hpp"

namespace saintly::package {
namespace {

// These mark the three kinds of header, from PKWARE's APPNOTE.TXT.
constexpr std::string_view kEntryMark = "PK\3\4";
constexpr std::string_view kDirectoryMark = "PK\1\2";
constexpr std::string_view kEndMark = "PK\5\6";

std::string LittleEndian(std::uint64_t value, int bytes) {
  assert(value >> 8 * bytes == 0);
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> 8 * i);
  return text;
}

std::size_t FromLittleEndian(std::string_view bytes) {
  return bytes.empty()
             ? 0
             : static_cast<unsigned char>(bytes[0]) | FromLittleEndian(bytes.substr(1)) << 8;
}

std::string Checksum(std::string_view contents) {
  return LittleEndian(crc32_z(0, reinterpret_cast<const Bytef*>(contents.data()), contents.size()),
                      4);
}

// Returns what an entry's own header shares with its line in the directory.
std::string EntryFields(const std::string& name, const std::string& contents) {
  constexpr int kVersion = 10;
  constexpr int kFirstOfJanuary2000 = (2000 - 1980) << 9 | 1 << 5 | 1;
  const std::string size = LittleEndian(contents.size(), 4);
  // The zeros mean no flags, stored, at midnight.
  return LittleEndian(kVersion, 2) + std::string(6, '\0') + LittleEndian(kFirstOfJanuary2000, 2) +
         Checksum(contents) + size + size + LittleEndian(name.size(), 2) + LittleEndian(0, 2);
}

// Returns `count` bytes, or fewer if the archive ends first. It reads by pieces, as a damaged size
// may be gigabytes.
std::string TakeBytes(std::streambuf& archive, std::size_t count) {
  std::string bytes;
  std::array<char, 4096> piece{};
  while (const auto size =
             archive.sgetn(piece.data(), std::min(piece.size(), count - bytes.size()))) {
    bytes.append(piece.data(), size);
  }
  return bytes;
}

}  // namespace

std::string Zip(const Files& files) {
  constexpr int kMadeOnUnix = 3 << 8 | 10;
  constexpr std::uint32_t kReadableFile = 0100644U << 16;
  std::string entries;
  std::string directory;
  for (const auto& [name, contents] : files) {
    const std::string fields = EntryFields(name, contents);
    directory.append(kDirectoryMark).append(LittleEndian(kMadeOnUnix, 2)).append(fields);
    directory.append(6, '\0').append(
        LittleEndian(kReadableFile, 4));  // The zeros mean no comment, disk 0, binary.
    directory.append(LittleEndian(entries.size(), 4)).append(name);
    entries.append(kEntryMark).append(fields).append(name).append(contents);
  }
  const std::string count = LittleEndian(files.size(), 2);
  return entries + directory + std::string(kEndMark) + std::string(4, '\0') + count + count +
         LittleEndian(directory.size(), 4) + LittleEndian(entries.size(), 4) + LittleEndian(0, 2);
}

std::optional<Files> Unzip(std::streambuf& archive) {
  constexpr std::size_t kFieldsSize = 26;
  Files files;
  std::string mark;
  while ((mark = TakeBytes(archive, 4)) == kEntryMark) {
    const std::string fields = TakeBytes(archive, kFieldsSize);
    if (fields.size() < kFieldsSize) return std::nullopt;
    const auto field = [&](int at, int size) { return FromLittleEndian(fields.substr(at, size)); };
    // The entry is compressed, or has extras.
    if (field(4, 2) != 0 || field(24, 2) != 0) return std::nullopt;
    std::string& contents = files[TakeBytes(archive, field(22, 2))];
    contents = TakeBytes(archive, field(14, 4));
    if (Checksum(contents) != fields.substr(10, 4)) return std::nullopt;
  }
  return mark == kDirectoryMark ? std::optional(files) : std::nullopt;
}

}  // namespace saintly::package
