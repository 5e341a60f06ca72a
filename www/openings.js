// What the element opens with instead of its menu, in order of precedence.

import { linkedReplay } from "./links.js";
import { loadBot, loadPanels } from "./on-demand.js";
import { Keeper } from "./store/keeper.js";

/** @import { App } from "./app.js" */

/**
 * Opens the replay or position that a link or an attribute names. False if there is none.
 * @param {App} app
 * @param {HTMLElement} host
 */
export async function openAskedFor(app, host) {
  const replay = linkedReplay(host) ?? host.getAttribute("watch");
  const fumen = host.getAttribute("fumen");
  if (replay) await app.watch(replay);
  else if (fumen) await app.after(loadPanels(), ({ practiseFumen }) => practiseFumen(app, fumen));
  return !!(replay || fumen);
}

/**
 * @param {App} app
 * @param {HTMLElement} host
 */
export async function openFirst(app, host) {
  if (await openAskedFor(app, host)) return;
  const saved = Keeper.restore(app.store);
  if (saved) await app.offer(saved.plan, saved);
  else if (host.hasAttribute("autostart")) await app.offer(app.planOf(app.settings.mode));
  else if (host.hasAttribute("demo"))
    await app.after(loadBot(), ({ Demo }) => app.exhibit(new Demo(app)));
}
