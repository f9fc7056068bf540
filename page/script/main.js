// Starts the page, and decides before each of the runtime's frames whether the game runs.

import * as askCart from "./ask-cart.js";
import * as dialog from "./dialog.js";
import * as disk from "./disk.js";
import * as focus from "./focus.js";
import * as input from "./input.js";
import * as legend from "./legend.js";
import * as machine from "./machine.js";
import { wireToolbar } from "./menu.js";
import * as netplay from "./netplay.js";
import { showStatus } from "./notices.js";
import { keepFitted } from "./picture.js";
import * as resume from "./resume.js";
import { standAside } from "./save-menu.js";
import * as sound from "./sound.js";
import * as today from "./today/start.js";

const { app, runtime } = machine;

/** Where the player's progress goes, if that is anything but the usual. */
function status() {
  if (netplay.isGuest()) return "You are a guest: nothing is saved for you.";
  if (app.netplay && disk.isStale()) return "Not saving: another tab has changed the save.";
  if (!disk.isStoring()) return "This browser will not store your save. Export it before you go.";
  return app.netplay ? "You are the host: your progress is saved." : today.status();
}

/** Puts the page's questions to the cart before it starts. */
function prepareBeforeLoading() {
  const load = runtime.load.bind(runtime);
  runtime.load = async (cart, ...rest) => {
    if (netplay.isGuest()) {
      // A guest's cart is the host's, and may be another game, which cannot be asked.
      await askCart.load(cart).catch(() => {});
    } else if (!runtime.wasmBuffer) {
      runtime.wasmBuffer = cart;
      await askCart.load(cart);
      disk.followReducedMotion();
      resume.start();
    }
    return load(cart, ...rest);
  };
}

function beforeFrame() {
  requestAnimationFrame(beforeFrame);
  const isOvertaken = !app.netplay && (disk.isStale() || resume.hasMoved());
  if (isOvertaken) standAside();
  resume.beforeFrame();
  netplay.beforeFrame();
  today.beforeFrame(isOvertaken || resume.isOffering());
  input.poll();
  const awaitsAnswer = dialog.isOpen() || isOvertaken || resume.isOffering();
  const stopped = netplay.mayStop() && (focus.isLost() || awaitsAnswer);
  machine.setStopped(stopped);
  sound.setStopped(stopped);
  focus.showVeil(stopped);
  showStatus(status());
}

machine.mount();
disk.guard();
prepareBeforeLoading();
netplay.prepare();
input.listen();
sound.listen();
today.listen();
focus.listen(input.release);
legend.fill();
wireToolbar();
keepFitted();
// The runtime's screen for a trap says to press R.
document.addEventListener(
  "keydown",
  ({ key }) => /^r$/i.test(key) && machine.hasCrashed() && machine.restart(),
);
// Asked for before the runtime's own loop has begun, so it always runs first.
requestAnimationFrame(beforeFrame);
