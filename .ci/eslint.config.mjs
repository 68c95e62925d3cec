import js from "@eslint/js";

// tsc checks the names, as it knows the DOM's.
export default [js.configs.recommended, { languageOptions: { sourceType: "script" }, rules: { "no-undef": "off" } }];
