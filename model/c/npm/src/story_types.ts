// Story scripts, as docs/stories.md gives them.

import type { Season } from "./village_types.js";

/** What has happened since the last turn. */
export interface Happened {
    place?: string;
    steps?: { place: string; x: number; y: number }[];
    fight?: "victory" | "defeat" | "flee" | "play";
    broke?: string[];
    deeds?: { deed: string; place?: string }[];
    rest?: string;
    spent?: { flag: string; amount: number }[];
    message?: string;
    shade?: boolean;
    day?: number;
    minute?: number;
}

export type StoryCommand =
    | ({ do: "turn"; story: string } & Happened)
    | { do: "reply"; story: string; text: string }
    | { do: "takeBack"; story: string };

export interface ProgressClock {
    id: string;
    title: string;
    filled: number;
    segments: number;
    full: string;
}

export interface Journal {
    turn: number;
    quests: {
        id: string;
        title: string;
        text: string;
        progress: number | null;
        goal: number | null;
        isDone: boolean;
    }[];
    clocks: ProgressClock[];
    ending: { id: string; title: string; epilogue: string } | null;
}

export interface Briefing {
    turn: number;
    day: number;
    place: string | null;
    season: Season;
    isSeasonHeld: boolean;
    music: string | null;
    fight: string | null;
    ending: string | null;
    heldGround: { id: string; label: string | null; tell: string | null } | null;
    flags: Record<string, number | boolean>;
    directions: string[];
    knowledge: { id: string; person: string | null; text: string }[];
    clocks: ProgressClock[];
    gmFlags: { id: string; note: string | null }[];
    gmEvents: { id: string; note: string | null; beats: string[]; blocked: string | null }[];
}
