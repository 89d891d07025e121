#pragma once

#include <array>

#include "os/process.hpp"
#include "os/windows/call.hpp"

namespace saintly::os::windows {

// Starts the program inside `job`, with these as its standard streams and `scratch` for its
// temporary files. Returns its process.
native::File Launch(const Request& request, const Path& scratch, HANDLE job,
                    std::array<HANDLE, 3> streams);

}  // namespace saintly::os::windows
