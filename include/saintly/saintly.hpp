#pragma once

// This header includes the whole public interface. See docs/library.md.

#include "saintly/board.hpp"
#include "saintly/coin.hpp"
#include "saintly/game.hpp"
#include "saintly/generate.hpp"
#include "saintly/move.hpp"
#include "saintly/record.hpp"
#include "saintly/search.hpp"
#include "saintly/text.hpp"
#include "saintly/version.hpp"
