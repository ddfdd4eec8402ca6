#include "cli/outcome.hpp"
#include "support/catch.hpp"
#include "support/small_pack.hpp"
#include "workshop/pack_files.hpp"

#include <maeul/art/png.hpp>
#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/display/display.hpp>
#include <maeul/economy/screens.hpp>
#include <maeul/workshop/bundling.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/impact.hpp>
#include <maeul/workshop/looks.hpp>
#include <maeul/workshop/proof.hpp>
#include <maeul/workshop/save_diff.hpp>
#include <maeul/workshop/spreadsheet.hpp>
#include <maeul/workshop/switch_test.hpp>

#include <algorithm>
#include <set>

namespace maeul::test {
namespace {

constexpr auto wideChips = R"({"persona": {"width": 200, "size": 11, "lines": 1}})";

struct Step {
    enum class Kind { None, Change, Put, Drop, Bake, AddEconomy, AddVillage, AddStory, Accept };
    Kind kind = Kind::None;
    const char* file = "";
    const char* from = "";
    std::string_view to{};
};

Step change(const char* file, const char* from, const char* to) {
    return {Step::Kind::Change, file, from, to};
}
Step put(const char* file, std::string_view content) {
    return {Step::Kind::Put, file, "", content};
}
Step drop(const char* file) {
    return {Step::Kind::Drop, file};
}
constexpr Step rebake{Step::Kind::Bake};
constexpr Step accept{Step::Kind::Accept};
constexpr Step withEconomy{Step::Kind::AddEconomy};
constexpr Step withVillage{Step::Kind::AddVillage};
constexpr Step withStory{Step::Kind::AddStory};

enum class Verb { Check, Bake, Looks, ReadSave, DiffSaves, Impact, Import, Proof, Switch, VerifyBundle };

struct Break {
    const char* name;
    std::array<Step, 4> steps;
    /// The severity and the code.
    const char* problem;
    const char* file;
    /// Text of the broken file, with ^ where the problem points. Empty for the start of the file.
    const char* place;
    const char* pointer;
    /// Part of the message.
    const char* says;
    Verb verb = Verb::Check;
};

std::string picture(int width, int height, bool isBlank) {
    art::Image image(width, height, {1, 2, 3, 255});
    image.at(0, 0).r = isBlank ? 1 : 200;
    return art::encodePng(image);
}

std::string withEmptyCell(art::Image sheet, int row, int column) {
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x)
            sheet.at(column * 64 + x, row * 64 + y) = {};
    return art::encodePng(sheet);
}

std::span<const Break> allBreaks() {
    constexpr art::Color grey{90, 90, 90, 255};
    static const std::string deep = std::string(128, '[') + "[0";
    static const std::string longPointer = '/' + std::string(600, 'k');
    static const std::string longKey = concat("{\"", longPointer.substr(1), "\": \"\",");
    static const std::string small = picture(200, 120, false);
    static const std::string flat = picture(224, 120, true);
    static const std::string flatIcon = picture(16, 16, true);
    static const std::string hoeWithGap = withEmptyCell(boxes(8, {36, 40, 16, 3}, grey), 3, 4);
    static const std::string otherHoe = art::encodePng(boxes(8, {36, 40, 16, 3}, grey));
    static const std::string threePoses = withEmptyCell(boxes(4, {20, 20, 9, 9}, grey), 0, 2);
    static const std::string shortSheet = art::encodePng(boxes(9, {20, 20, 9, 9}, grey));

    // clang-format off
    static const Break breaks[]{
        {"no roster", {drop(roster)}, "error missing-file", roster, "", "", "maeul.json"},
        {"no roles", {drop(roles)}, "error missing-file", roles, "", "", "restore"},
        {"no languages", {drop("i18n")}, "error missing-file", "i18n", "", "", "ko.json"},
        {"a named table that is not there", {put(settings, R"({"paths": {"mines": "pits.json"}})")},
         "error missing-file", "pits.json", "", "", "missing"},
        {"a folder for a file", {drop(items), put("data/items.json/inside", "")},
         "error unreadable-file", items, "", "", "cannot be read"},
        {"an empty table", {put(personas, " \n")}, "error empty-file", personas, "", "", "empty"},
        {"an empty language", {put(korean, "")}, "error empty-file", korean, "", "", "empty"},
        {"an empty character", {put(cook, "")}, "error empty-file", cook, "", "", "empty"},
        {"empty metadata", {put(cookSheet, "")}, "error empty-file", cookSheet, "", "", "empty"},
        {"empty settings", {put(settings, "")}, "error empty-file", settings, "", "", "empty"},
        {"windows-949", {change(korean, "보리", "\xBA\xB8\xB8\xAE")}, "error not-utf8", korean, "\"^\xBA", "", "UTF-8"},
        {"a missing comma", {change(roster, R"("farmer-2", )", R"("farmer-2" )")},
         "error syntax", roster, R"("farmer-2" ^"role")", "", "comma"},
        {"broken roles", {change(roles, "  ]\n", "  ],\n")}, "error syntax", roles, "  ]^,", "", "delete the comma"},
        {"deep nesting", {put(items, deep)}, "error limit", items, "^[0", "", "128"},
        {"a long key", {change(english, "{", longKey.c_str())}, "error limit", english, "{^\"kkk", longPointer.c_str(), "512"},
        {"two personas", {change(personas, R"("cook-2": "bold")", "\"cook-2\": \"bold\",\n\"cook-2\": \"shy\"")},
         "error duplicate-key", personas, R"(^"cook-2": "shy")", "/assignments/cook-2", "line 7 and again on line 8"},
        {"a text both flat and nested", {change(korean, R"("game.title")", R"("item": {"name.coal": "탄"}, "game.title")")},
         "error duplicate-key", korean, R"(^"name.coal")", "/item/name.coal", "item.name.coal"},
        {"no dungeons", {drop(dungeons)}, "note absent-table", dungeons, "", "", "dungeons"},
        {"no items", {drop(items)}, "note absent-table", items, "", "", "items"},
        {"no personas", {drop(personas)}, "note absent-table", personas, "", "", "personas"},
        {"no definitions", {drop("data/characters")}, "note absent-table", "data/characters", "", "", "characters"},
        {"no sheets", {drop("sprites/characters")}, "note absent-table", "sprites/characters", "", "", "sheets"},
        {"several tables absent", {drop(dungeons), drop("data/characters"), drop(personas)},
         "note absent-table", personas, "", "", "so personas, characters and dungeons are not checked"},
        {"no icons", {drop("sprites/icons")}, "note absent-table", "sprites/icons", "", "", "icons"},

        {"a quoted number", {change(roster, "100", R"("100")")},
         "error wrong-type", roster, R"(^"100")", "/candidates/0/price/gold", "remove the quotes"},
        {"null for an amount", {change(roster, "100", "null")},
         "error wrong-type", roster, "^null", "/candidates/0/price/gold", "whole number"},
        {"a list of personas", {change(personas, R"("cook-2": "bold")", R"("cook-2": ["bold", "shy"])")},
         "error wrong-type", personas, R"(^["bold")", "/assignments/cook-2", "one persona"},
        {"a list for a file", {put(roster, "[]")}, "error wrong-type", roster, "", "", "an object"},
        {"an object for a table", {put(mines, R"({"mines": {}})")}, "error wrong-type", mines, "^{}", "/mines", "a list"},
        {"a number for a text", {change(korean, R"("보리")", "7")},
         "error wrong-type", korean, ": ^7", "/villager.name.farmer-1", "a text"},
        {"a word for a flag", {change(mines, "true", R"("yes")")},
         "error wrong-type", mines, R"(^"yes")", "/mines/2/sealOnly", "true or false"},
        {"a negative price", {change(roster, "100", "-1")},
         "error out-of-range", roster, "^-1}", "/candidates/0/price/gold", "from 0"},
        {"a price past JavaScript's", {change(roster, "100", "9007199254740992")},
         "error out-of-range", roster, "^9007", "/candidates/0/price/gold", "9007199254740991"},
        {"half a level", {change(roster, R"("level": 2)", R"("level": 2.5)")},
         "error out-of-range", roster, "^2.5", "/candidates/4/traits/level", "whole"},
        {"four decimals", {change(roster, "1.5", "1.5001")},
         "error out-of-range", roster, "^1.5001", "/candidates/0/traits/gather", "three decimals"},
        {"a contact after the last frame", {change(roles, R"("contactFrame": 5)", R"("contactFrame": 8)")},
         "error out-of-range", roles, ": ^8}", "/roles/0/vignette/contactFrame", "8 frames"},
        {"an unknown kind", {change(roles, R"("crafter")", R"("chef")")},
         "error bad-choice", roles, R"(^"chef")", "/roles/2/kind", "crafter"},
        {"an unknown body", {change(cook, "female", "woman")},
         "error bad-choice", cook, R"(^"woman")", "/bodyType", "female"},
        {"an id that is a path", {change(roster, "cook-1", "../cook-1")},
         "error bad-id", roster, R"(^"../cook-1")", "/candidates/4/id", "ASCII"},
        {"an id in Hangul", {change(items, "jelly", "젤리")}, "error bad-id", items, R"(^"젤리")", "/items/8/id", "ASCII"},
        {"a background that is a path", {change(mines, R"("seam")", R"("../seam")")},
         "error bad-id", mines, R"(^"../seam")", "/mines/1/background", "cannot be an id"},
        {"a path above the pack", {put(settings, R"({"paths": {"items": "data/../../items.json"}})")},
         "error bad-path", settings, R"(^"data/)", "/paths/items", "inside the pack"},
        {"an absolute path", {put(settings, R"({"paths": {"sheets": "C:\\sheets"}})")},
         "error bad-path", settings, R"(^"C:)", "/paths/sheets", "inside the pack"},
        {"a pattern without the id", {put(settings, R"({"keys": {"intro": "bio"}})")},
         "error bad-pattern", settings, R"(^"bio")", "/keys/intro", "{id}"},
        {"a pattern without the situation", {put(settings, R"({"keys": {"say": "say.{id}"}})")},
         "error bad-pattern", settings, R"(^"say.)", "/keys/say", "{situation}"},
        {"a candidate without a role", {change(roster, R"("role": "warrior", )", "")},
         "error missing-key", roster, R"(^{"id": "warrior-1")", "/candidates/6", "\"role\""},
        {"a candidate without an id", {change(roster, R"("id": "farmer-3", )", "")},
         "error missing-key", roster, R"(^{"role")", "/candidates/10", "\"id\""},
        {"a table without its list", {put(recipes, "{}")}, "error missing-key", recipes, "", "", "\"recipes\""},
        {"a misspelt trait", {change(roster, R"("pouch")", R"("puoch")")},
         "warning unknown-key", roster, R"(^"puoch")", "/candidates/0/traits/puoch", "did you mean \"pouch\""},
        {"a misspelt key that is needed", {change(worksites, R"("item")", R"("itme")")},
         "error unknown-key", worksites, R"(^"itme")", "/worksites/0/itme", "did you mean \"item\""},
        {"a key like no other", {change(items, R"("sell")", R"("weight")")},
         "warning unknown-key", items, R"(^"weight")", "/items/0/weight", "id, category, sell, bonus"},
        {"a misspelt code", {put(settings, R"({"severity": {"persona-cuont": "off"}})")},
         "warning unknown-key", settings, R"(^"persona-)", "/severity/persona-cuont", "\"persona-count\""},
        {"a copied id", {change(roster, "miner-2", "miner-1")},
         "error duplicate-id", roster, R"(^"miner-1", "role": "miner", "price": {"seals")", "/candidates/3/id", "line 5"},
        {"a recipe known twice", {change(roster, R"(["bread"])", R"(["bread", "bread"])")},
         "warning duplicate-entry", roster, R"("bread", ^"bread")", "/candidates/4/traits/repertoire/1", "twice"},
        {"a deleted role", {change(roster, R"("role": "miner")", R"("role": "scout")")},
         "error unknown-reference", roster, R"(^"scout")", "/candidates/2/role", "data/roles.json"},
        {"a misspelt persona", {change(personas, R"("farmer-3": "shy")", R"("farmer-3": "shyy")")},
         "error unknown-reference", personas, R"(^"shyy")", "/assignments/farmer-3", "did you mean \"shy\""},
        {"a misspelt candidate", {change(personas, "farmer-3", "famer-3")},
         "error unknown-reference", personas, R"(^"famer-3")", "/assignments/famer-3", "did you mean \"farmer-3\""},
        {"a deleted item that two records name", {change(items, R"({"id": "stone"}, )", "")},
         "error unknown-reference", mines, R"(^"stone")", "/mines/0/item", "1 other place"},
        {"an unknown resource", {change(worksites, R"("potato")", R"("yam")")},
         "error unknown-reference", worksites, R"(^"yam")", "/worksites/1/item", "no item"},
        {"an unknown ingredient", {change(recipes, "wheat", "weat")},
         "error unknown-reference", recipes, R"(^"weat")", "/recipes/0/ingredients/weat", "\"wheat\""},
        {"an unknown product", {change(recipes, R"("product": "cake")", R"("product": "pie")")},
         "error unknown-reference", recipes, R"(^"pie")", "/recipes/1/product", "no item"},
        {"an unknown builder", {change(projects, "mason", "mayor")},
         "error unknown-reference", projects, R"(^"mayor")", "/projects/0/role", "no role"},
        {"unknown loot", {change(dungeons, "fang", "tooth")},
         "error unknown-reference", dungeons, R"(^"tooth")", "/dungeons/1/loot/0", "no item"},
        {"an unknown recipe", {change(roster, R"(["bread"])", R"(["soup"])")},
         "error unknown-reference", roster, R"(^"soup")", "/candidates/4/traits/repertoire/0", "recipe or project"},
        {"an id changed in the roster alone", {change(roster, "cook-1", "bori")},
         "error unknown-reference", roster, R"(^"bori")", "/candidates/4/id", "lacks \"cook-1\""},
        {"an id misspelt in the roster alone", {change(roster, "cook-1", "cok-1")},
         "error unknown-reference", roster, R"(^"cok-1")", "/candidates/4/id", "lacks \"cook-1\""},
        {"a role without its original", {drop("data/characters/cook.json")},
         "error unknown-reference", roles, R"(^{"id": "cook")", "/roles/2", "data/characters/cook.json"},
        {"an id that is not the file's", {change(cook, "cook-1", "cook-9")},
         "error file-name", cook, R"(^"cook-9")", "/id", "\"cook-1\""},
        {"a seventh key", {change(cook, R"("name")", R"("age": 30, "name")")},
         "error character-keys", cook, R"(^"age")", "/age", "not a key"},
        {"five keys", {change(cook, R"( "description": "A note",)", "")},
         "error character-keys", cook, "", "", "\"description\""},
        {"a misspelt key of the six", {change(cook, "bodyType", "bodytype")},
         "error character-keys", cook, R"(^"bodytype")", "/bodytype", "\"bodyType\""},

        {"nobody's persona", {change(personas, R"(, "farmer-3": "shy")", "")},
         "error persona-missing", personas, R"("assignments": ^{)", "/assignments", "farmer-3"},
        {"too few personas", {change(personas, R"("miner-2": "bold")", R"("miner-2": "calm")")},
         "error persona-variety", personas, R"("miner-2": ^"calm")", "/assignments/miner-2", "miner-1 and miner-2"},
        {"too many heads", {change(personas, R"("cook-2": "bold")", R"("cook-2": "shy")")},
         "warning persona-count", personas, R"("count": ^1)", "/personas/2/count", "take it from 1"},
        {"too few heads", {change(personas, R"("count": 1)", R"("count": 3)")},
         "warning persona-count", personas, R"("count": ^3)", "/personas/2/count", "give it to 2"},

        {"two currencies", {change(roster, "100", R"(100, "seals": 1)")},
         "error price", roster, R"(^{"gold": 100)", "/candidates/0/price", "exactly one"},
        {"no currency", {change(roster, R"({"gold": 100})", "{}")},
         "error price", roster, "^{}", "/candidates/0/price", "exactly one"},
        {"a gatherer in a kitchen", {change(roles, R"("worksite")", R"("kitchen")")},
         "error role-kind", roles, R"(^"kitchen")", "/roles/0/worksAt", "crafter"},
        {"a cook's worksite", {change(worksites, "farmer", "cook")},
         "error wrong-role", worksites, R"(^"cook")", "/worksites/0/role", "gatherer"},
        {"a warrior's recipe", {change(recipes, "cook", "warrior")},
         "error wrong-role", recipes, R"(^"warrior")", "/recipes/0/role", "crafter"},
        {"a cook's project", {change(projects, "mason", "cook")},
         "error wrong-role", projects, R"(^"cook")", "/projects/0/role", "builder"},
        {"another role's work", {change(roster, R"(["bread"])", R"(["well"])")},
         "error wrong-role", roster, R"([^"well"])", "/candidates/4/traits/repertoire/0", "mason"},
        {"a warrior's pouch", {change(roster, R"("atk")", R"("gather")")},
         "warning unused-trait", roster, R"(^"gather": 2)", "/candidates/6/traits/gather", "fighter"},
        {"an empty repertoire", {change(roster, R"(["bread"])", "[]")},
         "warning no-yield", roster, R"(^{"repertoire": [])", "/candidates/4/traits", "nothing"},
        {"no mine for seals", {change(mines, "true", "false")},
         "warning no-yield", roster, R"(^{"id": "miner-2")", "/candidates/3", "sealOnly"},
        {"a candidate without a look", {drop(cook), drop(cookSheet), drop(cookPicture)},
         "warning missing-character", roster, R"(^"cook-1")", "/candidates/4/id", "maeul looks"},
        {"a misspelt animation", {change(cook, "thrust", "thrsut")},
         "error animation", cook, R"(^"thrsut")", "/animations/1", "\"thrust\""},
        {"a role's misspelt animation", {change(roles, "tool_axe", "tool_ax")},
         "error animation", roles, R"(^"tool_ax")", "/roles/1/vignette/animation", "\"tool_axe\""},
        {"a character without the role's animation", {change(cook, R"(, "thrust")", ""), rebake},
         "error animation", cook, R"(^["walk")", "/animations", "thrust"},
        {"a role's animation that nobody has", {change(roles, R"("slash")", R"("shoot")")},
         "error animation", roles, R"(^"shoot")", "/roles/3/vignette/animation", "no character"},
        {"no standard animation", {change("data/characters/miner-1.json", R"("walk", )", "")},
         "error animation", "data/characters/miner-1.json", R"(^["tool_axe")", "/animations", "walk"},

        {"a text in one language", {change(korean, R"("villager.name.farmer-1": "보리",)", "")},
         "error missing-text", korean, "", "/villager.name.farmer-1", "villager.name.farmer-1"},
        {"a new language", {put("i18n/ja.json", "{}")}, "error missing-text", "i18n/ja.json", "", "", "none of"},
        {"a misspelt text key", {change(korean, "say.shy.work", "say.shy.wrok")},
         "error missing-text", korean, R"(^"villager.say.shy.wrok")", "/villager.say.shy.wrok", "say.shy.work"},
        {"a blank text", {change(korean, "보리", " ")},
         "error missing-text", korean, R"(: ^" ")", "/villager.name.farmer-1", "empty"},
        {"a text in no language",
         {change(korean, "villager.line.cook-1", "a"), change(english, "villager.line.cook-1", "a")},
         "error missing-text", roster, R"(^"cook-1")", "/candidates/4/id", "villager.line.cook-1"},
        {"names under other keys", {put(settings, R"({"keys": {"name": "who.{id}"}})")},
         "error missing-text", roster, "", "", "who."},
        {"a placeholder in a name", {change(english, "Bori", "{who}")},
         "error text-arguments", english, R"(^"{who}")", "/villager.name.farmer-1", "placeholder"},

        {"a role without a vignette",
         {change(roles, R"(, "vignette": {"animation": "thrust", "background": "kitchen"})", "")},
         "error missing-vignette", roles, R"(^{"id": "cook")", "/roles/2", "empty box"},
        {"a sheet without the work", {change(cookSheet, R"("thrust")", R"("spellcast")")},
         "error missing-vignette", cookSheet, R"("animations": ^{)", "/animations", "thrust"},
        {"empty hands", {change(farmerLook, R"(, {"item": "hoe"})", ""), rebake},
         "error missing-tool", farmerLook, R"("layers": ^[)", "/layers", "hoe"},
        {"a tool that nobody has", {change(roles, R"("hoe")", R"("rake")")},
         "error missing-tool", roles, R"(^"rake")", "/roles/0/vignette/tool", "no character"},
        {"a tool without pictures", {drop("sprites/layers/spritesheets/hoe")},
         "error missing-tool", farmerLook, R"(^"hoe")", "/layers/2/item", "3 other characters"},
        {"a placeholder", {change(roles, R"("site")", R"("site", "placeholder": true)")},
         "note placeholder", roles, "^true", "/roles/4/vignette/placeholder", "site"},
        {"an unbaked candidate", {drop(cookSheet), drop(cookPicture)},
         "warning awaiting-sheet", roster, R"(^"cook-1")", "/candidates/4/id", "role's face"},
        {"an unbaked original", {drop("sprites/characters/cook.json")},
         "error missing-picture", roles, R"("id": ^"cook")", "/roles/2/id", "no face"},
        {"a lost sheet", {drop(cookPicture)}, "error missing-picture", cookSheet, "", "", "cook-1.png"},
        {"a lost oversize sheet", {drop("sprites/characters/miner.tool_axe.png")},
         "error missing-picture", "sprites/characters/miner.json", "", "", "miner.tool_axe.png"},
        {"a lost background", {drop(field)},
         "error missing-picture", roles, R"(^"field")", "/roles/0/vignette/background", "field.png"},
        {"a mine's lost background", {drop("sprites/backgrounds/vein.png")},
         "error missing-picture", mines, R"(^"vein")", "/mines/2/background", "vein.png"},
        {"no backgrounds", {drop("sprites/backgrounds")},
         "error missing-picture", "sprites/backgrounds", "", "", "no vignette"},
        {"a lost creature", {drop("sprites/creatures/wolf.png")},
         "error missing-picture", dungeons, R"(^"wolf")", "/dungeons/1/creature", "wolf.png"},
        {"a lost icon", {drop("sprites/icons/items/coal.png")},
         "error missing-picture", items, R"(^"coal")", "/items/4/id", "coal.png"},
        {"not a picture", {put(field, "version https://git-lfs")}, "error bad-picture", field, "", "", "PNG"},
        {"half a picture", {put(field, std::string_view(flat).substr(0, 80))}, "error bad-picture", field, "", "", "PNG"},
        {"a small background", {put(field, small)}, "error bad-picture", field, "", "", "must be 224x120"},
        {"a portrait outside the sheet", {put(cookPicture, shortSheet)},
         "error bad-picture", cookPicture, "", "", "the portrait lies outside"},
        {"a flat background", {put(field, flat)}, "error blank-picture", field, "", "", "blank"},
        {"a flat icon", {put("sprites/icons/roles/cook.png", flatIcon)},
         "error blank-picture", "sprites/icons/roles/cook.png", "", "", "blank"},
        {"a blank frame", {put("sprites/creatures/wolf.png", threePoses)},
         "error blank-picture", "sprites/creatures/wolf.png", "", "", "frame 2"},
        {"a blank portrait", {change(cookSheet, R"("width": 48)", R"("width": 4)")},
         "error blank-picture", cookPicture, "", "", "the portrait"},
        {"twins", {change("data/characters/cook-2.json", "dye12", "dye11"), rebake},
         "warning same-portrait", roster, R"(^"cook-2")", "/candidates/5/id", "cook-1"},
        {"a changed definition", {change(cook, "light", "olive")},
         "warning stale-sheet", cook, R"("layers": ^[)", "/layers", "the definition"},
        {"a changed palette", {change("sprites/layers/palette_definitions/cloth/cloth_ulpc.json", "#205480", "#ff0000")},
         "warning stale-sheet", cook, R"("layers": ^[)", "/layers", "palette"},
        {"a changed layer that four sheets use", {put("sprites/layers/spritesheets/hoe/thrust.png", otherHoe)},
         "warning stale-sheet", farmerLook, R"("layers": ^[)", "/layers", "3 other characters"},

        {"a misspelt layer", {change(cook, "shirt", "shrit")},
         "error unknown-layer", cook, R"(^"shrit")", "/layers/1/item", "\"shirt\""},
        {"a misspelt colour", {change(cook, "light", "lihgt")},
         "error unknown-color", cook, R"(^"lihgt")", "/layers/0/color", "\"light\""},
        {"another material's colour", {change(cook, "dye11", "olive"), rebake},
         "warning unknown-color", cook, R"(^"olive")", "/layers/1/color", "keeps its own"},
        {"two hats", {change(cook, "}]", R"(}, {"item": "felt_hat"}, {"item": "straw_hat"}])"), rebake},
         "warning slot-taken", cook, R"(^"straw_hat")", "/layers/3/item", "felt_hat"},
        {"a piece that may be left out",
         {put(substitutes, R"({"items": {"cape": []}})"), change(cook, "}]", R"(}, {"item": "cape"}])"), rebake},
         "warning layer-left-out", cook, R"(^"cape")", "/layers/2/item", "left out"},
        {"a piece with a stand-in",
         {put(substitutes, R"({"items": {"cap": [{"item": "felt_hat"}]}})"), change(cook, "}]", R"(}, {"item": "cap"}])"),
          rebake},
         "note layer-substituted", cook, R"(^"cap")", "/layers/2/item", "felt_hat"},
        {"a tool gone from a frame", {put("sprites/layers/spritesheets/hoe/thrust.png", hoeWithGap), rebake},
         "warning layer-gap", farmerLook, R"("layers": ^[)", "/layers", "frame 4 facing right"},
        {"a broken item of the library", {put(hoe, "{,")}, "warning library-fault", hoe, "{^,", "", "JSON"},
        {"an animation that the library does not list", {change(hoe, R"(["thrust"])", R"(["hurt"])")},
         "warning library-fault", farmerLook, R"(^"hoe")", "/layers/2/item", "does not list"},
        {"no author", {change(hoe, R"(["Ann"])", "[]")}, "warning uncredited", credits, "", "", "hoe", Verb::Bake},
        {"a licence against DRM", {change(hoe, "CC0", "CC-BY-SA 3.0")},
         "note no-drm-licence", credits, "", "", "app stores", Verb::Bake},
        {"a repainted sheet", {put(cookPicture, shortSheet)},
         "error foreign-sheet", cookPicture, "", "", "--force cook-1", Verb::Bake},
        {"a folder in the way", {drop(credits), put("sprites/characters/CREDITS.csv/inside", "")},
         "error cannot-write", credits, "", "", "not an ordinary file", Verb::Bake},
        {"a tag in capitals", {drop(cook), change(roster, R"("cook-1", )", R"("cook-1", "look": ["WOMAN"], )")},
         "warning unused-tag", roster, R"(^"WOMAN")", "/candidates/4/look/0", "did you mean \"woman\"", Verb::Looks},
        {"a look written by hand", {}, "error edited-look", cook, "", "", "--force", Verb::Looks},

        {"an ingredient that nothing yields",
         {withEconomy, change(mines, R"("item": "stone")", R"("item": "coal")")},
         "error unobtainable", projects, R"("stone": ^20)", "/projects/0/ingredients/stone", "nothing yields stone"},
        {"a recipe that needs itself", {withEconomy, change(recipes, R"("wheat": 3)", R"("bread": 3)")},
         "error recipe-cycle", recipes, R"("bread": ^3)", "/recipes/0/ingredients/bread", "itself"},
        {"two recipes that need each other",
         {withEconomy, change(recipes, R"("wheat": 3)", R"("cake": 3)"),
          change(recipes, R"("seconds": 90)", R"("ingredients": {"bread": 2})")},
         "error recipe-cycle", recipes, R"("bread": ^2)", "/recipes/1/ingredients/bread", "cake needs bread"},
        {"a recipe that loses money", {withEconomy, change(items, R"("id": "bread")", R"("id": "bread", "sell": 5)")},
         "warning recipe-loss", recipes, R"("ingredients": ^{)", "/recipes/0/ingredients", "5 and its ingredients for 6"},
        {"a dearer and weaker warrior", {withEconomy, change(roster, R"("atk": 3)", R"("atk": 1.9)")},
         "warning outclassed", roster, R"(^{"gold": 150})", "/candidates/7/price", "warrior-1 costs less"},
        {"a site above the highest level", {withEconomy, change(worksites, R"("level": 3)", R"("level": 6)")},
         "warning unreachable", worksites, R"("level": ^6)", "/worksites/1/level", "the highest is 5"},
        {"a cook who joins above the highest level", {withEconomy, change(roster, R"(["bread", "cake"])", R"(["bread", "cake"], "level": 7)")},
         "warning unreachable", roster, R"("level": ^7)", "/candidates/5/traits/level", "joins at level 7"},
        {"a site that gives nothing", {withEconomy, change(worksites, R"("level": 3)", R"("level": 3, "perMinute": 0)")},
         "warning no-yield", worksites, R"("perMinute": ^0)", "/worksites/1/perMinute", "never"},
        {"an apostrophe before a placeholder", {withEconomy, change(korean, "ko card.fullIn", "l'{time}")},
         "error hidden-placeholder", korean, R"(^"l'{time}")", "/card.fullIn", "apostrophe"},
        {"a language that is just begun", {withEconomy, put("i18n/ja.json", R"({"villager.name.farmer-1": "ボリ"})")},
         "error missing-text", "i18n/ja.json", "", "", "only 1 of"},
        {"a save with a cook who is a farmer",
         {put(save, R"({"version": 11, "villagers": [{"id": "a", "role": "cook", "rosterId": "farmer-1"}]})")},
         "warning contradictory-save", save, R"(^"cook")", "/villagers/0/role", "another role", Verb::ReadSave},
        {"a recipe that nobody knows",
         {withEconomy, change(roster, R"(["bread", "cake"])", R"(["bread"], "level": 3)")},
         "warning unreachable", recipes, R"("id": ^"cake")", "/recipes/1/id", "nobody's repertoire"},
        {"too little to start with", {withEconomy, change(economy, "100", "99")},
         "warning unreachable", economy, "^99", "/startingGold", "never earn"},
        {"odds for what does not drop", {withEconomy, change(dungeons, R"(["jelly"])", R"(["jelly"], "odds": {"fang": 2})")},
         "warning unreachable", dungeons, R"("fang": ^2)", "/dungeons/0/odds/fang", "not in \"loot\""},
        {"a dungeon without foes", {withEconomy, change(dungeons, R"({"hp": 5, "atk": 1})", "null")},
         "error missing-key", dungeons, R"(^{"id": "hollow")", "/dungeons/0", "\"foes\""},
        {"an unknown ingredient in an economy", {withEconomy, change(recipes, R"("wheat": 3)", R"("weat": 3)")},
         "error unknown-reference", recipes, R"(^"weat")", "/recipes/0/ingredients/weat", "\"wheat\""},
        {"an unknown product in an economy", {withEconomy, change(recipes, R"("product": "cake")", R"("product": "cak")")},
         "error unknown-reference", recipes, R"(^"cak")", "/recipes/1/product", "\"cake\""},
        {"no items in an economy", {withEconomy, drop(items)}, "note absent-table", items, "", "", "items"},
        {"an economy's number out of range", {withEconomy, change(economy, R"("maxLevel": 5)", R"("maxLevel": 0)")},
         "error out-of-range", economy, R"("maxLevel": ^0)", "/maxLevel", "from 1"},
        {"an unclosed placeholder", {withEconomy, change(korean, "ko card.fullIn", "{time")},
         "error text-syntax", korean, R"(^"{time")", "/card.fullIn", "MessageFormat"},
        {"a misspelt placeholder", {withEconomy, change(korean, "ko card.fullIn", "{tiem}")},
         "error text-arguments", korean, R"(^"{tiem}")", "/card.fullIn", "\"time\""},
        {"a lost message", {withEconomy, change(korean, R"("card.fullIn": "ko card.fullIn",)", "")},
         "error missing-text", korean, "", "/card.fullIn", "\"card.fullIn\""},
        {"a misspelt message key", {withEconomy, change(korean, R"("card.fullIn")", R"("card.fulIn")")},
         "error missing-text", korean, R"(^"card.fulIn")", "/card.fulIn", "correct this key"},
        {"i18next's braces", {withEconomy, change(korean, "ko card.fullIn", "{{time}}")},
         "error foreign-placeholder", korean, R"(^"{{time}}")", "/card.fullIn", "write {time}"},
        {"a plural without its singular", {withEconomy, change(english, "en card.ready", "{amount, plural, other {# pies}}"),
          change(korean, "ko card.ready", "{amount}개")},
         "warning plural-forms", english, R"(^"{amount)", "/card.ready", "lacks one"},
        {"a fixed particle", {withEconomy, change(korean, "ko event.recruited", "{name}가 왔어요")},
         "warning fixed-particle", korean, R"(^"{name}가)", "/event.recruited", "이(가)"},
        {"a name left in English", {change(korean, "보리", "Bori")},
         "warning untranslated", korean, R"(^"Bori")", "/villager.name.farmer-1", "still in en"},
        {"a source that changed", {accept, change(english, "Bori", "Barley")},
         "warning stale-translation", korean, R"(^"보리")", "/villager.name.farmer-1", "Barley"},
        {"a text of nobody", {change(english, "{", R"({"villager.name.ghost": "Boo",)")},
         "warning unused-text", english, R"(^"villager.name.ghost")", "/villager.name.ghost", "nothing in the pack"},
        {"namesakes", {change(korean, "광수", "보리")},
         "warning same-text", korean, R"(farmer-2": ^"보리")", "/villager.name.farmer-2", "farmer-1"},
        {"a waiver of nothing",
         {put(translations, R"({"waivers": [{"key": "game.title", "code": "untranslated", "reason": "a brand"}]})")},
         "warning unused-waiver", translations, R"(^{"key")", "/waivers/0", "delete"},
        {"a name too long for its card", {put(screens, wideChips), change(english, "Bori", "Bartholomew Featherstonehaugh")},
         "error text-overflow", english, R"(^"Barth)", "/villager.name.farmer-1", "clipped", Verb::Proof},
        {"a name in Thai", {put(screens, wideChips), change(english, "Bori", "สม")},
         "error missing-glyph", english, R"(^"สม")", "/villager.name.farmer-1", "U+0E2A or U+0E21", Verb::Proof},
        {"a recruit whose name does not switch",
         {change(korean, R"("villager.name.farmer-1": "보리",)", ""),
          put(save, R"({"version": 11, "villagers": [{"id": "a", "role": "farmer", "rosterId": "farmer-1"}]})")},
         "error language-switch", korean, "", "/villager.name.farmer-1", "still in en", Verb::Switch},
        {"a bundle that was edited", {put("maeul-bundle.json", R"({"maeulBundle": 1, "checksum": "0", "content": {}})")},
         "error damaged-bundle", "maeul-bundle.json", "", "", "checksum", Verb::VerifyBundle},
        {"a bundle from a later build", {put("maeul-bundle.json", R"({"maeulBundle": 2})")},
         "error mismatched-bundle", "maeul-bundle.json", "", "", "different versions", Verb::VerifyBundle},
        {"a save from a later build", {put(save, R"({"version": 12, "villagers": [7]})")},
         "error newer-save", save, "^12", "/version", "up to 11", Verb::ReadSave},
        {"a save with a deleted role",
         {put(save, R"({"version": 11, "villagers": [{"id": "a", "role": "scout"}, {"id": "b", "role": "scout"}]})")},
         "warning unknown-in-save", save, R"(^"scout")", "/villagers/0/role", "kept", Verb::ReadSave},
        {"a drop without a reason",
         {put(migrations, R"({"version": 12, "steps": [{"version": 12, "do": "drop", "field": "/luck"}]})")},
         "error migration", migrations, R"([^{"version")", "/steps/0", "reason"},
        {"a retired id in use", {put(migrations, R"({"version": 11, "aliases": {"items": {"coal": "stone"}}})")},
         "error alias", migrations, R"(^"coal")", "/aliases/items/coal", "was renamed"},
        {"a rename onto a value",
         {put(migrations, R"({"version": 12, "steps": [{"version": 12, "do": "rename", "field": "/g", "to": "gold"}]})"),
          put(save, R"({"version": 11, "g": 1, "gold": 2, "villagers": []})")},
         "error migration-conflict", save, R"(^"g")", "/g", "both are kept", Verb::ReadSave},
        {"a save that lost a value",
         {put(save, R"({"version": 11, "luck": 7})"), put("later.json", R"({"version": 11})")},
         "error lost-value", save, "^7", "/luck", "is gone", Verb::DiffSaves},
        {"a deleted item that a player has",
         {change(items, R"(, {"id": "fang"})", ""), change(dungeons, R"("fang", )", ""),
          put(save, R"({"version": 11, "inventory": {"fang": 1}, "villagers": []})")},
         "warning player-loss", save, "", "", "no longer among the items", Verb::Impact},
        {"a word for a price in a spreadsheet", {put("items.csv", "sell,id\nmuch,wheat\n")},
         "error bad-cell", "items.csv", "^much", "", "not a number", Verb::Import},

        {"an overlay that appends to a number", {withVillage, put(overlay, R"({"walkSpeed+": [2]})")},
         "error bad-overlay", overlay, "^[2]", "/walkSpeed+", "delete the +"},
        {"a place inside itself", {withVillage, change(village, R"("plot": "hill")", R"("parent": "pit")")},
         "error place-cycle", village, R"("parent": ^)", "/places/pit/parent", "inside itself"},
        {"a schedule to a removed plot", {withVillage, put(overlay, R"({"removedPlots+": ["hill"]})")},
         "warning removed-place", village, R"(400, ^"pit")", "/routines/anyone/schedule/0/1", "go home instead"},
        {"a schedule out of order", {withVillage, change(village, "[600,", "[300,")},
         "error schedule-order", village, "^[300", "/routines/anyone/schedule/1", "in order"},
        {"a schedule too tight to walk", {withVillage, change(village, "[600,", "[405,")},
         "warning tight-schedule", village, "^[400", "/routines/anyone/schedule/0", "takes 10 minutes"},
        {"a greeting that only one persona has", {withVillage, change(village, R"("greeting",)", R"("greeting", "persona": "calm",)")},
         "warning nothing-to-say", village, R"("lines": ^)", "/lines", "has no greeting line"},
        {"chatter without meetings", {withVillage, put(overlay, R"({"lines+": [{"kind": "chatter", "text": "hello"}]})")},
         "warning never-said", overlay, R"(^{"kind")", "/lines+/0", "never be chosen"},

        {"a story's switch that is off", {withStory, change(tale, R"("initial")", R"("gm": false, "initial")")},
         "error story-rule", tale, R"("gm": ^)", "/flags/0/gm", "can only be true"},
        {"an event whose flag is never set",
         {withStory, change(tale, R"("events": [)", R"("events": [{"id": "late", "when": {"on": "flags"},
             "if": [{"flag": "met", "is": ">", "value": 1}], "do": [{"tell": "t"}]},)")},
         "warning dead-event", tale, R"(^"late")", "/events/0/id", "never all hold"},
        {"a quest with too high a goal", {withStory, change(tale, R"("goal": 1)", R"("goal": 2)")},
         "warning dead-quest", tale, R"(^"met")", "/flags/0/id", "no further than 1"},
        {"an ending that nothing names",
         {withStory, change(tale, R"("events")", R"("endings": [{"id": "fin", "title": "t", "epilogue": "t"}], "events")")},
         "warning dead-ending", tale, R"(^"fin")", "/endings/0/id", "reached by nothing"},
        {"a flag that is only set", {withStory, change(tale, R"(, "quest": {"title": "t", "text": "t", "goal": 1})", "")},
         "warning unread-flag", tale, R"(^"met")", "/flags/0/id", "read by no condition"},
    };
    // clang-format on
    return breaks;
}

void addTexts(const SmallPack& pack, std::span<const MessageKind> kinds) {
    for (const auto& [file, locale] : {std::pair(korean, "ko"), {english, "en"}}) {
        std::string texts = "{";
        for (const MessageKind& kind : kinds)
            texts += concat("\n  \"", kind.key, "\": \"", locale, ' ', kind.key, "\",");
        pack.replace(file, "{", texts);
    }
}

/// The least that an economy needs to have no problems.
void addEconomy(const SmallPack& pack) {
    pack.write(economy, R"({"startingGold": 100, "maxLevel": 5, "pouchSize": 9, "queueSize": 9, "bagSize": 9, "atk": 9,
        "hp": 9, "levelCost": {"first": 9}, "sealCost": {"first": 9}, "enchantCost": {"first": 9}})");
    for (const std::string creature : {R"("slime")", R"("wolf")"})
        pack.replace(dungeons, creature,
                     creature + R"(, "foes": {"hp": 5, "atk": 1}, "boss": {"hp": 9, "atk": 1, "blow": 2})");
    pack.replace(roster, "150}", R"(150}, "traits": {"atk": 3})");
    pack.replace(roster, "180}", R"(180}, "traits": {"gather": 2})");
    addTexts(pack, economyMessages());
}

void addVillage(const SmallPack& pack) {
    pack.write(village, R"({"centre": "square", "walkSpeed": 10, "plots": ["hill"],
        "places": {"square": {"x": 0, "y": 0}, "pit": {"x": 100, "y": 0, "plot": "hill"}},
        "routines": {"anyone": {"schedule": [[400, "pit"], [600, "square"]]}},
        "lines": [{"kind": "greeting", "text": "hello"}, {"kind": "answer", "text": "hello"},
          {"kind": "answer", "about": "gift", "text": "hello"}, {"kind": "answer", "about": "likedGift", "text": "hello"},
          {"kind": "answer", "about": "request", "text": "hello"}, {"kind": "answer", "about": "thanks", "text": "hello"}]})");
    addTexts(pack, pack.load().pack->parts.at(0)->messages);
}

void addStory(const SmallPack& pack) {
    pack.write(tale, R"({"storyVersion": 1,
        "flags": [{"id": "met", "kind": "number", "initial": 0, "quest": {"title": "t", "text": "t", "goal": 1}}],
        "events": [{"id": "hello", "when": {"on": "start"}, "do": [{"add": "met", "amount": 1}]}]})");
    addTexts(pack, pack.load().pack->parts.at(0)->messages);
}

