// The playground, which scripts/playground writes, starts here. It asks src/wasm about all that
// depends on the rules.

import { make } from "../shared/dom.js";
import { setUp } from "../shared/viewer.js";
import { App } from "./app.js";
import { call } from "./engine/engine.js";

call({ call: "about" }).then(
  (about) => {
    setUp(about);
    // The tests reach the page's parts through this name.
    Object.assign(window, { viewer: new App(about).viewer });
  },
  // This message is only in English, because the translations come from the engine.
  (error) => {
    const words = `The playground needs a browser with WebAssembly's SIMD and exceptions. ${error}`;
    document.body.append(make("p", "banner wrong", words));
  },
);
