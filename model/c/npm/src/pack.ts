import { Game } from "./game.js";
import { type Bytes, type Library, whole } from "./library.js";
import { Pictures } from "./pictures.js";
import type { Candidate, Frame, Item, PackInfo, Played, Rect, Villager, VillagerState } from "./types.js";

/** Every function stands alone: `export const { villagerName, applyPortrait } = await loadPack("maeul/")`. */
export interface Pack {
    /** Empty if the pack has no such candidate. */
    rosterName(rosterId: string): string;
    /** The roster's name in the current language, or else the saved one. */
    villagerName(villager: VillagerState): string;
    /** The candidate's character if it is baked, else the role's original. */
    villagerCharacterId(villager: VillagerState): string;
    /** The ids of the items that a candidate puts in the bag. */
    villagerYields(rosterId: string): string[];
    /** Sizes the element, and makes the character's bust its background. Rejects a sheet that is not the bundle's. */
    applyPortrait(element: HTMLElement, characterId: string, size: number): Promise<void>;
    /** The same for a game that draws by itself; null if the character has no sheet. */
    portrait(characterId: string): { picture: string; from: Rect } | null;

    /** Renames everyone at once. False if the pack has no such language, and its fallback is shown. */
    setLocale(locale: string): boolean;
    /** Any text of the pack. One with arguments comes as its MessageFormat pattern. */
    text(key: string): string;
    info(): PackInfo;
    /** In display order. */
    candidates(): Candidate[];
    candidate(rosterId: string): Candidate;
    villager(villager: VillagerState): Villager;
    item(id: string): Item;

    pictureUrl(path: string): string;
    /** Onto a canvas of 224 x 120, times the frame's zoom. */
    drawFrame(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D, frame: Frame): void;

    newGame(seed?: number): Game;
    /** Throws if the save is damaged or from a newer build. Keep it then, and save nothing over it. */
    loadGame(save: Bytes, seed?: number): Game;
    /** `save` is the file that the replay names by its path, if it does. */
    play(replay: Bytes, save?: Bytes): Played;
}

function anySeed(): number {
    return Math.floor(Math.random() * 2 ** 53);
}

export function packOf(library: Library, handle: number, folder: URL): Pack {
    const { c, out } = library;
    const strings = new Map<number, string>();
    const kept = (status: number): string => (library.check(status), library.keptString(strings));
    const view = <Shape>(name: string, argument?: string): Shape =>
        library.json(c.maeul_pack_view(handle, library.id(name), library.text(argument), out));
    const opened = (status: number): Game => (library.check(status), new Game(library, library.int32(out)));

    // The saved name is not copied in and out. This stands for it, and comes back if the rule chooses it.
    const savedName = c.malloc(2);
    library.write(savedName, "?");
    // The roster's names that were asked for in this language. Passing an id in costs more than finding its name.
    const names = new Map<VillagerState["rosterId"], string>();

    const pictures = new Pictures(folder, view<PackInfo>("pack").pictures, (path, bytes) =>
        library.check(c.maeul_pack_check_picture(handle, library.text(path), ...library.lend(bytes))),
    );
    const portrait: Pack["portrait"] = (id) =>
        library.check(c.maeul_portrait_of(handle, library.id(id), out), "notFound")
            ? { picture: library.keptString(strings), from: library.rect(out + 8) }
            : null;

    return {
        rosterName: (rosterId) => kept(c.maeul_roster_name(handle, library.id(rosterId ?? ""), out)),
        villagerName({ rosterId, name: saved }) {
            const known = names.get(rosterId);
            if (known !== undefined) return known;
            const name = kept(c.maeul_villager_name(handle, library.id(rosterId), savedName, out));
            if (library.int32(out) === savedName) return saved ?? "";
            names.set(rosterId, name);
            return name;
        },
        villagerCharacterId: ({ rosterId, role }) =>
            kept(c.maeul_villager_character_id(handle, library.id(rosterId), library.id(role, 1), out)),
        villagerYields: (rosterId) => view("yields", rosterId ?? ""),
        applyPortrait: (element, id, size) => pictures.applyPortrait(element, portrait(id), size),
        portrait,

        setLocale(locale) {
            names.clear();
            return library.check(c.maeul_set_locale(handle, library.id(locale)), "notFound");
        },
        text: (key) => kept(c.maeul_text(handle, library.id(key), out)),
        info: () => view("pack"),
        candidates: () => view("candidates"),
        candidate: (rosterId) => view("candidate", rosterId),
        villager: ({ name, role, rosterId }) => view("villager", JSON.stringify({ name, role, rosterId })),
        item: (id) => view("item", id),

        pictureUrl: (path) => pictures.url(path),
        drawFrame: (context, frame) => pictures.draw(context, frame),

        newGame: (seed = anySeed()) => opened(c.maeul_game_new(handle, whole(seed, "seed"), out)),
        loadGame: (save, seed = anySeed()) =>
            opened(c.maeul_game_load(handle, ...library.lend(save), whole(seed, "seed"), out)),
        play: (replay, save) =>
            library.json(c.maeul_play(handle, ...library.lend(replay), ...(save ? library.lend(save) : [0, 0]), out)),
    };
}
