#pragma once

#include "report/json.hpp"

namespace saintly::replay {

// Turns every list of cells or of falls in `json` into a far shorter string, unless it is empty.
// Each number becomes its step from the same number of the item before, in the digits of an
// "encoded polyline". web/shared/game/data.js unpacks them.
report::Json Packed(report::Json json);

}  // namespace saintly::replay
