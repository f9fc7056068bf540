// Mute, and silence while the game is stopped.

import { byId } from "./dom.js";
import { runtime } from "./machine.js";
import { isHeardAlready } from "./rollback.js";
import { read, write } from "./storage.js";

const MUTED_KEY = `${runtime.diskName}-muted`;

let muted = read(MUTED_KEY) !== null;
let stopped = false;

function apply() {
  byId("mute").ariaPressed = `${muted}`;
  if (muted || stopped) runtime.pauseAudio();
  else runtime.unlockAudio();
}

export function listen() {
  const { apu } = runtime;
  const play = apu.tone.bind(apu);
  apu.tone = (...tone) => {
    if (!muted && !isHeardAlready(tone)) play(...tone);
  };
  // A browser lets sound start only from a press.
  for (const type of ["keydown", "pointerup"]) document.addEventListener(type, apply);
  apply();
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
