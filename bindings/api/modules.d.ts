// Emscripten's glue for each entry. `scripts/bundle.ts` points these names at the build.
declare module "wasm:*" {
  const factory: import("./wasm.ts").ModuleFactory;
  export default factory;
}

declare module "wasm-base64:*" {
  const text: string;
  export default text;
}
