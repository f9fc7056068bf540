// Z85, in which the runtime stores the disk: five characters for four bytes.

const DIGITS =
  "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";

/** @param {number} bytes */
export const encodedLength = (bytes) => Math.ceil(bytes / 4) * 5;

/** @param {string} text */
export function decode(text) {
  const groups = text.match(/.{5}/g) ?? [];
  const words = new DataView(new ArrayBuffer(4 * groups.length));
  groups.forEach((group, index) => {
    const word = [...group].reduce((sum, digit) => sum * DIGITS.length + DIGITS.indexOf(digit), 0);
    words.setUint32(4 * index, word);
  });
  return new Uint8Array(words.buffer);
}
