#include "small_pack.hpp"

#include <maeul/art/png.hpp>
#include <maeul/base/words.hpp>
#include <maeul/workshop/baking.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/parts.hpp>

#include <fstream>

namespace maeul::test {
namespace {

constexpr auto roles = R"({
  "baselineTraits": {"gather": 0.9},
  "roles": [
    {"id": "farmer", "kind": "gatherer", "worksAt": "worksite",
     "vignette": {"animation": "thrust", "tool": "hoe", "background": "field", "cycleMs": 2000, "contactFrame": 5}},
    {"id": "miner", "kind": "gatherer", "worksAt": "mine",
     "vignette": {"animation": "tool_axe", "tool": "pick", "background": "pit"}},
    {"id": "cook", "kind": "crafter", "vignette": {"animation": "thrust", "background": "kitchen"}},
    {"id": "warrior", "kind": "fighter", "vignette": {"animation": "slash", "background": "yard"}},
    {"id": "mason", "kind": "builder", "vignette": {"animation": "slash", "background": "site"}}
  ]
})";

constexpr auto roster = R"({
  "candidates": [
    {"id": "farmer-1", "role": "farmer", "price": {"gold": 100}, "traits": {"gather": 1.5, "pouch": 1.2}},
    {"id": "farmer-2", "role": "farmer", "price": {"seals": 2}},
    {"id": "miner-1", "role": "miner", "price": {"gold": 110}},
    {"id": "miner-2", "role": "miner", "price": {"seals": 3}},
    {"id": "cook-1", "role": "cook", "price": {"gold": 120}, "traits": {"repertoire": ["bread"], "level": 2}},
    {"id": "cook-2", "role": "cook", "price": {"gold": 130}, "traits": {"repertoire": ["bread", "cake"]}},
    {"id": "warrior-1", "role": "warrior", "price": {"gold": 140}, "traits": {"atk": 2}},
    {"id": "warrior-2", "role": "warrior", "price": {"gold": 150}},
    {"id": "mason-1", "role": "mason", "price": {"gold": 160}, "traits": {"repertoire": ["well"]}},
    {"id": "mason-2", "role": "mason", "price": {"gold": 170}, "traits": {"repertoire": ["well"], "level": 3}},
    {"id": "farmer-3", "role": "farmer", "price": {"gold": 180}}
  ]
})";

constexpr auto personas = R"({
  "minDistinctPerRole": 2,
  "personas": [{"id": "calm"}, {"id": "bold"}, {"id": "shy", "count": 1}],
  "assignments": {
    "farmer-1": "calm", "farmer-2": "bold", "farmer-3": "shy",
    "miner-1": "calm", "miner-2": "bold",
    "cook-1": "calm", "cook-2": "bold",
    "warrior-1": "calm", "warrior-2": "bold",
    "mason-1": "calm", "mason-2": "bold"
  }
})";

constexpr auto items = R"({"items": [
  {"id": "wheat", "sell": 2}, {"id": "potato"}, {"id": "golden_wheat"}, {"id": "stone"}, {"id": "coal"},
  {"id": "mithril"}, {"id": "bread"}, {"id": "cake"}, {"id": "jelly"}, {"id": "fang"}
]})";

constexpr auto worksites = R"({"worksites": [
  {"id": "wheat_field", "role": "farmer", "item": "wheat"},
  {"id": "potato_patch", "role": "farmer", "item": "potato", "level": 3},
  {"id": "golden_field", "role": "farmer", "item": "golden_wheat", "sealOnly": true}
]})";

constexpr auto mines = R"({"mines": [
  {"id": "quarry", "item": "stone", "background": "quarry"},
  {"id": "coal_mine", "item": "coal", "background": "seam"},
  {"id": "deep_vein", "item": "mithril", "background": "vein", "sealOnly": true}
]})";

constexpr auto recipes = R"({"recipes": [
  {"id": "bread", "role": "cook", "product": "bread", "ingredients": {"wheat": 3}},
  {"id": "cake", "role": "cook", "product": "cake", "seconds": 90}
]})";

constexpr auto projects = R"({"projects": [{"id": "well", "role": "mason", "ingredients": {"stone": 20}}]})";

constexpr auto dungeons = R"({"dungeons": [
  {"id": "hollow", "background": "hollow", "creature": "slime", "loot": ["jelly"]},
  {"id": "den", "background": "den", "creature": "wolf", "loot": ["fang", "jelly"]}
]})";

constexpr auto wardrobe = R"({"groups": [
  {"id": "skin", "options": [{"item": "body", "colors": ["light", "olive"]}]},
  {"id": "shirt", "options": [{"item": "shirt", "colors": ["dye1", "dye2", "dye3", "dye4", "dye5", "dye6"]}]},
  {"id": "hat", "options": [
    {"item": "straw_hat", "when": ["farmer"], "colors": ["yellow", "red"]},
    {"item": "felt_hat", "unless": ["farmer"], "colorFrom": "shirt"}
  ]}
]})";

