import { within } from "../harness/goals.mjs";
import { run, timeProcess } from "../harness/measure.mjs";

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
    {
        name: "editor-edit",
        work: "An edit to refreshed problems",
        peer: "60 Hz frame",
        goal: within(1),
        largeGoal: within(6),
        measure: (bench) => ({
            ours: { seconds: Number(run([bench.program("editor_edit"), ...offscreen, bench.pack])) },
            peer: { seconds: 1 / 60 },
        }),
    },
];
