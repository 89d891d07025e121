#pragma once

#include "tests/stress/stress_shell.hpp"

namespace saintly::test {

// There are three small tests in tests/. Students leave the game to a copy of the command, which
// they can reach because $CC and $CXX name its folder.
class ClassShell : public StressShell {
 protected:
  void SetUp() override {
    StressShell::SetUp();
    Write("tests/1.in", "1 2 BB");
    Write("tests/2.in", "1 5 FFXEX");
    Write("tests/10.in", "1 2 FF");
    Write("kit/kit.h", "#define REFEREE \"" + Path("kit/referee").string() + "\"\n");
    std::filesystem::copy_file(BuildPath("saintly"), Path("kit/referee"));
    exports_ = "export CC='cc -Ikit' CXX='c++ -Ikit'\n";
  }

  // Writes a student's program in C or C++. `first` runs before the game, on line 3.
  void Student(const std::string& file, const std::string& first = "",
               const std::string& reading = "") const {
    const std::string option = reading.empty() ? "" : R"("--reading", ")" + reading + "\", ";
    Write("kit/all.h",
          "#include <kit.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n");
    Write(file, "#include <all.h>\nint main(void) {\n" + first + "\nexecl(REFEREE, \"referee\", " +
                    option + "NULL); }");
  }

  // Writes a right program in Python, which runs `first` before the game.
  void PythonStudent(const std::string& file, const std::string& first = "") const {
    Write(file, first + '\n' + ReadFile(SourcePath("tests/mend/slips/lists.py.txt")));
  }

  Result Grade(const std::string& arguments) const { return Bash("saintly grade " + arguments); }

  nlohmann::json Report(const std::string& arguments) const {
    return nlohmann::json::parse(Grade("--json " + arguments).out);
  }
};

// Returns a line such as "ann 100 class/ann.c, bo 0 null".
inline std::string Marks(const nlohmann::json& report) {
  std::string marks;
  for (const auto& student : report.at("students")) {
    marks += (marks.empty() ? "" : ", ") + student.at("name").get<std::string>() + ' ' +
             student.at("points").dump() + ' ' +
             (student.at("file").is_null() ? "null" : student.at("file").get<std::string>());
  }
  return marks;
}

// Returns a line such as "ann 100, bo null".
inline std::string Points(const nlohmann::json& report) {
  std::string points;
  for (const auto& student : report.at("students")) {
    points += (points.empty() ? "" : ", ") + student.at("name").get<std::string>() + ' ' +
              student.at("points").dump();
  }
  return points;
}

}  // namespace saintly::test