void apply(const SmallPack& pack, const Break& broken) {
    for (const Step& step : broken.steps) {
        if (step.kind == Step::Kind::Change)
            pack.replace(step.file, step.from, step.to);
        else if (step.kind == Step::Kind::Put)
            pack.write(step.file, step.to);
        else if (step.kind == Step::Kind::Drop)
            pack.remove(step.file);
        else if (step.kind == Step::Kind::Bake)
            pack.bake();
        else if (step.kind == Step::Kind::AddEconomy)
            addEconomy(pack);
        else if (step.kind == Step::Kind::AddVillage)
            addVillage(pack);
        else if (step.kind == Step::Kind::AddStory)
            addStory(pack);
        else if (step.kind == Step::Kind::Accept)
            REQUIRE(maeul(pack, "i18n accept").status == 0);
    }
}

Problems run(const SmallPack& pack, Verb verb) {
    if (verb == Verb::Check || verb == Verb::Bake)
        return verb == Verb::Check ? pack.check() : pack.bake();
    if (verb == Verb::VerifyBundle)
        return workshop::verifyShipment(pack.files());
    if (verb == Verb::Import)
        return workshop::importGrid(workshop::WorkingCopy(pack.path()), "items", "items.csv", pack.read("items.csv"))
            .problems;
    const LoadedPack loaded = pack.load();
    if (verb == Verb::Proof)
        return workshop::ProofSheet::open(std::make_shared<LoadedPack>(pack.load()), pack.files())
            .value()
            .problemsOf(loaded.pack->displayOrder);
    if (verb == Verb::Switch)
        return workshop::runSwitchTest(
                   loaded,
                   workshop::openSave(pack.files().pathOf(save), *loaded.pack, workshop::WithLedger::No).save.value())
            .problems;
    if (verb == Verb::ReadSave) {
        Problems problems;
        readSave(*json::readDocument(pack.files(), save), *loaded.pack, problems);
        return problems;
    }
    if (verb == Verb::DiffSaves)
        return workshop::lossesAmong(workshop::compareSaves(json::readDocument(pack.files(), save)->root(),
                                                            json::readDocument(pack.files(), "later.json")->root(),
                                                            {}));
    if (verb == Verb::Impact) {
        const auto saves = workshop::findSaves(std::array{pack.files().pathOf(save)});
        Problems problems = workshop::impactOf(saves, SmallPack().load().pack, loaded.pack).problems;
        for (Problem& problem : problems)
            problem.location.file.erase(0, toUtf8(pack.path()).size() + 1);
        return problems;
    }
    return workshop::generateLooks(loaded, pack.files(), {{loaded.pack->candidates.find("cook-1")}}).problems;
}

