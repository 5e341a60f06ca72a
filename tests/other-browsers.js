// What differs most between browsers, in Firefox and in WebKitGTK: `npm run test:browsers`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import init, { Action, Tetris } from "../www/node.js";
import { STILL } from "./browser/game.js";
import { catalogue } from "./browser/translation.js";
import { BROWSERS, eventually, launch } from "./webdriver.js";

/** Whether the well's lowest row has a solid block, in any column, since a busy browser may repeat a key. */
function hasBlockAtFoot({ shadowRoot }) {
  const canvas = shadowRoot.querySelector("canvas");
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, height * 0.94, width, 1);
  const row = Array.from({ length: width }, (_, x) => (data[4 * x + 3] === 255 ? "#" : "."));
  // The walls and the ghost's outline are thinner than this.
  return row.join("").includes("#".repeat(width / 40));
}

await init();

// Firefox makes no sound without a device, so it gets one that plays to nowhere.
const modules = ["-L", "module-null-sink", "-L", "module-native-protocol-unix"];
const speaker = spawn("pulseaudio", ["-n", "--exit-idle-time=-1", ...modules], { stdio: "ignore" });
speaker.unref();
after(() => speaker.kill());

const LEFT = "\uE012";
const UP = "\uE013";
const RIGHT = "\uE014";

/** Its transaction waits its turn behind the game's own writes. Returns every key. */
const store = (_, documents = {}) =>
  new Promise((resolve) => {
    const request = indexedDB.open("fourfall");
    request.onupgradeneeded = () => request.result.createObjectStore("documents");
    request.onsuccess = () => {
      const table = request.result.transaction("documents", "readwrite").objectStore("documents");
      for (const [name, value] of Object.entries(documents)) table.put(value, name);
      const keys = table.getAllKeys();
      table.transaction.oncomplete = () => resolve(keys.result);
    };
  });

const CASES = {
  async "plays a game to its end, and keeps the record"({
    open,
    run,
    click,
    press,
    shows,
    state,
    reload,
  }) {
    await open();
    await shows("Marathon");
    await click("Endless");
    await press(LEFT + UP);
    assert.equal((await state()).piece.rotation, 1);
    assert.equal(await run(hasBlockAtFoot), false);
    await press(" ");
    // A drop is painted in the frame after its key.
    await eventually(() => run(hasBlockAtFoot));
    await press(" ".repeat(30));
    await shows("New best");
    assert.equal((await state()).status, "lost");
    await run(store);
    await reload();
    await shows("New best");
    await click("Menu");
    await shows("· best ");
  },

  async "opens what the first release stored"({ host, open, run, click, shows, state }) {
    const { documents, savedStates } = JSON.parse(
      readFileSync("tests/data/stored/database-1.json"),
    );
    host.pages["old.html"] = "<!doctype html>";
    await open("old.html");
    await run(store, documents);
    await open();
    await shows("Paused");
    assert.equal(await run((game) => game.shadowRoot.firstChild.dataset.theme), "light");
    await click("Menu");
    await click("Resume Versus");
    await eventually(async () => (await state()).board.join() === savedStates[0].board.join());
    const records = (await run(store)).filter((key) => key.startsWith("best/"));
    assert.equal(records.length, documents.records.data.length);
  },

  async "works out a hint in the worker"({ open, run, press, shows }) {
    await open();
    await shows("Marathon");
    await run((game, options) => {
      const { parse } = JSON;
      window.isFromPage = false;
      JSON.parse = (text) => {
        window.isFromPage ||= text.includes('"presses"');
        return parse(text);
      };
      game.start({ mode: "zen", ...options });
    }, STILL);
    await press("h");
    await eventually(() => run((game) => !!game.shadowRoot.querySelector(".outline i")));
    assert.equal(await run(() => window.isFromPage), false);
  },

  async "plays a replay link to the same end"({ open, shows, state }) {
    const tetris = new Tetris({ seed: 7 });
    for (const action of [Action.Left, Action.HardDrop, Action.RotateCw, Action.HardDrop]) {
      tetris.advance(200);
      tetris.step(action);
    }
    await open(`#replay=${tetris.replay()}`);
    await shows("Take over");
    await eventually(async () => (await state()).pieces === 2);
    assert.deepEqual((await state()).board, tetris.state().board);
  },

  async "plays the journey's first stage, with its scene and its sound"({
    open,
    run,
    click,
    press,
    shows,
    state,
  }) {
    await open();
    await shows("Marathon");
    await run(() => {
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (target) {
        window.tap = connect.call(this, new AnalyserNode(this.context));
        return connect.call(this, target);
      };
    });
    await click("Play stage 1-1");
    await press(LEFT + " ");
    assert.deepEqual([(await state()).mode, (await state()).pieces], ["journey", 1]);
    await eventually(
      () => run((game) => !!game.shadowRoot.querySelector(".backdrop *")),
      "a scene",
    );
    const isHeard = () => {
      const samples = new Float32Array(2048);
      window.tap?.getFloatTimeDomainData(samples);
      return samples.some((sample) => sample > 0.001);
    };
    await eventually(() => run(isHeard), "a sound");
  },

  async "imports a TETR.IO file"({ open, run, click, shows, state }) {
    const text = readFileSync("tests/data/tetrio/room.ttrm", "utf8");
    await open();
    await shows("Marathon");
    await run((game, text) => {
      const event = new Event("drop", { bubbles: true, cancelable: true });
      event.dataTransfer = { files: [new File([text], "match.ttrm")] };
      game.shadowRoot.querySelector(".screen").dispatchEvent(event);
    }, text);
    await click("Only watch it");
    await eventually(async () => (await state())?.mode === "imported");
  },

  async "teaches a lesson"({ open, click, press, shows }) {
    await open();
    for (const words of ["Learn", "First steps", "Move it over"]) await click(words);
    await shows("Clear 2 lines");
    await press(RIGHT.repeat(4) + " ");
    await shows("Solved");
  },

  async "lets a reader try a diagram, in the page's language"({ host, open, click, press, shows }) {
    const words = catalogue("de");
    host.pages["post.html"] =
      `<!doctype html><html lang="de"><script type="module" src="fourfall.js"></script>
      <fourfall-diagram board="XXXXXX...." queue="I" goal="lines 1"></fourfall-diagram>`;
    await open("post.html");
    await click(words["diagram.try"]);
    await shows(words["diagram.title"]);
    await press(RIGHT.repeat(3) + " ");
    await shows(words["puzzle.solved"]);
  },
};

for (const name of Object.keys(BROWSERS)) {
  for (const [title, play] of Object.entries(CASES))
    test(`${name} ${title}`, async (context) => play(await launch(name, context)));
}
