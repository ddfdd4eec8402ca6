import { underPercent, within, withoutAllocating } from "../harness/goals.mjs";
import { timeInProcess } from "../harness/measure.mjs";

/** @type {import("./index.mjs").Row[]} */
export const villageRows = [
    {
        name: "positions",
        work: "Where 66 villagers are",
        peer: "60 Hz frame",
        goal: withoutAllocating(underPercent(0.1)),
        isShippedOnly: true,
        measure: (bench) => ({ ours: timeInProcess(bench, "positions"), peer: { seconds: 1 / 60 } }),
    },
    {
        name: "village-day",
        work: "A village's whole day, 6,600 villagers",
        peer: "66, times 100",
        goal: within(1.44),
        isShippedOnly: true,
        measure: (bench) => ({
            ours: timeInProcess(bench, "wholeDay/6600"),
            peer: { seconds: 100 * timeInProcess(bench, "wholeDay/66").seconds },
        }),
    },
];
