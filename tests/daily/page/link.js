// Prints the link that the page would share. Its arguments are a game, a date and a file of pads.

import { readFileSync } from "node:fs";
import { parseDate } from "../../../page/script/today/calendar.js";
import { makeCode } from "../../../page/script/today/code.js";
import { IDLE, record } from "../../../page/script/today/recording.js";
import { version } from "./rig.js";

const [game, date, path] = process.argv.slice(2);
const recording = [];
for (const pad of readFileSync(path)) record(recording, { ...IDLE, pad });
const code = await makeCode({ game, day: parseDate(date), recording }, version);
console.log(`https://example.com/#${code}`);
