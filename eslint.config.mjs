import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
    // The editor's .ts files are Qt's translations.
    { ignores: ["build*/", "editor/"] },
    js.configs.recommended,
    // The type checker knows each host's globals, and finds undefined names itself.
    { rules: { "no-undef": "off" } },
    { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
);
