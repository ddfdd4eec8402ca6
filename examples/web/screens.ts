import type { Candidate, Command, Game, Pack, Person } from "maeul";
import { format } from "maeul/format";

import type { Words } from "./words.js";

export interface Scene {
    pack: Pack;
    game: Game;
    words: Words;
    /** What each villager last said, by id. */
    bubbles: Map<string, string>;
    act(command: Command): void;
}

export interface Screen {
    nodes: Node[];
    /** After each poll. */
    refresh?(): void;
    /** On each frame. */
    paint?(now: number): void;
}

/** Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]> = {},
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

const div = (className: string, ...children: (Node | string)[]) => element("div", { className }, ...children);

export function prices({ pack, words }: Scene): (currency: "gold" | "seals", amount: number) => HTMLElement {
    const { icons, locale } = pack.info();
    return (currency, amount) => {
        const icon = element("img", { src: pack.pictureUrl(icons[currency]), alt: words[currency] });
        return element("span", { className: "price" }, icon, amount.toLocaleString(locale));
    };
}

function button(scene: Scene, command: Command, ...label: (Node | string)[]): HTMLButtonElement {
    return element("button", { name: command.do, onclick: () => scene.act(command) }, ...label);
}

function heading({ pack }: Scene, person: Person, size: number, detail: string): HTMLElement[] {
    const portrait = div("portrait");
    void pack.applyPortrait(portrait, person.characterId, size);
    const chip = person.persona ? element("small", { className: "chip" }, person.personaName) : "";
    return [portrait, div("grow", element("h3", {}, person.name, chip), element("small", {}, detail))];
}

function villagerCard(scene: Scene, id: string, place: number, price: ReturnType<typeof prices>): Required<Screen> {
    const { pack, game, words } = scene;
    const card = game.card(id);
    const zoom = 3;
    const canvas = element("canvas", { width: 224 * zoom, height: 120 * zoom });
    const context = canvas.getContext("2d")!;
    const bubble = element("button", { className: "bubble" }, scene.bubbles.get(id) ?? card.say.greet);
    bubble.onclick = () => scene.bubbles.set(id, (bubble.textContent = card.say.work));

    const options = card.options.map(({ name, level, lock, isCurrent }) => {
        const label = lock ? `${name} (${words.level} ${level})` : name;
        return element("option", { selected: isCurrent && !card.traits.repertoire }, label);
    });
    const work = element(
        "select",
        { className: "grow", ariaLabel: words.work },
        element("option", { hidden: true }, words.work),
        ...options,
    );
    work.onchange = () => scene.act(card.options[work.selectedIndex - 1].command);

    const [bar, lines] = [element("progress"), element("p", { className: "lines" })];
    const collect = Object.assign(button(scene, { do: "collect", villager: id }, words.collect), { className: "main" });
    const levelUp =
        card.levelCost === null
            ? ""
            : button(scene, { do: "levelUp", villager: id }, words.levelUp, price("gold", card.levelCost));
    const body = div(
        "body",
        div("row", ...heading(scene, card, 36, `${card.roleName} · ${words.level} ${card.level}`), collect),
        bar,
        lines,
        div("row", options.length > 0 ? work : div("grow"), levelUp),
    );
    const isInSight = () => {
        const { top, bottom } = body.parentElement!.getBoundingClientRect();
        return bottom > 0 && top < innerHeight;
    };
    return {
        nodes: [element("article", {}, canvas, bubble, body)],
        refresh() {
            const { foot } = game.card(id);
            Object.assign(bar, { max: Math.max(1, foot.capacity), value: foot.held });
            lines.textContent = foot.lines.map(format).join("\n");
            collect.disabled = foot.held === 0;
        },
        paint(now) {
            if (isInSight()) pack.drawFrame(context, game.frame(place, now, zoom));
        },
    };
}

function village(scene: Scene): Screen {
    const price = prices(scene);
    const cards = scene.game.villagers().map(({ id }, place) => villagerCard(scene, id, place, price));
    return {
        nodes: cards.length > 0 ? cards.flatMap((card) => card.nodes) : [element("p", {}, scene.words.nobody)],
        refresh: () => cards.forEach((card) => card.refresh()),
        paint: (now) => cards.forEach((card) => card.paint(now)),
    };
}

function recruit(scene: Scene): Screen {
    const { pack, game, words } = scene;
    const price = prices(scene);
    const joined = new Set(game.village().villagers.map(({ rosterId }) => rosterId));
    const row = (candidate: Candidate) => {
        const currency = candidate.price?.seals === undefined ? "gold" : "seals";
        const command: Command = { do: "recruit", candidate: candidate.id };
        const hire = button(
            scene,
            command,
            joined.has(candidate.id) ? words.joined : price(currency, candidate.price?.[currency] ?? 0),
        );
        Object.assign(hire, {
            className: game.refusal(command) ? "" : "main",
            disabled: joined.has(candidate.id),
            value: candidate.id,
        });
        const yields = candidate.yields.slice(0, 3).map((id) => pack.item(id).name);
        const detail = yields.join(" · ") + (candidate.yields.length > yields.length ? " …" : "");
        const intro = element("p", { className: "lines" }, candidate.intro);
        return element("article", {}, div("body", div("row", ...heading(scene, candidate, 48, detail), hire), intro));
    };
    const candidates = pack.candidates();
    return {
        nodes: pack
            .info()
            .roles.flatMap(({ id, name, icon }) => [
                element("h2", { className: "row" }, element("img", { src: pack.pictureUrl(icon), alt: "" }), name),
                ...candidates.filter(({ role }) => role === id).map(row),
            ]),
    };
}

function bag(scene: Scene): Screen {
    const { pack, game, words } = scene;
    const price = prices(scene);
    const { inventory, sealCost } = game.village();
    const rows = inventory.map(({ id, name, icon, count, worth }) => {
        const sell = worth > 0 ? button(scene, { do: "sell", item: id }, words.sell, price("gold", worth)) : "";
        const label = element("h3", { className: "grow" }, name, element("small", {}, ` × ${count}`));
        return element("article", {}, div("row", element("img", { src: pack.pictureUrl(icon), alt: "" }), label, sell));
    });
    const seal = button(scene, { do: "buySeal" }, words.buySeal, price("gold", sealCost));
    return { nodes: [...(rows.length > 0 ? rows : [element("p", {}, words.nothing)]), seal] };
}

export const screens = { village, recruit, bag };
