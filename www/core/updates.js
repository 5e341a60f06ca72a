// Moves the page on to the site's newest version, which the offline copy would otherwise hold back.

/** On a stalled network the page reloads after this long, with the version that it has. */
const UPDATE_MS = 20_000;

/** A site that embeds the game may have a service worker of its own, which is left alone. */
async function offlineCopy() {
  const ours = new URL(/* webpackIgnore: true */ "sw.js", import.meta.url).href;
  if (navigator.serviceWorker?.controller?.scriptURL !== ours) return undefined;
  return navigator.serviceWorker.ready;
}

/** @type {(target: EventTarget, type: string, signal?: AbortSignal) => Promise<unknown>} */
const next = (target, type, signal) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true, signal }));

/** Resolves once a newer version has been fetched whole, which may be never. @param {AbortSignal} signal */
export async function updateArrives(signal) {
  const copy = await offlineCopy();
  if (!copy) return false;
  while (!copy.waiting) {
    if (copy.installing) await next(copy.installing, "statechange", signal);
    else await next(copy, "updatefound", signal);
  }
  return true;
}

async function takeNewest() {
  const copy = await offlineCopy();
  await copy?.update();
  if (copy?.installing) await next(copy.installing, "statechange");
  if (!copy?.waiting) return;
  copy.waiting.postMessage("take over");
  await next(navigator.serviceWorker, "controllerchange");
}

export function update() {
  const reload = () => location.reload();
  setTimeout(reload, UPDATE_MS);
  takeNewest().then(reload, reload);
}
