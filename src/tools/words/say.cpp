#define FMT_HEADER_ONLY
#include "words/say.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <cstddef>

#include "text/sentence.hpp"
#include "words/embedded.hpp"

namespace saintly {

std::string FormatArguments(std::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}

// Returns the .mo file of each language, under its code.
EmbeddedFiles TranslationFiles();

namespace words {
namespace {

#define SAINTLY_LANGUAGE(code, rule) \
  Language{code, []([[maybe_unused]] std::int64_t n) { return static_cast<int>(rule); }},
constexpr std::array kLanguages = {SAINTLY_LANGUAGE("en", n != 1)
#include "languages.inc"
};

std::atomic<const Language*> current = kLanguages.data();

// A MoFile is a little-endian .mo file, read where it lies. Its originals are sorted, and the first
// is a header.
class MoFile {
 public:
  explicit MoFile(const Language& language)
      : bytes_(&language == &English() ? "" : Contents(TranslationFiles(), language.code)) {}

  std::size_t Size() const { return bytes_.empty() ? 0 : Number(8); }
  std::string_view Original(std::size_t index) const { return Strings(12, index).front(); }
  std::vector<std::string_view> Forms(std::size_t index) const { return Strings(16, index); }

 private:
  std::size_t Number(std::size_t at) const {
    std::size_t number = 0;
    for (int byte = 3; byte >= 0; --byte) number = number << 8 | (bytes_[at + byte] & 0xFF);
    return number;
  }

  std::vector<std::string_view> Strings(std::size_t table, std::size_t index) const {
    const std::size_t entry = Number(table) + 8 * index;
    const std::size_t end = Number(entry + 4) + Number(entry);
    std::vector<std::string_view> strings;
    for (std::size_t at = Number(entry + 4); at <= end; at += strings.back().size() + 1) {
      strings.emplace_back(bytes_.data() + at);
    }
    return strings;
  }

  std::string_view bytes_;
};

}  // namespace

std::string_view Language::Find(std::string_view one, std::string_view many,
                                std::int64_t count) const {
  const MoFile file(*this);
  for (std::size_t low = 1, high = file.Size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const int order = file.Original(middle).compare(one);
    if (order == 0) return file.Forms(middle).at(many.empty() ? 0 : plural_form(count));
    if (order < 0) low = middle + 1;
    if (order > 0) high = middle;
  }
  return count == 1 ? one : many;
}

std::vector<Language::Entry> Language::Entries() const {
  const MoFile file(*this);
  std::vector<Entry> entries;
  for (std::size_t index = 1; index < file.Size(); ++index) {
    entries.push_back({file.Original(index), file.Forms(index)});
  }
  return entries;
}

// TRANSLATORS: Put the name of your own language here.
std::string_view Language::Name() const { return Find(Mark("English")); }

std::span<const Language> Languages() { return kLanguages; }

const Language* FindLanguage(std::string_view locale) {
  for (const std::string_view code : {locale.substr(0, locale.find_first_of(".@")),
                                      locale.substr(0, locale.find_first_of("_-.@"))}) {
    for (const Language& language : kLanguages) {
      if (language.code == code) return &language;
    }
  }
  return nullptr;
}

const Language& CurrentLanguage() { return *current; }

void UseLanguage(const Language& language) { current = &language; }

}  // namespace words

namespace {

std::string WithCommas(const std::vector<std::string>& items, std::size_t count) {
  std::string list = count == 0 ? "" : items.front();
  // TRANSLATORS: Between the items of a list.
  const std::string_view comma = Translate(Mark(", "));
  for (std::size_t index = 1; index < count; ++index) list.append(comma).append(items[index]);
  return list;
}

}  // namespace

std::string_view Translate(std::string_view one, std::string_view many, std::int64_t count) {
  return words::CurrentLanguage().Find(one, many, count);
}

std::string SayWhat(const std::exception& error) {
  const auto* const sentence = dynamic_cast<const Sentence*>(&error);
  return sentence ? Say(*sentence) : error.what();
}

std::string SayAll(const std::vector<std::string>& items, std::size_t limit) {
  if (items.size() > limit) {
    return Say("{0} and {1} more", WithCommas(items, limit), items.size() - limit);
  }
  if (items.size() < 2) return WithCommas(items, items.size());
  return Say("{0} and {1}", WithCommas(items, items.size() - 1), items.back());
}

std::string SayAny(const std::vector<std::string>& items) {
  if (items.size() < 2) return WithCommas(items, items.size());
  return Say("{0} or {1}", WithCommas(items, items.size() - 1), items.back());
}

}  // namespace saintly
