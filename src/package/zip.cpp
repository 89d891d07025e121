#include "package/zip.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <fstream>
#include <limits>
#include <memory>
#include <mutex>
#include <new>
#include <stdexcept>
#include <utility>

#include "text/characters.hpp"

namespace saintly::package {
namespace {

// These mark the kinds of header, from PKWARE's APPNOTE.TXT.
constexpr std::string_view kEntryMark = "PK\3\4";
constexpr std::string_view kDirectoryMark = "PK\1\2";
constexpr std::string_view kEndMark = "PK\5\6";
constexpr std::string_view kEnd64Mark = "PK\6\6";
constexpr std::string_view kLocator64Mark = "PK\6\7";

std::string LittleEndian(std::uint64_t value, int bytes) {
  assert(value >> 8 * bytes == 0);
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> 8 * i);
  return text;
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

namespace {

[[noreturn]] void RefuseZip(const Sentence& sentence) {
  throw text::Worded<std::runtime_error>(sentence);
}

void RequireIntact(bool intact) {
  if (!intact) RefuseZip(Sentence("the zip is damaged or cut short"));
}

// Fields hands out the parts of a header in order.
struct Fields {
  std::string_view Take(std::uint64_t count) {
    RequireIntact(count <= rest.size());
    return std::exchange(rest, rest.substr(count)).substr(0, count);
  }

  std::uint64_t Number(int size) {
    const std::string_view bytes = Take(size);
    std::uint64_t value = 0;
    while (size-- > 0) value = value << 8 | static_cast<unsigned char>(bytes[size]);
    return value;
  }

  std::string_view rest;
};

// An Archive is a zip's bytes, in memory or in a file.
struct Archive {
  std::string At(std::uint64_t offset, std::uint64_t count) const {
    RequireIntact(offset <= size && count <= size - offset);
    return fetch(offset, count);
  }