/// The line and column of the ^ in `marked`, counted without the library's help.
std::string positionOf(const SmallPack& pack, const std::string& file, std::string marked) {
    if (marked.empty())
        return "1:1";
    const std::size_t mark = marked.find('^');
    const std::string text = pack.read(file);
    const std::size_t start = text.find(marked.erase(mark, 1));
    REQUIRE(start != std::string::npos);
    const std::string before = text.substr(0, start + mark);
    const auto startsCharacter = [](char c) { return (c & 0xC0) != 0x80; };
    return concat(std::ranges::count(before, '\n') + 1, ':',
                  std::ranges::count_if(before.substr(before.rfind('\n') + 1), startsCharacter) + 1);
}

const Break& breakNamed(std::string_view name) {
    const auto found = std::ranges::find(allBreaks(), name, &Break::name);
    REQUIRE(found != allBreaks().end());
    return *found;
}

} // namespace

TEST_CASE("The small pack has no problems") {
    const SmallPack pack;
    CHECK(printed(pack.check()) == noProblems);
    addEconomy(pack);
    CHECK(printed(pack.check()) == noProblems);
}

TEST_CASE("Each way of breaking a pack gives one problem at its cause") {
    for (const Break& broken : allBreaks()) {
        const SmallPack pack;
        apply(pack, broken);
        const Problems problems = run(pack, broken.verb);
        INFO(broken.name << ":\n" << printed(problems));
        CHECK(problems.size() == 1);
        if (problems.empty())
            continue;
        const auto& [severity, code, at, message, subject] = problems.front();
        CHECK(concat(nameOf(severity), ' ', code) == broken.problem);
        CHECK(at.file == broken.file);
        CHECK(concat(at.line, ':', at.column) == positionOf(pack, broken.file, broken.place));
        CHECK(at.pointer == broken.pointer);
        CHECK(message.contains(broken.says));
    }
}

