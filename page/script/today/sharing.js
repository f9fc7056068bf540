// A result, and the line and the link that share it.

import * as dialog from "../dialog.js";
import { make } from "../dom.js";
import { isInAnotherSite } from "../framing.js";
import { MOST_MINUTES, makeCode } from "./code.js";
import { version } from "./keeping.js";
import { sharedLine } from "./wording.js";

/** @import { Finished } from "./playing.js" */

/** A file's address is no use to a friend, nor is that of a frame whose site keeps the fragment. */
const canLink = () => location.protocol.startsWith("http") && !isInAnotherSite();

/**
 * The choice that shares a run. Its text is made ahead: Safari copies only straight after a press.
 * @param {Finished} run
 * @param {() => unknown} back shows the panel that the choice is on
 * @returns {Promise<dialog.Choice>}
 */
export async function shareChoice(run, back) {
  const code = await makeCode(run, version());
  const line = sharedLine(run, run.result, run.isPractice);
  const [proof, told] = !code
    ? ["", `Copied, with no link: a link holds ${MOST_MINUTES} minutes at most.`]
    : canLink()
      ? [`${location.origin}${location.pathname}#${code}`, "Copied, with a link to your run."]
      : [`Paste this under Today: ${code}`, "Copied, with a code for a friend to paste."];
  const text = `${line}\n${proof}`.trimEnd();
  return ["Share", () => copy(text, told, back)];
}

/** @type {(text: string, told: string, back: () => unknown) => Promise<void>} */
async function copy(text, told, back) {
  const field = Object.assign(make("textarea"), { value: text, readOnly: true, ariaLabel: "Text" });
  field.onfocus = () => field.select();
  dialog.open("Share", [field], [["Back", back]]);
  try {
    await navigator.clipboard.writeText(text);
    field.before(make("p", told));
  } catch {
    field.before(make("p", "This browser leaves the copying to you."));
    field.focus();
  }
}
