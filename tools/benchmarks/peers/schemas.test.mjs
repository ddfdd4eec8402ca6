// Holds `maeul schema` to `maeul check --strict` under the real ajv. It is here because ajv is; .ci/run runs it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { Ajv } from "ajv";

import { shippedPack } from "../harness/bench.mjs";

const pack = mkdtempSync(join(tmpdir(), "maeul-schemas-"));
process.once("exit", () => rmSync(pack, { recursive: true }));
for (const folder of ["data", "i18n"]) cpSync(join(shippedPack, folder), join(pack, folder), { recursive: true });
// These depend on other files: a candidate without a price on the economy, and a changed text on its translations.
writeFileSync(
    join(pack, "maeul.json"),
    JSON.stringify({ severity: { unreachable: "off", "stale-translation": "off" } }),
);

const program = join(process.env.MAEUL_BUILD_DIR ?? join(shippedPack, "build"), "bin/maeul");
const maeul = (...words) => spawnSync(program, [...words, "--pack", pack, "--json"], { encoding: "utf8" });
const read = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

// By default ajv only logs some of its strict mode's complaints.
const ajv = new Ajv({ logger: { log: assert.fail, warn: assert.fail, error: assert.fail } });
const { schemas } = JSON.parse(maeul("schema", "--out", join(pack, "schemas")).stdout);
const validators = new Map(
    Object.entries(schemas).map(([file, match]) => [match, ajv.compile(read(pack, "schemas", file))]),
);

/**
 * @param {string} match
 * @param {unknown} content
 * @returns {string} empty if it is valid
 */
function complaintOf(match, content) {
    const validate = validators.get(match) ?? validators.get(`${dirname(match)}/*.json`);
    return validate(content) ? "" : ajv.errorsText(validate.errors);
}

test("every shipped file is valid", () => {
    const files = [...validators.keys()]
        .flatMap((match) => {
            const folder = dirname(match);
            return match.includes("*")
                ? readdirSync(join(shippedPack, folder)).map((name) => `${folder}/${name}`)
                : match;
        })
        .filter((file) => file.endsWith(".json") && existsSync(join(shippedPack, file)));
    assert.ok(files.length > 160);
    for (const file of files) assert.equal(complaintOf(file, read(shippedPack, file)), "", file);
});

test("a made save is valid, and a damaged one is not", () => {
    maeul("save", "make", "--villagers", "80", "--out", join(pack, "save.json"));
    const save = read(pack, "save.json");
    assert.equal(complaintOf("", save), "");
    for (const damage of [{ gold: null }, { gold: "1" }, { villagers: [{ id: "a" }] }])
        assert.notEqual(complaintOf("", { ...save, ...damage }), "");
});

/** By file: a place, the values that are valid there, and those that are not. `undefined` deletes it. */
const trials = {
    "data/roster.json": [
        ["candidates", [], [undefined, null, {}, [7]]],
        ["$schema", ["roster.schema.json"], []],
        ["candidates/0/_note", [[1]], []],
        ["candidates/0/colour", [], ["red"]],
        ["candidates/0/id", [], [undefined, "", "a b", "-a", "a".repeat(65), 1]],
        ["candidates/0/role", [], [undefined, null, ["farmer"]]],
        ["candidates/0/price/gold", [0], [undefined, null, -1, 1.5, "100", 2 ** 53]],
        ["candidates/0/price/seals", [], [1]],
        ["candidates/5/price", [null, undefined], [{}, 5]],
        ["candidates/0/traits/gather", [1.001], [null, -0.5, 1e7]],
        ["candidates/0/look", [null, []], ["man", [1], ["man", "man"], [null]]],
    ],
    "data/roles.json": [
        ["roles/0/kind", [], [undefined, "Gatherer", null]],
        ["roles/0/worksAt", [null], ["moon"]],
        ["roles/0/vignette/cycleMs", [], [199, 60001]],
    ],
    "data/villager-persona.json": [
        ["assignments/farmer-1", [], [null, ["diligent"]]],
        ["assignments/_note", [1], []],
        ["personas/0/count", [undefined], [-1, null]],
    ],
    "data/recipes.json": [["recipes/0/ingredients/wheat", [2], [0, "3"]]],
    "data/mines.json": [["mines/0/sealOnly", [false, null], ["no", 0]]],
    "data/dungeons.json": [["dungeons/0/boss/hp", [], [undefined, 0]]],
    "data/economy.json": [["maxLevel", [], [0, undefined]]],
    "data/migrations.json": [["steps/0/do", [], ["make"]]],
    "data/characters/farmer-1.json": [
        ["description", [""], [undefined]],
        ["age", [], [3]],
        ["layers/0/z", [-5], [1001]],
    ],
    "i18n/en.json": [
        ["_note", [1], []],
        ["villager.name.farmer-1", ["Bo"], [1, null, ["Bo"], { a: 1 }]],
    ],
    "maeul.json": [
        ["paths", [{ i18n: "./i18n/" }], [{ i18n: "../i18n" }, { i18n: "/i18n" }, { i18n: "c:i" }, { texts: "i18n" }]],
        ["keys", [{}], [{ name: "name" }]],
        ["severity", [{ "persona-count": "off" }], [{ "persona-count": "loud" }]],
    ],
};

for (const [file, places] of Object.entries(trials))
    test(`ajv and check agree on ${file}`, () => {
        const original = readFileSync(join(pack, file), "utf8");
        const disagreements = [];
        for (const [place, valid, invalid] of /** @type {[string, unknown[], unknown[]][]} */ (places))
            for (const value of [...valid, ...invalid]) {
                const content = JSON.parse(original);
                const keys = place.split("/");
                keys.slice(0, -1).reduce((owner, key) => owner[key], content)[keys.at(-1)] = value;
                writeFileSync(join(pack, file), JSON.stringify(content));
                const verdicts = {
                    ajv: complaintOf(file, read(pack, file)) === "",
                    check: maeul("check", "--strict", "--no-pictures").status === 0,
                };
                if (verdicts.ajv !== valid.includes(value) || verdicts.check !== verdicts.ajv)
                    disagreements.push(`${place} = ${JSON.stringify(value)}: ${JSON.stringify(verdicts)}`);
            }
        writeFileSync(join(pack, file), original);
        assert.deepEqual(disagreements, []);
    });
