// The servers of a site that names none. Nothing is contacted.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { serversOf } from "../../www/net/servers.js";

Object.assign(globalThis, { isSecureContext: true, RTCPeerConnection: class {} });

test("the default servers are exactly those that the docs name", () => {
  const { relays, iceServers } = serversOf({ getAttribute: (it) => (it === "online" ? "" : null) });
  const rows = readFileSync("docs/rooms.md", "utf8").split("\n");
  const named = (kind) => rows.find((row) => row.startsWith(`| ${kind} `)).match(/[a-z.]+(?=`)/g);
  const stunHosts = iceServers.flatMap(({ urls }) => urls).map((url) => url.split(":")[1]);
  assert.deepEqual(
    relays.map((url) => new URL(url).host),
    named("Relays"),
  );
  assert.deepEqual(stunHosts, named("STUN"));
});
