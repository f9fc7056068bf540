// Mute, and silence while the game is stopped.

import { byId } from "./dom.js";
import { runtime } from "./machine.js";
import { toast } from "./notices.js";
import { isHeardAlready } from "./rollback.js";
import { read, write } from "./storage.js";

const MUTED_KEY = `${runtime.diskName}-muted`;
/** Time enough for sound to start, if the browser lets a gamepad start it. */
const STARTING_FRAMES = 45;

const context = /** @type {{audioCtx: AudioContext}} */ (/** @type {unknown} */ (runtime.apu))
  .audioCtx;

let muted = read(MUTED_KEY) !== null;
let stopped = false;
let hasRun = false;
/** Frames since a gamepad was first pressed. */
let gamepadFrames = 0;

function apply() {
  hasRun ||= context.state === "running";
  byId("mute").ariaPressed = `${muted}`;
  if (muted || stopped) runtime.pauseAudio();
  // The runtime would leave it `interrupted`, as iOS has it after a call. During one, this fails.
  else if (context.state !== "running") context.resume().catch(() => {});
}

export function listen() {
  const { apu } = runtime;
  const play = apu.tone.bind(apu);
  apu.tone = (...tone) => {
    if (!muted && !isHeardAlready(tone)) play(...tone);
  };
  // A browser lets sound start only from a press.
  for (const type of ["keydown", "pointerup", "visibilitychange"])
    document.addEventListener(type, apply);
  context.addEventListener("statechange", apply);
  apply();
}

/** What to tell a player whose browser is waiting for a press that it trusts, if it is. */
export function advice() {
  const isBlocked = !muted && !hasRun && context.state !== "running";
  return isBlocked ? "No sound? A gamepad cannot start it. Click, tap or press a key." : "";
}

/** @param {boolean} isPressed whether a gamepad's button went down in this frame */
export function followGamepads(isPressed) {
  if (isPressed) apply();
  if (isPressed || gamepadFrames > 0) gamepadFrames++;
  if (gamepadFrames === STARTING_FRAMES && advice()) toast(advice());
}

export const isMuted = () => muted;

export function toggleMute() {
  muted = !muted;
  write(MUTED_KEY, muted ? "yes" : null);
  apply();
}

/** @param {boolean} isStopped */
export function setStopped(isStopped) {
  if (stopped === isStopped) return;
  stopped = isStopped;
  apply();
}
