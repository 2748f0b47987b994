import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];
// What Safari 15.0 lacks, or offers only over HTTPS, and the plugins do not catch.
const LACKING = ["inert", "showModal", "wakeLock", "randomUUID", "clipboard", "subtle"];

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  esX.configs["flat/restrict-to-es2021"],
  {
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    settings: { browsers: ["ios_saf 15.0"], "es-x": { aggressive: true } },
    rules: {
      // Without types, these cannot tell an iterator's methods from an array's.
      ...Object.fromEntries(
        Object.keys(esX.rules)
          .filter((rule) => rule.startsWith("no-iterator-prototype"))
          .map((rule) => [`es-x/${rule}`, "off"]),
      ),
      "es-x/no-regexp-lookbehind-assertions": "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-globals": ["error", "structuredClone"],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Users' text stays text." })),
        ...LACKING.map((property) => ({ property, message: "A phone may not have it." })),
      ],
    },
  },
];
