// Every text that the shell's source can spell, found with TypeScript's checker.

import { resolve } from "node:path";
import { isStringLiteral, isTemplateExpression } from "typescript/ast/is";
import { API } from "typescript/sync";

/**
 * A template such as `control.${move}` gives one text for each value in the type of `move`.
 * A template with a plain string or number in it could spell anything, and so gives none.
 * With `files`, it looks only in those.
 */
export function spellings(files) {
  const api = new API({ cwd: process.cwd() });
  try {
    const snapshot = api.createSnapshot({ openProjects: [resolve("tsconfig.json")] });
    const [{ program, checker }] = snapshot.getProjects();
    const texts = new Set();
    const visit = (node) => {
      if (isStringLiteral(node)) texts.add(node.text);
      if (isTemplateExpression(node)) for (const text of expand(node, checker)) texts.add(text);
      node.forEachChild(visit);
    };
    for (const file of program.getSourceFileNames()) {
      if (file.startsWith(resolve("www")) && /\.jsx?$/.test(file) && (!files || files.has(file)))
        visit(program.getSourceFile(file));
    }
    return texts;
  } finally {
    api.close();
  }
}

function expand({ head, templateSpans }, checker) {
  let texts = [head.text];
  for (const { expression, literal } of templateSpans) {
    const type = checker.getTypeAtLocation(expression);
    const members = type.isUnionType() ? type.getTypes() : [type];
    const values = members.filter((it) => it.isLiteralType()).map((it) => it.value);
    texts = texts.flatMap((text) => values.map((value) => text + value + literal.text));
  }
  return texts;
}
