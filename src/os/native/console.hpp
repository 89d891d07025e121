#pragma once

#include "os/native/file.hpp"

namespace saintly::os::native {

// Whether `stream` is a terminal that takes escape sequences. On Windows, asking turns them on.
bool TakesEscapes(Stream stream);

}  // namespace saintly::os::native
