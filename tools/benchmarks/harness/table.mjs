import { cpus, machine, totalmem, type } from "node:os";

import { rounded } from "./goals.mjs";

/** @typedef {import("./measure.mjs").Timing} Timing */

const units = Object.entries({ s: 1, ms: 1e-3, µs: 1e-6, ns: 1e-9 });

/**
 * @param {Timing} timing
 * @returns {string}
 */
function shown({ seconds, bytes, note }) {
    if (bytes !== undefined) return `${rounded(bytes / 1000)} KB`;
    const [unit, size] = units.find(([, length]) => seconds >= length) ?? units.at(-1);
    return `${rounded(seconds / size)} ${unit}${note ? ` (${note})` : ""}`;
}

/**
 * @param {{row: import("../rows/index.mjs").Row, size: string, ours: Timing, peer: Timing}[]} results
 * @returns {string}
 */
export function markdownTable(results) {
    const head = ["Work", "Size", "Ours", "Peer", "Ratio", "Goal", "Met"];
    const body = results.map(({ row, size, ours, peer }) => {
        const goal = (size === "large" && row.largeGoal) || row.goal;
        const { ratio, isMet } = goal.judge(ours, peer);
        return [row.work, size, shown(ours), `${row.peer}: ${shown(peer)}`, ratio, goal.text, isMet ? "yes" : "**no**"];
    });
    const widths = head.map((_, i) => Math.max(...[head, ...body].map((cells) => cells[i].length)));
    return [head, widths.map((width) => "-".repeat(width)), ...body]
        .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`)
        .join("\n");
}

/** @returns {string} */
export function describeMachine() {
    const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
    return `${cpus().length} cores of ${cpus()[0].model}, ${memory}, ${type()} ${machine()}, Node ${process.version}`;
}
