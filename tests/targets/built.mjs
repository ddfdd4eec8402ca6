// What tools/test-targets has built.

import { fileURLToPath } from "node:url";

export const inRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const assets = inRoot("build-wasm/example/assets");
export const maeul = await import("../../build-wasm/node_modules/maeul/index.js");
export const { format } = await import("../../build-wasm/node_modules/maeul/format.js");
