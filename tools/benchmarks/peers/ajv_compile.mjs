// ajv_compile.mjs SCHEMAS: prints standalone validators, so that the timed process neither loads ajv nor compiles.

import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";

const schemasByPath = JSON.parse(process.argv[2]);
const ajv = new Ajv({ schemas: schemasByPath, code: { source: true } });
console.log(standalone.default(ajv, Object.fromEntries(Object.keys(schemasByPath).map((path) => [path, path]))));
