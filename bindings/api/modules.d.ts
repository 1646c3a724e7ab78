// Emscripten's glue for each entry. `scripts/bundle.ts` points these names at the build.
declare module "wasm:*" {
  const factory: import("./wasm.ts").ModuleFactory;
  export default factory;
}

// Where an entry's wasm is: the address of the file beside it, or in a build that has the wasm inside, its bytes.
declare module "wasm-source:*" {
  const source: () => import("./wasm.ts").WasmSource;
  export default source;
}
