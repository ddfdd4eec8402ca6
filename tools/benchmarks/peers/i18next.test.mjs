// Holds our reading of i18next catalogues to the real i18next. It is here because i18next is; .ci/run runs it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { createInstance } from "i18next";

import { shippedPack } from "../harness/bench.mjs";

const catalogues = {
    en: {
        plain: "It's {not} an argument, and #1",
        joined: "{{name}}'s here, '{{ name }}' and {{- name}}",
        bare: "{{count}} gold",
        formatted: "{{count, number}} gold",
        logs_zero: "No logs",
        logs_one: "{{count}} log for {{name}}",
        logs_other: "{{count}} logs, #{{count}}",
        place_ordinal_one: "{{count}}st",
        place_ordinal_two: "{{count}}nd",
        place_ordinal_few: "{{count}}rd",
        place_ordinal_other: "{{count}}th",
        menu: { town: "the village", enter: "Enter $t(menu.town), {{name}}" },
        carried: 'You carry $t(logs, {"count": {{count}} })',
    },
    ko: { joined: "{{name}}이(가) 왔어요", logs_other: "통나무 {{count}}개" },
    ru: {
        logs_one: "{{count}} бревно",
        logs_few: "{{count}} бревна",
        logs_many: "{{count}} брёвен",
        logs_other: "{{count}} бревна",
    },
};

const pack = mkdtempSync(join(tmpdir(), "maeul-i18next-"));
process.once("exit", () => rmSync(pack, { recursive: true }));
writeFileSync(join(pack, "maeul.json"), JSON.stringify({ texts: { format: "i18next", particles: false } }));
for (const [language, texts] of Object.entries(catalogues)) {
    mkdirSync(join(pack, "i18n", language), { recursive: true });
    writeFileSync(join(pack, "i18n", language, "translation.json"), JSON.stringify(texts));
}

const program = join(process.env.MAEUL_BUILD_DIR ?? join(shippedPack, "build"), "bin/maeul");
const i18next = createInstance();
await i18next.init({
    resources: Object.fromEntries(Object.entries(catalogues).map(([tag, translation]) => [tag, { translation }])),
    interpolation: { escapeValue: false },
});

const keys = {
    en: ["plain", "joined", "bare", "formatted", "logs", "place_ordinal", "menu.enter", "carried"],
    ko: ["joined", "logs"],
    ru: ["logs"],
};
for (const [lng, ofLanguage] of Object.entries(keys))
    for (const key of ofLanguage)
        test(`${key} in ${lng} reads as i18next prints it`, () => {
            for (const count of [0, 1, 2, 3, 11, 21, 12345]) {
                const words = ["i18n", "format", key, "--arg", "name=보리", "--arg", `count=${count}`];
                const ours = spawnSync(program, [...words, "--locale", lng, "--pack", pack], { encoding: "utf8" });
                const options = { lng, name: "보리", count, ordinal: key.endsWith("_ordinal") };
                assert.equal(ours.stdout, `${i18next.t(key.replace("_ordinal", ""), options)}\n`, ours.stderr);
            }
        });
