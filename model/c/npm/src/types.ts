import type { StoryCommand } from "./story_types.js";
import type { VillageCommand } from "./village_types.js";

// The JSON of the C API. docs/c-api.md says what each key means.

/** All that the display rules read. A game's own VillagerState may have any other keys. */
export interface VillagerState {
    readonly role: string;
    readonly name?: string | null;
    readonly rosterId?: string | null;
}

export type Situation = "greet" | "work" | "collect" | "levelup";
export type Slot = "weapon" | "armor" | "charm";
export type RoleKind = "gatherer" | "forager" | "crafter" | "fighter" | "builder";

export interface Rect {
    x: number;
    y: number;
    width: number;
    height: number;
}

export interface Problem {
    severity: "note" | "warning" | "error";
    code: string;
    message: string;
    file: string;
    line: number;
    column: number;
    pointer: string;
}

export interface Duration {
    ms: number;
    parts: { unit: "day" | "hour" | "minute" | "second"; count: number }[];
}

/** For any ICU MessageFormat library. `format` of "maeul/format" words it. */
export interface Message {
    key: string;
    locale: string;
    pattern: string;
    arguments: Record<string, string | number | string[] | Duration>;
}

export interface PackInfo {
    locale: string;
    languages: string[];
    hasEconomy: boolean;
    saveVersion: number;
    roles: { id: string; name: string; kind: RoleKind; icon: string }[];
    icons: { gold: string; seals: string };
    /** Checksums by path; empty without a bundle. */
    pictures: Record<string, string>;
    problems: Problem[];
}

/** For a villager from before the roster, the persona is null and its texts are empty: hide them. */
export interface Person {
    role: string;
    name: string;
    roleName: string;
    persona: string | null;
    personaName: string;
    intro: string;
    say: Record<Situation, string>;
    characterId: string;
    portrait: (Rect & { row: number; column: number }) | null;
    yields: string[];
    traits: { gather?: number; pouch?: number; atk?: number; level?: number; repertoire?: string[] };
}

export interface Candidate extends Person {
    id: string;
    price: { gold?: number; seals?: number } | null;
}

export interface Villager extends Person {
    rosterId: string | null;
}

export interface Item {
    id: string;
    name: string;
    icon: string;
    category: string;
    isFood: boolean;
    slot: Slot | null;
}

/** `villager` is a villager's id or rosterId. */
export type Command =
    | { do: "advance" | "buySeal" }
    | { do: "recruit"; candidate: string }
    | { do: "sell"; item: string; count?: number }
    | { do: "collect"; villager?: string }
    | { do: "dismiss" | "levelUp" | "guard"; villager: string }
    | { do: "assign"; villager: string; site?: string; mine?: string; dungeon?: string }
    | { do: "openMine"; villager: string; mine: string }
    | { do: "craft"; villager: string; recipe: string; count?: number }
    | { do: "build"; villager: string; project: string }
    | { do: "cancel"; villager: string; recipe?: string; project?: string }
    | { do: "feed" | "equip"; villager: string; item: string }
    | { do: "unequip" | "enchant"; villager: string; slot: Slot }
    | VillageCommand
    | StoryCommand;

export interface Event {
    event: string;
    reason?: string;
    villager?: string;
    rosterId?: string;
    subject?: string;
    amount?: number;
    gold?: number;
    /** What the events of the village and of stories say besides. */
    [detail: string]: unknown;
}

export interface WordedEvent extends Event {
    message: Message;
    /** The speech bubble that it calls for. */
    say?: string;
}

export interface Outcome {
    events: WordedEvent[];
    /** The reason, if the rules refused the command. */
    refused: string | null;
}

export interface Return extends Outcome {
    awayMs: number;
    summary: Message[];
}

export interface Village {
    gold: number;
    seals: number;
    sealCost: number;
    projects: string[];
    cleared: string[];
    inventory: (Item & { count: number; worth: number })[];
    villagers: {
        id: string;
        rosterId: string | null;
        role: string;
        name: string;
        characterId: string;
        level: number;
    }[];
}

export interface Option {
    id: string;
    table: "worksites" | "mines" | "dungeons" | "recipes" | "projects";
    name: string;
    level: number;
    isCurrent: boolean;
    lock: string | null;
    command: Command;
}

export interface Card extends Villager {
    id: string;
    level: number;
    levelCost: number | null;
    foot: {
        kind: "pouch" | "net" | "craftingButton" | "battle" | "project" | null;
        held: number;
        capacity: number;
        stopsAt: number | null;
        button: Message | null;
        lines: Message[];
    };
    options: Option[];
    equipment: Record<Slot, { item: string | null; enchant: number; enchantCost: number | null }>;
}

export interface Played {
    hash: string;
    save: string;
    events: (Event & { step: number })[];
    problems: Problem[];
}

export interface VillagerRow {
    id: string;
    name: string;
    characterId: string;
    level: number;
    held: number;
    capacity: number;
}

export interface Sprite {
    picture: string;
    /** All of the picture, if this is empty. */
    from: Rect;
    to: Rect;
    /** Of 255. */
    opacity: number;
}

export interface Frame {
    /** Play the work's sound when this differs from the last frame's. */
    cues: number;
    sprites: Sprite[];
}
