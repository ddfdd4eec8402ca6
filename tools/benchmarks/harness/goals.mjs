/** @typedef {import("./measure.mjs").Timing} Timing */

/**
 * @typedef {object} Goal
 * @property {string} text
 * @property {(ours: Timing, peer: Timing) => {ratio: string, isMet: boolean}} judge
 */

/**
 * @param {number} value
 * @returns {string} three significant digits
 */
export function rounded(value) {
    return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/**
 * @param {number} times
 * @returns {Goal}
 */
export function faster(times) {
    return {
        text: `${rounded(times)}x as fast`,
        judge: (ours, peer) => ({
            ratio: `${rounded(peer.seconds / ours.seconds)}x as fast`,
            isMet: peer.seconds >= ours.seconds * times,
        }),
    };
}

/**
 * @param {number} times
 * @returns {Goal}
 */
export function within(times) {
    return {
        text: `within ${times}x`,
        judge: (ours, peer) => ({
            ratio: `${rounded(ours.seconds / peer.seconds)}x as long`,
            isMet: ours.seconds <= peer.seconds * times,
        }),
    };
}

/**
 * @param {number} percent of the baseline's time
 * @returns {Goal}
 */
export function underPercent(percent) {
    return {
        text: `under ${percent}%`,
        judge(ours, peer) {
            const share = (100 * ours.seconds) / peer.seconds;
            return { ratio: `${rounded(share)}%`, isMet: share < percent };
        },
    };
}

/** @type {Goal} */
export const smaller = {
    text: "under it",
    judge: (ours, peer) => ({ ratio: `${rounded((100 * ours.bytes) / peer.bytes)}%`, isMet: ours.bytes < peer.bytes }),
};

/**
 * @param {Goal} goal
 * @returns {Goal}
 */
export function withoutAllocating(goal) {
    return {
        text: `${goal.text}, no allocation`,
        judge(ours, peer) {
            const { ratio, isMet } = goal.judge(ours, peer);
            return { ratio: `${ratio}, ${ours.allocations} allocations`, isMet: isMet && ours.allocations === 0 };
        },
    };
}
