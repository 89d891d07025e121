#pragma once

#include <functional>
#include <string>
#include <string_view>

// The playground calls this; web/playground/engine/calls.js has the forms of its requests. No call
// keeps any state, so the page cancels one by ending its worker.
namespace saintly::wasm {

// An OnProgress is told the share of a call that is done.
using OnProgress = std::function<void(double)>;

// Takes one JSON object, and gives lines of JSON. A failure is a line with a "fault".
std::string Answer(std::string_view request, const OnProgress& on_progress);

}  // namespace saintly::wasm
