#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "saintly/move.hpp"

namespace saintly {

// Marks the text of a table for translation. Translate() looks it up where it is shown.
constexpr std::string_view Mark(std::string_view english) { return english; }

// A Sentence is a format string with its values, not yet put into a language. The library words its
// exceptions from these in English, and the command words the same ones in the reader's language.
class Sentence {
 public:
  // A Lookup chooses the format string. `many` is empty if the sentence counts nothing.
  using Lookup = std::string_view (*)(std::string_view one, std::string_view many, std::int64_t);

  // The places are {0} to {9}. A value is text, a character, a whole number or a Sentence.
  template <class... Values>
  explicit Sentence(std::string_view format, const Values&... values)
      : one_(format), values_{ValueOf(values)...} {}

  // Makes a sentence with a singular and a plural form, in which {0} is the count.
  template <class... Values>
  static Sentence Counted(std::string_view one, std::string_view many, std::int64_t count,
                          const Values&... values) {
    Sentence sentence(one, count, values...);
    sentence.many_ = many;
    sentence.count_ = count;
    return sentence;
  }

  std::string In(Lookup language) const;
  std::string InEnglish() const;

 private:
  using Value = std::function<std::string(Lookup)>;

  template <class Type>
  static Value ValueOf(const Type& value) {
    if constexpr (std::is_same_v<Type, Sentence>) {
      return [value](Lookup language) { return value.In(language); };
    } else if constexpr (std::is_same_v<Type, char>) {
      return Verbatim(std::string(1, value));
    } else if constexpr (std::is_integral_v<Type>) {
      return Verbatim(std::to_string(value));
    } else {
      return Verbatim(std::string(value));
    }
  }
  static Value Verbatim(std::string text);

  std::string_view one_;
  std::string_view many_;
  std::int64_t count_ = 1;
  std::vector<Value> values_;
};

namespace text {

// Worded is an exception whose what() is English, and that can also be caught as its Sentence.
template <class Exception>
struct Worded : Exception, Sentence {
  explicit Worded(const Sentence& sentence) : Exception(sentence.InEnglish()), Sentence(sentence) {}
  Worded(Exception error, Sentence sentence)
      : Exception(std::move(error)), Sentence(std::move(sentence)) {}
};

}  // namespace text
}  // namespace saintly

namespace saintly::text {

// Says why a move is refused, as in "B 2 is not valid: no stack has B on top".
Sentence RefusalSentence(Move move, Refusal reason);

}  // namespace saintly::text
