// wasm.mjs BENCHMARK BUNDLE [SAVE]: the counterpart of c_api.cpp, through the npm package. Prints {seconds, answer}.

import { readFileSync } from "node:fs";

import { median } from "../harness/median.mjs";
import { secondsPerCall } from "../harness/warmed.mjs";

const [benchmark, bundle, saveFile] = process.argv.slice(2);
const built = new URL("../../../build-wasm/node_modules/maeul/index.js", import.meta.url);
const pack = await (await import(built.href)).packFromBundle(readFileSync(bundle), { locale: "ko" });
const start = 1_767_225_600_000;
const dayMs = 86_400_000;

/**
 * @param {number} stepMs
 * @param {number} ms
 * @returns {import("../harness/measure.mjs").Timing} whose answer is the first 66 villagers
 */
function timePolling(stepMs, ms) {
    const save = readFileSync(saveFile);
    const times = [];
    let game;
    for (const begun = performance.now(); times.length < 5 || performance.now() - begun < 1500;) {
        game?.close();
        game = pack.loadGame(save);
        const before = performance.now();
        for (let elapsed = stepMs; elapsed <= ms; elapsed += stepMs) game.poll(start + elapsed);
        times.push((performance.now() - before) / 1000);
    }
    const answer = JSON.stringify(JSON.parse(game.save()).villagers.slice(0, 66));
    return { seconds: median(times.slice(times.length >> 1)), answer };
}

const benchmarks = {
    villagerName() {
        const { candidates } = JSON.parse(readFileSync(bundle, "utf8")).content.files["data/roster.json"];
        const villagers = candidates.map(({ id, role }) => ({ name: "saved", role, rosterId: id }));
        const nameEveryone = () => {
            for (const villager of villagers) pack.villagerName(villager);
        };
        return {
            seconds: secondsPerCall(nameEveryone) / villagers.length,
            answer: villagers.map(pack.villagerName).join(""),
        };
    },
    "catchUp/1": () => timePolling(dayMs, dayMs),
    "catchUp/365": () => timePolling(365 * dayMs, 365 * dayMs),
    steppedDay: () => timePolling(400, dayMs),
};
console.log(JSON.stringify(benchmarks[benchmark]()));