TEST_CASE("Every problem code has a way of breaking the pack") {
    std::set<std::string_view> tested;
    for (const Break& broken : allBreaks())
        tested.insert(std::string_view(broken.problem).substr(std::string_view(broken.problem).find(' ') + 1));
    for (const Code& code : codes::all) {
        INFO(code.name);
        CHECK(tested.contains(code.name));
    }
}

TEST_CASE("One run reports unrelated problems together and in the order of their places") {
    const SmallPack pack;
    for (const char* name : {"a misspelt layer", "unknown loot", "a lost background", "a quoted number",
                             "a warrior's pouch", "too few personas", "a blank text", "a flat icon"})
        apply(pack, breakNamed(name));
    CHECK(codesOf(pack.check()) == Strings{"unknown-layer", "unknown-reference", "missing-picture", "wrong-type",
                                           "unused-trait", "persona-variety", "missing-text", "blank-picture"});
}

TEST_CASE("A repeated entry does not hide its record's other problems") {
    const SmallPack pack;
    apply(pack, breakNamed("a recipe known twice"));
    pack.replace(roster, "120", R"(120, "seals": 1)");
    CHECK(codesOf(pack.check()) == Strings{"price", "duplicate-entry"});
}

TEST_CASE("Ids changed in the roster alone are a problem each and hide no newcomer's") {
    const SmallPack pack;
    pack.replace(roster, "cook-1", "cook-11");
    SECTION("two of them") {
        pack.replace(roster, "miner-1", "miner-11");
        CHECK(codesOf(pack.check()) == Strings(2, "unknown-reference"));
    }
    SECTION("without personas") {
        pack.remove(personas);
        CHECK(codesOf(pack.check()) == Strings{"unknown-reference", "absent-table"});
    }
    SECTION("beside a new candidate") {
        pack.replace(roster, "[\n", R"([{"id": "bori", "role": "farmer"},)");
        CHECK(codesOf(pack.check()) ==
              Strings{"missing-character", "missing-text", "unknown-reference", "persona-missing"});
    }
}

