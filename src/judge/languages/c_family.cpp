#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>
#include <mutex>
#include <utility>

#include "judge/tool_messages.hpp"
#include "judge/toolchain.hpp"
#include "text/characters.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::judge {
namespace {

// Each value of __cplusplus brings these headers.
constexpr std::array<std::pair<int, std::string_view>, 6> kStandardHeaders = {{
    {199711,
     "algorithm bitset cassert cctype cerrno cfloat climits clocale cmath complex csetjmp csignal "
     "cstdarg cstddef cstdio cstdlib cstring ctime cwchar cwctype deque exception fstream "
     "functional iomanip ios iosfwd iostream istream iterator limits list locale map memory new "
     "numeric ostream queue set sstream stack stdexcept streambuf string typeinfo utility valarray "
     "vector"},
    {201103,
     "array atomic cfenv chrono cinttypes codecvt condition_variable cstdint cuchar forward_list "
     "future initializer_list mutex random ratio regex scoped_allocator system_error thread tuple "
     "type_traits typeindex unordered_map unordered_set"},
    {201402, "shared_mutex"},
    {201703, "any charconv filesystem memory_resource optional string_view variant"},
    {202002,
     "barrier bit compare concepts format latch numbers ranges semaphore source_location span "
     "stop_token syncstream version"},
    {202100, "expected flat_map flat_set mdspan print"},
}};

// GCC's library keeps what later standards removed, and GCC only warns of narrowing.
constexpr std::string_view kBeforeHeaders = R"(#pragma once
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#define _LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
)";

// Contestants call these two private functions of GCC's library. libc++ has a __gcd of its own,
// which refuses signed numbers.
constexpr std::string_view kAfterHeaders = R"(#if __cplusplus >= 201103
#define __gcd __any_gcd
namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b != 0 ? std::__gcd<T>(b, a % b) : a; }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif
)";

// Returns a folder with a <bits/stdc++.h> for a library that has none, such as a Mac's libc++.
os::Path StandInHeaders(const Judge& judge) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  os::Path folder = judge.SharedHeaders() / "stand-ins";
  const os::Path header = folder / kWholeLibrary;
  if (std::filesystem::exists(header)) return folder;
  std::string text(kBeforeHeaders);
  for (const auto& [since, names] : kStandardHeaders) {
    const CommandLine each = os::SplitWords(names).value();
    for (const std::string& name : each) {
      text += Format("#if __cplusplus >= {0} && __has_include(<{1}>)\n#include <{1}>\n#endif\n",
                     since, name);
    }
  }
  os::MakeNewFolder(folder);
  os::MakeNewFolder(header.parent_path());
  os::WriteFile(header, text.append(kAfterHeaders));
  return folder;
}

// GCC 14 and Clang 16 refuse old C that most judges take, such as a call of an undeclared function.
// Returns those options for taking it that the compiler knows.
CommandLine OptionsForOldC(const CommandLine& compiler, Judge& judge, int job) {
  CommandLine known;
  for (const CommandLine& options :
       {CommandLine{"-fpermissive"},
        CommandLine{"-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
                    "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types",
                    "-Wno-error=return-type"}}) {
    const os::Run run = judge.Ask(compiler + options + CommandLine{"-E", "-x", "c", "-"}, job);
    if (run.Succeeded() && run.output.find(options[0]) == std::string::npos)
      known = known + options;
  }
  return known;
}

