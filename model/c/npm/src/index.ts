import { here, read } from "#read";

import { type Bytes, type Files, Library } from "./library.js";
import { type Pack, packOf } from "./pack.js";

export type { Game } from "./game.js";
export { type Bytes, type Files, MaeulError } from "./library.js";
export type { Pack } from "./pack.js";
export type * from "./story_types.js";
export type * from "./types.js";
export type * from "./village_types.js";

export interface Options {
    /** The language to start in, such as `navigator.language`. */
    locale?: string;
    /** Only these are loaded. */
    languages?: string[];
    /** The folder that the pictures' paths start from. */
    folder?: string | URL;
    /** For a host that cannot fetch maeul.wasm from beside this file. */
    wasm?: WebAssembly.Module | BufferSource | URL;
}

function folderAt(folder: string | URL = "."): URL {
    const url = new URL(folder, here());
    if (!url.pathname.endsWith("/")) url.pathname += "/";
    return url;
}

function opened(library: Library, status: number, options: Options): Pack {
    library.check(status);
    const pack = packOf(library, library.int32(library.out), folderAt(options.folder));
    if (options.locale) pack.setLocale(options.locale);
    return pack;
}

/** From the folder that `maeul bundle` wrote. */
export async function loadPack(folder: string | URL, options: Options = {}): Promise<Pack> {
    // A cached bundle would ask for pictures that have since been replaced.
    const bundle = read(new URL("maeul-bundle.json", folderAt(folder)), { cache: "no-cache" });
    return packFromBundle(bundle, { folder, ...options });
}

/** From the bytes or text of maeul-bundle.json, unparsed. */
export async function packFromBundle(bundle: Bytes | Promise<Bytes>, options: Options = {}): Promise<Pack> {
    const [library, bytes] = await Promise.all([Library.start(options.wasm), bundle]);
    const languages = library.text(options.languages?.join());
    return opened(library, library.c.maeul_pack_from_bundle(...library.lend(bytes), languages, library.out), options);
}

/** From a pack's own JSON files, by their paths, as while a game is being made. */
export async function packFromFiles(files: Files, options: Options = {}): Promise<Pack> {
    const library = await Library.start(options.wasm, files);
    return opened(
        library,
        library.c.maeul_pack_from_host(library.text(options.languages?.join()), library.out),
        options,
    );
}
