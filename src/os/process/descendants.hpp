#pragma once

#include <cstdint>

// All processes below the calling one, even those that leave their group or lose their parent.
// Only Linux can tell: elsewhere there seem to be none.
namespace saintly::stress {

// Makes orphans below the caller its own children, so that they stay below it.
void AdoptOrphans();

// Their resident bytes, added up.
std::int64_t MemoryOfDescendants();

// Returns once they are gone.
void KillDescendants();

}  // namespace saintly::stress
