// A run as text, for a link or for pasting. It claims no result. docs/today.md has the format.

import { fromBase64, toBase64 } from "../base64.js";
import { crc32 } from "../crc32.js";
import { dateOf, parseDate } from "./calendar.js";
import { frameCount, fromBytes, toBytes } from "./recording.js";

/** @import { Game } from "./request.js" */
/** @import { Run } from "./round.js" */

export const MOST_CHARACTERS = 30_000;
export const MOST_MINUTES = 60;
const MOST_FRAMES = MOST_MINUTES * 3600;
/** No hold takes more than six bytes, or less than a frame. */
const MOST_BYTES = 6 * MOST_FRAMES;
/** Room for a line and an address before a code, and for line breaks in it. */
const MOST_EXTRA_CHARACTERS = 2_000;
const FORMAT = "1";

const START = /pf\d+\./;
/** Every format begins so. */
const HEADER = /^pf(\d+)\.(tower|puzzle)\.([\d-]{10})\.([\da-f]{8})\./;
const BODY = /^([\w-]+)\.([\da-f]{8})/;
/** A body, or a header, that stops before its end. */
const BODY_BEGUN = /^[\w-]*(\.[\da-f]{0,7})?[.…]*$/;
const HEADER_BEGUN = /^pf\d+(\.[a-z]*(\.[\d-]*(\.[\da-f]*)?)?)?[.…]*$/;
/** What wrapping adds: spaces, marks of quotation, unseen breaks, and their escapes in a link. */
const WRAPPING = /[\s>\u00ad\u200b]|%[\da-f]{2}/gi;

/** Why a text does not open, as a sentence. */
export class Refusal extends Error {
  /** @type {{game: Game, day: number} | undefined} the round, if that much can be trusted */
  round;
}

/** @type {(...parts: (Uint8Array | string)[]) => string} */
const checksum = (...parts) =>
  crc32(...parts)
    .toString(16)
    .padStart(8, "0");

/** @param {Uint8Array} wasm */
export const versionOf = (wasm) => checksum(wasm);

/** @type {(bytes: Uint8Array<ArrayBuffer>, by: GenericTransformStream) => Promise<Uint8Array<ArrayBuffer>>} */
const piped = async (bytes, by) =>
  new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(by)).arrayBuffer());

/**
 * @param {Run} run
 * @param {string} version of the cart that it was played on
 * @returns {Promise<string | undefined>} nothing if the run is too long to be opened
 */
export async function makeCode({ game, day, recording }, version) {
  const input = toBase64(await piped(toBytes(recording), new CompressionStream("deflate")));
  const text = `pf${FORMAT}.${game}.${dateOf(day)}.${version}.${input}`;
  const code = `${text}.${checksum(text)}`;
  return code.length <= MOST_CHARACTERS && frameCount(recording) <= MOST_FRAMES ? code : undefined;
}

/** @param {string} text */
export const hasCode = (text) => START.test(text);

/**
 * @param {string} text a code, a link, or a whole message with either
 * @param {string} version of the cart that would play it
 * @returns {Promise<Run>}
 * @throws {Refusal}
 */
export async function readCode(text, version) {
  const tooLong = new Refusal(`It is too long: a code has ${MOST_CHARACTERS} characters at most.`);
  const cutShort = new Refusal("It is cut short: its end is missing.");
  const damaged = new Refusal("It is damaged: some of it has been changed.");
  if (text.length > MOST_CHARACTERS + MOST_EXTRA_CHARACTERS) throw tooLong;
  const unwrapped = text.replace(WRAPPING, "");
  // An address may have the like of a code's start in it, but its fragment comes last.
  const starts = [...unwrapped.matchAll(new RegExp(START, "g"))];
  const start = starts.find(({ index }) => HEADER.test(unwrapped.slice(index))) ?? starts.at(-1);
  if (!start) throw new Refusal("It is not a code of this game: those begin with pf1.");
  const code = unwrapped.slice(start.index);

  const header = HEADER.exec(code);
  if (!header) throw HEADER_BEGUN.test(code) ? cutShort : damaged;
  const [heading, format, name, date, cart] = header;
  const [game, day] = [/** @type {Game} */ (name), parseDate(date)];
  if (day === undefined) throw damaged;
  const otherVersion = Object.assign(
    new Refusal("It is from another version of the game, so this one cannot check it."),
    { round: { game, day } },
  );
  if (format !== FORMAT) throw otherVersion;

  const rest = code.slice(heading.length);
  const [body, input, check] = BODY.exec(rest) ?? [];
  if (!body) throw BODY_BEGUN.test(rest) ? cutShort : damaged;
  if (heading.length + body.length > MOST_CHARACTERS) throw tooLong;
  if (check !== checksum(heading + input)) throw damaged;
  if (cart !== version) throw otherVersion;

  const recording = await unpacked(input).catch(() => Promise.reject(damaged));
  if (!recording || frameCount(recording) > MOST_FRAMES) {
    throw new Refusal(`It is too long: a run lasts ${MOST_MINUTES} minutes at most.`);
  }
  return { game, day, recording };
}

/** @param {string} input the result is nothing if it swells past any run's size */
async function unpacked(input) {
  const bytes = await piped(fromBase64(input), new DecompressionStream("deflate"));
  return bytes.length <= MOST_BYTES ? fromBytes(bytes) : undefined;
}
