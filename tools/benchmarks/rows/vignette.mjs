import { underPercent } from "../harness/goals.mjs";
import { timeInProcess } from "../harness/measure.mjs";

/** @type {import("./index.mjs").Row[]} */
export const vignetteRows = [1, 3].map((zoom) => ({
    name: `vignette-${zoom}`,
    work: `A vignette frame, zoom ${zoom}`,
    peer: "60 Hz frame",
    goal: underPercent(1),
    measure: (bench) => ({ ours: timeInProcess(bench, `vignetteFrame/${zoom}`), peer: { seconds: 1 / 60 } }),
}));
