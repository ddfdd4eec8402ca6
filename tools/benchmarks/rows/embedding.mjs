import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { shippedPack } from "../harness/bench.mjs";
import { faster, smaller, within, withoutAllocating } from "../harness/goals.mjs";
import { requireAgreement, run, timeInProcess } from "../harness/measure.mjs";
import { scaleOf } from "./economy.mjs";

/** @typedef {import("../harness/bench.mjs").Bench} Bench */
/** @typedef {(bench: Bench, name: string) => import("../harness/measure.mjs").Timing} Timer */

const done = new Set();

/** @param {string[]} command */
function runOnce(command) {
    if (!done.has(command.join())) run(command);
    done.add(command.join());
}

const buildWasm = [join(shippedPack, "tools/wasm")];

/** @param {string} commands for bash, after tools/setup.sh */
function withSetup(commands) {
    return ["bash", "-ec", `source "$0"; ${commands}`, join(shippedPack, "tools/setup.sh")];
}

/**
 * @param {Bench} bench
 * @returns {string} the file
 */
function bundleOf(bench) {
    const folder = join(bench.scratch, `bundle-${bench.size}`);
    runOnce(bench.maeul("bundle", "--out", folder));
    return join(folder, "maeul-bundle.json");
}

/** @type {Timer} */
function timeInC(bench, name) {
    return timeInProcess(bench, name.replace(/^\w+/, "$&InC"), bundleOf(bench));
}

/** @type {Timer} */
function timeInWasm(bench, name) {
    runOnce(buildWasm);
    const save = join(bench.scratch, "busy.json");
    writeFileSync(save, run([bench.program("busy_save"), bench.pack, ...(name === "steppedDay" ? ["66"] : [])]));
    return JSON.parse(run(bench.script("../in_process/wasm.mjs", name, bundleOf(bench), save)));
}

/**
 * @param {string} suffix
 * @param {string} through
 * @param {Timer} time
 * @param {import("../harness/goals.mjs").Goal} nameGoal
 * @returns {import("./index.mjs").Row[]}
 */
function rowsThrough(suffix, through, time, nameGoal) {
    return [
        {
            name: `name-${suffix}`,
            work: `A villager's name, ${through}`,
            peer: "i18next",
            goal: nameGoal,
            measure(bench) {
                const ours = time(bench, "villagerName");
                const peer = JSON.parse(run(bench.script("i18next_display.mjs", "villagerName", bench.pack)));
                requireAgreement(ours.answer, peer.answer);
                return { ours, peer };
            },
        },
        {
            name: `catch-up-day-${suffix}`,
            work: `Catch up 24 h, ${through}`,
            peer: "stepped",
            goal: faster(5000),
            measure(bench) {
                const [ours, stepped, scale] = [time(bench, "catchUp/1"), time(bench, "steppedDay"), scaleOf(bench)];
                requireAgreement(ours.answer, stepped.answer);
                return {
                    ours,
                    peer: { seconds: stepped.seconds * scale, note: scale > 1 ? "scaled from 66" : undefined },
                };
            },
        },
        {
            name: `catch-up-year-${suffix}`,
            work: `Catch up a year, ${through}`,
            peer: "a day",
            goal: within(2),
            measure: (bench) => ({ ours: time(bench, "catchUp/365"), peer: time(bench, "catchUp/1") }),
        },
    ];
}

/**
 * @param {string} name
 * @param {string} work
 * @param {number} limit
 * @param {(bench: Bench) => number} bytesOf
 * @returns {import("./index.mjs").Row}
 */
function sizeRow(name, work, limit, bytesOf) {
    const measure = (/** @type {Bench} */ bench) => ({ ours: { bytes: bytesOf(bench) }, peer: { bytes: limit } });
    return { name: `size-${name}`, work, peer: "limit", goal: smaller, isShippedOnly: true, measure };
}

export const embeddingRows = [
    ...rowsThrough("c", "C", timeInC, withoutAllocating(faster(50))),
    ...rowsThrough("wasm", "WebAssembly", timeInWasm, faster(10)),
    sizeRow(
        "heap",
        "Heap of a game in one language",
        2e6,
        (bench) => timeInProcess(bench, "heap", bundleOf(bench)).bytes,
    ),
    sizeRow("arm64", "libmaeul.so for arm64, stripped", 1e6, (bench) => {
        runOnce(withSetup("install_packages arm64; build_preset arm64-core"));
        const stripped = join(bench.scratch, "libmaeul.so");
        const cache = readFileSync(join(shippedPack, "build-arm64-core/CMakeCache.txt"), "utf8");
        const strip = cache.match(/^CMAKE_STRIP:\w+=(.*)$/m)?.[1] ?? "strip";
        run([strip, "-o", stripped, join(shippedPack, "build-arm64-core/lib/libmaeul.so")]);
        return statSync(stripped).size;
    }),
    sizeRow("wasm", "maeul.wasm, gzipped", 3e5, () => {
        runOnce(withSetup(" build_preset wasm-core"));
        return gzipSync(readFileSync(join(shippedPack, "build-wasm-core/bin/maeul.wasm"))).length;
    }),
];
