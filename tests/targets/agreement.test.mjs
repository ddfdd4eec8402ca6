import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { assets, format, inRoot, maeul } from "./built.mjs";

const pack = await maeul.loadPack(assets);
const folder = mkdtempSync(join(tmpdir(), "maeul-"));
after(() => rmSync(folder, { recursive: true }));

const [, qemu] = readFileSync(inRoot("build-arm64/CMakeCache.txt"), "utf8").match(
    /^CMAKE_CROSSCOMPILING_EMULATOR:\w+=(.*)$/m,
);
const runners = {
    native: [inRoot("build/bin/play_replay")],
    arm64: [...qemu.split(";"), inRoot("build-arm64/bin/play_replay")],
    windows: ["wine", inRoot("build-mingw/bin/play_replay.exe")],
};

/** A player who tries everything at random, over moments and years, with a clock that sometimes goes back. */
function randomReplay(seed, saveFile, purse) {
    const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
    const pick = (list) => list[below(list.length)];
    const items = JSON.parse(readFileSync(inRoot("data/items.json"), "utf8")).items;
    const save = { ...JSON.parse(readFileSync(inRoot(saveFile), "utf8")), gold: purse, seals: purse };
    save.inventory = Object.fromEntries(items.map(({ id }) => [id, purse]));
    const game = pack.loadGame(JSON.stringify(save), 1);
    const candidates = pack.candidates();
    const steps = [];
    for (let at = 1_800_000_000_000; steps.length < 1500;) {
        at += pick([0, 0, 1, 400, 3001, 60_000, 3_600_000, -7_000, below(2 ** 31) * pick([1, 20])]);
        const villager = pick(game.villagers()).id;
        const slot = pick(["weapon", "armor", "charm"]);
        const options = game.card(villager).options.map(({ command }) => command);
        const command = pick([
            ...Array.from({ length: options.length > 0 ? 5 : 0 }, () => pick(options)),
            ...["collect", "levelUp", "levelUp", "guard", "cancel"].map((verb) => ({ do: verb, villager })),
            { do: pick(["advance", "collect", "buySeal", "reload"]) },
            { do: "recruit", candidate: pick(candidates).id },
            { do: "sell", item: pick(items).id, count: 1 + below(1000) },
            { do: "feed", villager, item: pick(items.filter((item) => item.buffSeconds)).id },
            { do: "equip", villager, item: pick(items.filter((item) => item.slot)).id },
            { do: pick(["enchant", "unequip"]), villager, slot },
            below(9) === 0 ? { do: "dismiss", villager } : { do: "locale", locale: pick(["ko", "en"]) },
        ]);
        if (command.do !== "reload" && command.do !== "locale") game.apply(command, at);
        steps.push({ at, ...command });
    }
    return JSON.stringify({ save, locale: "ko", seed: 1, steps });
}

/** Some days among the villagers, on their own clock and the wall's. */
function villageReplay(seed) {
    const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
    const pick = (list) => list[below(list.length)];
    const save = { ...JSON.parse(readFileSync(inRoot("saves/everyone.json"), "utf8")), gold: 1e9 };
    save.inventory = { ...save.inventory, bread: 999, wheat: 999, mint_tea: 999, stone: 999, mugwort: 999 };
    const { places, people } = pack.loadGame(JSON.stringify(save), 1).day();
    const steps = [];
    for (let at = 1_800_000_000_000; steps.length < 300;) {
        at += pick([0, 1, 699, 5_000, 5_000, 20_000, 60_000, below(40) === 0 ? 90_000_000 : 0]);
        const [villager, place] = [pick(people).id, pick(places).id];
        const command = pick([
            ...["talk", "greet", "fulfil", "levelUp", "collect"].map((verb) => ({ do: verb, villager })),
            { do: "gift", villager, item: pick(["bread", "wheat"]) },
            { do: "visit", place },
            { do: "send", villager, place },
            { do: "putResident", resident: `guest${below(3)}`, name: "손님", look: "cook-2", home: place },
            pick([
                { do: "reload" },
                { do: "endDay" },
                { do: "setDay", day: 1 + below(2 ** 31) * 1000 },
                { do: "putPlace", place, x: below(2000) - 1000 },
                { do: "followWall", utcOffset: -210 },
                { do: "ownClock" },
                { do: "ownClock" },
            ]),
        ]);
        steps.push({ at, ...command }, { do: "resume" });
    }
    return JSON.stringify({ save, locale: "ko", seed: 1, steps });
}

