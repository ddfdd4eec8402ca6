// sharp_bake.mjs JOBS PACK OUT: composites and writes the sheets that inputs/bake_jobs.cpp listed, and prints the
// seconds that it took. Layers are decoded, recoloured and laid out off the clock.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import sharp from "sharp";

import { median } from "../harness/median.mjs";

/**
 * @typedef {object} Layer
 * @property {string} file under the library's spritesheets/
 * @property {[number, number][]} swaps from and to, each four bytes of RGBA
 * @property {number[][]} columns the file's column for each row and frame
 * @property {number} sourceCell the side of a cell in the file
 * @property {number} cell the side of a cell in the sheet
 * @property {number} top where the animation starts in the sheet
 */

const [jobs, pack, out] = process.argv.slice(2);
const runs = 3;
/** All the decoded layers at once would take gigabytes. */
const sheetsAtOnce = 24;

/**
 * @param {Layer} layer
 * @returns {Promise<import("sharp").OverlayOptions>}
 */
async function overlayOf({ file, swaps, columns, sourceCell, cell, top }) {
    const path = join(pack, "sprites/layers/spritesheets", file);
    const { data, info } = await sharp(path).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const source = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
    const swapped = new Map(swaps);
    for (let i = 0; i < source.length; ++i) if (source[i] >>> 24) source[i] = swapped.get(source[i]) ?? source[i];

    const [width, height] = [columns[0].length * cell, columns.length * cell];
    const pixels = new Uint32Array(width * height);
    const margin = (cell - sourceCell) / 2;
    for (const [row, frames] of columns.entries())
        for (const [frame, column] of frames.entries())
            for (let y = 0; y < sourceCell; ++y) {
                const from = (row * sourceCell + y) * info.width + column * sourceCell;
                const to = (row * cell + margin + y) * width + frame * cell + margin;
                pixels.set(source.subarray(from, from + sourceCell), to);
            }
    return { input: Buffer.from(pixels.buffer), raw: { width, height, channels: 4 }, left: 0, top };
}

/**
 * @param {string} name
 * @param {import("sharp").OverlayOptions[]} overlays
 * @returns {Promise<import("sharp").OutputInfo>}
 */
function writeSheet(name, overlays) {
    const width = Math.max(...overlays.map(({ raw }) => raw.width));
    const height = Math.max(...overlays.map(({ raw, top }) => top + raw.height));
    return sharp({ create: { width, height, channels: 4, background: "transparent" } })
        .composite(overlays)
        .png({ compressionLevel: 1 })
        .toFile(join(out, name));
}

mkdirSync(out, { recursive: true });
const sheets = Object.entries(JSON.parse(readFileSync(jobs, "utf8")));
let seconds = 0;
while (sheets.length > 0) {
    const batch = sheets.splice(0, sheetsAtOnce);
    const overlays = await Promise.all(batch.map(([, layers]) => Promise.all(layers.map(overlayOf))));
    const times = [];
    while (times.length < runs) {
        const start = performance.now();
        await Promise.all(batch.map(([name], i) => writeSheet(name, overlays[i])));
        times.push((performance.now() - start) / 1000);
    }
    seconds += median(times);
}
console.log(seconds);
