import { median } from "./median.mjs";

/**
 * @param {() => unknown} work
 * @returns {number} the median, once the JIT has warmed up
 */
export function secondsPerCall(work) {
    const secondsOver = (ms) => {
        const start = performance.now();
        let calls = 0;
        for (; performance.now() - start < ms; ++calls) work();
        return (performance.now() - start) / 1000 / calls;
    };
    secondsOver(400);
    return median(Array.from({ length: 9 }, () => secondsOver(50)));
}