  std::uint64_t size;
  std::function<std::string(std::uint64_t offset, std::uint64_t count)> fetch;
};

// The last header says where the directory is. Only a comment may follow that header.
std::string DirectoryOf(const Archive& archive) {
  constexpr std::size_t kEndSize = 22;
  constexpr std::size_t kLocatorSize = 20;
  const std::uint64_t tail_size =
      std::min<std::uint64_t>(archive.size, kLocatorSize + kEndSize + UINT16_MAX);
  const std::string tail = archive.At(archive.size - tail_size, tail_size);
  for (std::size_t at = tail.size(); at-- > 0;) {
    Fields end{std::string_view(tail).substr(at)};
    if (end.rest.size() < kEndSize || end.Take(4) != kEndMark) continue;
    const std::uint64_t disk = end.Number(2);
    end.Take(6);
    std::uint64_t size = end.Number(4);
    std::uint64_t offset = end.Number(4);
    if (const std::uint64_t comment = end.Number(2); comment > end.rest.size()) continue;
    if (disk != 0 && disk != UINT16_MAX) RefuseZip(Sentence("the zip is one part of several"));
    Fields locator{std::string_view(tail).substr(at - std::min(at, kLocatorSize))};
    if (locator.Take(8).starts_with(kLocator64Mark)) {
      const std::string header = archive.At(locator.Number(8), 56);
      Fields end64{header};
      RequireIntact(end64.Take(40).starts_with(kEnd64Mark));
      size = end64.Number(8);
      offset = end64.Number(8);
    }
    return archive.At(offset, size);
  }
  RequireIntact(false);
  return "";
}

// Windows drops the dots and spaces that end a name, and takes "C:" for a drive.
std::string SafeName(std::string name) {
  std::ranges::replace(name, '\\', '/');
  std::ranges::replace(name, '\0', '_');
  std::string safe;
  for (std::string_view rest = name; !rest.empty();) {
    std::string part(text::TakeUntil(rest, "/"));
    if (part.empty() || part == ".") continue;
    if (part.find_first_not_of(". ") == std::string::npos) part.assign(part.size(), '_');
    if (part.size() > 1 && part[1] == ':') part[1] = '_';
    safe += part + '/';
  }
  if (name.ends_with('/')) return safe;
  return safe.empty() ? "_" : safe.substr(0, safe.size() - 1);
}

// A Listing is what the directory says of one entry.
struct Listing {
  std::string name;
  std::string checksum;
  std::uint64_t method = 0;
  std::uint64_t packed_size = 0;
  std::uint64_t size = 0;
  std::uint64_t offset = 0;
  bool has_password = false;
  bool is_link = false;
};

void ApplyExtras(Fields extras, Listing& listing) {
  constexpr int kZip64 = 1;
  constexpr int kUnicodePath = 0x7075;
  while (extras.rest.size() >= 4) {
    const std::uint64_t kind = extras.Number(2);
    Fields extra{extras.Take(extras.Number(2))};
    if (kind == kZip64) {
      for (std::uint64_t* number : {&listing.size, &listing.packed_size, &listing.offset}) {
        if (*number == UINT32_MAX) *number = extra.Number(8);
      }
    }
    // The checksum shows that no tool has renamed the entry since.
    if (kind == kUnicodePath && extra.rest.size() > 5 &&
        extra.Take(5) == '\1' + Checksum(listing.name)) {
      listing.name = extra.rest;
    }
  }
}

Listing TakeListing(Fields& directory) {
  constexpr int kLinkType = 012;
  Listing listing;
  RequireIntact(directory.Take(8).starts_with(kDirectoryMark));  // Two versions follow the mark.
  listing.has_password = (directory.Number(2) & 1) != 0;
  listing.method = directory.Number(2);
  directory.Take(4);  // This is the date.
  listing.checksum = directory.Take(4);
  listing.packed_size = directory.Number(4);
  listing.size = directory.Number(4);
  const std::uint64_t name_size = directory.Number(2);
  const std::uint64_t extras_size = directory.Number(2);
  const std::uint64_t comment_size = directory.Number(2);
  directory.Take(6);  // These are the disk, and the attributes but for the Unix mode.
  listing.is_link = directory.Number(2) >> 12 == kLinkType;
  listing.offset = directory.Number(4);
  listing.name = directory.Take(name_size);
  ApplyExtras({directory.Take(extras_size)}, listing);
  directory.Take(comment_size);
  listing.name = SafeName(listing.name);
  return listing;
}

// Memory grows with what comes out, as a damaged size may be gigabytes.
std::string Inflate(std::string packed, std::uint64_t size) {
  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  auto* const first = reinterpret_cast<Bytef*>(packed.data());
  stream.next_in = first;
  std::string contents;
  std::array<char, 16384> piece{};
  for (int status = Z_OK; status != Z_STREAM_END;) {
    const auto room =
        static_cast<uInt>(std::min<std::uint64_t>(piece.size(), size - contents.size()));
    stream.avail_in = static_cast<uInt>(std::min<std::size_t>(
        packed.size() - (stream.next_in - first), std::numeric_limits<uInt>::max()));
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = room;
    status = inflate(&stream, Z_NO_FLUSH);
    RequireIntact(status == Z_OK || status == Z_STREAM_END);
    contents.append(piece.data(), room - stream.avail_out);
  }
  return contents;
}

std::string Extract(const Archive& archive, const Listing& listing) {
  constexpr int kStored = 0;
  constexpr int kDeflated = 8;
  constexpr int kHeaderSize = 30;
  const std::string quoted = text::Quote(listing.name, 256);
  if (listing.has_password) RefuseZip(Sentence("{0} is locked with a password", quoted));
  if (listing.method != kStored && listing.method != kDeflated) {
    RefuseZip(Sentence("{0} is compressed by a method other than Deflate", quoted));
  }
  const std::string header = archive.At(listing.offset, kHeaderSize);
  Fields fields{header};
  RequireIntact(fields.Take(kHeaderSize - 4).starts_with(kEntryMark));
  const std::uint64_t name_size = fields.Number(2);
  const std::uint64_t start = listing.offset + kHeaderSize + name_size + fields.Number(2);
  // Deflate never adds this much, so a limit on the size bounds what is fetched too.
  RequireIntact(listing.packed_size / 2 <= listing.size + 1024);
  std::string contents = archive.At(start, listing.packed_size);
  if (listing.method == kDeflated) contents = Inflate(std::move(contents), listing.size);
  RequireIntact(contents.size() == listing.size && Checksum(contents) == listing.checksum);
  return contents;
}

std::vector<ZipEntry> EntriesOf(const Archive& archive) {
  const std::string bytes = DirectoryOf(archive);
  std::vector<ZipEntry> entries;
  for (Fields directory{bytes}; !directory.rest.empty();) {
    const Listing listing = TakeListing(directory);
    if (listing.name.empty()) continue;  // The root has an entry of its own.
    entries.push_back({listing.name, listing.size, listing.is_link,
                       [archive, listing] { return Extract(archive, listing); }});
  }
  return entries;
}

}  // namespace

bool IsZip(std::string_view first_bytes) {
  return first_bytes.starts_with(kEntryMark) || first_bytes.starts_with(kEndMark);
}

std::vector<ZipEntry> ReadZip(std::string bytes) {
  const auto shared = std::make_shared<const std::string>(std::move(bytes));
  return EntriesOf({shared->size(), [shared](std::uint64_t offset, std::uint64_t count) {
                      return shared->substr(offset, count);
                    }});
}

std::vector<ZipEntry> ReadZipFile(const os::Path& path) {
  const std::uint64_t size =
      os::Trying(os::Action::kOpen, path, [&] { return std::filesystem::file_size(path); });
  const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  if (!*file) throw os::Error(os::Action::kOpen, path);
  const auto mutex = std::make_shared<std::mutex>();
  return EntriesOf({size, [=](std::uint64_t offset, std::uint64_t count) {
                      std::string bytes(count, '\0');
                      const std::scoped_lock lock(*mutex);
                      file->clear();
                      file->seekg(static_cast<std::streamoff>(offset));
                      if (file->read(bytes.data(), std::ssize(bytes))) return bytes;
                      throw os::Error(os::Action::kRead, path,
                                      std::make_error_code(std::errc::io_error));
                    }});
}

}  // namespace saintly::package
