import { faster } from "../harness/goals.mjs";
import { requireAgreement, timeProcess } from "../harness/measure.mjs";
import { makeValidators } from "../inputs/validators.mjs";

const catalogue = ["items", "worksites", "mines", "recipes", "projects", "dungeons"];
const checked = ["roles", "roster", "personas", "characters", ...catalogue, "economy", "migrations", "texts"];

/** @type {import("./index.mjs").Row[]} */
export const checkRows = [
    {
        name: "check",
        work: "Check without pictures",
        peer: "ajv",
        goal: faster(4),
        largeGoal: faster(2),
        measure(bench) {
            const validators = makeValidators(bench, checked);
            const ours = timeProcess(bench, bench.maeul("check", "--no-pictures"));
            const peer = timeProcess(bench, bench.script("ajv_check.cjs", validators, bench.pack));
            // Both have succeeded, so both found the pack valid. They must also have seen the same pack.
            requireAgreement(ours.answer.match(/^Checked (.*), without pictures/m)?.[1], peer.answer);
            return { ours, peer };
        },
    },
];
