#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace saintly::words {

// English, or one of the files in po/.
struct Language {
  struct Entry {
    std::string_view english;             // The singular, if it has a plural.
    std::vector<std::string_view> forms;  // One, or one for each of the language's plurals.
  };

  // What this language has for a format string, or the English if it has nothing.
  std::string_view Find(std::string_view one, std::string_view many = {},
                        std::int64_t count = 1) const;
  // Its whole catalogue, for a page that translates by itself.
  std::vector<Entry> Entries() const;
  // Its own name for itself.
  std::string_view Name() const;

  std::string_view code;         // "zh"
  std::string_view plural_rule;  // The form for a count n, as C and JavaScript would both put it.
  int (*plural_form)(std::int64_t n);
};

// English comes first.
std::span<const Language> Languages();
inline const Language& English() { return Languages().front(); }

// By its code, or by a locale such as "zh_CN.UTF-8" or "zh-Hans". Null if there is none.
const Language* FindLanguage(std::string_view locale);

// The reader's language, which every thread shares. It starts as English.
const Language& CurrentLanguage();
void UseLanguage(const Language& language);

// Another language for a while: English, for the sentences inside JSON.
class LanguageScope {
 public:
  explicit LanguageScope(const Language& language) { UseLanguage(language); }
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;
  ~LanguageScope() { UseLanguage(before_); }

 private:
  const Language& before_ = CurrentLanguage();
};

}  // namespace saintly::words
