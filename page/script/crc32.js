// The checksum that zip and the cart use.

const POLYNOMIAL = 0xedb88320;

/** @param {(Uint8Array | string)[]} parts text counts as its UTF-8 */
export function crc32(...parts) {
  let crc = ~0;
  for (const part of parts) {
    for (const byte of typeof part === "string" ? new TextEncoder().encode(part) : part) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? POLYNOMIAL : 0);
    }
  }
  return ~crc >>> 0;
}
