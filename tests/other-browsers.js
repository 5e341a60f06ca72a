// One game from start to end in Firefox and in WebKitGTK, through WebDriver: `npm run test:browsers`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { wellColour } from "./browser/game.js";
import { serve } from "./browser/host.js";

const [ENTER, LEFT, UP] = ["\uE007", "\uE012", "\uE013"];

const BROWSERS = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  WebKitGTK: ["WebKitWebDriver", {}],
};

async function eventually(read) {
  for (let tries = 0; tries < 100; tries++) {
    const value = await read().catch(() => undefined);
    if (value) return value;
    await sleep(200);
  }
  throw new Error(`Never true: ${read}`);
}

async function freePort() {
  const host = await serve();
  host.close();
  return new URL(host.url).port;
}

for (const [name, [program, capabilities]] of Object.entries(BROWSERS)) {
  test(`${name} plays a game to its end, and keeps the record`, async (context) => {
    const [host, port] = [await serve(), await freePort()];
    const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    const call = async (method, path, body) => {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      assert(response.ok, value?.message);
      return value;
    };
    const open = [];
    context.after(async () => {
      for (const { sessionId } of open) await call("DELETE", `session/${sessionId}`);
      driver.kill();
      host.close();
    });
    await eventually(() => call("GET", "status"));
    const session = await call("POST", "session", { capabilities: { alwaysMatch: capabilities } });
    open.push(session);
    context.diagnostic(`${name} ${session.capabilities.browserVersion}`);
    const command = (path, body) => call("POST", `session/${session.sessionId}/${path}`, body);
    const read = (what) =>
      command("execute/sync", {
        script: `return document.querySelector("fourfall-game").${what}`,
        args: [],
      });
    const text = () => read("shadowRoot.textContent");
    const shows = (words) =>
      eventually(async () => (await text()).includes(words)).catch(async () =>
        assert.fail(`No "${words}" in: ${await text()}`),
      );
    const press = (keys) => {
      const actions = [...keys].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      return command("actions", { actions: [{ type: "key", id: "keys", actions }] });
    };

    await command("url", { url: host.url });
    await shows("Marathon");
    await press(ENTER + LEFT + UP);
    assert.equal((await read("state()")).piece.rotation, 1);
    const script = `return (${wellColour})(document.querySelector("fourfall-game").shadowRoot.querySelector("canvas"))`;
    assert.equal(await command("execute/sync", { script, args: [] }), "8,10,26,255");
    await press(" ".repeat(30));
    await shows("New best");
    assert.equal((await read("state()")).status, "lost");
    // This transaction waits its turn behind the game's own writes.
    const written = `indexedDB.open("fourfall").onsuccess = ({ target }) =>
      (target.result.transaction("documents", "readwrite").objectStore("documents").count().onsuccess = () => arguments[0]())`;
    await command("execute/async", { script: written, args: [] });
    await command("refresh", {});
    await shows("· best ");
  });
}
