// A second console for the real cart, with no screen, speaker or storage of its own.

export const DISK_CAPACITY = 1024;
export const PALETTE = { start: 0x04, end: 0x14 };
/** The four pads, then the mouse's x, y and buttons. */
export const PORTS = { start: 0x16, end: 0x1f };
export const NETPLAY_REGISTER = 0x20;
export const FRAMEBUFFER = { start: 0xa0, end: 0x19a0 };
const [DRAW_COLORS, MOUSE_X, MOUSE_Y, MOUSE_BUTTONS] = [0x14, 0x1a, 0x1c, 0x1e];
/** The cart writes its disk only while that register is not zero. */
const DRAW_COLORS_AT_POWER_ON = 0x1203;

/** @typedef {{x: number, y: number, buttons: number}} Mouse */

/** @type {Mouse} */
export const MOUSE_AWAY = { x: 0x7fff, y: 0x7fff, buttons: 0 };

/** @param {Uint8Array} memory all of a console's */
export function portsIn(memory) {
  const [x, y] = [MOUSE_X, MOUSE_Y].map((at) => new DataView(memory.buffer).getInt16(at, true));
  const pads = [...memory.subarray(PORTS.start, MOUSE_X)];
  return { pads, mouse: { x, y, buttons: memory[MOUSE_BUTTONS] } };
}

/**
 * Puts one console's colours and picture in another's memory.
 * @type {(from: Uint8Array, to: Uint8Array) => void}
 */
export function copyPicture(from, to) {
  for (const { start, end } of [PALETTE, FRAMEBUFFER]) to.set(from.subarray(start, end), start);
}

export class OffscreenCart {
  #ram = new WebAssembly.Memory({ initial: 1, maximum: 1 });
  #registers = new DataView(this.#ram.buffer);
  #exports = { start() {}, update() {} };
  #atPowerOn = new Uint8Array();

  /** With the disk, this is the cart's whole state. */
  memory = new Uint8Array(this.#ram.buffer);
  /** @type {Uint8Array} every write puts a new array here */
  disk = new Uint8Array();
  /** @type {((...tone: Wasm4.Tone) => void) | undefined} */
  onTone;

  /** @param {Uint8Array<ArrayBuffer>} wasm */
  static async load(wasm) {
    const cart = new OffscreenCart();
    const { instance } = await WebAssembly.instantiate(wasm, { env: cart.#imports() });
    Object.assign(cart.#exports, instance.exports);
    cart.#registers.setUint16(DRAW_COLORS, DRAW_COLORS_AT_POWER_ON, true);
    cart.#atPowerOn = cart.memory.slice();
    return cart;
  }

  #imports() {
    return {
      memory: this.#ram,
      /** @param {Wasm4.Tone} tone */
      tone: (...tone) => this.onTone?.(...tone),
      /** @type {(address: number, size: number) => number} */
      diskr: (address, size) => {
        this.memory.set(this.disk.subarray(0, size), address);
        return Math.min(size, this.disk.length);
      },
      /** @type {(address: number, size: number) => number} */
      diskw: (address, size) => {
        this.disk = this.memory.slice(address, address + Math.min(size, DISK_CAPACITY));
        return this.disk.length;
      },
    };
  }

  /**
   * Switches off, and on again with this disk.
   * @param {Uint8Array} disk
   */
  boot(disk) {
    if (disk.length > DISK_CAPACITY) throw new RangeError(`a disk holds ${DISK_CAPACITY} bytes`);
    this.memory.set(this.#atPowerOn);
    this.disk = disk;
    this.#exports.start();
  }

  /** @param {number[]} pads those that are left out have no button down */
  frame(pads = [], mouse = MOUSE_AWAY) {
    this.memory.fill(0, PORTS.start, PORTS.end).set(pads, PORTS.start);
    this.#registers.setInt16(MOUSE_X, mouse.x, true);
    this.#registers.setInt16(MOUSE_Y, mouse.y, true);
    this.memory[MOUSE_BUTTONS] = mouse.buttons;
    this.memory.fill(0, FRAMEBUFFER.start, FRAMEBUFFER.end);
    this.#exports.update();
  }

  /** What the last frame was given. */
  get ports() {
    return portsIn(this.memory);
  }

  get picture() {
    return this.memory.slice(FRAMEBUFFER.start, FRAMEBUFFER.end);
  }
}
