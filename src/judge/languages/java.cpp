#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <span>
#include <vector>

#include "judge/languages/java.hpp"
#include "judge/source.hpp"
#include "judge/toolchain.hpp"
#include "os/files.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::judge {
namespace {

// A heading is the tokens before a semicolon or a brace.
using Heading = std::span<const Token>;

bool Mentions(Heading heading, std::string_view word) {
  return std::ranges::any_of(heading, [&](const Token& token) { return token.Is(word); });
}

// Returns an empty name if the heading declares no type.
std::string TypeDeclaredBy(Heading heading) {
  for (std::size_t i = 0; i + 1 < heading.size(); ++i) {
    const Token& word = heading[i];
    const bool declares =
        word.Is("class") || word.Is("interface") || word.Is("enum") || word.Is("record");
    if (declares && heading[i + 1].IsName() && !heading[i + 1].Is("instanceof")) {
      return heading[i + 1].text;
    }
  }
  return "";
}

// The package's name has a dot at its end.
std::string PackageDeclaredBy(Heading heading) {
  std::string package;
  for (const Token& part : heading.subspan(1)) package += part.text;
  return package + '.';
}

// Returns the line of `main`, or 0 if the heading declares none that any Java could start.
int MainDeclaredBy(Heading heading) {
  for (std::size_t i = 0; i + 3 < heading.size(); ++i) {
    if (heading[i].Is("void") && heading[i + 1].Is("main") &&
        (heading[i + 3].Is(")") || Mentions(heading, "String"))) {
      return heading[i + 1].line;
    }
  }
  return 0;
}

// A block that declares no type stays in the outer one.
std::string Nested(const std::string& outer, const std::string& type) {
  return type.empty() ? outer : outer + '$' + type;
}

}  // namespace

JavaNames ScanJava(std::string_view code) {
  std::string file = "Main";
  std::string package;
  std::vector<std::string> blocks;  // Each open brace has its class here, as in "Outer$Inner".
  std::vector<JavaNames> mains;
  const std::vector<Token> tokens = Tokenise(code, SourceLanguage::kJava);
  for (auto start = tokens.begin(), at = start; at != tokens.end(); ++at) {
    if (!at->Is(";") && !at->Is("{") && !at->Is("}")) continue;
    const Heading heading(start, at);
    start = at + 1;
    if (at->Is("}") && !blocks.empty()) blocks.pop_back();
    if (Mentions(heading, "package")) package = PackageDeclaredBy(heading);
    if (!at->Is("{")) continue;
    const std::string type = TypeDeclaredBy(heading);
    if (blocks.empty() && Mentions(heading, "public") && !type.empty()) file = type;
    if (const int line = MainDeclaredBy(heading)) {
      // Outside any class, it is in one that is named after the file.
      if (blocks.empty()) return {"CompactSource", "CompactSource", line};
      mains.push_back(
          {"", blocks.back(), line, Mentions(heading, "static") && Mentions(heading, "String")});
    }
    blocks.push_back(blocks.empty() ? type : Nested(blocks.back(), type));
  }
  if (mains.empty()) return {file, package + file};
  const JavaNames best = std::ranges::max(mains, {}, [&](const JavaNames& main) {
    return std::pair(main.is_classic, main.main_class == file);
  });
  return {file, package + best.main_class, best.main_line, best.is_classic};
}