const replays = {
    ...Object.fromEntries(
        readdirSync(inRoot("tests/replays")).map((name) => [
            name,
            readFileSync(inRoot(`tests/replays/${name}`), "utf8"),
        ]),
    ),
    "everyone at random": randomReplay(1, "saves/everyone.json", 1e9),
    "the village's days": villageReplay(4),
    "the largest amounts": randomReplay(2, "saves/everyone.json", Number.MAX_SAFE_INTEGER),
    "a save from before the roster": randomReplay(3, "saves/version-10.json", 1e7),
};

for (const [name, replay] of Object.entries(replays))
    test(`every target plays ${name} alike`, () => {
        const [file, out, saved] = ["replay", "out", name].map((stem) => join(folder, `${stem}.json`));
        writeFileSync(file, replay);
        const played = pack.play(replay);
        for (const [target, [program, ...words]] of Object.entries(runners)) {
            rmSync(out, { force: true });
            execFileSync(program, [...words, join(assets, "maeul-bundle.json"), file, out], { stdio: "inherit" });
            assert.deepEqual(JSON.parse(readFileSync(out, "utf8")), played, target);
        }

        // The command line reads the pack's own files, and words the events with ICU.
        const words = ["play", file, "--pack", inRoot(""), "--out", saved, "--json"];
        const { events } = JSON.parse(execFileSync(inRoot("build/bin/maeul"), words, { maxBuffer: Infinity }));
        assert.equal(readFileSync(saved, "utf8"), played.save);
        assert.equal(events.length, played.events.length);
    });

test("the replays cover every role and every command", () => {
    const [roles, kinds] = [new Set(), new Set()];
    for (const { event, rosterId } of pack.play(replays["everyone at random"]).events) {
        kinds.add(event);
        if (event === "produced") roles.add(pack.candidate(rosterId).role);
    }
    assert.equal(roles.size, pack.info().roles.length);
    const commands =
        "recruited dismissed levelledUp assigned mineOpened collected projectClaimed sold sealBought queued cancelled fed equipped unequipped enchanted";
    const times = "clockWentBack stopped buffEnded knockedDown bossFelled refused";
    assert.deepEqual(
        `${commands} ${times}`.split(" ").filter((kind) => !kinds.has(kind)),
        [],
    );
});

test("the village's replay has every kind of speech, and people walk between commands", () => {
    const { events, save } = pack.play(replays["the village's days"]);
    const kinds = new Set(events.map(({ speech }) => speech).filter(Boolean));
    assert.deepEqual([...kinds].sort(), ["answer", "chatter", "greeting", "meeting", "remark", "rumour"]);

    const game = pack.loadGame(save, 1);
    for (const command of [{ do: "ownClock" }, { do: "endDay" }, { do: "resume" }]) game.apply(command, 0);
    const ahead = game.people(70 * 700);
    game.apply({ do: "advance" }, 70 * 700);
    const where = ({ id, place, x, y, isWalking }) => [id, place, x, y, isWalking];
    assert.deepEqual(ahead.map(where), game.day().people.map(where));
    assert.ok(ahead.some(({ isWalking }) => isWalking));
    assert.equal(game.memory(ahead[0].id).id, ahead[0].id);
});

test("the shipped story reaches its ending, and its journal is in the pack's language", () => {
    const { events, save } = pack.play(replays["lanterns.json"]);
    assert.equal(events.at(-1).event, "ending");
    pack.setLocale("en");
    const game = pack.loadGame(save, 1);
    assert.equal(game.journal("lanterns").ending.title, "Something to report");
    assert.equal(game.briefing("lanterns").flags.trust, 2);
});

test("Intl words a game's events as ICU does", () => {
    const { save, steps } = JSON.parse(replays["everyone at random"]);
    const commands = steps.filter((step) => step.do !== "reload" && step.do !== "locale").slice(0, 300);
    for (const locale of ["ko", "en"]) {
        const file = join(folder, "words.json");
        writeFileSync(file, JSON.stringify({ save, locale, steps: commands }));
        const words = ["play", file, "--pack", inRoot(""), "--json"];
        const { events } = JSON.parse(execFileSync(inRoot("build/bin/maeul"), words, { maxBuffer: Infinity }));
        pack.setLocale(locale);
        const game = pack.loadGame(JSON.stringify(save), 1);
        const ours = commands.flatMap(({ at, ...command }) => game.apply(command, at).events);
        assert.deepEqual(
            ours.map(({ message }) => format(message)),
            events.map(({ text }) => text),
        );
    }
});
