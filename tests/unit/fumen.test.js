import assert from "node:assert/strict";
import { test } from "node:test";
import { Field, encoder } from "tetris-fumen";
import { readFumen } from "../../www/core/fumen.js";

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
