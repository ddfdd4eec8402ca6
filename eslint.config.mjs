import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
    { ignores: ["build*/"] },
    js.configs.recommended,
    // The type checker knows each host's globals, and finds undefined names itself.
    { rules: { "no-undef": "off" } },
    { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
);
