// The one stored copy of the console's memory, from a round that was left.

import { fromBase64, toBase64 } from "./base64.js";
import { crc32 } from "./crc32.js";
import { runtime } from "./machine.js";
import { read, write } from "./storage.js";

const KEY = `${runtime.diskName}-round`;
/** The ids of the latest snapshots that were used, for any tab that still has such a round. */
const USED_KEY = `${KEY}-used`;
const USED_REMEMBERED = 16;

/** @typedef {{id: string, memory: Uint8Array}} Snapshot */

/**
 * A CRC-32 that ties a snapshot to this cart.
 * @param {Snapshot} snapshot
 */
const seal = ({ id, memory }) => crc32(runtime.wasmBuffer, id, memory);

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Stores a snapshot in place of the last, if there is room.
 * @param {Snapshot} snapshot
 */
export function keep({ id, memory }) {
  const save = read(runtime.diskName);
  write(KEY, JSON.stringify({ id, save, seal: seal({ id, memory }), memory: toBase64(memory) }));
}

/** @returns {Snapshot | undefined} one that is whole, and of this cart and the stored save */
function readValid() {
  try {
    const stored = JSON.parse(read(KEY) ?? "");
    const snapshot = { id: stored.id, memory: fromBase64(stored.memory) };
    const isValid = stored.seal === seal(snapshot) && stored.save === read(runtime.diskName);
    return isValid ? snapshot : undefined;
  } catch {
    return undefined;
  }
}

/** The snapshot, if it can be played on from. Any other is dropped. */
export function find() {
  const snapshot = readValid();
  if (!snapshot) dropAny();
  return snapshot;
}

export const exists = () => read(KEY) !== null;

export const dropAny = () => write(KEY, null);

/** @param {string} id */
export const isStored = (id) => read(KEY)?.includes(JSON.stringify(id));

/** @param {string} id a snapshot that another tab has stored since is left alone */
export function drop(id) {
  if (isStored(id)) dropAny();
}

const usedIds = () => read(USED_KEY)?.split(" ") ?? [];

/**
 * Takes a snapshot out of storage for good.
 * @param {string} id
 * @returns {boolean} whether it was still there to take
 */
export function use(id) {
  if (find()?.id !== id) return false;
  dropAny();
  write(USED_KEY, [id, ...usedIds()].slice(0, USED_REMEMBERED).join(" "));
  return true;
}

/** @param {string} id */
export const isUsed = (id) => usedIds().includes(id);