// Returns the words of $CXX or $CC, then a judge's options where those words do not choose
// otherwise.
std::vector<CommandLine> CompilersFor(bool cpp, Judge& judge, int job) {
  const os::Conventions& usual = os::SystemConventions();
  CommandLine words = os::CommandInVariable(cpp ? "CXX" : "CC");
  if (words.empty()) words.emplace_back(cpp ? usual.cpp_compiler : usual.c_compiler);
  words[0] = RequireProgram(words[0]);
  const auto chooses = [&](std::string_view option) {
    return std::ranges::any_of(words, [&](const auto& word) { return word.starts_with(option); });
  };
  if (cpp) words.push_back("-idirafter" + StandInHeaders(judge).string());
  if (!cpp && !chooses("-Werror")) words = words + OptionsForOldC(words, judge, job);
  if (chooses("-fsanitize=")) words.emplace_back(kFixedAddress);
  if (!chooses("-O")) words.emplace_back("-O2");
  words.emplace_back("-DONLINE_JUDGE");
  if (cpp && !judge.conditions.standard.empty())
    words.push_back("-std=" + judge.conditions.standard);
  if (chooses("-std=")) return {words};

  std::vector<CommandLine> compilers;
  for (const std::string& standard :
       cpp ? CommandLine{"gnu++20", "gnu++17", "gnu++14", "gnu++11", "gnu++98", "gnu++2b"}
           : CommandLine{"gnu17", "gnu11", "gnu99"}) {
    compilers.push_back(words + CommandLine{"-std=" + standard});
  }
  return compilers;
}

std::vector<CommandLine> CFamilyCompilers(const Source& source, Judge& judge, int job) {
  return CompilersFor(source.Language() == SourceLanguage::kCpp, judge, job);
}

// What the words of $CXX or $CC name stays readable: a program, a header or a folder.
Installation LocateCFamily(const CommandLine& compiler, Judge& /*judge*/, int /*job*/) {
  std::vector<std::string> helpers = {"as", "ld", "clang", "llvm-symbolizer", "valgrind"};
  std::ranges::copy_if(compiler, std::back_inserter(helpers),
                       [](const std::string& word) { return !word.starts_with('-'); });
  Installation installed = InstallationOf(
      compiler[0], helpers,
      {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH",
       "GCC_EXEC_PREFIX", "SDKROOT", "DEVELOPER_DIR", "CONDA_BUILD_SYSROOT"});
  for (const std::string& word : compiler) {
    for (const std::string_view option :
         {"", "-I", "-L", "-B", "-isystem", "-iquote", "-idirafter", "-include", "-isysroot",
          "--sysroot=", "--gcc-toolchain=", "-Wl,-rpath,", "-Wl,-rpath="}) {
      if (word.starts_with(option)) installed.paths.emplace_back(word.substr(option.size()));
    }
  }
  return installed;
}

// A copy finds the headers that lie beside the source. If the compiler cannot be told the name of
// their folder, it runs there.
Recipe CFamilyRecipe(const BuildRequest& request) {
  const Source& source = request.source;
  const bool cpp = source.Language() == SourceLanguage::kCpp;
  const os::Path file = os::SuitsCompilers(source.File())
                            ? source.FileFor(request.folder)
                            : source.CopyTo(request.folder / (cpp ? "solution.cpp" : "solution.c"));
  const bool nameable = os::SuitsCompilers(source.Folder());
  const std::string headers = nameable ? (os::Path(".") / source.Folder() / ".").string() : ".";
  const std::string program = ProgramIn(request.folder);
  CommandLine arguments = request.options + os::StackLinkerFlags(request.memory);
  if (cpp) arguments = arguments + CommandLine{"-isystem", request.shared_headers.string()};
  if (file != source.File()) arguments = arguments + CommandLine{"-iquote", headers};
  arguments = arguments + CommandLine{"-o", program, "-x", cpp ? "c++" : "c", AsArgument(file)};
  if (!cpp) arguments.emplace_back("-lm");
  return {request.compiler, arguments, Program{.command = {program}, .stack = request.memory}, file,
          nameable ? os::Path() : source.Folder()};
}

// Returns the name that a line of GNU's, LLVM's or Apple's linker misses. Another line has none.
std::string UndefinedIn(std::string line) {
  if (const std::size_t at = line.find("\", referenced from"); at != std::string::npos) {
    line.erase(at);
    return line.erase(0, line.find_first_not_of(" \"_"));
  }
  for (const std::string_view words : {"undefined reference to `", "undefined symbol: "}) {
    if (const std::size_t at = line.find(words); at != std::string::npos) {
      line.erase(0, at + words.size());
      return line.substr(0, line.find_first_of("'\r"));
    }
  }
  return "";
}

