// This worker runs src/wasm. It receives the compiled module with a request. It posts its progress,
// as a number from 0 to 1, and then the answer.

import load from "built/loader";

/** @type {ReturnType<typeof load> | undefined} */
let loading;
let toldAt = 0;

/** @param {number} done */
function onProgress(done) {
  if (performance.now() - toldAt < 50) return;
  toldAt = performance.now();
  postMessage({ done });
}

/** @param {WebAssembly.Module} module @param {string} request */
async function answer(module, request) {
  const library = await (loading ??= load({
    onProgress,
    /**
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance) => void} loaded
     */
    instantiateWasm: (imports, loaded) =>
      WebAssembly.instantiate(module, imports).then(loaded, fail),
  }));
  const bytes = new TextEncoder().encode(`${request}\0`);
  const address = library._malloc(bytes.length);
  library.HEAPU8.set(bytes, address);
  const start = library._Answer(address);
  library._free(address);
  const { HEAPU8: memory } = library;
  postMessage({ text: new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start))) });
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ crash: String(error) });
}

addEventListener("message", ({ data }) => answer(data.module, data.request).catch(fail));
