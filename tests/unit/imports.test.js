import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();

const CASES = [
  ["screens/a.js", 'import "../store/store.js";', 1],
  ["screens/a.js", 'import("../activities/home.js");', 1],
  ["activities/play/a.js", 'import "../../app/routes.js";', 1],
  ["core/a.js", 'import "../ui/screens.js";', 1],
  ["screens/a.js", 'import "../ui/widgets.js";', 0],
  ["screens/menu/a.jsx", 'export { Home } from "../../activities/home.js";', 1],
  ["screens/menu/a.jsx", '/** @import { Home } from "../../activities/home.js" */', 1],
  ["activities/a.js", '/** @typedef {import("../app/routes.js").Routes} Routes */', 1],
  ["activities/a.js", 'import "../element.js";', 1],
  ["screens/menu/a.jsx", '/** @import { Plan } from "../../store/formats.js" */', 0],
  ["screens/menu/a.jsx", 'import "../diagram/diagram.jsx";', 0],
  ["core/a.js", 'import "../../pkg/fourfall.js";', 0],
  ["core/a.js", "export const a = () => (alert(), 1);", 1],
  ["core/a.js", "export const a = () => void alert();", 1],
  ["core/a.js", "window.closed || alert();", 1],
  ["core/a.js", 'throw "left";', 1],
];

for (const [file, code, errors] of CASES) {
  test(`${file} ${errors ? "may not" : "may"} ${code}`, async () => {
    const [{ errorCount }] = await eslint.lintText(code, { filePath: `www/${file}` });
    assert.equal(errorCount, errors);
  });
}
