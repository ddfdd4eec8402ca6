import { faster, underPercent, within, withoutAllocating } from "../harness/goals.mjs";
import { requireAgreement, timeInProcess, timeProcess } from "../harness/measure.mjs";

/**
 * @param {import("../harness/bench.mjs").Bench} bench
 * @returns {number} how many times 66 villagers the village has
 */
export function scaleOf(bench) {
    return bench.size === "large" ? 10000 / 66 : 1;
}

/** @type {import("./index.mjs").Row[]} */
export const economyRows = [
    {
        name: "catch-up-day",
        work: "Catch up 24 h, C++",
        peer: "stepped",
        goal: faster(5000),
        measure(bench) {
            const ours = timeInProcess(bench, "catchUp/1");
            const stepped = timeInProcess(bench, "steppedDay");
            requireAgreement(ours.answer, stepped.answer);
            const scale = scaleOf(bench);
            return { ours, peer: { seconds: stepped.seconds * scale, note: scale > 1 ? "scaled from 66" : undefined } };
        },
    },
    {
        name: "catch-up-year",
        work: "Catch up a year, C++",
        peer: "a day",
        goal: within(2),
        measure: (bench) => ({ ours: timeInProcess(bench, "catchUp/365"), peer: timeInProcess(bench, "catchUp/1") }),
    },
    {
        name: "poll",
        work: "One 400 ms poll",
        peer: "60 Hz frame",
        goal: withoutAllocating(underPercent(0.05)),
        // The same for each villager.
        largeGoal: withoutAllocating(underPercent(7.5)),
        measure: (bench) => ({ ours: timeInProcess(bench, "poll"), peer: { seconds: 1 / 60 } }),
    },
    {
        name: "simulate",
        work: "Simulate 365 days",
        peer: "one second",
        goal: within(1),
        measure: (bench) => ({
            ours: timeProcess(bench, bench.maeul("simulate", "--days", "365")),
            peer: { seconds: 1 },
        }),
    },
];
