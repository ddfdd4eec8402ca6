import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const shippedPack = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * What a row needs to measure at one size. A command is a program and its arguments.
 * @typedef {object} Bench
 * @property {string} size "shipped" or "large"
 * @property {number} seed
 * @property {string} pack
 * @property {string} scratch a folder to write in
 * @property {(name: string) => string} program one of this folder's C++ programs
 * @property {(name: string, ...rest: string[]) => string[]} script the command for a script in peers/
 * @property {(...words: string[]) => string[]} maeul the command for a verb on the pack
 * @property {string} editor
 */

/**
 * @param {string} build
 * @param {string} scratch
 * @param {string} size
 * @param {number} seed
 * @returns {Bench}
 */
export function createBench(build, scratch, size, seed) {
    const pack = size === "shipped" ? shippedPack : join(scratch, "large-pack");
    return {
        size,
        seed,
        pack,
        scratch,
        program: (name) => join(build, "benchmarks", name),
        script: (name, ...rest) => [process.execPath, join(shippedPack, "tools/benchmarks/peers", name), ...rest],
        maeul: (...words) => [join(build, "bin/maeul"), ...words, "--pack", pack],
        editor: join(build, "bin/maeul-editor"),
    };
}
