#pragma once

#include <string>
#include <string_view>

namespace saintly::stress {

struct JavaNames {
  std::string file = "Main";        // The public class, which the file must be named after.
  std::string main_class = "Main";  // The class with `main`, as `java` must be told it.
};

JavaNames ScanJava(std::string_view code);

}  // namespace saintly::stress
