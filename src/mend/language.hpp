#pragma once

#include "words/embedded.hpp"

namespace saintly {

// slips.txt, and the hosts that choose an edit as a batch runs.
EmbeddedFiles MendFiles();

}  // namespace saintly