struct Person {
    std::string id;
    std::string english;
    std::string korean;
};

const std::vector<Person>& candidates() {
    static const std::vector<Person> people{
        {"farmer-1", "Bori", "보리"},  {"farmer-2", "Gwangsu", "광수"}, {"farmer-3", "Zoé", "조에"},
        {"miner-1", "Dolsoe", "돌쇠"}, {"miner-2", "Eunha", "은하"},    {"cook-1", "Maru", "마루"},
        {"cook-2", "Nari", "나리"},    {"warrior-1", "Cheol", "철이"},  {"warrior-2", "Tae", "태오"},
        {"mason-1", "Pureum", "푸름"}, {"mason-2", "Haneul", "하늘"}};
    return people;
}

const Strings roleIds{"farmer", "miner", "cook", "warrior", "mason"};
const Strings itemIds{"wheat", "potato", "golden_wheat", "stone", "coal", "mithril", "bread", "cake", "jelly", "fang"};

/// Apart from the candidates' names, each text is its own key after the language's tag.
void writeLanguage(const Scratch& pack, const std::string& locale) {
    std::string text = "{\n";
    const auto addAll = [&](std::string_view prefix, const Strings& ids) {
        for (const std::string& id : ids)
            text += concat("  \"", prefix, id, "\": \"", locale, ' ', prefix, id, "\",\n");
    };
    for (const auto& [id, english, korean] : candidates()) {
        text += concat("  \"villager.name.", id, "\": \"", locale == "ko" ? korean : english, "\",\n");
        addAll("villager.intro.", {id});
        addAll("villager.line.", {id});
    }
    for (const char* persona : {"calm", "bold", "shy"}) {
        addAll("villager.persona.", {persona});
        addAll(concat("villager.say.", persona, '.'), {"work", "collect", "levelup"});
    }
    addAll("role.name.", roleIds);
    addAll("item.name.", itemIds);
    addAll("worksite.name.", {"wheat_field", "potato_patch", "golden_field"});
    addAll("mine.name.", {"quarry", "coal_mine", "deep_vein"});
    addAll("project.name.", {"well"});
    addAll("dungeon.name.", {"hollow", "den"});
    pack.write(concat("i18n/", locale, ".json"), text + "  \"game.title\": \"{name}\"\n}\n");
}

void writeCharacters(const Scratch& pack) {
    Strings ids = roleIds;
    for (const Person& person : candidates())
        ids.push_back(person.id);
    int dye = 0;
    for (const std::string& id : ids) {
        const std::string role = id.substr(0, id.find('-'));
        const auto animation = role == "miner" ? "tool_axe" : role == "farmer" || role == "cook" ? "thrust" : "slash";
        const auto tool = role == "farmer" ? R"(, {"item": "hoe"})" : role == "miner" ? R"(, {"item": "pick"})" : "";
        const auto body = id.ends_with('1') ? "female" : id.ends_with('3') ? "teen" : "male";
        pack.write(concat("data/characters/", id, ".json"),
                   concat(R"({"id": ")", id, R"(", "name": "Someone", "description": "A note",)", '\n',
                          R"( "bodyType": ")", body, R"(", "animations": ["walk", ")", animation, "\"],\n",
                          R"( "layers": [{"item": "body", "color": "light"}, {"item": "shirt", "color": "dye)", ++dye,
                          "\"}", tool, "]}\n"));
    }
}

