// A run's input, frame by frame, and its bytes. docs/today.md has the format.

const SCREEN = 160;
/** The pointer's x and y when it is off the picture. */
const AWAY = 255;
const [X_AND_Z, ARROWS] = [0x03, 0xf0];
const [POINTER_DOWN, POINTER_MOVED] = [0x40, 0x80];

/** @typedef {{pad: number, x: number, y: number, down: boolean}} Input one frame's */
/** @typedef {(Input & {frames: number})[]} Recording each input, and for how long it is held */

/** @type {Input} */
export const IDLE = { pad: 0, x: AWAY, y: AWAY, down: false };

/**
 * All that a run may use of the console's ports.
 * @param {number} pad
 * @param {import("../offscreen-cart.js").Mouse} mouse
 * @returns {Input}
 */
export function inputOf(pad, { x, y, buttons }) {
  const isOver = [x, y].every((at) => at >= 0 && at < SCREEN);
  const place = isOver ? { x, y } : IDLE;
  return { pad: pad & (X_AND_Z | ARROWS), x: place.x, y: place.y, down: (buttons & 1) !== 0 };
}

/** @type {(first: Input, second: Input) => number} */
const distance = (first, second) => Math.abs(first.x - second.x) + Math.abs(first.y - second.y);

/** @type {(recording: Recording, input: Input, frames?: number) => void} */
export function record(recording, { pad, x, y, down }, frames = 1) {
  const last = recording.at(-1);
  if (last?.pad === pad && last.x === x && last.y === y && last.down === down)
    last.frames += frames;
  else recording.push({ pad, x, y, down, frames });
}

/** @param {Recording} recording */
export function* framesOf(recording) {
  for (const hold of recording) for (let frame = 0; frame < hold.frames; frame++) yield hold;
}

/** @param {Recording} recording */
export const frameCount = (recording) => recording.reduce((sum, hold) => sum + hold.frames, 0);

/**
 * The same presses with a pointer that jumps from each to the next. It may play out otherwise.
 * @param {Recording} recording
 * @param {number} slip a press that ends this near to where it began is made there throughout
 */
export function withoutHovering(recording, slip) {
  /** @type {Recording} */
  const plain = [];
  let place = IDLE;
  recording.forEach((hold, index) => {
    const wasDown = recording[index - 1]?.down ?? false;
    if (hold.down && !wasDown) {
      let end = index;
      while (recording[end].down && end + 1 < recording.length) end++;
      place = distance(hold, recording[end]) <= slip ? recording[end] : hold;
    } else if (wasDown && !hold.down) {
      place = hold;
    }
    record(plain, { ...hold, x: place.x, y: place.y }, hold.frames);
  });
  return plain;
}

/** @param {number} value seven bits a byte, the lowest first */
function numberBytes(value) {
  const bytes = [];
  for (; value >= 0x80; value >>= 7) bytes.push(0x80 | (value & 0x7f));
  return [...bytes, value];
}

/** @param {Input} input */
const switches = ({ pad, down }) =>
  (pad & X_AND_Z) | ((pad & ARROWS) >> 2) | (down ? POINTER_DOWN : 0);

/**
 * Like stands with like, which compresses best.
 * @param {Recording} recording
 */
export function toBytes(recording) {
  const changes = recording.map((hold, index) => {
    const last = recording[index - 1] ?? IDLE;
    return (switches(hold) ^ switches(last)) | (distance(hold, last) > 0 ? POINTER_MOVED : 0);
  });
  const moves = recording.filter((_, index) => changes[index] & POINTER_MOVED);
  return Uint8Array.from([
    ...numberBytes(recording.length),
    ...changes,
    ...recording.flatMap((hold) => numberBytes(hold.frames)),
    ...moves.flatMap(({ x, y }) => [x, y]),
  ]);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Recording}
 * @throws {RangeError} if they are not what `toBytes` makes
 */
export function fromBytes(bytes) {
  let at = 0;
  const nextByte = () => {
    if (at >= bytes.length) throw new RangeError("the recording ends too soon");
    return bytes[at++];
  };
  const nextNumber = () => {
    for (let value = 0, shift = 0; shift < 28; shift += 7) {
      const byte = nextByte();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
    throw new RangeError("a number in the recording is too large");
  };
  const changes = Array.from({ length: nextNumber() }, nextByte);
  const lengths = changes.map(nextNumber);
  let [bits, x, y] = [0, AWAY, AWAY];
  const recording = changes.map((change, index) => {
    bits ^= change;
    if (change & POINTER_MOVED) [x, y] = [nextByte(), nextByte()];
    const pad = (bits & X_AND_Z) | ((bits << 2) & ARROWS);
    return { pad, x, y, down: (bits & POINTER_DOWN) !== 0, frames: lengths[index] };
  });
  if (at < bytes.length || lengths.includes(0)) throw new RangeError("it is not a recording");
  return recording;
}
