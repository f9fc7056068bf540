// Turns the cart's own palette, pictures and font into what a browser can use.

import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { PNG } from "pngjs";

const SHEETS = "assets/shell/sheets.txt";
const CELL = 8;
const BASELINE = 6;
const SPACE_ADVANCE = 3;
/** Font units in a pixel. */
const UNIT = 128;
/** The cart draws icons in these places of ASCII. The page has a use for the arrows alone. */
const ICONS = "#$%&;@[\\]";
/** @type {Record<string, string>} */
const ARROWS = { "<": "←", ">": "→", "^": "↑", _: "↓" };

/** The title screen's four colours in hexadecimal, darkest first. */
export const palette = readPalette();

function readPalette() {
  const line = /^\s*palette\s+\w+((?:\s+[0-9a-f]{6}){4})/im.exec(readFileSync(SHEETS, "utf8"));
  if (!line) throw new Error(`${SHEETS} has no palette`);
  return line[1].trim().split(/\s+/);
}

/**
 * A PNG with the palette's colours in place of its four greys.
 * @param {string} path
 */
export function tinted(path) {
  const picture = PNG.sync.read(readFileSync(path));
  for (let at = 0; at < picture.data.length; at += 4) {
    picture.data.write(palette[Math.round(picture.data[at] / 0x55)], at, "hex");
  }
  return PNG.sync.write(picture);
}

/**
 * An OpenType font, eight pixels to the em, from a sheet of glyphs that starts at the space.
 * @param {string} path
 */
export function outlineFont(path) {
  const { width, height, data } = PNG.sync.read(readFileSync(path));
  const columns = width / CELL;
  const glyphs = [
    new opentype.Glyph({ name: ".notdef", advanceWidth: 0, path: new opentype.Path() }),
  ];
  for (let index = 0; index < columns * (height / CELL); index++) {
    const letter = String.fromCharCode(0x20 + index);
    if (ICONS.includes(letter)) continue;
    const corner = Math.floor(index / columns) * CELL * width + (index % columns) * CELL;
    glyphs.push(
      glyph(ARROWS[letter] ?? letter, (x, y) => data[(corner + y * width + x) * 4 + 3] > 0),
    );
  }
  // opentype.js stamps a font with the time, which would make every build of the page differ.
  Date.prototype.getTime = () => 0;
  const options = { familyName: "Pixel", styleName: "Regular", glyphs };
  const metrics = { unitsPerEm: CELL * UNIT, ascender: (BASELINE + 1) * UNIT, descender: -UNIT };
  return new Uint8Array(new opentype.Font({ ...options, ...metrics }).toArrayBuffer());
}

/**
 * A rectangle for each upright run of pixels.
 * @param {string} letter
 * @param {(x: number, y: number) => boolean} isInk
 */
function glyph(letter, isInk) {
  const path = new opentype.Path();
  let advance = SPACE_ADVANCE;
  for (let x = 0; x < CELL; x++) {
    for (let y = 0; y < CELL; y++) {
      if (!isInk(x, y)) continue;
      const top = (BASELINE - y) * UNIT;
      while (y < CELL && isInk(x, y)) y++;
      const bottom = (BASELINE - y) * UNIT;
      path.moveTo(x * UNIT, top);
      path.lineTo(x * UNIT, bottom);
      path.lineTo((x + 1) * UNIT, bottom);
      path.lineTo((x + 1) * UNIT, top);
      path.close();
      advance = x + 2;
    }
  }
  const unicode = letter.charCodeAt(0);
  return new opentype.Glyph({ name: `u${unicode}`, unicode, advanceWidth: advance * UNIT, path });
}
