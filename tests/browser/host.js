// A static server for one test, on loopback, that can misbehave as real hosts do.
// Every page that is `online` is given a relay on loopback, and no ICE server.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { startRelay } from "./relay.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

export async function serve(folder = "dist", relayPort = 0) {
  const host = { folder, prefix: "/", types: { ...TYPES }, headers: {}, pages: {}, requests: [] };
  host.relay = await startRelay(relayPort);
  host.relays = [host.relay.url];
  host.iceServers = [];
  // Of two attributes with one name the first counts, so a page may name its own before `online`.
  const confine = (html) =>
    String(html).replace(
      /(?<=<fourfall-game[^>]*\s)online\b/g,
      `online relays="${host.relays.join(" ")}" ice-servers='${JSON.stringify(host.iceServers)}'`,
    );
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const file = pathname.slice(host.prefix.length) || "index.html";
    host.requests.push(file);
    try {
      if (!pathname.startsWith(host.prefix)) throw new Error("outside the site");
      const body = host.pages[file] ?? (await readFile(join(host.folder, file)));
      const type = host.types[extname(file)] ?? "application/octet-stream";
      const sent = extname(file) === ".html" ? confine(body) : body;
      const coding = host.isZipping && { "content-encoding": "gzip" };
      response.writeHead(host.status ?? 200, { "content-type": type, ...coding, ...host.headers });
      response.end(coding ? gzipSync(sent) : sent);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}/`;
  host.close = () => {
    server.close().closeAllConnections();
    host.relay.close();
  };
  return host;
}
