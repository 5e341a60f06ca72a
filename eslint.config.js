import js from "@eslint/js";
import globals from "globals";

/**
 * The folders of www/ that each may import from. Whatever else a part needs is handed to it, so
 * a screen knows no store and no activity, and an activity knows no store and no other part's wiring.
 */
const MAY_IMPORT = {
  i18n: [],
  core: ["i18n"],
  learn: [],
  sound: [],
  worker: ["core"],
  input: ["core"],
  net: ["core", "i18n"],
  ui: ["core", "i18n"],
  store: ["core", "i18n", "input"],
  screens: ["core", "i18n", "input", "ui"],
  activities: ["core", "i18n", "input", "net", "screens", "worker"],
};

const FOLDERS = [...Object.keys(MAY_IMPORT), "app", "diagram"];

/** @param {[string, string[]]} entry */
function direction([folder, allowed]) {
  const barred = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const regex = String.raw`^(\.\.\u002f)+(${barred.join("|")})\u002f`;
  const message = `${folder}/ may import only from: ${allowed.join(", ") || "itself"}.`;
  return {
    files: [`www/${folder}/**`],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
      // That rule does not see import().
      "no-restricted-syntax": [
        "error",
        { selector: `ImportExpression[source.value=/${regex}/]`, message },
      ],
    },
  };
}

export default [
  { ignores: ["dist", "pkg", "target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["www/**", "examples/**", "tests/**", "benches/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["*.js", "scripts/**", "tests/**", "benches/**"],
    languageOptions: { globals: globals.node },
  },
  ...Object.entries(MAY_IMPORT).map(direction),
];
