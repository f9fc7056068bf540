// The bits of a pad.

export const X = 1;
export const Z = 2;
export const LEFT = 16;
export const RIGHT = 32;
export const UP = 64;
export const DOWN = 128;
/** The console has no such button: it opens the page's menu. */
export const START = 256;
/** Nor this: it opens the game's own pause. */
export const PAUSE = 512;
export const ARROWS = LEFT | RIGHT | UP | DOWN;

export const SEATS = [0, 1, 2, 3];

/** @param {Iterable<number>} pads */
export const merged = (pads) => [...pads].reduce((all, pad) => all | pad, 0);
