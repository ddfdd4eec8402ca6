// Words a Message with the browser's own Intl. It is an entry of its own, since a game may have a formatter already.

import { IntlMessageFormat } from "intl-messageformat";

import type { Message } from "./types.js";

const compiled = new Map<string, IntlMessageFormat>();

function printable(value: Message["arguments"][string], locale: string): string | number {
    if (typeof value !== "object") return value;
    if (Array.isArray(value)) return new Intl.ListFormat(locale).format(value);
    const parts = value.parts.map(({ unit, count }) => count.toLocaleString(locale, { style: "unit", unit }));
    return new Intl.ListFormat(locale, { type: "unit", style: "short" }).format(parts);
}

/** Plain text: put it into `textContent`, since it may hold a name that a player typed. */
export function format({ locale: spelt, pattern, arguments: given }: Message): string {
    const locale = spelt.replaceAll("_", "-");
    const key = `${locale} ${pattern}`;
    if (!compiled.has(key)) compiled.set(key, new IntlMessageFormat(pattern, locale, {}, { ignoreTag: true }));
    const values = Object.entries(given).map(([name, value]) => [name, printable(value, locale)]);
    return compiled.get(key)!.format(Object.fromEntries(values)) as string;
}
