#pragma once

#include <functional>
#include <string>
#include <vector>

#include "os/error.hpp"
#include "saintly/move.hpp"
#include "stress/search/boards.hpp"

// What the user names on the command line.
namespace saintly::stress {

// The `wanted` files in a folder and below it, but for hidden ones. 2.in comes before 10.in.
std::vector<std::string> FilesIn(const std::string& folder,
                                 const std::function<bool(const os::Path&)>& wanted);

// A board's file, or a folder of tests: each NAME.in and board.txt. Throws if there is none, if the
// contest's form cannot hold one, or if a NAME.ans or NAME.out is for the other reading.
std::vector<NamedBoard> LoadTests(const std::string& path, Reading reading);

}  // namespace saintly::stress
