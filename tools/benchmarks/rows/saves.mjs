import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";

import { faster, within } from "../harness/goals.mjs";
import { requireAgreement, run, timeInProcess, timeProcess } from "../harness/measure.mjs";
import { makeValidators } from "../inputs/validators.mjs";

/** @typedef {import("../harness/bench.mjs").Bench} Bench */

let removeOnExit;

/**
 * Deleting it would slow the next run, since ext4 searches past inodes that were just freed.
 * @param {string} folder
 */
function putAside(folder) {
    if (existsSync(folder)) renameSync(folder, mkdtempSync(`${folder}-`));
}

/**
 * @param {Bench} bench
 * @param {number} villagers
 * @param {...string} more options of `save make`
 * @returns {string} the file or folder, of version 10
 */
function made(bench, villagers, ...more) {
    const folder = join(bench.scratch, "saves", "current");
    putAside(folder);
    removeOnExit ??= process.once("exit", () => rmSync(join(bench.scratch, "saves"), { recursive: true, force: true }));
    const order = ["--version", "10", "--villagers", `${villagers}`, "--seed", `${bench.seed}`, ...more];
    run(bench.maeul("save", "make", ...order, "--out", join(folder, "old")));
    return join(folder, "old");
}

/**
 * @param {string} ours
 * @param {string} peers
 */
function requireSameSave(ours, peers) {
    const [left, right] = [ours, peers].map((file) => JSON.parse(readFileSync(file, "utf8")));
    if (!isDeepStrictEqual(left, right)) throw new Error(`the answers disagree: ${ours} and ${peers}`);
}

/** @type {import("./index.mjs").Row[]} */
export const saveRows = [
    {
        name: "save-reload",
        work: "Load, migrate, write a save, C++",
        peer: "ajv",
        goal: faster(1),
        measure(bench) {
            const file = made(bench, bench.size === "large" ? 10000 : 66);
            const ours = timeInProcess(bench, "reloadSave", file);
            const peer = JSON.parse(
                run(bench.script("ajv_save_in_process.mjs", makeValidators(bench, ["save"]), file)),
            );
            requireSameSave(`${file}.ours`, `${file}.peer`);
            return { ours, peer };
        },
    },
    {
        name: "save-growth",
        work: "The same, 10x the villagers",
        peer: "a tenth",
        goal: within(12),
        measure(bench) {
            const time = (villagers) => ({
                ...timeInProcess(bench, "reloadSave", made(bench, villagers)),
                note: villagers.toLocaleString("en"),
            });
            const most = bench.size === "large" ? 10000 : 1000;
            return { ours: time(most), peer: time(most / 10) };
        },
    },
    {
        name: "save-folder",
        work: "Migrate 1,000 saves",
        peer: "ajv",
        goal: faster(2),
        measure(bench) {
            const folder = made(bench, 66, "--count", "1000");
            const [left, right] = [`${folder}.ours`, `${folder}.peer`];
            const verb = bench.maeul("save", "migrate", folder, "--out", left);
            const ours = timeProcess(bench, verb, () => putAside(left));
            const script = bench.script("ajv_save_folder.cjs", makeValidators(bench, ["save"]), folder, right);
            const peer = timeProcess(bench, script, () => putAside(right));
            requireAgreement(readdirSync(left).sort().join(), readdirSync(right).sort().join());
            for (const name of readdirSync(folder)) requireSameSave(join(left, name), join(right, name));
            return { ours, peer };
        },
    },
];
