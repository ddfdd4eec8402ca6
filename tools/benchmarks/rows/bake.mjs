import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { faster } from "../harness/goals.mjs";
import { run, timeProcess } from "../harness/measure.mjs";

/** sharp would take minutes over the large pack, so it gets as many characters as the shipped one has. */
const sampleSize = 78;

/** @type {import("./index.mjs").Row[]} */
export const bakeRows = [
    {
        name: "bake",
        work: "Bake every character",
        peer: "sharp",
        goal: faster(4),
        measure(bench) {
            const [ourSheets, peerSheets, jobs] = ["baked", "composited", "jobs.json"].map((name) =>
                join(bench.scratch, name),
            );
            const clear = () => {
                for (const folder of [ourSheets, peerSheets]) rmSync(folder, { recursive: true, force: true });
            };
            const ours = timeProcess(bench, bench.maeul("bake", "--force", "--out", ourSheets), clear);

            const characters = readdirSync(join(bench.pack, "data/characters")).length;
            const sample = Math.min(sampleSize, characters);
            writeFileSync(jobs, run([bench.program("bake_jobs"), bench.pack, String(sample)]));
            const seconds = Number(run(bench.script("sharp_bake.mjs", jobs, bench.pack, peerSheets)));
            run(bench.script("compare_pixels.mjs", ourSheets, peerSheets));
            clear();
            const note = sample < characters ? `scaled from ${sample}` : undefined;
            return { ours, peer: { seconds: (seconds * characters) / sample, note } };
        },
    },
];
