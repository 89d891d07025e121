#include "replay/page.hpp"

#include "embedded/embedded.hpp"
#include "words/format.hpp"

namespace saintly {

// The files of page/, in the order in which CMakeLists.txt lists them.
EmbeddedFiles PageFiles();

namespace replay {
namespace {

// The modules are joined into one, whose parts then see each other without imports.
std::string_view WithoutImports(std::string_view script) {
  while (script.starts_with("import ")) script.remove_prefix(script.find(";\n") + 2);
  return script;
}

std::string Join(std::string_view extension) {
  std::string joined;
  for (const auto& [name, contents] : PageFiles()) {
    if (name.ends_with(extension))
      joined += Format("\n/* {} */\n{}", name, WithoutImports(contents));
  }
  return joined;
}

// With no '<' in it, no text can end the element that holds it.
std::string ForScriptElement(std::string_view json) {
  std::string safe;
  for (const char byte : json) {
    if (byte == '<') {
      safe += "\\u003c";
    } else {
      safe += byte;
    }
  }
  return safe;
}

void Replace(std::string& page, std::string_view marker, std::string_view contents) {
  page.replace(page.find(marker), marker.size(), contents);
}

}  // namespace

std::string MakePage(std::string_view recording) {
  std::string page(Contents(PageFiles(), "index.html"));
  Replace(page, "<!-- styles -->", Format("<style>{}</style>", Join(".css")));
  Replace(page, "<!-- scripts -->",
          Format("<script id=\"game\" type=\"application/x-ndjson\">\n{}</script>\n"
                 "<script type=\"module\">{}</script>",
                 ForScriptElement(recording), Join(".js")));
  return page;
}

}  // namespace replay
}  // namespace saintly
