#pragma once

#include <array>

#include "os/process.hpp"
#include "os/windows/call.hpp"

namespace saintly::os::windows {

struct Started {
  native::File process;
  native::File first_thread;
};

// Starts the program inside `job`, with these as its standard streams and `scratch` for its
// temporary files.
Started Launch(const Request& request, const Path& scratch, HANDLE job,
               std::array<HANDLE, 3> streams);

}  // namespace saintly::os::windows
