#include "words/say.hpp"

#include "words/language.hpp"

namespace saintly {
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
