import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assets, format, inRoot, maeul } from "./built.mjs";

const start = 1_767_225_600_000;
const bundle = readFileSync(join(assets, "maeul-bundle.json"), "utf8");

test("the display rules work alone, on plain objects and a pack without an economy", async () => {
    const { rosterName, villagerName, villagerCharacterId, villagerYields, villager, setLocale, portrait, newGame } =
        await maeul.packFromFiles(
            {
                "data/roles.json": '{"roles": [{"id": "cook", "kind": "crafter"}]}',
                "data/roster.json":
                    '{"candidates": [{"id": "cook-1", "role": "cook"}, {"id": "cook-2", "role": "cook"}]}',
                "i18n/ko.json": '{"villager.name.cook-1": "하늘"}',
                "i18n/en/names.json": new TextEncoder().encode('{"villager": {"name": {"cook-1": "Sky"}}}'),
                "sprites/characters/cook-1.json": readFileSync(inRoot("sprites/characters/cook-1.json")),
            },
            { locale: "ko-KR" },
        );
    const recruit = { id: "v", name: "old", role: "cook", rosterId: "cook-1", battle: new Map() };
    const elder = { id: "w", name: "\uFEFF할매 \uD800", role: "cook", rosterId: null };
    assert.deepEqual([rosterName("cook-1"), villagerName(recruit), villagerName(elder)], ["하늘", "하늘", elder.name]);
    assert.equal(setLocale("en"), true);
    assert.deepEqual([rosterName("cook-1"), villagerName(recruit), villagerName(elder)], ["Sky", "Sky", elder.name]);
    assert.equal(setLocale("fr"), false);

    for (const rosterId of ["cook-9", "cook-1\0", "요리사", "x".repeat(5000), "", undefined]) {
        assert.equal(rosterName(rosterId), "");
        assert.equal(villagerName({ ...recruit, rosterId }), "old");
        assert.equal(villagerCharacterId({ ...recruit, rosterId }), "cook");
        assert.deepEqual(villagerYields(rosterId), []);
    }
    assert.equal(villagerCharacterId(recruit), "cook-1");
    assert.equal(villagerCharacterId({ ...recruit, rosterId: "cook-2" }), "cook");
    assert.deepEqual(portrait("cook-1").from, { x: 8, y: 390, width: 48, height: 48 });
    assert.equal(portrait("cook"), null);
    assert.equal(villager({ ...elder, name: "할매" }).persona, null);
    assert.throws(newGame, { name: "MaeulError", status: "noEconomy" });
});

test("a game is played, saved and resumed", async () => {
    const pack = await maeul.loadPack(assets, { locale: "ko" });
    assert.deepEqual(pack.villagerYields("miner-5"), ["mithril"]);
    const first = pack.newGame(1);
    const { events } = first.apply({ do: "recruit", candidate: "farmer-1" }, start + 0.5);
    assert.match(format(events[0].message), /^보리가 /);

    const game = pack.loadGame(first.save());
    first.close();
    assert.throws(() => first.poll(), { status: "badHandle" });
    const { summary } = game.apply({ do: "advance" }, start + 600_000);
    const [{ held, name, level }] = game.villagers();
    assert.deepEqual([name, level, held], ["보리", 1, game.card("farmer-1").foot.held]);
    assert.equal(format(summary[1]), `밀 +${held}`);
    assert.equal(game.purse().gold, game.village().gold);

    game.poll(start + 700_000);
    const { sprites } = game.frame(0, start + 700_100, 2);
    assert.deepEqual(sprites[0].to, { x: 0, y: 0, width: 448, height: 240 });
    assert.deepEqual(
        sprites.slice(1).map(({ picture }) => picture),
        ["sprites/characters/farmer-1.png", "sprites/icons/items/wheat.png"],
    );
});

test("bad input throws with its cause, and the pack goes on", async () => {
    await assert.rejects(maeul.packFromBundle(bundle.replace("보리", "보라")), /checksum.*damaged-bundle/);
    await assert.rejects(maeul.packFromBundle(JSON.stringify(JSON.parse(bundle))), /parsed and written again/);
    await assert.rejects(maeul.packFromBundle(JSON.parse(bundle)), /a text or bytes/);
    await assert.rejects(maeul.packFromFiles({ "data/roster.json": "{" }), /data\/roster.json:1:2/);

    const pack = await maeul.packFromBundle(bundle);
    assert.throws(() => pack.loadGame('{"version": 99, "villagers": []}'), {
        status: "badData",
        message: /newer-save/,
    });
    assert.throws(() => pack.loadGame("[".repeat(100_000)), /nested deeper/);
    const deepest = `{"version": 10, "villagers": [], "theirs": ${"[".repeat(127)}${"]".repeat(127)}}`;
    const game = pack.loadGame(deepest);
    assert.deepEqual(JSON.parse(game.save()).theirs, JSON.parse(deepest).theirs);
    for (const now of [NaN, -1, 2 ** 53, "12", new Date()])
        assert.throws(() => game.poll(now), { status: "badArgument" });
    assert.throws(() => game.apply({ do: "recruit", candidat: "farmer-1" }), /candidate/);
    assert.equal(game.apply({ do: "recruit", candidate: "nobody" }).refused, "unknownId");
});

test("results stay right while the memory grows", async () => {
    const pack = await maeul.packFromBundle(bundle, { locale: "en" });
    const villagers = Array.from({ length: 10_000 }, (_, i) => ({ id: `v${i}`, role: "farmer", name: `농부 ${i}` }));
    const game = pack.loadGame(JSON.stringify({ version: 11, gold: Number.MAX_SAFE_INTEGER, villagers }));
    assert.equal(game.villagers().at(-1).name, "농부 9999");
    assert.equal(game.purse().gold, Number.MAX_SAFE_INTEGER);
    assert.equal(pack.rosterName("farmer-1"), "Bori");
});
