#include "studio.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/load.hpp>
#include <maeul/display/display.hpp>

#include <algorithm>

namespace maeul::test {
namespace {

constexpr std::size_t olderRoles = 7;

class Members {
public:
    explicit Members(std::size_t depth) : mIndent(2 * depth, ' ') {}

    void add(std::string_view key, const auto&... value) {
        mText += concat(mText.empty() ? "" : ",", "\n  ", mIndent, '"', key, "\": ", value...);
    }
    std::string object() const { return concat('{', mText, '\n', mIndent, '}'); }

private:
    std::string mIndent;
    std::string mText;
};

std::string quote(std::string_view text) {
    std::string json = json::Tree(text).text();
    std::erase(json, '\n');
    return json;
}

void writeTables(const Scratch& folder, const Pack& pack, const std::vector<Candidate>& cast) {
    Members jobs(0), recruits(1), temperaments(1), byVillager(1);
    for (const Role& role : std::span(pack.roles.records).first(olderRoles))
        jobs.add(role.id, R"({ "icon": "job_)", role.id, R"(.svg", "unlockAt": 1 })");
    for (const Candidate& one : cast) {
        recruits.add(one.id, R"({ "job": ")", pack.roles[one.role].id, R"(", "cost": )", one.price.amount(),
                     R"(, "currency": ")", one.price.seals ? "seal" : "gold", R"(", "stats": { )",
                     pack.roles[one.role].hasPouch() ? R"("gatherSpeed": )" + toString(one.traits.gather)
                                                     : R"("morale": 3)",
                     R"( }, "look": "classic" })");
        byVillager.add(one.id, quote(pack.personas[one.persona].id));
    }
    for (const Persona& persona : pack.personas)
        temperaments.add(persona.id, R"({ "voice": "mid" })");
    folder.write("src/data/jobs.json", jobs.object() + '\n');
    folder.write(studioRoster, concat("{\n  \"schema\": 3,\n  \"recruits\": ", recruits.object(), "\n}\n"));
    folder.write(studioPersonas, concat("{\n  \"temperaments\": ", temperaments.object(),
                                        ",\n  \"byVillager\": ", byVillager.object(), "\n}\n"));
}

void writeTexts(const Scratch& folder, const Display& display, const std::vector<Candidate>& cast) {
    Members all(0), people(1), jobs(1), temperaments(1);
    for (const Candidate& one : cast)
        people.add(one.id, R"({ "name": )", quote(display.name(one)), R"(, "bio": )", quote(display.intro(one)),
                   R"(, "greeting": )", quote(display.text(one.line)), " }");
    for (const Role& role : std::span(display.pack().roles.records).first(olderRoles))
        jobs.add(role.id, quote(display.name(role)));
    for (const Persona& one : display.pack().personas)
        temperaments.add(one.id, R"({ "label": )", quote(display.name(one)), R"(, "onWork": )",
                         quote(display.text(one.say[1])), R"(, "onHarvest": )", quote(display.text(one.say[2])),
                         R"(, "onLevelUp": )", quote(display.text(one.say[3])), " }");
    all.add("people", people.object());
    all.add("jobs", jobs.object());
    all.add("temper", temperaments.object());
    const bool isKorean = display.locale() == "ko";
    all.add(
        "hud",
        isKorean
            ? R"x({ "joined": "{{name}}이(가) 왔어요", "logs_other": "통나무 {{count}}개" })x"
            : R"({ "joined": "{{name}} is here", "logs_one": "{{count}} log", "logs_other": "{{count}} logs", "onlyHere": "" })");
    folder.write(concat("public/locales/", display.locale(), "/translation.json"), all.object() + '\n');
}

void writeSheet(const Scratch& folder, const Pack& pack, const std::string& id) {
    const Sheet& sheet = *pack.sheets.get(id);
    const std::string stem = "assets/sprites/characters/" + id;
    folder.write(stem + ".png", DiskFiles(shippedPack()).read(concat("sprites/characters/", id, ".png")).bytes);
    Members rows(1);
    for (const auto& [name, strip] : sheet.animations)
        if (!strip.ownFile)
            rows.add(name, strip.row);
    folder.write(stem + ".json", concat(R"({ "portrait": { "x": 8, "y": )", sheet.portrait.row * 64 + 6,
                                        R"(, "w": 48, "h": 48 }, "animations": )", rows.object(), " }\n"));
}

} // namespace

void writeStudio(const Scratch& folder) {
    const PackPtr pack = loadPack(DiskFiles(shippedPack())).pack;
    std::vector<Candidate> cast;
    std::ranges::copy_if(pack->candidates, std::back_inserter(cast),
                         [](const Candidate& one) { return one.role.index < olderRoles; });
    writeTables(folder, *pack, cast);
    for (const char* locale : {"en", "ko"})
        writeTexts(folder, Display(pack, locale), cast);
    for (const Candidate& one : cast)
        writeSheet(folder, *pack, one.id);
    for (const Role& role : std::span(pack->roles.records).first(olderRoles))
        writeSheet(folder, *pack, role.id);
    folder.write(studioSave, R"({"meta": {"saveVersion": 27, "device": "tablet"},
 "kingdom": {"gold": "1.2e30", "inventory": [["wheat", 3]], "residents": [
   {"id": "a", "name": "보리", "role": "farmer", "rosterId": "farmer-1", "level": 4, "status": "sleeping"},
   {"id": "b", "name": "Old Tom", "role": "warrior", "rosterId": null, "level": 2,
    "battle": {"stage": 3, "log": ["hit"]}, "buffs": {"stew": 1700000000}, "equipment": ["sword", null]}]},
 "checksum": "f00d"}
)");
    folder.write("data/items.json", R"({"wheat": {"stack": 99}})");
    folder.write("package.json", R"({"name": "kingdom", "scripts": {"build": "tsc", "test": "vitest"}})");
    folder.write("node_modules/other/roster.json", R"([{"id": "x-1", "role": "x"}, {"id": "x-2", "role": "x"}])");
    folder.write("src/yields.ts", "export const yields = {};\n");
}

} // namespace maeul::test
