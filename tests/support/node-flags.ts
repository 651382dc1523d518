/** Optimising PGlite's WebAssembly costs V8 more time than it saves in a test. */
export const QUICK_WASM = ["--liftoff-only"];
