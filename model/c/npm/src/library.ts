// Carries values across to maeul.h and back. It knows no rule.

import { read } from "#read";

import type { Rect } from "./types.js";

export type Bytes = string | Uint8Array | ArrayBuffer;
export type Files = Readonly<Record<string, Bytes>>;
type Call = (...numbers: (number | bigint)[]) => number;

const statuses = [
    "ok",
    "badHandle",
    "badArgument",
    "badUtf8",
    "badData",
    "notFound",
    "bufferTooSmall",
    "noEconomy",
    "exhausted",
    "internal",
] as const;

export class MaeulError extends Error {
    override name = "MaeulError";

    constructor(
        readonly status: (typeof statuses)[number],
        message: string,
    ) {
        super(message);
    }
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const longestId = 127;
let shipped: Promise<WebAssembly.Module> | undefined;

async function compile(wasm: WebAssembly.Module | BufferSource | URL | undefined): Promise<WebAssembly.Module> {
    if (wasm instanceof WebAssembly.Module) return wasm;
    if (wasm) return WebAssembly.compile(wasm instanceof URL ? await read(wasm) : (wasm as BufferSource));
    shipped ??= compile(new URL("./maeul.wasm", import.meta.url));
    // A phone that was offline may try again.
    shipped.catch(() => (shipped = undefined));
    return shipped;
}

function namesIn(files: Files, folder: string): string | undefined {
    const prefix = folder === "." ? "" : `${folder}/`;
    const inside = Object.keys(files).filter((path) => path.startsWith(prefix));
    const names = new Set(inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, "/")));
    return names.size > 0 ? [...names].join("\n") : undefined;
}

/** One instance of the module. Each pack has its own, so its memory goes when the pack does. */
export class Library {
    c!: Record<string, Call>;
    /** Room for any one result. */
    out = 0;
    private memory!: WebAssembly.Memory;
    private bytes!: Uint8Array;
    private view!: DataView;
    private ids = 0;
    private lent: number[] = [];

    static async start(wasm: Parameters<typeof compile>[0], files: Files = {}): Promise<Library> {
        const library = new Library();
        const answer =
            (find: (path: string) => Bytes | undefined) => (_: number, path: number, to: number, sizeTo: number) => {
                const found = find(library.zeroEnded(path));
                if (found === undefined) return 0;
                const [start, size] = library.lend(found);
                library.view.setUint32(to, start, true);
                library.view.setUint32(sizeTo, size, true);
                return 1;
            };
        const { exports } = await WebAssembly.instantiate(await compile(wasm), {
            env: { emscripten_notify_memory_growth: () => library.lookAtMemory() },
            host: {
                read: answer((path) => (Object.hasOwn(files, path) ? files[path] : undefined)),
                list: answer((folder) => namesIn(files, folder)),
            },
        });
        library.c = { ...exports } as Record<string, Call>;
        library.memory = exports.memory as WebAssembly.Memory;
        library.lookAtMemory();
        library.c._initialize();
        library.out = library.c.malloc(256);
        library.ids = library.c.malloc(2 * (longestId + 1));
        return library;
    }

    private lookAtMemory(): void {
        this.bytes = new Uint8Array(this.memory.buffer);
        this.view = new DataView(this.memory.buffer);
    }

    /** Copies in, with a zero byte after, until the next `check`. */
    lend(content: Bytes): [start: number, size: number] {
        const isBytes = ArrayBuffer.isView(content) || content instanceof ArrayBuffer;
        if (!isBytes && typeof content !== "string") throw new TypeError("a text or bytes are needed here");
        const bytes = isBytes ? new Uint8Array(content) : encoder.encode(content);
        const start = this.c.malloc(bytes.length + 1);
        if (start === 0) throw new MaeulError("exhausted", "there is not enough memory");
        this.lent.push(start);
        this.bytes.set(bytes, start);
        this.bytes[start + bytes.length] = 0;
        return [start, bytes.length];
    }

    /** A zero would end the text early, and so name something else. */
    text(text: string | null | undefined): number {
        return text == null ? 0 : this.lend(String(text).replaceAll("\0", "\uFFFD"))[0];
    }

    /** The same, but without allocating for a short text in ASCII. A call has two places for these. */
    id(text: string | null | undefined, place = 0): number {
        const start = this.ids + place * (longestId + 1);
        return typeof text === "string" && text.length <= longestId && this.write(start, text)
            ? start
            : this.text(text);
    }

    /** False unless it is all ASCII. */
    write(start: number, text: string): boolean {
        const { bytes } = this;
        for (let i = 0; i < text.length; ++i) {
            const code = text.charCodeAt(i);
            if (code === 0 || code > 127) return false;
            bytes[start + i] = code;
        }
        bytes[start + text.length] = 0;
        return true;
    }

    /** Ends a call: takes back what was lent, and throws if it failed. False for the one failure that is tolerated. */
    check(status: number, tolerated?: MaeulError["status"]): boolean {
        while (this.lent.length > 0) this.c.free(this.lent.pop()!);
        if (status === 0 || statuses[status] === tolerated) return status === 0;
        throw new MaeulError(statuses[status], this.zeroEnded(this.c.maeul_last_error()));
    }

    private zeroEnded(start: number): string {
        return decoder.decode(this.bytes.subarray(start, this.bytes.indexOf(0, start)));
    }

    int32(at: number): number {
        return this.view.getInt32(at, true);
    }

    int64(at: number): number {
        return this.view.getUint32(at, true) + this.int32(at + 4) * 2 ** 32;
    }

    rect(at: number): Rect {
        return { x: this.int32(at), y: this.int32(at + 4), width: this.int32(at + 8), height: this.int32(at + 12) };
    }

    string(at = this.out): string {
        const start = this.int32(at);
        return decoder.decode(this.bytes.subarray(start, start + this.int32(at + 4)));
    }

    /** For a string that stays where it is for as long as `known` is kept. Decoding is most of a look-up's time. */
    keptString(known: Map<number, string>, at = this.out): string {
        let text = known.get(this.int32(at));
        if (text === undefined) known.set(this.int32(at), (text = this.string(at)));
        return text;
    }

    /** The JSON that a call gave. */
    json<Shape>(status: number): Shape {
        this.check(status);
        return JSON.parse(this.string());
    }
}

/** Fractions of a millisecond, as from `performance`, are dropped. */
export function whole(number: number, name: string): bigint {
    if (Number.isSafeInteger(Math.floor(number)) && typeof number === "number") return BigInt(Math.floor(number));
    throw new MaeulError("badArgument", `${name} must be a number from 0 to 2^53 - 1, and is ${number}`);
}
