#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "replay/replay.hpp"
#include "saintly/board.hpp"
#include "saintly/game.hpp"

// What the playground asks for; web/playground/engine/calls.js has the forms. No call keeps any
// state, so the page cancels one by ending its worker.
namespace saintly::wasm {

using replay::Json;

// Told the share of a call that is done.
using OnProgress = std::function<void(double)>;

// Takes one JSON object, and gives lines of JSON. A failure is a line with a "fault".
std::string Answer(std::string_view request, const OnProgress& on_progress);

// A request's "stacks", and the game of its "moves" on them.
Board BoardOf(const Json& request);
Game GameOf(const Json& request);

// boards.cpp
std::string About(const Json& request, const OnProgress& on_progress);
std::string Read(const Json& request, const OnProgress& on_progress);
std::string Write(const Json& request, const OnProgress& on_progress);
std::string Generate(const Json& request, const OnProgress& on_progress);
std::string Deal(const Json& request, const OnProgress& on_progress);

// play.cpp
std::string Record(const Json& request, const OnProgress& on_progress);
std::string Survey(const Json& request, const OnProgress& on_progress);
std::string Search(const Json& request, const OnProgress& on_progress);

// teach.cpp
std::string Check(const Json& request, const OnProgress& on_progress);
std::string Misread(const Json& request, const OnProgress& on_progress);

}  // namespace saintly::wasm
