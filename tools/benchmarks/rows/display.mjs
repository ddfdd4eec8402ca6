import { faster, withoutAllocating } from "../harness/goals.mjs";
import { requireAgreement, run, timeInProcess } from "../harness/measure.mjs";

/**
 * @param {string} benchmark its name in in_process/
 * @param {[string, ...string[]]} script the peer's, with what it takes before the pack
 * @returns {import("./index.mjs").Row["measure"]}
 */
function against(benchmark, script) {
    return (bench) => {
        const ours = timeInProcess(bench, benchmark);
        const peer = JSON.parse(run(bench.script(...script, bench.pack)));
        requireAgreement(ours.answer, peer.answer);
        return { ours, peer };
    };
}

/** @type {import("./index.mjs").Row[]} */
export const displayRows = [
    {
        name: "name",
        work: "A villager's name, C++",
        peer: "i18next",
        goal: withoutAllocating(faster(100)),
        measure: against("villagerName", ["i18next_display.mjs", "villagerName"]),
    },
    {
        name: "plural",
        work: "Format a plural, C++",
        peer: "intl-messageformat",
        goal: faster(3),
        measure: against("plural", ["intl_plural.mjs"]),
    },
    {
        name: "language",
        work: "Switch language, 66 cards",
        peer: "i18next",
        goal: faster(20),
        measure: against("languageSwitch", ["i18next_display.mjs", "languageSwitch"]),
    },
];
