// Run from the repository's root, so that it reaches the examples too: npm --prefix tests run lint

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["tests/**/*.js", "docs/examples/**/*.mjs"],
    // The newest syntax that Node 18 runs.
    languageOptions: { ecmaVersion: 2022, sourceType: "module", globals: globals.nodeBuiltin },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] },
  },
];
