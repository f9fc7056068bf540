// Tells a save from any other file, by the header and checksum of docs/save-format.md.

export const DISK_CAPACITY = 1024;
const MAGIC = "PFAL";
/** The cart opens this version and every one before it. */
const NEWEST_VERSION = 2;
const COPY_BYTES = 384;
const CHECKSUM_AT = COPY_BYTES - 4;
const CRC32_POLYNOMIAL = 0xedb88320;

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC32_POLYNOMIAL : 0);
  }
  return ~crc >>> 0;
}

/** @param {Uint8Array} copy */
function version(copy) {
  const hasHeader =
    String.fromCharCode(...copy.slice(0, 4)) === MAGIC && (copy[4] ^ copy[5]) === 0xff;
  return hasHeader ? copy[4] : 0;
}

/** @param {Uint8Array} copy */
function isIntact(copy) {
  if (version(copy) === 0 || copy.length < COPY_BYTES) return false;
  return (
    new DataView(copy.buffer).getUint32(CHECKSUM_AT, true) === crc32(copy.slice(0, CHECKSUM_AT))
  );
}

/**
 * Why the cart would not open a file, to follow the file's name; nothing if it would.
 * @param {Uint8Array} bytes
 */
export function fault(bytes) {
  const copies = [0, COPY_BYTES].map((start) => bytes.slice(start, start + COPY_BYTES));
  const newest = Math.max(...copies.map(version));
  if (newest === 0 || bytes.length > DISK_CAPACITY) return "is not a save of this game";
  if (newest > NEWEST_VERSION) return "is from a newer version of the game, and opens only there";
  return copies.some(isIntact) ? undefined : "is a save, but too damaged to open";
}
