// A whole idle game on Maeul: start, resume, act, save, change language. screens.ts is what it looks like.

import { type Command, type Game, loadPack, type Pack } from "maeul";
import { format } from "maeul/format";

import { element, prices, type Scene, type Screen, screens } from "./screens.js";
import { wordsIn } from "./words.js";

const saveKey = "maeul.save";
const localeKey = "maeul.locale";
const find = <Found extends HTMLElement>(selector: string) => document.querySelector<Found>(selector)!;

function openGame(pack: Pack): Game {
    const saved = localStorage.getItem(saveKey);
    return saved === null ? pack.newGame() : pack.loadGame(saved);
}

function play(pack: Pack): void {
    let game = openGame(pack);
    let tab: keyof typeof screens = game.villagers().length > 0 ? "village" : "recruit";
    let screen: Screen;
    let toastTimer: number;
    const bubbles = new Map<string, string>();
    const save = () => localStorage.setItem(saveKey, game.save());

    function show(): void {
        const { locale } = pack.info();
        const scene: Scene = { pack, game, words: wordsIn(locale), bubbles, act };
        const { gold, seals } = game.purse();
        const price = prices(scene);
        document.documentElement.lang = find<HTMLSelectElement>("#language").value = locale;
        find("#purse").replaceChildren(price("gold", gold), price("seals", seals));
        const tabs = (Object.keys(screens) as (typeof tab)[]).map((name) =>
            element(
                "button",
                { name, ariaCurrent: String(name === tab), onclick: () => turnTo(name) },
                scene.words[name],
            ),
        );
        find("nav").replaceChildren(...tabs);
        screen = screens[tab](scene);
        find("main").replaceChildren(...screen.nodes);
        screen.refresh?.();
        screen.paint?.(Date.now());
    }

    function turnTo(name: typeof tab): void {
        tab = name;
        show();
        scrollTo(0, 0);
    }

    function act(command: Command): void {
        // What time brought since the last poll is no news.
        const now = Date.now();
        game.poll(now);
        const { events, refused } = game.apply(command, now);
        save();
        for (const { villager, say } of events) if (villager && say) bubbles.set(villager, say);
        find("#toast").textContent = events.map(({ message }) => format(message)).join("\n");
        clearTimeout(toastTimer);
        toastTimer = window.setTimeout(() => (find("#toast").textContent = ""), 2500);
        if (command.do !== "recruit" || refused) return show();
        turnTo("village");
        find("main").lastElementChild!.scrollIntoView({ block: "center" });
    }

    function resume(): void {
        const { awayMs, summary, events } = game.apply({ do: "advance" });
        show();
        if (awayMs < 30_000 || events.length === 0) return;
        const dialog = find<HTMLDialogElement>("dialog");
        const lines = summary.map((line, i) => element(i === 0 ? "h2" : "p", {}, format(line)));
        const ok = element(
            "button",
            { className: "main", onclick: () => dialog.close() },
            wordsIn(pack.info().locale).ok,
        );
        dialog.replaceChildren(...lines, ok);
        dialog.showModal();
    }

    for (const tag of pack.info().languages)
        find("#language").append(
            element("option", { value: tag }, new Intl.DisplayNames(tag, { type: "language" }).of(tag)!),
        );
    find("#language").onchange = () => {
        const { value } = find<HTMLSelectElement>("#language");
        pack.setLocale(value);
        localStorage.setItem(localeKey, value);
        bubbles.clear();
        find("#toast").textContent = "";
        show();
    };

    // A phone may end a hidden page without another word, so this is the moment to save.
    document.onvisibilitychange = () => (document.hidden ? save() : resume());
    // Another tab has played on.
    window.onstorage = ({ key }) => {
        if (key !== saveKey) return;
        game.close();
        game = openGame(pack);
        show();
    };

    let polledAt = Date.now();
    requestAnimationFrame(function frame() {
        const now = Date.now();
        if (Math.abs(now - polledAt) >= 400) {
            game.poll((polledAt = now));
            screen.refresh?.();
        }
        screen.paint?.(now);
        requestAnimationFrame(frame);
    });
    resume();
}

try {
    play(await loadPack("assets/", { locale: localStorage.getItem(localeKey) ?? navigator.language }));
} catch (error) {
    // A save that is refused stays where it is, since nothing saves until a game has opened.
    find("main").replaceChildren(element("p", { role: "alert" }, String(error)));
}
