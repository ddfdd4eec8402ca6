import { type Library, whole } from "./library.js";
import type { Briefing, Journal } from "./story_types.js";
import type { Card, Command, Frame, Outcome, Problem, Return, Village, VillagerRow, WordedEvent } from "./types.js";
import type { Day, Memory, Walker } from "./village_types.js";

// The sizes of maeul.h's structures in WebAssembly.
const villagerSize = 48;
const spriteSize = 44;
const personSize = 44;

const forgotten = new FinalizationRegistry((close: () => void) => close());

/** A village in play, in its pack's language. Times are Unix milliseconds. */
export class Game {
    private readonly strings = new Map<number, string>();

    /** Use a pack's `newGame` or `loadGame`. */
    constructor(
        private readonly library: Library,
        private readonly handle: number,
    ) {
        forgotten.register(this, library.c.maeul_game_close.bind(null, handle), this);
    }

    /** Settles the time, then acts. `advance` also gives what to tell a player who returns. */
    apply(command: { do: "advance" }, now?: number): Return;
    apply(command: Command, now?: number): Outcome;
    apply(command: Command, now = Date.now()): Outcome {
        const { library } = this;
        const time = whole(now, "now");
        this.strings.clear();
        return library.json(
            library.c.maeul_game_apply(this.handle, library.text(JSON.stringify(command)), time, library.out),
        );
    }

    /** Settles the time, without events. Call it every 400 ms or so. */
    poll(now = Date.now()): void {
        this.library.check(this.library.c.maeul_game_poll(this.handle, whole(now, "now")));
    }

    /** Store it as it is: parsing it could round a number of the game's own. */
    save(): string {
        this.library.check(this.library.c.maeul_game_save(this.handle, this.library.out));
        return this.library.string();
    }

    village(): Village {
        return this.view("village");
    }

    card(villager: string): Card {
        return this.view("card", villager);
    }

    /** Why a command would be refused as things stand; null if it would not. */
    refusal(command: Command): WordedEvent | null {
        return this.view("refusal", JSON.stringify(command));
    }

    /** What was wrong with the save, though it opened. */
    problems(): Problem[] {
        return this.view("problems");
    }

    purse(): { gold: number; seals: number } {
        const { library } = this;
        library.check(library.c.maeul_game_purse(this.handle, library.out, library.out + 8));
        return { gold: library.int64(library.out), seals: library.int64(library.out + 8) };
    }

    villagers(): VillagerRow[] {
        const { library, strings } = this;
        return this.list(
            villagerSize,
            (list, room) => library.c.maeul_game_villagers(this.handle, list, room, library.out),
            (at) => ({
                level: library.int64(at),
                held: library.int64(at + 8),
                capacity: library.int64(at + 16),
                id: library.keptString(strings, at + 24),
                name: library.keptString(strings, at + 32),
                characterId: library.keptString(strings, at + 40),
            }),
        );
    }

    /** The village's clock, weather and places, as of the last command. */
    day(): Day {
        return this.view("day");
    }

    memory(villager: string): Memory {
        return this.view("memory", villager);
    }

    journal(story: string): Journal {
        return this.view("journal", story);
    }

    /** For the Game Master, after a turn. */
    briefing(story: string): Briefing {
        return this.view("briefing", story);
    }

    /** Where everyone in the village is, for every frame. */
    people(now = Date.now()): Walker[] {
        const { library, strings } = this;
        const time = whole(now, "now");
        return this.list(
            personSize,
            (list, room) => library.c.maeul_game_people(this.handle, time, list, room, library.out),
            (at) => ({
                id: library.keptString(strings, at),
                characterId: library.keptString(strings, at + 8),
                place: library.keptString(strings, at + 16),
                x: library.int32(at + 24),
                y: library.int32(at + 28),
                facing: library.int32(at + 32),
                isWalking: library.int32(at + 36) !== 0,
                isIndoors: library.int32(at + 40) !== 0,
            }),
        );
    }

    /** The vignette of a villager, by their place in `villagers()`, for a pack's `drawFrame`. */
    frame(villager: number, now = Date.now(), zoom = 1): Frame {
        const { library } = this;
        library.check(library.c.maeul_game_frame(this.handle, villager, whole(now, "now"), zoom, library.out));
        const sprites = Array.from({ length: library.int32(library.out + 8) }, (_, i) => {
            const at = library.out + 12 + i * spriteSize;
            return {
                picture: library.keptString(this.strings, at),
                from: library.rect(at + 8),
                to: library.rect(at + 24),
                opacity: library.int32(at + 40),
            };
        });
        return { cues: library.int64(library.out), sprites };
    }

    /** Frees it now; otherwise the garbage collector does. */
    close(): void {
        if (forgotten.unregister(this)) this.library.c.maeul_game_close(this.handle);
    }

    /** Asks once for the count, and again with room for that many structures. */
    private list<Row>(size: number, fill: (list: number, room: number) => number, read: (at: number) => Row): Row[] {
        const { library } = this;
        library.check(fill(0, 0), "bufferTooSmall");
        const length = library.int32(library.out);
        const list = library.c.malloc(length * size);
        try {
            library.check(fill(list, length));
            return Array.from({ length }, (_, i) => read(list + i * size));
        } finally {
            library.c.free(list);
        }
    }

    private view<Shape>(name: string, argument?: string): Shape {
        const { library } = this;
        return library.json(
            library.c.maeul_game_view(this.handle, library.id(name), library.text(argument), library.out),
        );
    }
}
