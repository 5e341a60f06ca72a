// The service worker of the game's own page. A site that embeds the game never loads it.
//
// A new version waits until every page of the old one has closed, or until the player presses Update.

import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkFirst } from "workbox-strategies";

/** The page's own files, which a host may edit. The copy of each serves only when there is no network. */
const PAGE = ["./", "index.html", "page.css", "page.js", "icon.svg", "manifest.webmanifest"];

const worker = /** @type {{ registration: ServiceWorkerRegistration, skipWaiting(): unknown }} */ (
  /** @type {unknown} */ (self)
);
const { registration } = worker;
const addresses = PAGE.map((file) => new URL(file, location.href).href);
const fresh = new NetworkFirst({
  cacheName: `fourfall-page-${registration.scope}`,
  networkTimeoutSeconds: 3,
  matchOptions: { ignoreSearch: true },
  plugins: [
    {
      // A host that is down still answers, but the offline copy serves the player better.
      fetchDidSucceed: async ({ response }) => {
        if (response.status >= 500) throw new Error(`The host answered ${response.status}.`);
        return response;
      },
      handlerDidComplete: async ({ request }) => {
        if (request.mode === "navigate") await leaveIfRemoved();
      },
    },
  ],
});

clientsClaim();
// @ts-expect-error The build puts the game's files here, each with its hash.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
registerRoute(({ url }) => addresses.includes(url.origin + url.pathname), fresh);

addEventListener("install", (event) => {
  for (const request of addresses) fresh.handleAll({ event, request });
});

addEventListener("message", ({ data }) => {
  if (data === "take over") worker.skipWaiting();
});

/** Unregisters this worker once the site has removed it. The browser would serve the removed game for ever. */
async function leaveIfRemoved() {
  const response = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(
    () => undefined,
  );
  if (response?.status !== 404 && response?.status !== 410) return;
  await registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.endsWith(registration.scope));
  await Promise.all(ours.map((name) => caches.delete(name)));
}