TEST_CASE("A role without a vignette is reported without pictures if another has one") {
    const SmallPack pack;
    apply(pack, breakNamed("a role without a vignette"));
    CHECK(codesOf(workshop::checkRules(loadPack(pack.files(), {.sheets = false}))) == Strings{"missing-vignette"});
}

TEST_CASE("A role needs four personas unless the pack says otherwise") {
    const SmallPack pack;
    pack.replace(personas, R"("minDistinctPerRole": 2,)", "");
    const Problems problems = pack.check();
    REQUIRE(codesOf(problems) == Strings(5, "persona-variety"));
    CHECK(problems.front().message.contains("farmer has 3 different personas and needs 4"));
}

TEST_CASE("The settings change a problem's severity or turn it off") {
    const SmallPack pack;
    for (const char* name : {"a misspelt trait", "too few heads", "a lost icon"})
        apply(pack, breakNamed(name));
    pack.write(settings,
               R"({"severity": {"unknown-key": "off", "persona-count": "error", "missing-picture": "note"}})");
    const Problems problems = pack.check();
    REQUIRE(codesOf(problems) == Strings{"missing-picture", "persona-count"});
    CHECK(problems[0].severity == Severity::Note);
    CHECK(problems[1].severity == Severity::Error);
    CHECK(workshop::summaryOf(problems) == "1 error, 1 note");
}

