// ajv_save_folder.cjs VALIDATORS FOLDER OUT: migrates each save, and writes it atomically and synced as we do.
// Several writes are under way at once, which is faster than waiting for each.

const { mkdirSync, readdirSync, readFileSync } = require("node:fs");
const { open, rename } = require("node:fs/promises");

const { reloaded } = require("./ajv_save.cjs");

const [validators, folder, out] = process.argv.slice(2);
const validate = require(validators).save;
const names = readdirSync(folder);

async function work() {
    for (let name; (name = names.pop());) {
        const text = reloaded(readFileSync(`${folder}/${name}`, "utf8"), validate);
        const draft = await open(`${out}/.${name}`, "wx");
        await draft.writeFile(text);
        await draft.sync();
        await draft.close();
        await rename(`${out}/.${name}`, `${out}/${name}`);
    }
}

mkdirSync(out);
Promise.all(Array.from({ length: 16 }, work)).then(async () => {
    const handle = await open(out);
    await handle.sync();
    await handle.close();
});
