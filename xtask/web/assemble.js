// Prints the template for `w4 bundle`: page/index.html with its styles, script and art inside.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { outlineFont, palette, tinted } from "./page-art.js";

/** @type {(contents: Uint8Array) => import("esbuild").OnLoadResult} */
const inline = (contents) => ({ loader: "dataurl", contents });

/** @type {import("esbuild").Plugin} */
const art = {
  name: "art",
  setup(bundler) {
    bundler.onResolve({ filter: /font\.png$/ }, ({ path, resolveDir }) => ({
      namespace: "font",
      path: "font.otf",
      pluginData: join(resolveDir, path),
    }));
    bundler.onLoad({ filter: /\.otf$/ }, ({ pluginData: sheet }) => inline(outlineFont(sheet)));
    bundler.onLoad({ filter: /\.png$/ }, ({ path }) => inline(tinted(path)));
  },
};

/**
 * A file with all that it imports, closed to Mustache: esbuild writes only ASCII.
 * @param {string} entry
 */
async function inlined(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    plugins: [art],
  });
  return `{{=⟦ ⟧=}}\n${outputFiles[0].text}⟦={{ }}=⟧`;
}

const colours = palette.map((colour, shade) => `--shade-${shade}: #${colour};`);
const parts = {
  "/* palette */": `:root { ${colours.join(" ")} }`,
  "/* style */": await inlined("page/style/main.css"),
  "/* script */": await inlined("page/script/main.js"),
};
let page = readFileSync("page/index.html", "utf8");
for (const [mark, part] of Object.entries(parts)) page = page.replace(mark, () => part);
process.stdout.write(page);
