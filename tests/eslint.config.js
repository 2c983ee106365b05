// Run from the repository's root, so that it reaches the examples too: npm --prefix tests run lint

import js from "@eslint/js";
import globals from "globals";

const rules = { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] };
const newerThanNode18 = ["toSorted", "toReversed", "toSpliced", "with", "groupBy", "withResolvers", "fromAsync"];

export default [
  js.configs.recommended,
  {
    files: ["tests/**/*.js", "docs/examples/**/*.mjs"],
    // Only what Debian 12's Node 18 runs.
    languageOptions: { ecmaVersion: 2022, sourceType: "module", globals: globals.nodeBuiltin },
    rules: { ...rules, "no-restricted-properties": ["error", ...newerThanNode18.map((property) => ({ property }))] },
  },
  // These tests also hold functions that run in the browser.
  { files: ["tests/page/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["assets/page/**/*.js"],
    languageOptions: { ecmaVersion: 2023, sourceType: "module", globals: globals.browser },
    rules: {
      ...rules,
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportDefaultSpecifier, ImportNamespaceSpecifier, ExportDefaultDeclaration",
          message: "The export joins the modules, and knows only named imports.",
        },
      ],
    },
  },
];
