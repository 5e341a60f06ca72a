import assert from "node:assert/strict";
import { test } from "node:test";
import { linkOf, trailTo } from "../../www/app/trail.js";

const walk = (...places) =>
  places.reduce((trail, it) => trailTo(trail, it.name ? it : { name: it }), [{ name: "menu" }]);
const namesOf = (trail) => trail.map(({ name }) => name).join(" ");

const CASES = [
  [["versus", "learn", "progress"], "menu progress"],
  [["progress", "imported"], "menu progress imported"],
  [["game", "settings", "menu"], "menu"],
  [["game", "local", "seat"], "menu versus local seat"],
  [["learn", "lesson", "lesson"], "menu learn lesson"],
  [["options", "game", "help", "game"], "menu options game"],
  [["game", "replay", "game"], "menu game replay game"],
  [["game", { name: "game", advice: {} }], "menu game game"],
  [["learn", { name: "editor", game: { name: "game" } }], "menu learn game editor"],
];

for (const [moves, names] of CASES) {
  test(`${JSON.stringify(moves)} leads to: ${names}`, () => {
    assert.equal(namesOf(walk(...moves)), names);
  });
}

test("a trail that is led in circles fits a browser's history, and still starts at the menu", () => {
  const trail = walk(...Array(40).fill(["game", "replay", "review"]).flat());
  assert(trail.length < 20);
  assert.match(namesOf(trail), /^menu (game|replay) .* game replay review$/);
});

test("a link stays in the address under a screen, and leaves it with its activity", () => {
  const replay = { name: "replay", link: "#replay=A" };
  assert.equal(linkOf(walk(replay, "review")), "#replay=A");
  assert.equal(linkOf(walk(replay, "game")), undefined);
});
