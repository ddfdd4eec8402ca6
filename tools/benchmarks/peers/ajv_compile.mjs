// ajv_compile.mjs FILES: prints standalone validators, so that the timed process neither loads ajv nor compiles.

import { readFileSync } from "node:fs";

import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";

const files = Object.entries(JSON.parse(process.argv[2]));
const schemasByPath = Object.fromEntries(files.map(([path, file]) => [path, JSON.parse(readFileSync(file, "utf8"))]));
const ajv = new Ajv({ schemas: schemasByPath, code: { source: true } });
console.log(standalone.default(ajv, Object.fromEntries(Object.keys(schemasByPath).map((path) => [path, path]))));
