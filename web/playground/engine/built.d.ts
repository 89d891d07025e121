// src/wasm/CMakeLists.txt builds these modules, and hands them to esbuild.

declare module "built/wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "built/worker" {
  const script: string;
  export default script;
}

declare module "built/loader" {
  export default function load(options: object): Promise<{
    HEAPU8: Uint8Array;
    _malloc(size: number): number;
    _free(address: number): void;
    _Answer(request: number): number;
  }>;
}
