import { bakeRows } from "./bake.mjs";
import { checkRows } from "./check.mjs";
import { displayRows } from "./display.mjs";
import { economyRows } from "./economy.mjs";
import { editorRows } from "./editor.mjs";
import { embeddingRows } from "./embedding.mjs";
import { pictureRows } from "./pictures.mjs";
import { saveRows } from "./saves.mjs";
import { storyRows } from "./story.mjs";
import { vignetteRows } from "./vignette.mjs";
import { villageRows } from "./village.mjs";

/** @typedef {import("../harness/measure.mjs").Timing} Timing */

/**
 * @typedef {object} Row
 * @property {string} name for choosing it on the command line
 * @property {string} work
 * @property {string} peer
 * @property {import("../harness/goals.mjs").Goal} goal
 * @property {import("../harness/goals.mjs").Goal} [largeGoal] if it is another for the large pack
 * @property {boolean} [isShippedOnly]
 * @property {(bench: import("../harness/bench.mjs").Bench) => {ours: Timing, peer: Timing}} measure
 *     throws if the two sides disagree
 */

/** @type {Row[]} */
export const rows = [
    checkRows,
    pictureRows,
    displayRows,
    economyRows,
    embeddingRows,
    villageRows,
    storyRows,
    saveRows,
    bakeRows,
    vignetteRows,
    editorRows,
].flat();
