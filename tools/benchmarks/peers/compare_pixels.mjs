// compare_pixels.mjs OURS PEERS: fails unless each picture in the second folder looks like its namesake in the first.

import { readdirSync } from "node:fs";
import { join } from "node:path";

import sharp from "sharp";

/** sharp blends in floating point and rounds down, so translucent pixels may differ by this much in a channel. */
const tolerance = 1;

const folders = process.argv.slice(2);
for (const name of readdirSync(folders[1])) {
    const [ours, peers] = await Promise.all(
        folders.map((folder) => sharp(join(folder, name)).ensureAlpha().raw().toBuffer()),
    );
    let difference = ours.length === peers.length ? 0 : Infinity;
    for (let i = 0; i < ours.length; ++i) difference = Math.max(difference, Math.abs(ours[i] - peers[i]));
    if (!(difference <= tolerance)) {
        console.error(`the answers disagree: the pixels of ${name} differ by ${difference}`);
        process.exit(1);
    }
}
