// ajv_save_in_process.mjs VALIDATORS FILE: the counterpart of in_process/saves.cpp. Prints {seconds}.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

import { secondsPerCall } from "../harness/warmed.mjs";
import { reloaded } from "./ajv_save.cjs";

const [validators, file] = process.argv.slice(2);
const validate = createRequire(import.meta.url)(validators).save;
const text = readFileSync(file, "utf8");
const seconds = secondsPerCall(() => reloaded(text, validate));
writeFileSync(`${file}.peer`, reloaded(text, validate));
console.log(JSON.stringify({ seconds }));