void writeLibrary(const Scratch& pack) {
    const auto define = [&](std::string_view id, std::string_view slot, std::string_view layer, std::string_view more) {
        const std::string folder = concat('"', id, "/\"");
        pack.write(concat("sprites/layers/sheet_definitions/", id, ".json"),
                   concat(R"({"name": ")", id, R"(", "type_name": ")", slot, "\", ", more, ",\n", R"( "layer_1": {)",
                          layer, R"(, "male": )", folder, R"(, "female": )", folder, R"(, "teen": )", folder, "},\n",
                          R"( "credits": [{"file": ")", id, R"(", "authors": ["Ann"], "licenses": ["CC0"]}]})"));
    };
    const auto put = [&](const std::string& path, const art::Image& image) {
        pack.write(concat("sprites/layers/spritesheets/", path, ".png"), art::encodePng(image));
    };
    define("body", "body", R"("zPos": 10)", R"("match_body_color": true, "recolors": {"material": "body"})");
    define("shirt", "clothes", R"("zPos": 35)", R"("recolors": {"material": "cloth"})");
    define("felt_hat", "hat", R"("zPos": 130)", R"("recolors": {"material": "cloth"})");
    define("straw_hat", "hat", R"("zPos": 130)", R"("variants": ["yellow", "red"])");
    define("hoe", "weapon", R"("zPos": 140)", R"("animations": ["thrust"])");
    define("pick", "weapon", R"("zPos": 150, "custom_animation": "tool_axe")",
           R"("animations": ["tool_axe"], "variants": ["iron"])");
    for (const auto& [animation, columns] : {std::pair("walk", 9), {"thrust", 8}, {"slash", 6}}) {
        put(concat("body/", animation), boxes(columns, {20, 16, 16, 42}, {0xf0, 0xc0, 0xa0, 255}));
        put(concat("shirt/", animation), boxes(columns, {20, 32, 16, 10}, {0xee, 0xee, 0xee, 255}));
        put(concat("felt_hat/", animation), boxes(columns, {20, 12, 16, 6}, {0xee, 0xee, 0xee, 255}));
        put(concat("straw_hat/", animation, "/yellow"), boxes(columns, {16, 12, 24, 4}, {220, 200, 40, 255}));
        put(concat("straw_hat/", animation, "/red"), boxes(columns, {16, 12, 24, 4}, {200, 40, 40, 255}));
    }
    put("hoe/thrust", boxes(8, {36, 40, 16, 3}, {90, 60, 30, 255}));
    put("pick/iron", boxes(6, {80, 60, 20, 4}, {90, 90, 110, 255}, 128));

    const std::string palettes = "sprites/layers/palette_definitions/";
    std::string dyes = R"({"white": ["#eeeeee"])";
    for (int dye = 1; dye <= 20; ++dye)
        dyes += concat(", \"dye", dye, "\": [\"#20", 10 + 4 * dye, "80\"]");
    pack.write(palettes + "cloth/cloth_ulpc.json", dyes + "}");
    pack.write(palettes + "cloth/meta_cloth.json", R"({"default": "ulpc", "base": "white"})");
    pack.write(palettes + "body/body_ulpc.json", R"({"light": ["#f0c0a0"], "olive": ["#b08050"]})");
    pack.write(palettes + "body/meta_body.json", R"({"default": "ulpc", "base": "light"})");
}

void writePictures(const Scratch& pack) {
    std::uint8_t shade = 0;
    const auto putAll = [&](std::string_view folder, const Strings& names, int width, int height) {
        for (const std::string& name : names) {
            art::Image image(width, height, {shade += 5, 120, 60, 255});
            for (int x = 0; x < width; ++x)
                image.at(x, height / 2) = {0, 0, 0, 255};
            pack.write(concat("sprites/", folder, '/', name, ".png"), art::encodePng(image));
        }
    };
    putAll("backgrounds", {"field", "pit", "kitchen", "yard", "site", "quarry", "seam", "vein", "hollow", "den"}, 224,
           120);
    putAll("creatures", {"slime", "wolf"}, 256, 64);
    putAll("icons/roles", roleIds, 16, 16);
    putAll("icons/items", itemIds, 16, 16);
    putAll("icons/projects", {"well"}, 16, 16);
    putAll("icons/currencies", {"gold", "seals"}, 16, 16);
}

} // namespace

SmallPack::SmallPack() {
    // Drawing and baking take longer than most tests, so only the first pack of a run is made that way.
    static std::map<std::string, std::string> made;
    for (const auto& [file, bytes] : made) {
        std::filesystem::create_directories(files().pathOf(file).parent_path());
        std::ofstream(files().pathOf(file), std::ios::binary) << bytes;
    }
    if (!made.empty())
        return;

    for (const auto& [name, text] : {std::pair("roles", roles),
                                     {"roster", roster},
                                     {"villager-persona", personas},
                                     {"items", items},
                                     {"worksites", worksites},
                                     {"mines", mines},
                                     {"recipes", recipes},
                                     {"projects", projects},
                                     {"dungeons", dungeons},
                                     {"wardrobe", wardrobe}})
        write(concat("data/", name, ".json"), text);
    writeLanguage(*this, "en");
    writeLanguage(*this, "ko");
    writeCharacters(*this);
    writeLibrary(*this);
    writePictures(*this);
    if (const Problems problems = bake(); !problems.empty())
        throw std::runtime_error(printed(problems));
    made = contents();
}

LoadedPack SmallPack::load() const {
    return loadPack(files(), {.parts = workshop::everyPart()});
}

Problems SmallPack::check() const {
    return workshop::checkEverything(load(), files(), {});
}

Problems SmallPack::bake() const {
    return workshop::bakeCharacters(load(), files(), {}).problems;
}

art::Image boxes(int columns, Rect box, art::Color color, int cell) {
    art::Image sheet(columns * cell, 4 * cell);
    const art::Image filled(box.width, box.height, color);
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < columns; ++column)
            sheet.draw(filled, {column * (cell + 1) + box.x, row * (cell + 1) + box.y});
    return sheet;
}

art::Image readImage(const Scratch& folder, const std::string& file) {
    return art::decodePng(folder.read(file)).value();
}

} // namespace maeul::test
