import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { faster } from "../harness/goals.mjs";
import { requireAgreement, run, timeProcess } from "../harness/measure.mjs";

/** @type {import("./index.mjs").Row[]} */
export const checkRows = [
    {
        name: "check",
        work: "Check without pictures",
        peer: "ajv",
        goal: faster(4),
        largeGoal: faster(2),
        measure(bench) {
            const validators = join(bench.scratch, "validators.cjs");
            writeFileSync(validators, run(bench.script("ajv_compile.mjs", run([bench.program("schemas")]))));

            const ours = timeProcess(bench, bench.maeul("check", "--no-pictures"));
            const peer = timeProcess(bench, bench.script("ajv_check.cjs", validators, bench.pack));
            // Both have succeeded, so both found the pack valid. They must also have seen the same pack.
            requireAgreement(ours.answer.match(/^Checked (.*), without pictures/m)?.[1], peer.answer);
            return { ours, peer };
        },
    },
];
