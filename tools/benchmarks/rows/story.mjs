import { underPercent, within } from "../harness/goals.mjs";
import { timeInProcess } from "../harness/measure.mjs";

/** @type {import("./index.mjs").Row[]} */
export const storyRows = [
    {
        name: "story-turn",
        work: "A story's turn at every limit",
        peer: "60 Hz frame",
        goal: underPercent(1),
        isShippedOnly: true,
        measure: (bench) => ({ ours: timeInProcess(bench, "storyTurn/10/32"), peer: { seconds: 1 / 60 } }),
    },
    {
        name: "story-late",
        work: "A story's turn 10,000",
        peer: "turn 10",
        // A tenth is the machine's noise.
        goal: within(1.1),
        isShippedOnly: true,
        measure: (bench) => ({
            ours: timeInProcess(bench, "storyTurn/10000/4"),
            peer: timeInProcess(bench, "storyTurn/10/4"),
        }),
    },
];
