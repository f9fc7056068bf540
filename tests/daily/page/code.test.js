import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { toBase64 } from "../../../page/script/base64.js";
import { crc32 } from "../../../page/script/crc32.js";
import { MOST_CHARACTERS, Refusal, makeCode, readCode } from "../../../page/script/today/code.js";
import { IDLE, frameCount, inputOf, record } from "../../../page/script/today/recording.js";
import { chance, version } from "./rig.js";

const ADDRESS = "https://someone.github.io/games/pillarfall/pillarfall.html#";
const [X, Z, LEFT, RIGHT, UP, DOWN] = [1, 2, 16, 32, 64, 128];

function randomRun(seed, holds) {
  const [between, recording] = [chance(seed), []];
  for (let hold = 0; hold < holds; hold++) {
    const mouse = { x: between(-9, 170), y: between(-9, 170), buttons: between(0, 3) };
    record(recording, inputOf(between(0, 255), mouse), between(1, 2 ** between(0, 9)));
  }
  return { game: seed % 2 ? "tower" : "puzzle", day: between(-30_000, 30_000), recording };
}

/** A code with a right checksum around any bytes. */
function codeAround(bytes) {
  const text = `pf1.tower.2027-03-01.${version}.${toBase64(bytes)}`;
  return `${text}.${crc32(text).toString(16).padStart(8, "0")}`;
}

const refused = (text, cause) =>
  rejects(readCode(text, version), (error) => {
    ok(error instanceof Refusal && cause.test(error.message), `${text.slice(0, 200)}: ${error}`);
    return true;
  });

const run = randomRun(1, 12);
const code = await makeCode(run, version);

test("any run comes back from its code", async () => {
  for (let seed = 0; seed < 60; seed++) {
    const run = randomRun(seed, seed * 5);
    deepEqual(await readCode(await makeCode(run, version), version), run);
  }
});

test("a code opens after a chat program has had it", async () => {
  const pieces = (ADDRESS + code).match(/.{1,23}/g);
  const messages = [
    `${code}.`,
    `Pillarfall tower, 2027-03-01: 3 floors 🥇\n${ADDRESS}${code}. Beat that!`,
    `<${ADDRESS}${code}>`,
    `("${code}")`,
    `https://example.com/pf2.html#${code}`,
    ...["\r\n", "\n> ", " ", "\u200b", "\u00ad", "%0A", "%20"].map((gap) => pieces.join(gap)),
  ];
  for (const message of messages) deepEqual(await readCode(message, version), run, message);
});

test("a code that is cut anywhere says so", async () => {
  for (let end = "pf1.".length; end < code.length; end++) {
    for (const mark of ["", "...", "…"]) await refused(code.slice(0, end) + mark, /cut short/);
  }
});

test("no change of one character opens, and one in the input is called damage", async () => {
  const inputStart = code.indexOf(version) + version.length + 1;
  for (let at = 0; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === "7" ? "8" : "7") + code.slice(at + 1);
    await refused(changed, at >= inputStart && code[at] !== "." ? /damaged/ : /./);
  }
  await refused(code.slice(0, inputStart + 5) + code.slice(inputStart + 9), /damaged/);
  await refused("<img src=x onerror=alert(1)>", /not a code/);
});

test("a right checksum around what is no recording is damage", async () => {
  const recordings = [[], [1, 0], [1, 0, 0], [1, 0, 1, 9], [1, 0x80, 1], [255, 255, 255, 127]];
  for (const bytes of recordings) {
    await refused(codeAround(deflateSync(Uint8Array.from(bytes))), /damaged/);
  }
  await refused(codeAround(Uint8Array.of(1, 2, 3)), /damaged/);
});

test("what is over a limit is refused before it is played, and is never made", async () => {
  await refused("x".repeat(10_000_000) + code, /30000 characters/);
  await refused(codeAround(new Uint8Array(MOST_CHARACTERS * 0.75)), /30000 characters/);
  await refused(codeAround(deflateSync(new Uint8Array(9_000_000))), /60 minutes/);
  await refused(codeAround(deflateSync(Uint8Array.of(1, 0, 255, 255, 127))), /60 minutes/);
  const idle = (frames) => makeCode({ ...run, recording: [{ ...IDLE, frames }] }, version);
  await readCode(await idle(216_000), version);
  equal(await idle(216_001), undefined);
});

test("a code from another cart, or in a later format, still names its round", async () => {
  const later = code.replace("pf1.", "pf2.").replace(/[\w-]+\.\w+$/, "anything");
  for (const text of [await makeCode(run, "0123abcd"), later]) {
    await rejects(readCode(text, version), {
      message: /another version/,
      round: { game: run.game, day: run.day },
    });
  }
});

test("five minutes at four changes of the pad a second make a link under 2,500", async (t) => {
  const directions = [0, LEFT, RIGHT, UP, DOWN, LEFT | UP, RIGHT | UP, LEFT | DOWN, RIGHT | DOWN];
  const pads = directions.flatMap((direction) => [0, X, Z].map((button) => direction | button));
  const lengths = [];
  for (let seed = 0; seed < 20; seed++) {
    const [between, recording] = [chance(seed), []];
    while (recording.length < 1200) {
      record(recording, { ...IDLE, pad: pads[between(0, pads.length - 1)] }, between(1, 28));
    }
    ok(Math.abs(frameCount(recording) - 18_000) < 1000);
    lengths.push(
      (ADDRESS + (await makeCode({ game: "tower", day: 0, recording }, version))).length,
    );
  }
  t.diagnostic(`the longest has ${Math.max(...lengths)} characters`);
  ok(Math.max(...lengths) < 2500);
});
