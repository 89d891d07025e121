#include "report/testlib.hpp"

#include <array>

#include "report/wording.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::report {

std::string Ruling::Line() const {
  constexpr std::array kWords = {"ok", "wrong answer", "wrong output format", "FAIL"};
  return Format("{} {}\n", kWords[static_cast<int>(status)], message);
}

std::string Ruling::Xml() const {
  constexpr std::array kOutcomes = {"accepted", "wrong-answer", "presentation-error", "fail"};
  // As ASCII, it is the same in the encoding that testlib declares and in any other.
  std::string escaped;
  for (std::string_view rest = message; !rest.empty();) {
    const auto [code, bytes, valid] = text::FirstCharacter(rest);
    const bool plain = code < 0x7F && code != '<' && code != '>' && code != '&';
    const unsigned allowed = code == 0xFFFE || code == 0xFFFF ? 0xFFFD : code;
    escaped += plain ? std::string(1, rest[0]) : Format("&#{};", allowed);
    rest.remove_prefix(bytes);
  }
  return Format(
      "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\">{}</result>\n",
      kOutcomes[static_cast<int>(status)], escaped);
}

Ruling RulingOn(const check::Verdict& output) {
  using enum Ruling::Status;
  const auto wrong =
      output.kind == check::Verdict::Kind::kMalformed ? kWrongOutputFormat : kWrongAnswer;
  return {output.IsCorrect() ? kOk : wrong, SayVerdict(output)};
}

}  // namespace saintly::report