TEST_CASE("A game keeps its files and keys where it likes") {
    const SmallPack pack;
    std::filesystem::create_directories(pack.path() / "src");
    for (const auto& [from, to] : {std::pair("i18n", "src/locales"),
                                   {roster, "people.json"},
                                   {"sprites/characters", "src/sheets"},
                                   {"sprites/layers", "lpc"}})
        std::filesystem::rename(pack.path() / from, pack.path() / to);
    for (const char* file : {"src/locales/en.json", "src/locales/ko.json"})
        while (pack.read(file).contains("\"villager.intro."))
            pack.replace(file, "\"villager.intro.", "\"bio.");
    pack.write(settings, R"({"keys": {"intro": "bio.{id}"}, "paths": {"i18n": "src\\locales", "roster": "./people.json",
                             "sheets": "src/sheets/", "layers": "lpc"}})");
    CHECK(printed(pack.check()) == noProblems);
    const PackPtr loaded = pack.load().pack;
    CHECK(Display(loaded, "ko").intro(*loaded->candidates.get("cook-1")) == "ko villager.intro.cook-1");

    pack.remove("src/sheets/cook-1.png");
    CHECK(printed(pack.bake()) == noProblems);
    CHECK(pack.contents().contains("src/sheets/cook-1.png"));

    SECTION("and a refused path or pattern is one problem") {
        const auto [from, to, code] = GENERATE(std::tuple("./people.json", "../people.json", "bad-path"),
                                               std::tuple("src\\\\locales", "/src/locales", "bad-path"),
                                               std::tuple("bio.{id}", "bio.{name}", "bad-pattern"));
        pack.replace(settings, from, to);
        CHECK(codesOf(pack.check()) == Strings{code});
    }
}