namespace {

constexpr const char* kNoFiles = "-XX:-UsePerfData";  // A killed JVM would leave one in /tmp.
constexpr int kFirstWithInstanceMain = 25;

// The first `java` on the PATH is often an older one, left by some other program.
std::string JavaBeside(const std::string& javac) {
  std::error_code unresolved;
  const os::Path java = std::filesystem::canonical(javac, unresolved).replace_filename("java");
  return RequireProgram(os::IsExecutable(java) ? java.string() : "java");
}

// Any bytes are Latin-1, so the second compiler takes comments in any encoding.
std::vector<CommandLine> JavaCompilers(const Source& /*source*/, Judge& /*judge*/, int /*job*/) {
  const CommandLine words = {RequireProgram("javac"), Format("-J{}", kNoFiles),
                             "-J-Duser.language=en", "-encoding"};
  return {words + CommandLine{"UTF-8"}, words + CommandLine{"ISO-8859-1"}};
}

// Java names its own folder, even through a version manager's wrapper.
Installation LocateJava(const CommandLine& compiler, Judge& judge, int job) {
  constexpr std::string_view kBefore = "java.home = ";
  std::string home =
      judge
          .Ask({compiler[0], Format("-J{}", kNoFiles), "-J-XshowSettings:properties", "-version"},
               job)
          .output;
  home.erase(0, std::min(home.find(kBefore), home.size()) + kBefore.size());
  const std::string javac = ProgramUnder(home, "javac", compiler[0]);
  return InstallationOf(javac, {JavaBeside(javac)}, {});
}

// javac wants the file named after its public class, so it gets a copy. It sees no other class.
Recipe JavaRecipe(const BuildRequest& request) {
  const JavaNames names = ScanJava(request.source.Text());
  const os::Path file = request.source.CopyTo(request.folder / (names.file + ".java"));
  const std::string folder = request.folder.string();
  // The JVM needs some memory itself. A small nursery leaves most of the heap for what lives.
  const std::int64_t limit = request.memory / kMegabyte;
  const auto heap = std::max<std::int64_t>({limit - 64, limit / 2, 8});
  const Program program{{JavaBeside(request.compiler[0]), kNoFiles, "-XX:+UseSerialGC",
                         "-XX:NewRatio=12", Format("-Xmx{}m", heap),
                         Format("-Xss{}m", std::clamp<std::int64_t>(limit / 2, 1, 1024)),
                         "-DONLINE_JUDGE=true", "-cp", folder, names.main_class}};
  return {request.compiler,
          request.options + CommandLine{"-cp", folder, "-d", folder, file.string()}, program, file};
}

// Returns 17 for `version "17.0.2"`, and 8 for `version "1.8.0"`. Throws if Java does not run.
int ReleaseOfJava(const std::string& java, Judge& judge, int job) {
  constexpr std::string_view kBefore = "version \"";
  const os::Run run = judge.Ask({java, kNoFiles, "-version"}, job);
  const std::size_t at = run.output.find(kBefore);
  if (!run.Succeeded() || at == std::string::npos) throw BrokenTool(java, run.output);
  const std::string version = run.output.substr(at + kBefore.size());
  return std::atoi(version.c_str() + (version.starts_with("1.") ? 2 : 0));
}

// The eighth byte of a class file is 44 more than the release that it needs.
int ReleaseOfClasses(const os::Path& folder) {
  for (const os::Path& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.extension() == ".class") return os::ReadFile(file).at(7) - 44;
  }
  return 0;
}

// Names a symbol that javac cannot find, if a file of that name lies beside the source.
void ExplainMissingClass(Solution& solution) {
  for (const std::string& line : words::SplitLines(solution.compiler_output)) {
    const std::vector<Token> words = Tokenise(line, SourceLanguage::kJava);
    std::error_code absent;
    if (words.size() == 4 && words[0].Is("symbol") &&
        exists(solution.source->Folder() / (words[3].text + ".java"), absent)) {
      return RefuseForUndefinedName(solution, words[3].text);
    }
  }
}

void ReviewJava(Solution& solution, const Compiled& compiled, Judge& judge, int job) {
  const Source& source = *solution.source;
  const JavaNames names = ScanJava(source.Text());
  // In a source that does not compile, the scan may have missed it.
  const bool sure = solution.program || source.Text().find("main") == std::string::npos;
  if (sure && names.main_line == 0) return RefuseForNoMain(solution);
  const std::string java = JavaBeside(solution.compiler[0]);
  const int release = ReleaseOfJava(java, judge, job);
  const int needed = solution.program ? ReleaseOfClasses(compiled.recipe->file.parent_path()) : 0;
  if (release < needed) {
    throw ToolError(
        Sentence("{0} is Java {1}, so it cannot run what {2} makes for Java {3}; put one JDK first "
                 "on the PATH",
                 text::Quote(java, 256), release, text::Quote(solution.compiler[0], 256), needed));
  }
  if (names.main_line > 0 && !names.is_classic && release < kFirstWithInstanceMain) {
    solution.program.reset();
    solution.findings = {
        {FindingKind::kNotBuilt,
         Sentence(
             "This main needs Java 25, and the Java here is {0}. Install a newer one, or write "
             "'public static void main(String[] args)' in a class.",
             release),
         source.Line(names.main_line)}};
  } else if (!solution.program) {
    ExplainMissingClass(solution);
  }
}

}  // namespace

const Toolchain kJavaTools{JavaCompilers, LocateJava, JavaRecipe, "class Main {}\n", ReviewJava};

}  // namespace saintly::judge
