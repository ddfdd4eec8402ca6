import { spawnSync } from "node:child_process";

import { median } from "./median.mjs";

/**
 * One side of a row.
 * @typedef {object} Timing
 * @property {number} [seconds] the median
 * @property {string} [answer]
 * @property {number} [allocations]
 * @property {number} [bytes] for a row of size, instead of the time
 * @property {string} [note] shown beside the time
 */

const mostRuns = 21;
const patienceSeconds = 4;

/**
 * @param {string[]} command which must succeed
 * @returns {string[]} what it wrote, by descriptor
 */
function outputsOf(command) {
    const { error, status, output } = spawnSync(command[0], command.slice(1), {
        stdio: ["ignore", "pipe", "pipe", "pipe"],
        encoding: "utf8",
        maxBuffer: Infinity,
    });
    if (error) throw error;
    if (status !== 0) throw new Error(`this failed: ${command.join(" ")}\n${output[1].slice(-2000)}${output[2]}`);
    return output;
}

/**
 * @param {string[]} command which must succeed
 * @returns {string} its standard output
 */
export function run(command) {
    return outputsOf(command)[1];
}

/**
 * Times a whole process, from its start to its exit.
 * @param {import("./bench.mjs").Bench} bench
 * @param {string[]} command
 * @param {() => void} [prepare] called before each run, off the clock
 * @returns {Timing} whose answer is the standard output
 */
export function timeProcess(bench, command, prepare) {
    const times = [];
    let answer;
    for (let spent = 0; times.length % 2 === 0 || (times.length < mostRuns && spent < patienceSeconds);) {
        prepare?.();
        const [, output, , seconds] = outputsOf([bench.program("stopwatch"), ...command]);
        times.push(Number(seconds));
        spent += Number(seconds);
        answer = output.trim();
    }
    return { seconds: median(times), answer, note: times.length === 1 ? "one run" : undefined };
}

/**
 * Times one of the benchmarks in in_process/.
 * @param {import("./bench.mjs").Bench} bench
 * @param {string} name
 * @param {...string} files what it works on, beside the pack
 * @returns {Timing}
 */
export function timeInProcess(bench, name, ...files) {
    const options = [`filter=^${name}$`, "format=json", "repetitions=9", "min_time=0.03"];
    const flags = options.map((option) => `--benchmark_${option}`);
    const report = run([bench.program("in_process"), bench.pack, ...files, ...flags]);
    // The spread of a counter that stays at zero is written as NaN, which is not JSON.
    const { benchmarks } = JSON.parse(report.replace(/: -?NaN/g, ": null"));
    const runs = benchmarks.filter((entry) => entry.run_type === "iteration");
    return {
        seconds: median(runs.map((entry) => entry.real_time)) / 1e9,
        answer: runs[0].label,
        allocations: runs[0].allocations,
        bytes: runs[0].bytes,
    };
}

/**
 * A shared machine can slow one side of a row and not the other, so a quick row is measured three times.
 * @param {() => {ours: Timing, peer: Timing}} measure
 * @returns {{ours: Timing, peer: Timing}} the round whose ratio is in the middle
 */
export function middleRound(measure) {
    const start = performance.now();
    const first = measure();
    if (first.ours.seconds === undefined || performance.now() - start > patienceSeconds * 1000) return first;
    const ratioOf = ({ ours, peer }) => ours.seconds / peer.seconds;
    return [first, measure(), measure()].sort((a, b) => ratioOf(a) - ratioOf(b))[1];
}

/**
 * Ends the run unless both sides gave the same answer.
 * @param {string | undefined} ours
 * @param {string | undefined} peers
 */
export function requireAgreement(ours, peers) {
    if (ours && ours === peers) return;
    const start = Math.max(0, (ours ?? "").split("").findIndex((letter, i) => letter !== peers?.[i]) - 40);
    const [left, right] = [ours, peers].map((answer) => answer?.slice(start, start + 120));
    throw new Error(`the answers disagree\n  ours: ${left}\n  peer: ${right}`);
}
