// A day's round on a console of its own. The real cart is the only judge of its result.

import { OffscreenCart } from "../offscreen-cart.js";
import { IDLE, framesOf, record, withoutHovering } from "./recording.js";
import { reportOn, requesting } from "./request.js";

/** @import { Input, Recording } from "./recording.js" */
/** @import { Game, Standing } from "./request.js" */

/**
 * @typedef {object} Result
 * @property {Standing} standing
 * @property {string} medals of the tower: `g`, `s` or `b` for each floor cleared
 * @property {number} turns of the puzzle, once it is won
 * @property {number} frames the tower's own clock, or all that the puzzle took
 */

/** @typedef {{game: Game, day: number, recording: Recording}} Run */

/** A replay gives the page a turn after this many frames. */
const FRAMES_AT_ONCE = 500;
/** Pixels that a hand slides during a click; and none, in case that mattered. */
const SLIPS = [6, 0];

export class Round {
  /** @type {Result} */
  result = { standing: "playing", medals: "", turns: 0, frames: 0 };
  /** @type {Recording} all that it was given until it was over */
  recording = [];

  /**
   * @param {OffscreenCart} cart
   * @param {Game} game
   * @param {number} day
   */
  constructor(cart, game, day) {
    this.cart = cart;
    this.game = game;
    this.day = day;
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} wasm
   * @param {{game: Game, day: number}} wanted
   * @param {Uint8Array} save for its options, which change no result
   */
  static async begin(wasm, { game, day }, save = new Uint8Array()) {
    const cart = await OffscreenCart.load(wasm);
    cart.boot(requesting(game, day, save));
    return new Round(cart, game, day);
  }

  /**
   * The round as it stands after a run's input.
   * @param {Uint8Array<ArrayBuffer>} wasm
   * @param {Run} run
   * @param {{save?: Uint8Array, isWanted?: () => boolean}} [how] it stops short once unwanted
   */
  static async after(wasm, run, { save, isWanted = () => true } = {}) {
    const round = await Round.begin(wasm, run, save);
    let played = 0;
    for (const input of framesOf(run.recording)) {
      if (round.isOver || !isWanted()) break;
      round.play(input);
      if (++played % FRAMES_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    return round;
  }

  get isOver() {
    return this.result.standing !== "playing";
  }

  /**
   * Plays a frame. Once the round is over, its last screen only moves.
   * @param {Input} input
   * @returns {boolean} whether the cart reported
   */
  play(input) {
    const { cart, result } = this;
    if (this.isOver) {
      if (result.standing !== "left") cart.frame();
      return false;
    }
    record(this.recording, input);
    const before = cart.disk;
    cart.frame([input.pad], { x: input.x, y: input.y, buttons: Number(input.down) });
    if (this.game === "puzzle") result.frames++;
    if (cart.disk === before) return false;

    const report = reportOn(cart.disk);
    result.standing = report.standing;
    if (this.game === "puzzle") result.turns = report.turns;
    else result.frames = report.frames;
    if (report.floorsCleared > result.medals.length) result.medals += report.lastMedal;
    return true;
  }

  /**
   * Plays a run's next frame. One that stops short stays where it stopped.
   * @param {Iterator<Input, void>} inputs
   * @returns {boolean} whether the run has ended
   */
  follow(inputs) {
    const { value: input, done } = inputs.next();
    if (!done || this.isOver) this.play(input ?? IDLE);
    return done || this.isOver;
  }
}

/**
 * The round's input with as little of the pointer's wandering as still gives the same result.
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {Round} round
 */
export async function condensed(wasm, { game, day, recording, result }) {
  for (const slip of SLIPS) {
    const plain = withoutHovering(recording, slip);
    if (plain.length === recording.length) break;
    const again = await Round.after(wasm, { game, day, recording: plain });
    if (JSON.stringify(again.result) === JSON.stringify(result)) return plain;
  }
  return recording;
}
