// What input and sound use of the runtime and the browser, beyond `wasm4.d.ts`.

declare namespace Wasm4 {
  interface Runtime {
    setMouse(x: number, y: number, buttons: number): void;
  }
}

interface Navigator {
  /** Chromium's alone. */
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
