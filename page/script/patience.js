// How long the player has been kept waiting. Time with the page out of view does not count.

/** The most that one frame adds, in seconds. */
const LONGEST_FRAME = 1 / 30;
const STEP_SECONDS = 10;

/** @type {Set<{left: number, end: () => void}>} */
const waits = new Set();
let lastFrame = 0;
let watched = 0;

/** @param {number} time */
function count(time) {
  requestAnimationFrame(count);
  const passed = Math.min((time - lastFrame) / 1000, LONGEST_FRAME);
  lastFrame = time;
  watched += passed;
  for (const wait of waits) {
    wait.left -= passed;
    if (wait.left <= 0 && waits.delete(wait)) wait.end();
  }
}

export const startClock = () => requestAnimationFrame(count);

export const secondsWatched = () => watched;

/**
 * Ends when one step of connecting has had long enough.
 * @returns {Promise<void>}
 */
export const patience = () => new Promise((end) => waits.add({ left: STEP_SECONDS, end }));
