// What a TypeScript game would do to a save: parse it, take the shipped pack's one step, validate it and write it.

/**
 * @param {string} text
 * @param {(save: unknown) => boolean} validate
 * @returns {string}
 */
exports.reloaded = function (text, validate) {
    const save = JSON.parse(text);
    if (save.version < 11) {
        for (const villager of save.villagers) villager.rosterId ??= null;
        save.version = 11;
    }
    if (!validate(save)) throw new Error("the save is not valid");
    return JSON.stringify(save);
};
