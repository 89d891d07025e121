// This file joins the layer to web/playground/engine/worker.js.

#include <emscripten.h>

#include <string>

#include "wasm/calls.hpp"

EM_JS(void, TellProgress, (double done), { Module["onProgress"](done); });

// The answer lasts until the next call.
extern "C" const char* Answer(const char* request) {
  static std::string answer;
  answer = saintly::wasm::Answer(request, TellProgress);
  return answer.c_str();
}
