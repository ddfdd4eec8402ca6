/** Where a relative URL starts. */
export function here(): string {
    return globalThis.document?.baseURI ?? location.href;
}

export async function read(url: URL, options?: RequestInit): Promise<Uint8Array<ArrayBuffer>> {
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`${url} cannot be fetched: ${response.status} ${response.statusText}`);
    return new Uint8Array(await response.arrayBuffer());
}
