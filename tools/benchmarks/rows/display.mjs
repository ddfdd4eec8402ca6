import { faster, withoutAllocating } from "../harness/goals.mjs";
import { requireAgreement, run, timeInProcess } from "../harness/measure.mjs";

/**
 * @param {string} benchmark its name in both in_process/display.cpp and peers/i18next_display.mjs
 * @returns {import("./index.mjs").Row["measure"]}
 */
function againstI18next(benchmark) {
    return (bench) => {
        const ours = timeInProcess(bench, benchmark);
        const peer = JSON.parse(run(bench.script("i18next_display.mjs", benchmark, bench.pack)));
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
        measure: againstI18next("villagerName"),
    },
    {
        name: "language",
        work: "Switch language, 66 cards",
        peer: "i18next",
        goal: faster(20),
        measure: againstI18next("languageSwitch"),
    },
];
