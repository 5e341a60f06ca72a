import assert from "node:assert/strict";
import { test } from "node:test";
import { Field, encoder } from "tetris-fumen";
import { readFumen, readPages, writeFumen } from "../../www/core/fumen.js";
import { fumenOfGame } from "../../www/core/game-fumen.js";
import { Tetris } from "../../www/node.js";
import "./engine.js";

const place = (type, x, y = 0) => ({ type, rotation: "spawn", x, y });
const queues = (pages) => readFumen(encoder.encode(pages)).map(({ queue }) => queue);

test("pages that do not lock show one piece moving", () => {
  assert.equal(readFumen("v115@4gB8IeA8CeE8AeH8CeG8BeD8JeVBnvhC9rflrBAAA")[0].queue, "T");
  const moving = { operation: place("T", 4, 9), flags: { lock: false } };
  assert.deepEqual(queues([moving, { operation: place("T", 4) }, { operation: place("O", 0) }]), [
    "TO",
    "TO",
    "O",
  ]);
  assert.deepEqual(queues([{ operation: place("O", 0) }, moving, moving]), ["OT", "T", "T"]);
});

test("the queue goes on through a clear, and ends where a page has another board", () => {
  const first = { field: Field.create("XXX____XXX"), operation: place("I", 4) };
  const redrawn = { field: Field.create("X_________"), operation: place("S", 4) };
  assert.deepEqual(queues([first, { operation: place("O", 0) }, redrawn]), ["IO", "O", "S"]);
});

test("a quiz is read in lower case and with spaces", () => {
  const [{ queue, hold }] = readFumen(encoder.encode([{ comment: "#q = [o] (i) t s z" }]));
  assert.deepEqual([queue, hold], ["ITSZ", "O"]);
});

test("a code is found among words, in a quote and in an address", () => {
  const pages = [..."IOTLJSZIOT"].map((type, y) => ({
    operation: place(type, 4, 2 * y + 1),
  }));
  const code = encoder.encode([
    { field: Field.create("XX______XX"), comment: "A long comment, to wrap it" },
    ...pages,
  ]);
  const forms = [
    `try ${code} and tell me if it works`,
    `> ${code.replace(/.{20}/g, "$&\r\n> ")}\r\n\r\nThanks`,
    `<https://example.com/?${encodeURIComponent(code)}&utm_source=chat>`,
    `"${code}".`,
  ];
  for (const form of forms) assert.deepEqual(readFumen(form), readFumen(code), form);
});

test("an old version is named as that", () => {
  assert.throws(() => readFumen("v105@7eAA4G"), /version 105/);
});

test("a + that became a space, a sentence after it, or underscores around it change nothing", () => {
  const codes = Array.from({ length: 64 }, (_, n) =>
    encoder.encode([{ field: Field.create("XX______XX"), comment: `Go ${n}~` }, { comment: "" }]),
  );
  const code = codes.find((it) => it.includes("+"));
  for (const form of [code.replaceAll("+", " "), `${code} Then a T spins in`, `_${code}_`])
    assert.deepEqual(readPages(form), readPages(code), form);
});

test("a quiz keeps its comment's spaces on later pages", () => {
  const pages = [{ comment: "#Q=[](O)I;Keep it flat", operation: place("O", 0) }, {}];
  const comments = readPages(encoder.encode(pages)).map(({ comment }) => comment);
  assert.deepEqual(comments, ["Keep it flat", "Keep it flat"]);
});

test("the queue goes on past a page that mirrors the board", () => {
  const first = { operation: place("O", 0), flags: { mirror: true } };
  assert.deepEqual(queues([first, { operation: place("T", 4) }]), ["OT", "T"]);
});

test("400 solutions in one code are read", () => {
  const pages = Array.from({ length: 400 }, (_, n) => ({
    field: Field.create((n % 2 ? "IJLOSTZIJ_" : "_ZTSOLJIZT").repeat(6)),
  }));
  const code = encoder.encode(pages);
  assert(code.length > 46_000);
  assert.equal(readPages(code).length, 400);
});

test("a pattern of queues travels in a fumen", () => {
  assert.equal(readPages(writeFumen({ queue: "IO" }, "[IO]p2"))[0].pattern, "[IO]p2");
});

test("a game becomes a page for each piece, on the board that the piece met", () => {
  const garbage = { rows: 1, everyMs: 700, atOnce: true };
  for (const setup of [{ garbage }, { rules: "master" }, { custom: { width: 4 } }]) {
    const tetris = new Tetris({ seed: 3, ...setup });
    tetris.autoplay(3);
    tetris.advance(30_000);
    const locks = tetris.state().pieces;
    const replay = tetris.replay();
    const pages = readPages(fumenOfGame(tetris));
    assert.deepEqual([pages.length, tetris.replay()], [locks, replay]);
    for (const [turn, { position, piece }] of pages.entries()) {
      tetris.seekPieces(turn + 1 - tetris.turns());
      const { kind, cells } = tetris.state().lastLock;
      assert.deepEqual([piece.kind, piece.cells.toSorted()], [kind, cells.toSorted()]);
      const isFilled = (x, y) => y < 0 || (position.board.at(-1 - y)?.[x] ?? ".") !== ".";
      assert.ok(
        !cells.some(([x, y]) => isFilled(x, y)) && cells.some(([x, y]) => isFilled(x, y - 1)),
      );
    }
  }
});

test("a game with no piece is one page, and a well that fumen cannot hold is named", () => {
  assert.equal(readPages(fumenOfGame(new Tetris())).length, 1);
  const wide = new Tetris({ custom: { width: 12 }, board: ["X..........."] });
  assert.throws(() => fumenOfGame(wide), /only boards 10 wide/);
});
