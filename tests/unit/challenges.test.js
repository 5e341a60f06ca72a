// From a chat's text to standings, and what is stored of a challenge.

import assert from "node:assert/strict";
import { test } from "node:test";
import { finish } from "./engine.js";
import { MOST_RESULTS, codeOf, entriesIn, resultLink } from "../../www/core/challenges.js";
import { Action, Tetris } from "../../www/core/engine.js";
import { summaryOf } from "../../www/core/games.js";
import { mergeBackup, parseBackup, writeBackup } from "../../www/store/backup.js";
import { Results } from "../../www/store/results.js";
import { standings } from "../../www/worker/standings.js";
import { databaseWith, open } from "./database.js";

globalThis.location = new URL("https://example.com/game/");

const SETUP = { mode: "sprint", goal: 4, seed: 3 };
const code = codeOf(SETUP);

/** A won game that is the slower for a longer `wait`, and ends at the same time whatever its `nudges`. */
function game(wait, { nudges = 0, ...changes } = {}) {
  const tetris = new Tetris({ ...SETUP, ...changes });
  tetris.advance(wait);
  for (let nudge = 0; nudge < nudges; nudge++)
    [Action.Left, Action.Right].forEach((it) => tetris.step(it));
  tetris.autoplay(4);
  while (tetris.state().status === "playing") tetris.advance(50);
  return tetris.replay();
}

const link = (name, ...how) => resultLink({ name, replay: game(...how) });

const worked = (text) => finish(standings({ code, entries: entriesIn(text) }));
const placed = (text) => worked(text).rows.map(({ place, name }) => `${place} ${name}`);

test("each name stands once with its best, and equal results share a place", () => {
  const chat = [
    link("Ann", 900),
    link("Bo", 500),
    link("ann", 100),
    link("Cy", 500, { nudges: 1 }),
    link("Di", 700),
  ];
  assert.deepEqual(placed(chat.join(" beat that!\n[12:01] Someone: ")), [
    "1 ann",
    "2 Bo",
    "2 Cy",
    "4 Di",
  ]);
});

test("a link reads the same however it was pasted, and nothing around it is kept", () => {
  for (const name of ["Zoë (1) & 50%+", "<b>花子</b>", "a&replay"]) {
    const clean = link(name, 100);
    const expected = worked(clean);
    assert.equal(expected.rows[0].name, name);
    for (const pasted of [
      `(${clean}).`,
      `<${clean}> Friday then?`,
      `https://example.com/out?u=${encodeURIComponent(clean)}&h=1`,
      `[mine](${clean})`,
      `\ufeff${clean}\r\n> ${clean}\r\n`,
      clean.replace(/.{50}/g, "$&\r\n> "),
      clean.replace("&replay", "&amp;replay"),
      clean.replace("#result=", "#result%3D"),
      `${clean} and look at https://example.com/#replay=${game(0)}`,
    ])
      assert.deepEqual(worked(pasted), expected, pasted);
  }
});

test("what is left out is told of once, with its cause", () => {
  const cut = link("Cut", 300).slice(0, -9);
  const other = link("Other", 0, { seed: 4 });
  const chat = [
    link("Ann", 100),
    link("Copy", 100),
    other,
    other,
    link("", 200),
    cut,
    "#result=Sho",
  ];
  const { rows, leftOut } = worked(chat.join(",\n"));
  assert.equal(rows.length, 1);
  assert.deepEqual(
    leftOut.map(({ name, cause }) => [name, cause.key]),
    [
      ["Copy", "error.sameGame"],
      ["Other", "refusal.otherChallenge"],
      ["", "error.noName"],
      ["Cut", "refusal.cut"],
      ["Sho", "refusal.cut"],
    ],
  );
});

test("more results than the limit are refused before any is played", () => {
  assert.equal(entriesIn("#result=A ".repeat(MOST_RESULTS)).length, MOST_RESULTS);
  assert.throws(() => entriesIn("#result=A ".repeat(MOST_RESULTS + 1)), /limit of 1,000/);
});

/** A store in which these games of the challenge were played, and one rival's result is known. */
async function storeWith(rival, ...replays) {
  const store = await open(databaseWith());
  const results = new Results(store);
  for (const replay of replays)
    results.file({ summary: summaryOf(replay), replay }, { setup: SETUP, challenge: code });
  results.challenges.enter(code, rival);
  return [store, results];
}

test("the best game is kept, and a backup merges it and the standings", async () => {
  const ann = { name: "Ann", replay: game(50) };
  const bo = { name: "Bo", replay: game(60) };
  const backup = writeBackup(...(await storeWith(ann, game(300), game(100), game(200))));
  const [store, results] = await storeWith(bo, game(150));
  for (let time = 0; time < 2; time++) await mergeBackup(store, results, parseBackup(backup));
  assert.equal(results.challenges.bestOf(code).replay, game(100));
  assert.deepEqual(new Set(results.challenges.handedIn(code).results), new Set([bo, ann]));
  assert.throws(() => parseBackup(backup.replace(`"${code}":`, '"FFnone":')), /challenges\.FFnone/);
});
