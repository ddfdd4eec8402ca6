import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { shippedPack } from "../harness/bench.mjs";
import { run } from "../harness/measure.mjs";

const scale = 100;
const sheets = "sprites/characters";

/**
 * @param {number} seed
 * @returns {<Element>(list: Element[]) => Element} picks at random
 */
function pickerFrom(seed) {
    let state = seed;
    return (list) => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        return list[Math.floor((state / 2 ** 32) * list.length)];
    };
}

/**
 * @param {string} file
 * @param {(content: any) => void} change
 */
function editJson(file, change) {
    const content = JSON.parse(readFileSync(file, "utf8"));
    change(content);
    writeFileSync(file, JSON.stringify(content, null, 2));
}

/**
 * Keeps the sheets of an earlier run, so that only those that have changed are baked again.
 * @param {string} pack
 */
function copyShippedPack(pack) {
    const art = readdirSync(join(shippedPack, "sprites")).map((name) => `sprites/${name}`);
    for (const part of ["data", "i18n", ...art.filter((path) => path !== sheets)]) {
        rmSync(join(pack, part), { recursive: true, force: true });
        cpSync(join(shippedPack, part), join(pack, part), { recursive: true });
    }
    mkdirSync(join(pack, sheets), { recursive: true });
}

/**
 * Each newcomer has the role, price and traits of one shipped candidate, and the persona and texts of another.
 * @param {string} pack
 * @param {number} seed
 */
function addCandidates(pack, seed) {
    const pick = pickerFrom(seed);
    const newcomers = [];
    editJson(join(pack, "data/roster.json"), ({ candidates }) => {
        const shipped = [...candidates];
        while (candidates.length < shipped.length * scale) {
            const model = pick(shipped);
            const number = candidates.length + 1;
            const id = `${model.role}-${number}`;
            candidates.push({ ...model, id });
            newcomers.push({ id, number, voice: pick(shipped).id });
        }
    });
    editJson(join(pack, "data/villager-persona.json"), ({ personas, assignments }) => {
        for (const { id, voice } of newcomers) {
            assignments[id] = assignments[voice];
            personas.find((persona) => persona.id === assignments[id]).count += 1;
        }
    });
    for (const language of readdirSync(join(pack, "i18n")))
        editJson(join(pack, "i18n", language), (texts) => {
            for (const { id, number, voice } of newcomers)
                for (const kind of ["name", "intro", "line"])
                    texts[`villager.${kind}.${id}`] = `${texts[`villager.${kind}.${voice}`]} ${number}`;
        });
}

/** @param {string} pack */
function removeStraySheets(pack) {
    for (const name of readdirSync(join(pack, sheets)))
        if (!existsSync(join(pack, "data/characters", `${name.split(".")[0]}.json`))) rmSync(join(pack, sheets, name));
}

/**
 * Makes a pack with a hundred times the candidates, each with a look and sheets of their own.
 * @param {import("../harness/bench.mjs").Bench} bench
 * @param {number} seed
 */
export function makeLargePack(bench, seed) {
    copyShippedPack(bench.pack);
    addCandidates(bench.pack, seed);
    run(bench.maeul("looks", "--seed", String(seed)));
    removeStraySheets(bench.pack);
    run(bench.maeul("bake"));
    run(bench.maeul("check"));
}
