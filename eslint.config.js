import js from "@eslint/js";
import globals from "globals";

const inBrowser = ["page/script/**/*.js", "xtask/web/page.js", "xtask/web/engines/in-page.js"];

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  {
    files: ["xtask/web/**/*.js", "tests/**/*.js"],
    ignores: inBrowser,
    languageOptions: { globals: globals.node },
  },
  { files: inBrowser, languageOptions: { globals: globals.browser } },
];
