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
];

for (const [file, code, errors] of CASES) {
  test(`${file} ${errors ? "may not" : "may"} ${code}`, async () => {
    const [{ errorCount }] = await eslint.lintText(code, { filePath: `www/${file}` });
    assert.equal(errorCount, errors);
  });
}
