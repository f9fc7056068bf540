// Functions that run inside a bundled page. Each is sent as text, so it stands alone.

/** @typedef {Wasm4.App & {powerOn?: () => void}} App */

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
  const { runtime } = /** @type {App} */ (document.querySelector("wasm4-app"));
  // Drawing in software is slow, and only the last can be seen.
  const { composite } = runtime;
  let isDue = false;
  runtime.composite = () => (isDue = true);
  for (let frame = 0; frame < frames; frame++) dispatchEvent(new Event("tick"));
  runtime.composite = composite;
  if (isDue) runtime.composite();
}

/** Whether the runtime has loaded the cart, or has asked a host for it. */
export function hasStarted() {
  const app = /** @type {App | null} */ (document.querySelector("wasm4-app"));
  return Boolean(app?.runtime?.wasm ?? app?.netplay);
}

/** Lets one tick pass, and returns the netplay frame that comes next. */
export function tickNetplay() {
  dispatchEvent(new Event("tick"));
  const app = /** @type {App} */ (document.querySelector("wasm4-app"));
  return app.netplay?.rollbackMgr?.currentFrame ?? 0;
}

/**
 * Keeps a `log` of netplay: each frame's pads as they were last run, how many frames were run
 * again, and the tones that reached the sound chip with each new frame.
 */
export function logNetplay() {
  const app = /** @type {App} */ (document.querySelector("wasm4-app"));
  const { runtime } = app;
  /** @type {{pads: number[][], tones: Wasm4.Tone[][], repeats: number}} */
  const log = { pads: [], tones: [[]], repeats: 0 };
  Object.assign(window, { log });
  const update = runtime.update.bind(runtime);
  runtime.update = () => {
    update();
    const rollback = app.netplay?.rollbackMgr;
    if (!rollback) return;
    const { frame } = rollback.history[rollback.rollbackIdx - 1];
    log.pads[frame - 1] = [...new Uint8Array(runtime.memory.buffer, 0x16, 4)];
    if (frame < rollback.currentFrame) log.repeats++;
    else log.tones.push([]);
  };
  Object.assign(runtime.apu, {
    processorPort: {
      postMessage: (/** @type {Wasm4.Tone | "tick"} */ tone) =>
        tone === "tick" || log.tones.at(-1)?.push(tone),
    },
  });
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
