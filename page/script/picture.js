// Fits the picture into the stage.

import { byId } from "./dom.js";
import { runtime } from "./machine.js";

export const PIXELS = 160;
/** What the pillars need on each side, in rem. */
const PILLAR_WIDTH = 2;

/** Keeps each pixel of the game a whole number of the display's, unless that leaves fewer than two. */
export function keepFitted() {
  const stage = byId("stage");
  const fit = () => {
    const { width, height } = stage.getBoundingClientRect();
    // Layout rounds to 64ths of a pixel, which must not cost an exact fit its last step.
    const room = (Math.min(width, height) * devicePixelRatio + 0.1) / PIXELS;
    const dots = Math.floor((room < 2 ? room : Math.floor(room)) * PIXELS);
    const side = dots / devicePixelRatio;
    drawAt(dots);
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    stage.style.setProperty("--side", `${Math.min(side, width, height)}px`);
    stage.style.setProperty("--margin", `${(height - side) / 2}px`);
    const reachesGround = height === document.body.clientHeight;
    stage.classList.toggle("roomy", reachesGround && width >= side + 2 * PILLAR_WIDTH * rem);
  };
  new ResizeObserver(fit).observe(stage);
  // A move to a display of another density leaves the stage's size as it was.
  const followDensity = () => {
    fit();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", followDensity, { once: true });
  };
  followDensity();
}

/**
 * Has the runtime draw at the display's own size: WebKit smooths a WebGL canvas that it enlarges,
 * whatever its `image-rendering`.
 * @param {number} dots the picture's side, in the display's pixels
 */
function drawAt(dots) {
  const { canvas, compositor } = runtime;
  if (canvas.width === dots) return;
  canvas.width = canvas.height = dots;
  compositor.gl.viewport(0, 0, dots, dots);
  runtime.composite();
}

export const canFillScreen = document.fullscreenEnabled;

export async function toggleFullScreen() {
  if (document.fullscreenElement) await document.exitFullscreen();
  else await document.documentElement.requestFullscreen({ navigationUI: "hide" });
}
