// An ESLint rule that keeps the folders of www/ in their layers. ESLint's own rule for imports sees
// neither `import()` nor the types that JSDoc imports.

import { dirname, relative, resolve, sep } from "node:path";

/** @import { Rule } from "eslint" */

const TYPE_IMPORT = /(?:@import\s[^"]*|\bimport\()"([^"]+)"/g;

/** @type {Rule.RuleModule} */
export const importDirection = {
  meta: { schema: [{ type: "object" }] },
  create(context) {
    /** @type {{ folder: string, imported: string[], named: string[] }} */
    const { folder, imported, named } = context.options[0];

    /** @type {(path: string, allowed: string[], loc: Rule.Node["loc"]) => void} */
    function check(path, allowed, loc) {
      if (!path.startsWith(".") || !loc) return;
      const target = resolve(dirname(context.filename), path);
      const [top] = relative(resolve(context.cwd, "www"), target).split(sep);
      // ".." is outside www/, where the engine's package is.
      if (top === ".." || top === folder || allowed.includes(top)) return;
      const message = `${folder}/ may take this only from: ${[folder, ...allowed].join(", ")}.`;
      context.report({ loc, message });
    }

    return {
      /** @param {Rule.Node} source */
      "Literal.source"(source) {
        if (source.type === "Literal") check(String(source.value), imported, source.loc);
      },
      Program() {
        for (const { value, loc } of context.sourceCode.getAllComments()) {
          for (const [, path] of value.matchAll(TYPE_IMPORT)) check(path, named, loc);
        }
      },
    };
  },
};
