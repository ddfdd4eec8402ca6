import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

import { faster } from "../harness/goals.mjs";
import { requireAgreement, run, timeProcess } from "../harness/measure.mjs";

/** @typedef {import("../harness/bench.mjs").Bench} Bench */

/** libpng is slow on the large pack, so both rows share one timing, by size. */
const libpngTimings = {};

/**
 * @param {string} folder
 * @returns {number} how many pictures the metadata in it names, which are those that `maeul check` examines
 */
function countSheets(folder) {
    return readdirSync(folder)
        .filter((name) => name.endsWith(".json"))
        .flatMap((name) => Object.keys(JSON.parse(readFileSync(join(folder, name), "utf8")).bakedByMaeul.pictures))
        .length;
}

/**
 * @param {Bench} bench
 * @returns {import("../harness/measure.mjs").Timing}
 */
function timeLibpng(bench) {
    const folder = join(bench.pack, "sprites/characters");
    const timing = (libpngTimings[bench.size] ??= timeProcess(bench, [bench.program("libpng_decode"), folder]));
    requireAgreement(String(countSheets(folder)), timing.answer);
    return timing;
}

/** @type {import("./index.mjs").Row[]} */
export const pictureRows = [
    {
        name: "pictures-cold",
        work: "Check with pictures, cold",
        peer: "libpng",
        goal: faster(4),
        measure(bench) {
            const forget = () => rmSync(join(bench.scratch, "cache"), { recursive: true, force: true });
            return { ours: timeProcess(bench, bench.maeul("check"), forget), peer: timeLibpng(bench) };
        },
    },
    {
        name: "pictures-unchanged",
        work: "Check with pictures, unchanged",
        peer: "libpng",
        goal: faster(40),
        measure(bench) {
            run(bench.maeul("check"));
            return { ours: timeProcess(bench, bench.maeul("check")), peer: timeLibpng(bench) };
        },
    },
];
