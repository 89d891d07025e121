#include "stress/program.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <sstream>

#include "os/files.hpp"
#include "os/terminal.hpp"
#include "stress/java.hpp"
#include "text/escape.hpp"
#include "words/format.hpp"

namespace saintly::stress {
namespace {

namespace fs = std::filesystem;

// Looks for a bare name on the PATH, as a shell would.
std::string Locate(const std::string& name) {
  if (name.find('/') != std::string::npos) return name;
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path ? path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path candidate = fs::path(folder.empty() ? "." : folder) / name;
    if (IsExecutable(candidate)) return candidate;
  }
  const std::string advice =
      IsExecutable(name) ? Format("; for the one in this folder, say {}", ShellQuote("./" + name))
                         : "";
  throw std::runtime_error(Format("cannot find '{}' on the PATH{}", text::Escape(name), advice));
}

// The words of $CXX or $CC, then the judge's options where those words do not choose otherwise.
CommandLine Compiler(const char* variable, const std::string& usual, const std::string& standard) {
  const char* const set = std::getenv(variable);
  const std::string value = set ? set : "";
  std::istringstream in(value);
  CommandLine words(std::istream_iterator<std::string>(in), {});
  if (IsExecutable(value)) words = {value};  // A path with spaces in it.
  if (words.empty()) words = {usual};
  const auto chooses = [&](std::string_view option) {
    return std::ranges::any_of(words, [&](const auto& word) { return word.starts_with(option); });
  };
  if (!chooses("-std=")) words.push_back("-std=" + standard);
  if (!chooses("-O")) words.emplace_back("-O2");
  words.emplace_back("-DONLINE_JUDGE");
  return words;
}

struct Source {
  std::string path;
  fs::path scratch;
  Limits limits;
};

Recipe Native(const Source& source, CommandLine compile) {
  const std::string program = source.scratch / "solution";
  compile.insert(compile.end(), {"-o", program, source.path});
  return {compile, {program}};
}

Recipe Cpp(const Source& source) { return Native(source, Compiler("CXX", "c++", "gnu++20")); }

Recipe C(const Source& source) {
  Recipe recipe = Native(source, Compiler("CC", "cc", "gnu17"));
  recipe.compile.emplace_back("-lm");
  return recipe;
}

Recipe Rust(const Source& source) {
  return Native(source, {"rustc", "--edition=2021", "-O", "--crate-name=solution"});
}

// Compiling finds syntax errors. Neither step writes beside the source.
Recipe Python(const Source& source) {
  const std::string cache = "pycache_prefix=" + source.scratch.string();
  return {{"python3", "-X", cache, "-I", "-m", "py_compile", source.path},
          {Locate("python3"), "-B", source.path}};
}

// javac wants the file named after its public class, so it gets a copy.
Recipe Java(const Source& source) {
  InputFile file(source.path);
  const std::string code(std::istreambuf_iterator<char>(&file), {});
  const JavaNames names = ScanJava(code);
  const std::string copy = source.scratch / (names.file + ".java");
  WriteFile(copy, code);
  const std::int64_t megabytes = std::max<std::int64_t>(source.limits.memory / kMegabyte, 8);
  const std::string no_files = "-XX:-UsePerfData";  // A killed JVM would leave one in /tmp.
  return {{"javac", "-J" + no_files, "-encoding", "UTF-8", "-d", source.scratch, copy},
          {Locate("java"), no_files, "-XX:+UseSerialGC", Format("-Xmx{}m", megabytes),
           Format("-Xss{}m", std::min<std::int64_t>(megabytes, 1024)), "-cp", source.scratch,
           names.main_class},
          copy};
}

struct Language {
  std::string_view extension;
  Recipe (*recipe)(const Source&);
};

constexpr auto kLanguages = std::to_array<Language>({{".cpp", Cpp},
                                                     {".cc", Cpp},
                                                     {".cxx", Cpp},
                                                     {".c", C},
                                                     {".py", Python},
                                                     {".java", Java},
                                                     {".rs", Rust}});

const Language* LanguageOf(std::string_view path) {
  for (const Language& language : kLanguages) {
    if (path.ends_with(language.extension)) return &language;
  }
  return nullptr;
}

}  // namespace

bool IsExecutable(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

bool IsSource(std::string_view path) { return LanguageOf(path) != nullptr; }

Recipe RecipeForProgram(CommandLine command) {
  command[0] = Locate(command[0]);
  return {{}, command};
}

Recipe RecipeForSource(const std::string& path, const fs::path& scratch, Limits limits) {
  InputFile(path).sgetc();  // A file that cannot be read is not a compile error.
  const bool like_an_option = path.starts_with('-') || path.starts_with('@');
  Recipe recipe = LanguageOf(path)->recipe({like_an_option ? "./" + path : path, scratch, limits});
  recipe.compile[0] = Locate(recipe.compile[0]);
  return recipe;
}

}  // namespace saintly::stress
