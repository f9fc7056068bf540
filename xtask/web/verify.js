// Plays a shared link or code as the page does, and prints its day and its result.
// Its arguments are the cart's file and the text.

import { readFileSync } from "node:fs";
import { dateOf } from "../../page/script/today/calendar.js";
import { Refusal, readCode, versionOf } from "../../page/script/today/code.js";
import { Round } from "../../page/script/today/round.js";
import { medalsInWords, summary } from "../../page/script/today/wording.js";

const [path, text] = process.argv.slice(2);
const wasm = new Uint8Array(readFileSync(path));
try {
  const run = await readCode(text, versionOf(wasm));
  const { result } = await Round.after(wasm, run);
  const fields = [dateOf(run.day), run.game, summary(run, result), medalsInWords(result.medals)];
  console.log(fields.filter(Boolean).join("\t"));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  const round = error.round ? ` It is the ${error.round.game} of ${dateOf(error.round.day)}.` : "";
  console.error(error.message + round);
  process.exitCode = 1;
}
