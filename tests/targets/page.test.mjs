// Plays the example page in Chromium, and leaves pictures of it in build-wasm/screenshots/.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { inRoot } from "./built.mjs";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = inRoot(`build-wasm/example${path}`);
    response.writeHead(existsSync(file) ? 200 : 404, {
        "content-type": types[extname(file)] ?? "application/octet-stream",
    });
    response.end(existsSync(file) ? readFileSync(file) : "");
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
    await browser.close();
    server.close();
});

const start = 1_767_225_600_000;
const phone = () =>
    browser.newContext({
        viewport: { width: 390, height: 780 },
        deviceScaleFactor: 2,
        isMobile: true,
        hasTouch: true,
        locale: "ko-KR",
    });

/** The page, at a time that then runs on. `errors` gathers what it fails to catch. */
async function visit(context, time, errors = []) {
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => errors.push(error.message));
    await page.addInitScript((at) => {
        const now = Date.now;
        globalThis.ahead = at - now();
        Date.now = () => now() + globalThis.ahead;
    }, time);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return page;
}

const shoot = (page, name) => page.screenshot({ path: inRoot(`build-wasm/screenshots/${name}.png`) });
const storing = (context, save) => context.addInitScript((text) => localStorage.setItem("maeul.save", text), save);
const stage = (page) =>
    page
        .locator("canvas")
        .first()
        .evaluate((canvas) => canvas.toDataURL());
const colours = () =>
    document.querySelector("canvas") &&
    new Set(
        new Uint32Array(document.querySelector("canvas").getContext("2d").getImageData(200, 180, 140, 150).data.buffer),
    ).size > 20;

test("a player recruits, watches, collects, switches language, leaves and comes back to earnings", async () => {
    const [context, errors] = [await phone(), []];
    let page = await visit(context, start, errors);
    await page.waitForFunction(() =>
        document.querySelector(".portrait")?.style.backgroundImage.includes("data:image/png"),
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    await shoot(page, "recruit");
    await page.tap('button[value="farmer-1"]');
    assert.match(await page.textContent("#toast"), /^보리가 /);

    await page.waitForFunction(colours);
    await page.waitForFunction((before) => document.querySelector("canvas").toDataURL() !== before, await stage(page));
    await page.evaluate(() => (globalThis.ahead += 120_000));
    await page.waitForSelector('button[name="collect"]:enabled');
    await shoot(page, "village");
    const greeting = await page.textContent(".bubble");
    await page.tap('button[name="collect"]');
    assert.notEqual(await page.textContent(".bubble"), greeting);
    await page.tap('button[name="bag"]');
    const purse = await page.textContent("#purse");
    await page.tap('button[name="sell"]');
    assert.notEqual(await page.textContent("#purse"), purse);

    await page.tap('button[name="village"]');
    await page.selectOption("#language", "en");
    assert.match(await page.textContent("h3"), /^Bori/);
    await page.close();

    page = await visit(context, start + 3_600_000, errors);
    assert.match(await page.textContent("dialog[open]"), /5[78] min.*Wheat \+\d+/);
    await page.waitForFunction(colours);
    await shoot(page, "return");
    await page.tap("dialog button");
    await page.tap('button[name="collect"]');
    assert.match(await page.textContent("#toast"), /Bori.*Wheat/);
    assert.deepEqual(errors, []);
});

test("a whole village shows, and a typed name stays text", async () => {
    const [context, errors] = [await phone(), []];
    const save = JSON.parse(readFileSync(inRoot("saves/everyone.json"), "utf8"));
    save.villagers = save.villagers.filter(({ rosterId }) => /^(warrior|cook|miner)-1/.test(rosterId)).reverse();
    save.villagers.push({ id: "old", role: "fisher", name: "<b>{name}</b>" });
    await storing(context, JSON.stringify(save));
    const page = await visit(context, save.settledAt + 1000, errors);
    await page.waitForFunction(colours);
    assert.equal(await page.locator("h3").last().textContent(), "<b>{name}</b>");
    assert.equal(await page.locator(".bubble").last().isVisible(), false);
    await shoot(page, "others");
    assert.deepEqual(errors, []);
});

test("a save from a newer build is refused and left alone", async () => {
    const context = await phone();
    const newer = '{"version": 99, "villagers": []}';
    await storing(context, newer);
    const page = await visit(context, start);
    assert.match(await page.textContent('[role="alert"]'), /99.*11/);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    assert.equal(await page.evaluate(() => localStorage.getItem("maeul.save")), newer);
});

test("another build's sheet is not shown", async () => {
    const context = await phone();
    await context.route("**/farmer-1.png?v=*", (route) =>
        route.fulfill({ path: inRoot("sprites/characters/cook-1.png") }),
    );
    const failure = new Promise((failed) => visit(context, start, { push: failed }));
    assert.match(await failure, /farmer-1.png.*mismatched-bundle/);
    assert.equal(
        await context
            .pages()[0]
            .locator(".portrait")
            .first()
            .evaluate((face) => face.style.backgroundImage),
        "none",
    );
});
