// Which keys, or which of a gamepad's buttons, press what. A player's changes are stored.

import { runtime } from "./machine.js";
import { read, write } from "./storage.js";

/**
 * A player's button and the controls that press it. The page shows the first.
 * @typedef {{seat: number, button: number, controls: string[]}} Binding
 */

/** Every binding has a control, and no control has two bindings. */
export class Bindings {
  /**
   * @param {string} name what they are stored under
   * @param {Binding[]} defaults
   * @param {(control: string) => boolean} isControl
   */
  constructor(name, defaults, isControl) {
    this.storageKey = `${runtime.diskName}-${name}`;
    this.defaults = defaults;
    const stored = parse(read(this.storageKey), defaults.length, isControl);
    this.all = defaults.map((usual, at) => ({
      ...usual,
      controls: stored?.[at] ?? usual.controls,
    }));
  }

  /** @param {string} control */
  of(control) {
    return this.all.find(({ controls }) => controls.includes(control));
  }

  /**
   * @param {number} seat
   * @param {number} button
   */
  for(seat, button) {
    const found = this.all.find((each) => each.seat === seat && each.button === button);
    return /** @type {Binding} */ (found);
  }

  /** @param {Binding} binding */
  isDefault(binding) {
    return `${binding.controls}` === `${this.defaults[this.all.indexOf(binding)].controls}`;
  }

  /**
   * Gives a binding a control in place of its own. One that loses its last gets those in exchange.
   * @param {Binding} binding
   * @param {string} control
   * @returns {{loser?: Binding, isStored: boolean}}
   */
  change(binding, control) {
    const owner = this.of(control);
    const others = owner?.controls.filter((each) => each !== control) ?? [];
    if (owner) owner.controls = others.length ? others : binding.controls;
    binding.controls = owner === binding ? [control, ...others] : [control];
    const text = JSON.stringify(this.all.map(({ controls }) => controls));
    return { loser: owner === binding ? undefined : owner, isStored: write(this.storageKey, text) };
  }

  reset() {
    this.all.forEach((binding, at) => (binding.controls = this.defaults[at].controls));
    write(this.storageKey, null);
  }
}

/**
 * Each binding's controls, or nothing if the text is damaged.
 * @param {string | null} text
 * @param {number} count
 * @param {(control: string) => boolean} isControl
 * @returns {string[][] | undefined}
 */
function parse(text, count, isControl) {
  let lists;
  try {
    lists = JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
  if (!Array.isArray(lists) || lists.length !== count) return undefined;
  if (!lists.every((list) => Array.isArray(list) && list.length > 0)) return undefined;
  const controls = lists.flat();
  const areControls = controls.every((each) => typeof each === "string" && isControl(each));
  return areControls && new Set(controls).size === controls.length ? lists : undefined;
}
