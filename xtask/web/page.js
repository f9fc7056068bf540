// Functions that run inside a bundled page. Each is sent as text, so it stands alone.

/**
 * The part of WASM-4's `Runtime` that is used here.
 * @typedef {object} Runtime
 * @property {WebAssembly.Instance | null} wasm
 * @property {WebAssembly.Memory} memory
 * @property {{tick: () => void}} apu
 * @property {number} diskSize
 * @property {number} pauseState not zero after a trap
 * @property {(index: number, buttons: number) => void} setGamepad
 * @property {() => void} update
 * @property {() => void} composite
 */

/** @typedef {Element & {runtime: Runtime, powerOn?: () => void}} App */

/** Makes the runtime's own loop run a frame for each `tick` event, and at no other time. */
export function stopClock() {
  let now = 0;
  window.requestAnimationFrame = (onFrame) => {
    // After a gap this long the runtime gives up catching up, and runs exactly one update.
    addEventListener("tick", () => onFrame(performance.now() + (now += 1000)), { once: true });
    return 0;
  };
}

/** @param {number} frames */
export function tick(frames) {
  for (let frame = 0; frame < frames; frame++) dispatchEvent(new Event("tick"));
}

/** Whether the runtime has loaded the cart. */
export function hasStarted() {
  return Boolean(/** @type {App | null} */ (document.querySelector("wasm4-app"))?.runtime?.wasm);
}

/**
 * Plays from power-on, and returns the microseconds that each batch of frames took.
 * @param {string} request JSON: `pads` for each frame, and the frames in a `batch`
 */
export function replayFromPowerOn(request) {
  /** @type {{pads: number[][], batch: number}} */
  const { pads, batch } = JSON.parse(request);
  const app = /** @type {App} */ (document.querySelector("wasm4-app"));
  const { runtime } = app;

  // A reset would load the cart again, and throw away the browser's compiled code.
  if (!app.powerOn) {
    const memory = new Uint8Array(runtime.memory.buffer);
    const initial = memory.slice();
    const exports = Object.values(runtime.wasm?.exports ?? {});
    const globals = exports.filter((item) => item instanceof WebAssembly.Global);
    const values = globals.map((global) => global.value);
    app.powerOn = () => {
      memory.set(initial);
      globals.forEach((global, index) => {
        // Writing to a constant throws, even with its own value.
        if (!Object.is(global.value, values[index])) global.value = values[index];
      });
      runtime.diskSize = 0;
    };
  }
  app.powerOn();
  // This message to the audio thread follows every cart's `update`, and is no part of it.
  runtime.apu.tick = () => {};

  const times = [];
  for (let first = 0; first < pads.length; first += batch) {
    const frames = pads.slice(first, first + batch);
    const start = performance.now();
    for (const frame of frames) {
      for (let pad = 0; pad < frame.length; pad++) runtime.setGamepad(pad, frame[pad]);
      runtime.update();
    }
    times.push((performance.now() - start) * 1000);
  }
  if (runtime.pauseState) throw new Error("the cart trapped");
  runtime.composite();
  return times;
}
