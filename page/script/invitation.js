// The link that a host sends, and what a guest will find at it.
//
// In another site's frame the link is the frame's own address. The site's page could not pass the
// invitation in, and at wasm4.org a guest has no ICE servers and none of our mends. But a browser
// keeps a separate save for that address, so the link says where the game's home is.

import { isInAnotherSite } from "./framing.js";
import { JOIN_HERE } from "./join-here.js";

const HOME = "home";

/**
 * The web page at `address`, if it is one.
 * @param {string | null} address
 */
function webPage(address) {
  const url = address && URL.canParse(address) ? new URL(address) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/**
 * @param {string} address the runtime's link
 * @returns {{link: string, terms: string}}
 */
export function invitation(address) {
  const url = new URL(address);
  if (url.hostname === "wasm4.org") {
    return { link: address, terms: "It opens at wasm4.org. Everyone plays on the host's save." };
  }
  if (!isInAnotherSite()) return { link: address, terms: "Everyone plays on the host's save." };
  const home = webPage(document.referrer);
  url.searchParams.set(HOME, home ? home.origin + home.pathname : "");
  const site = home?.hostname ?? "this site";
  return {
    link: url.href,
    terms: `It opens the game outside ${site}, on your save. Their own saves stay at ${site}, where they can paste it under ${JOIN_HERE} in the menu.`,
  };
}

/**
 * Where a guest's own save is, if the link came from another site's frame.
 * @returns {{warning: string, home?: URL} | undefined}
 */
export function saveElsewhere() {
  const address = new URLSearchParams(location.search).get(HOME);
  if (address === null) return undefined;
  const home = webPage(address);
  const site = home?.hostname ?? "another site";
  return {
    warning: `The link says that it came from ${site}. A save that you made there is not on this page.`,
    home,
  };
}
