// intl_plural.mjs PACK: the counterpart of in_process/plural.cpp. Prints {seconds, answer}.

import { readFileSync } from "node:fs";

import { IntlMessageFormat } from "intl-messageformat";

import { secondsPerCall } from "../harness/warmed.mjs";

const texts = JSON.parse(readFileSync(`${process.argv[2]}/i18n/en.json`, "utf8"));
/** @type {IntlMessageFormat<{amount: number}>} */
const kept = new IntlMessageFormat(texts["card.ready"], "en", undefined, { ignoreTag: true });
const amounts = Array.from({ length: 100 }, (_, i) => 1 + i * 13);
const formatEach = () => amounts.map((amount) => kept.format({ amount }));

console.log(JSON.stringify({ seconds: secondsPerCall(formatEach) / amounts.length, answer: formatEach().join("") }));
