#include "replay/page.hpp"

#include <cassert>

#include "embedded/embedded.hpp"
#include "replay/setup.hpp"
#include "words/format.hpp"

namespace saintly {

// The page as web/Page.cmake bundles it, with no game.
EmbeddedFiles PageFiles();

namespace replay {
namespace {

// With no '<' in it, no text can end the element that holds it.
std::string DataElement(std::string_view id, std::string_view json) {
  std::string element = Format("<script id=\"{}\" type=\"application/x-ndjson\">\n", id);
  for (const char byte : json) {
    if (byte == '<') {
      element += "\\u003c";
    } else {
      element += byte;
    }
  }
  return element + "</script>\n";
}

}  // namespace

std::string MakePage(std::string_view recording) {
  constexpr std::string_view kMarker = "<!-- recording -->";
  std::string page(Contents(PageFiles(), "replay.html"));
  const std::size_t place = page.find(kMarker);
  assert(place != std::string::npos);
  return page.replace(place, kMarker.size(),
                      DataElement("setup", Line(Setup())) + DataElement("game", recording));
}

}  // namespace replay
}  // namespace saintly
