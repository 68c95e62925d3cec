import js from "@eslint/js";

// tsc checks the names, as it knows the DOM's.
export default [
  js.configs.recommended,
  { rules: { "no-undef": "off" } },
  { files: ["core/**"], languageOptions: { sourceType: "script" } },
];
