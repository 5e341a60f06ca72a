import js from "@eslint/js";
import globals from "globals";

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
];