TEST_CASE("Roles and roster and names are all that a pack needs") {
    const bool hasOneOfEach = GENERATE(true, false);
    const Scratch pack;
    pack.write(roles, concat(R"({"roles": [{"id": "farmer", "kind": "gatherer"})",
                             hasOneOfEach ? "" : R"(, {"id": "cook", "kind": "crafter"})", "]}"));
    pack.write(roster, concat(R"({"candidates": [{"id": "a", "role": "farmer"})",
                              hasOneOfEach ? "" : R"(, {"id": "b", "role": "cook"})", "]}"));
    pack.write(korean, concat(R"({"villager": {"name": {"a": "보리")", hasOneOfEach ? "" : R"(, "b": "마루")", "}}}"));
    const LoadedPack loaded = loadPack(pack.files());
    const Problems problems = workshop::checkEverything(loaded, pack.files(), {});
    INFO(printed(problems));
    CHECK(codesOf(problems) == Strings(problems.size(), "absent-table"));
    CHECK(countOf(problems, Severity::Note) == problems.size());
    CHECK(loaded.problems.size() == 1);
    CHECK(Display(loaded.pack).rosterName("a") == "보리");

    pack.write(korean, "{}");
    CHECK(countOf(workshop::checkRules(loadPack(pack.files())), Severity::Error) == 1);
}

