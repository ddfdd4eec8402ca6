import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

import { read as fetchBytes } from "./read.js";

export function here(): string {
    return pathToFileURL(`${process.cwd()}/`).href;
}

export async function read(url: URL, options?: RequestInit): Promise<Uint8Array<ArrayBuffer>> {
    return url.protocol === "file:" ? new Uint8Array(await readFile(url)) : fetchBytes(url, options);
}
