// The page that scripts/playground writes. It asks src/wasm about all that depends on the rules.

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
  // The translations are in the engine too.
  (error) => {
    const words = `The playground needs a browser with WebAssembly's SIMD and exceptions. ${error}`;
    document.body.append(make("p", "banner wrong", words));
  },
);
