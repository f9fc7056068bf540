// How the runtime loads its cart. `wasm4.d.ts` has the rest.

declare namespace Wasm4 {
  interface Runtime {
    /** The cart, once `load` has been called. */
    wasmBuffer: Uint8Array<ArrayBuffer>;
    load(cart: Uint8Array<ArrayBuffer>, enforceSizeLimit?: boolean): Promise<void>;
  }
}
