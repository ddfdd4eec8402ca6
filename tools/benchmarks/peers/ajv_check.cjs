// ajv_check.cjs VALIDATORS PACK: validates a pack's files and says what it saw. CommonJS starts sooner than a module.

const { readdirSync, readFileSync, writeSync } = require("node:fs");

const [validators, pack] = process.argv.slice(2);
const contents = {};
for (const [path, validate] of Object.entries(require(validators))) {
    const files = path.endsWith(".json") ? [path] : readdirSync(`${pack}/${path}`).map((name) => `${path}/${name}`);
    contents[path] = files.map((file) => {
        const content = JSON.parse(readFileSync(`${pack}/${file}`, "utf8"));
        if (!validate(content)) throw new Error(`${file}: ${JSON.stringify(validate.errors)}`);
        return content;
    });
}

const [{ roles }] = contents["data/roles.json"];
const [{ candidates }] = contents["data/roster.json"];
const { "data/characters": characters, i18n: languages } = contents;
// process.stdout would first load the stream library.
writeSync(
    1,
    `${roles.length} roles, ${candidates.length} candidates, ` +
        `${characters.length} characters and ${languages.length} languages\n`,
);
