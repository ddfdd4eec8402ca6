// Measures the rows that were asked for, and prints them as a Markdown table. tools/bench runs this.

import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

import { createBench } from "./harness/bench.mjs";
import { middleRound } from "./harness/measure.mjs";
import { describeMachine, markdownTable } from "./harness/table.mjs";
import { makeLargePack } from "./inputs/large_pack.mjs";
import { rows } from "./rows/index.mjs";

const sizes = ["shipped", "large"];
const usage = `Usage: tools/bench [--seed N] [--size ${sizes.join("|")}] [ROW...]
A ROW selects each row whose name contains it: ${rows.map((row) => row.name).join(", ")}`;

/** @returns {{build: string, seed: number, sizes: string[], rows: import("./rows/index.mjs").Row[]}} */
function readArguments() {
    const text = /** @type {const} */ ({ type: "string", multiple: false });
    const { values, positionals } = parseArgs({
        options: { build: text, seed: text, size: text, help: { type: "boolean", short: "h" } },
        allowPositionals: true,
    });
    const { build = "build", seed = "1", size, help } = values;
    if (help) {
        console.log(usage);
        process.exit(0);
    }
    const unknown = positionals.find((word) => !rows.some((row) => row.name.includes(word)));
    if (unknown) throw new Error(`there is no row "${unknown}"`);
    if (!/^\d{1,9}$/.test(seed)) throw new Error("the seed must be a whole number of at most nine digits");
    if (size && !sizes.includes(size)) throw new Error(`there is no size "${size}"`);
    return {
        build: resolve(build),
        seed: Number(seed),
        sizes: size ? [size] : sizes,
        rows: rows.filter((row) => positionals.length === 0 || positionals.some((word) => row.name.includes(word))),
    };
}

/** @param {ReturnType<typeof readArguments>} asked */
function measureAndPrint(asked) {
    const scratch = join(asked.build, "benchmarks/scratch");
    mkdirSync(scratch, { recursive: true });
    // The user's own picture cache and editor settings must neither count nor change.
    process.env.XDG_CACHE_HOME = join(scratch, "cache");
    process.env.XDG_CONFIG_HOME = join(scratch, "config");
    process.env.XDG_DATA_HOME = join(scratch, "data");

    const benches = asked.sizes.map((size) => createBench(asked.build, scratch, size, asked.seed));
    const large = benches.find((bench) => bench.size === "large");
    if (large) {
        console.error(`Making the large pack from seed ${asked.seed}`);
        makeLargePack(large, asked.seed);
    }
    const results = asked.rows.flatMap((row) =>
        benches
            .filter((bench) => bench.size === "shipped" || !row.isShippedOnly)
            .map((bench) => {
                console.error(`Measuring ${row.name}, ${bench.size}`);
                return { row, size: bench.size, ...middleRound(() => row.measure(bench)) };
            }),
    );
    console.log(`${markdownTable(results)}\n\nSeed ${asked.seed}; ${describeMachine()}.`);
}

let asked;
try {
    asked = readArguments();
    measureAndPrint(asked);
} catch (error) {
    console.error(`bench: ${error.message}${asked ? "" : `\n${usage}`}`);
    process.exitCode = asked ? 1 : 2;
}
