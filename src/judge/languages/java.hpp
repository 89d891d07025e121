#pragma once

#include <string>
#include <string_view>

namespace saintly::judge {

struct JavaNames {
  std::string file = "Main";        // The file must be named after the public class.
  std::string main_class = "Main";  // This class has `main`, and `java` is told it so.
  int main_line = 0;                // This is 0 if there is no `main`.
  bool is_classic = false;          // If true, `main` is static, takes strings and is in a class.
};

JavaNames ScanJava(std::string_view code);

}  // namespace saintly::judge
