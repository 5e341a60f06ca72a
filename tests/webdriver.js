// Just enough of WebDriver to play in the system's own Firefox and WebKitGTK.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "./browser/host.js";

export const BROWSERS = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  WebKitGTK: ["WebKitWebDriver", {}],
};

export async function eventually(read, what = read) {
  for (let tries = 0; tries < 100; tries++) {
    const value = await read().catch(() => undefined);
    if (value) return value;
    await sleep(200);
  }
  throw new Error(`Never true: ${what}`);
}

async function freePort() {
  const host = await serve();
  host.close();
  return new URL(host.url).port;
}

/** A browser with an empty profile, and a host of `dist/`. Both end with the test. */
export async function launch(name, context) {
  const [program, capabilities] = BROWSERS[name];
  const host = await serve();
  const port = await freePort();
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

  /** Calls a function in the page, with the first game or diagram and then `args`. */
  const run = (code, ...args) =>
    command("execute/sync", {
      script: `return (${code})(document.querySelector("fourfall-game, fourfall-diagram"), ...arguments)`,
      args,
    });
  const text = () =>
    run(
      ({ shadowRoot }) =>
        (shadowRoot.querySelector(".trial")?.shadowRoot ?? shadowRoot).textContent,
    );
  const buttonWith = ({ shadowRoot }, words) =>
    [...shadowRoot.querySelectorAll("button")].find((it) => it.textContent.includes(words));

  return {
    host,
    run,
    open: (path = "") => command("url", { url: host.url + path }),
    reload: () => command("refresh", {}),
    state: () => run((game) => game.state()),
    shows: (words) =>
      eventually(async () => (await text()).includes(words)).catch(async () =>
        assert.fail(`No "${words}" in: ${await text()}`),
      ),
    click: (words) =>
      eventually(async () => {
        const [id] = Object.values(await run(buttonWith, words));
        return command(`element/${id}/click`, {}).then(() => true);
      }, `a button with "${words}"`),
    press(keys) {
      const actions = [...keys].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      return command("actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
  };
}
