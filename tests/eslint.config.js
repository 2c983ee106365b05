// Run from the repository's root, so that it reaches the examples too: npm --prefix tests run lint

import js from "@eslint/js";
import globals from "globals";

const rules = { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] };

export default [
  js.configs.recommended,
  {
    files: ["tests/**/*.js", "docs/examples/**/*.mjs"],
    // The newest syntax that Node 18 runs.
    languageOptions: { ecmaVersion: 2022, sourceType: "module", globals: globals.nodeBuiltin },
    rules,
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
