#pragma once

#include <string>
#include <string_view>

namespace saintly::stress {

struct JavaNames {
  std::string file = "Main";        // The public class, which the file must be named after.
  std::string main_class = "Main";  // The class with `main`, as `java` must be told it.
  int main_line = 0;                // 0 if there is no `main`.
  bool is_classic = false;          // Whether it is static, takes strings and stands in a class.
};

JavaNames ScanJava(std::string_view code);

}  // namespace saintly::stress
