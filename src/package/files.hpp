#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace saintly::package {

// Contents by relative path.
using Files = std::map<std::string, std::string>;

// A folder or an archive that exists already. It may hold anything, so it is read only on demand.
struct Existing {
  std::vector<std::string> names;                            // What lies at its root.
  std::function<std::string(const std::string& name)> read;  // Empty for all but a plain file.
};

}  // namespace saintly::package
