import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { makeCode, readCode } from "../../../page/script/today/code.js";
import { IDLE, frameCount, record } from "../../../page/script/today/recording.js";
import { Round, condensed } from "../../../page/script/today/round.js";
import { chance, version, wasm } from "./rig.js";

const ADDRESS = "https://someone.github.io/games/pillarfall/pillarfall.html#";
/** The puzzle of 31 December 2026, where its hero starts, and its answer. */
const [PUZZLE, START, ANSWER] = [{ game: "puzzle", day: 3 }, { x: 105, y: 55 }, "RDDDLrlL"];
const CHAMBER = 25;
const UNDO = { x: 66, y: 154 };
const SIDES = { R: [32, 1, 0], D: [128, 0, 1], L: [16, -1, 0], U: [64, 0, -1] };
const Z = 2;

/** Forty presses: the first step and taking it back, again and again, and then the answer. */
const FUMBLES = 16;

function byKeys(between) {
  const recording = [];
  const press = (pad) => {
    record(recording, IDLE, between(30, 600));
    if (pad & Z && pad !== Z) record(recording, { ...IDLE, pad: Z }, between(3, 20));
    record(recording, { ...IDLE, pad }, between(4, 14));
  };
  for (let fumble = 0; fumble < FUMBLES; fumble++) [SIDES.R[0], Z].forEach(press);
  for (const turn of ANSWER) press(SIDES[turn]?.[0] ?? SIDES[turn.toUpperCase()][0] | Z);
  return recording;
}

/** A hand that wanders for seconds between clicks, aims roughly, and slides as it presses. */
function byMouse(between) {
  const recording = [];
  let [hero, at] = [START, { x: 80, y: 80 }];
  const click = (target, roughness) => {
    const rough = (place) => place + between(-roughness, roughness);
    for (const goal of [{ x: between(0, 159), y: between(0, 140) }, target]) {
      for (let left = between(15, 40); left > 0; left--) {
        const [x, y] = ["x", "y"].map((it) => Math.round(at[it] + (goal[it] - at[it]) / left));
        record(recording, { ...IDLE, ...(at = { x, y }) });
      }
      record(recording, { ...IDLE, ...at }, between(5, 300));
    }
    at = { x: rough(at.x), y: rough(at.y) };
    record(recording, { ...IDLE, ...at, down: true }, between(2, 6));
    at = { x: at.x + between(-1, 1), y: at.y + between(-1, 1) };
    record(recording, { ...IDLE, ...at, down: true }, between(1, 4));
    record(recording, { ...IDLE, ...at });
  };
  const towards = (turn, reach) => {
    const [, dx, dy] = SIDES[turn.toUpperCase()];
    return { x: hero.x + dx * reach, y: hero.y + dy * reach };
  };
  for (let fumble = 0; fumble < FUMBLES; fumble++) {
    click(towards("R", CHAMBER), 5);
    click(UNDO, 3);
  }
  for (const turn of ANSWER) {
    if (SIDES[turn]) click((hero = towards(turn, CHAMBER)), 5);
    else click(towards(turn, 12), 2);
  }
  return recording;
}

for (const hand of [byKeys, byMouse]) {
  test(`a puzzle won in forty presses ${hand.name} makes a link under 400`, async (t) => {
    const lengths = [];
    for (let seed = 0; seed < 3; seed++) {
      const round = await Round.after(wasm, { ...PUZZLE, recording: hand(chance(seed)) });
      deepEqual([round.result.standing, round.result.turns], ["won", ANSWER.length]);
      const recording = await condensed(wasm, round);
      const link = ADDRESS + (await makeCode({ ...PUZZLE, recording }, version));
      deepEqual((await Round.after(wasm, await readCode(link, version))).result, round.result);
      lengths.push(link.length);
    }
    t.diagnostic(`the longest has ${Math.max(...lengths)} characters`);
    ok(Math.max(...lengths) < 400, `${lengths}`);
  });
}

test("the same input on another day, or cut short, is no win", async () => {
  const recording = byKeys(chance(1));
  const { result } = await Round.after(wasm, { ...PUZZLE, day: 4, recording });
  equal(result.standing, "playing");
  const short = await Round.after(wasm, { ...PUZZLE, recording: recording.slice(0, -1) });
  deepEqual([short.result.standing, short.result.turns], ["playing", 0]);
});

test("a long check gives the page its turns", async () => {
  const run = { game: "tower", day: 0, recording: [{ ...IDLE, frames: 3000 }] };
  let turns = 0;
  const ticker = setInterval(() => turns++);
  const { recording } = await Round.after(wasm, run);
  clearInterval(ticker);
  equal(frameCount(recording), 3000);
  ok(turns >= 6, `${turns}`);
  let frames = 0;
  const cancelled = await Round.after(wasm, run, { isWanted: () => frames++ < 10 });
  equal(frameCount(cancelled.recording), 10);
});
