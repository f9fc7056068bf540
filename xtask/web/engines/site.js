// Serves a bundle on loopback, with its clock stopped and no way to any other address.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { stopClock } from "../page.js";
import { keepRealClock } from "./in-page.js";

const NO_NETWORK = "default-src 'unsafe-inline' 'unsafe-eval' data: blob:";

/** @type {string[]} */
const addresses = [];

/**
 * Starts a server on a free port of loopback, and returns the port.
 * @param {import("node:net").Server} server
 */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/**
 * Returns the address of the page, which answers at every path.
 * @param {string} path
 */
export async function serve(path) {
  // WebKit's driver cannot add a script to a page before it loads.
  const head = `<meta charset="utf-8"><script>(${keepRealClock})(); (${stopClock})()</script>`;
  const page = readFileSync(path, "utf8").replace('<meta charset="utf-8">', () => head);
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.setHeader("Content-Security-Policy", NO_NETWORK);
    response.end(page);
  });
  const address = `http://127.0.0.1:${await listen(server)}/`;
  addresses.push(address);
  return address;
}

/**
 * Returns a link as it is, unless it leads away from the pages served here.
 * @param {string} link
 */
export function ours(link) {
  if (addresses.some((address) => link.startsWith(address))) return link;
  throw new Error(`${link} is not a page that this driver serves`);
}