TEST_CASE("Files that systems and editors leave about are ignored") {
    const SmallPack pack;
    for (const char* folder : {"data/characters/", "i18n/", "sprites/characters/", "sprites/layers/sheet_definitions/"})
        for (const char* name : {".DS_Store", "Thumbs.db", "._cook.json", "cook.json~", ".#cook.json", "cook.json.bak"})
            pack.write(concat(folder, name), "\xFF junk");
    pack.write("data/characters/cook copy.json", pack.read(cook));
    CHECK(printed(pack.check()) == noProblems);
}

TEST_CASE("The cache of sound pictures hides no later damage") {
    const SmallPack pack;
    const auto check = [&] {
        return codesOf(workshop::checkEverything(pack.load(), pack.files(), pack.path() / "memo"));
    };
    REQUIRE(check().empty());
    REQUIRE_FALSE(pack.read("memo").empty());
    apply(pack, breakNamed("twins"));
    apply(pack, breakNamed("a flat background"));
    CHECK(check() == Strings{"same-portrait", "blank-picture"});
    CHECK(check() == Strings{"same-portrait", "blank-picture"});
    pack.write("memo", "not a cache, and of an odd length");
    CHECK(check() == Strings{"same-portrait", "blank-picture"});
}

} // namespace maeul::test
