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

/** One statement does one thing, and says so with `if` and not with an operator. */
const PLAIN_CODE = {
  "array-callback-return": "error",
  eqeqeq: "error",
  "no-multi-assign": "error",
  "no-return-assign": ["error", "always"],
  "no-sequences": ["error", { allowInParentheses: false }],
  "no-throw-literal": "error",
  "no-unused-expressions": "error",
  "no-var": "error",
  "no-void": "error",
  "prefer-const": "error",
  "prefer-promise-reject-errors": "error",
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
  { files: ["**/*.jsx"], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
  { rules: PLAIN_CODE },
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
