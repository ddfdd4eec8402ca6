import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { run } from "../harness/measure.mjs";

/**
 * Compiles some of the schemas that `maeul schema` writes.
 * @param {import("../harness/bench.mjs").Bench} bench
 * @param {string[]} names such as "roster"
 * @returns {string} the file of ajv's code, which exports each under its path in a pack, or else its name
 */
export function makeValidators(bench, names) {
    const folder = join(bench.scratch, "schemas");
    const { schemas } = JSON.parse(run(bench.maeul("schema", "--out", folder, "--json")));
    const entries = names.map((name) => {
        const file = `${name}.schema.json`;
        return [schemas[file].replace("/*.json", "") || name, join(folder, file)];
    });
    const validators = join(folder, "validators.cjs");
    writeFileSync(validators, run(bench.script("ajv_compile.mjs", JSON.stringify(Object.fromEntries(entries)))));
    return validators;
}
