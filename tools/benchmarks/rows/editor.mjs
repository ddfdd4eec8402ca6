import { within } from "../harness/goals.mjs";
import { timeProcess } from "../harness/measure.mjs";

const offscreen = ["-platform", "offscreen"];

/** @type {import("./index.mjs").Row[]} */
export const editorRows = [
    {
        name: "editor-start",
        work: "Start to a painted roster",
        peer: "bare window",
        goal: within(3),
        largeGoal: within(15),
        measure: (bench) => ({
            ours: timeProcess(bench, [bench.editor, ...offscreen, "--pack", bench.pack, "--quit-after-paint"]),
            peer: timeProcess(bench, [bench.program("bare_window"), ...offscreen]),
        }),
    },
];
