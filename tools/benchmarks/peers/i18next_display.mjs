// i18next_display.mjs BENCHMARK PACK: the counterpart of in_process/display.cpp. Prints {seconds, answer}.

import { readFileSync } from "node:fs";

import i18next from "i18next";

import { secondsPerCall } from "../harness/warmed.mjs";

const [benchmark, pack] = process.argv.slice(2);
const locales = ["ko", "en"];
const cardCount = 66;

/**
 * @param {string} path
 * @returns {any}
 */
function read(path) {
    return JSON.parse(readFileSync(`${pack}/${path}`, "utf8"));
}

/**
 * @param {number} operations how many `work` does
 * @param {(show: (text: unknown) => void) => void} work
 * @returns {import("../harness/measure.mjs").Timing} of one operation, once the JIT has warmed up
 */
function time(operations, work) {
    const seconds = secondsPerCall(() => work(() => {})) / operations;
    let answer = "";
    work((text) => (answer += text));
    return { seconds, answer };
}

// Flat keys without placeholders need neither splitting nor interpolation.
await i18next.init({
    lng: locales[0],
    fallbackLng: "en",
    resources: Object.fromEntries(locales.map((locale) => [locale, { translation: read(`i18n/${locale}.json`) }])),
    keySeparator: false,
    nsSeparator: false,
});
const plain = { skipInterpolation: true };
const { candidates } = read("data/roster.json");

const benchmarks = {
    villagerName() {
        const keys = candidates.map(({ id }) => `villager.name.${id}`);
        return time(keys.length, (show) => {
            for (const key of keys) show(i18next.t(key, plain));
        });
    },
    languageSwitch() {
        const { assignments } = read("data/villager-persona.json");
        const keys = candidates
            .slice(0, cardCount)
            .flatMap(({ id, role }) => [
                `villager.name.${id}`,
                `role.name.${role}`,
                `villager.persona.${assignments[id]}`,
                `villager.intro.${id}`,
            ]);
        return time(locales.length, (show) => {
            for (const locale of locales) {
                // With the texts loaded, this takes effect at once.
                i18next.changeLanguage(locale);
                for (const key of keys) show(i18next.t(key, plain));
            }
        });
    },
};
console.log(JSON.stringify(benchmarks[benchmark]()));