void ExplainLinkError(Solution& solution) {
  for (const std::string& line : words::SplitLines(solution.compiler_output)) {
    const std::string name = UndefinedIn(line);
    if (name == "main" || name.starts_with("WinMain")) return RefuseForNoMain(solution);
    if (!name.empty() && solution.findings.empty()) RefuseForUndefinedName(solution, name);
    if (line.find("relocation truncated to fit") != std::string::npos &&
        solution.findings.empty()) {
      solution.findings = {
          {FindingKind::kNotBuilt, Sentence("Its global arrays are too large: over 2 GB.")}};
    }
  }
}

// `refusal` is what the compiler said under the standard that was tried before `option`.
Finding NeedsStandard(const std::string& option, const std::string& refusal, const Source& source) {
  const std::string year = option.substr(option.size() - 2);
  if (year == "2b") {
    return {FindingKind::kStandard, Sentence("It needs C++23, which few judges have.")};
  }
  return {FindingKind::kStandard,
          Sentence("It needs C++{0} or older, so choose that on the judge.", year),
          source.Locate(FirstError(refusal))};
}

// No header can stand in for these extensions. A judge has them, so the source is not to blame.
void ThrowIfOnlyGnuLibraryWouldDo(const Solution& solution, Judge& judge, int job) {
  constexpr std::array kExtensions = {"'ext/",   "'bits/extc++.h'", "'tr1/",       "'tr2/",
                                      "'__gnu_", "'_Find_first'",   "'_Find_next'"};
  const std::string error = FirstError(solution.compiler_output);
  const auto is_named = [&](const char* name) { return error.find(name) != std::string::npos; };
  if (std::ranges::none_of(kExtensions, is_named)) return;
  if (Rebuild(solution, {"#include <bits/c++config.h>\nint main() {}\n"}, judge, job).recipe)
    return;
  throw ToolError(Sentence(
      "the source needs GCC's library, which judges have and {0} lacks; install GCC, and set CXX "
      "to its g++",
      text::Quote(solution.compiler[0], 256)));
}

void ReviewCFamily(Solution& solution, const Compiled& compiled, Judge& judge, int job) {
  const bool cpp = solution.source->Language() == SourceLanguage::kCpp;
  if (!solution.program) {
    if (cpp) ThrowIfOnlyGnuLibraryWouldDo(solution, judge, job);
    return ExplainLinkError(solution);
  }
  if (cpp && compiled.outputs.size() > 1) {
    const std::string& refusal = compiled.outputs.end()[-2];
    solution.findings = {NeedsStandard(solution.compiler.back(), refusal, *solution.source)};
  }
}

}  // namespace

// The files move into place only when they are whole, as other builds are under way.
void PrecompileWholeLibrary(Judge& judge, int job) {
  const CommandLine compiler = CompilersFor(/*cpp=*/true, judge, job)[0];
  const std::string version = judge.Ask(compiler + CommandLine{"--version"}, job).output;
  if (version.find("Free Software Foundation") == std::string::npos) return;
  const SharedFolder work = judge.NewFolder();
  const os::Path source = work->Where() / "all.h";
  const os::Path header = work->Where() / kWholeLibrary;
  os::WriteFile(source, Format("#include <{}>\n", kWholeLibrary));
  os::MakeNewFolder(header.parent_path());
  os::WriteFile(header, Format("#include_next <{}>\n", kWholeLibrary));
  const CommandLine arguments = {"-x", "c++-header", source.string(), "-o",
                                 header.string() + ".gch"};
  if (!judge.Compile({compiler + arguments, work}, {}, job, [] { return true; }).Succeeded())
    return;
  os::MoveAll({{header.parent_path(), judge.SharedHeaders() / header.parent_path().filename()}});
}

const Toolchain kCFamilyTools{CFamilyCompilers, LocateCFamily, CFamilyRecipe,
                              "int main(void) { return 0; }\n", ReviewCFamily};

}  // namespace saintly::judge
