// Emscripten's glue for each entry. `scripts/bundle.ts` points these names at the build.
declare module "wasm:*" {
  const factory: import("./wasm.ts").ModuleFactory;
  export default factory;
}
