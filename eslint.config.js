import js from "@eslint/js";
import globals from "globals";
import { importDirection } from "./scripts/import-direction.js";

/**
 * The folders of www/ that each may import from. Whatever else a file needs is handed to it, so a
 * screen reaches no store and no activity, and an activity reaches no store and nothing of app/.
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
  scenery: ["core", "ui"],
  screens: ["core", "i18n", "input", "scenery", "ui"],
  activities: ["core", "i18n", "input", "net", "screens", "worker"],
};

/**
 * The further folders whose types each may name, because their values are handed to it.
 * @type {Record<string, string[]>}
 */
const MAY_NAME_TYPES = {
  core: ["store"],
  learn: ["input"],
  worker: ["store"],
  input: ["i18n", "store", "ui"],
  scenery: ["i18n", "sound", "store"],
  screens: ["learn", "net", "store"],
  activities: ["learn", "scenery", "sound", "store", "ui"],
};

/** One statement does one thing, and says so with `if` and not with an operator. */
const PLAIN_CODE = {
  "array-callback-return": "error",
  eqeqeq: "error",
  "no-multi-assign": "error",
  "no-restricted-syntax": [
    "error",
    {
      selector: "VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]",
      message: "Declare each name in a statement of its own.",
    },
  ],
  "no-return-assign": ["error", "always"],
  "no-sequences": ["error", { allowInParentheses: false }],
  "no-throw-literal": "error",
  "no-unused-expressions": "error",
  "no-var": "error",
  "no-void": "error",
  "prefer-const": "error",
  "prefer-promise-reject-errors": "error",
};

const LOCAL = { rules: { "import-direction": importDirection } };

/** @param {[string, string[]]} entry */
function direction([folder, imported]) {
  const named = [...imported, ...(MAY_NAME_TYPES[folder] ?? [])];
  return {
    files: [`www/${folder}/**`],
    plugins: { local: LOCAL },
    rules: { "local/import-direction": ["error", { folder, imported, named }] },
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
