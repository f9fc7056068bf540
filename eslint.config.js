import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["xtask/web/browser.js"], languageOptions: { globals: globals.node } },
  { files: ["xtask/web/page.js"], languageOptions: { globals: globals.browser } },
];
