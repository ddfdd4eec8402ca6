#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/art/credits.hpp>
#include <maeul/art/lpc_export.hpp>
#include <maeul/art/png.hpp>
#include <maeul/base/words.hpp>

namespace maeul::art {
namespace {

using test::boxes;
using test::none;
using test::Strings;

constexpr Color red{200, 0, 0, 255};
constexpr Color green{0, 200, 0, 255};
constexpr Color blue{0, 0, 200, 255};
constexpr Color clear{};

/// One pixel in each cell, `column` to the right of `at` and `row` below it.
Image dots(int columns, Color color, Point at = {}, int cell = 64) {
    return boxes(columns, {at.x, at.y, 1, 1}, color, cell);
}

/// A walk whose first cell starts with these pixels.
Image walkWith(const std::vector<Color>& pixels) {
    Image image(9 * 64, 4 * 64);
    std::ranges::copy(pixels, image.pixels().begin());
    return image;
}

bool startsWith(const Image& image, const std::vector<Color>& pixels) {
    return std::ranges::equal(image.pixels().first(pixels.size()), pixels);
}

class Library {
public:
    Library() {
        write("palette_definitions/cloth/meta_cloth", R"({"default": "ulpc", "base": "white"})");
        write("palette_definitions/cloth/cloth_ulpc",
              R"({"white": ["#101010", "#C80000"], "dark_green": ["#c80000", "#00c800"]})");
        write("palette_definitions/cloth/cloth_old", R"({"dark_green": ["#0000c8", "#0000c8"]})");
        write("palette_definitions/eye/meta_eye", R"({"default": "ulpc", "base": "blue"})");
        write("palette_definitions/eye/eye_ulpc", R"({"blue": ["#0000c8"], "red": ["#c80000"]})");
    }

    void define(std::string_view id, std::string_view members) const {
        write(concat("sheet_definitions/group/", id), concat('{', members, '}'));
    }
    /// An item of one layer, whose pictures are in a folder of its own name.
    void defineAt(std::string_view id, int z, std::string_view more = "") const {
        define(id, concat(R"("layer_1": {"zPos": )", z, R"(, "male": ")", id, "/\"}", more.empty() ? "" : ", ", more));
    }
    void draw(std::string_view path, const Image& image) const {
        mFolder.write(concat("spritesheets/", path, ".png"), encodePng(image));
    }

    const LayerLibrary& open() {
        mOpened = LayerLibrary::open(mFolder.path()).value();
        REQUIRE(test::printed(mOpened->faults()) == test::noProblems);
        return *mOpened;
    }
    BakePlan plan(std::vector<Layer> layers, Strings animations = {"walk"}, BodyType body = BodyType::Male) {
        return planBake({"ann", "", "", body, std::move(animations), std::move(layers)}, open(), substitutes);
    }
    /// The last of the baked pictures.
    Image baked(std::vector<Layer> layers, Strings animations = {"walk"}, BodyType body = BodyType::Male) {
        return bake(plan(std::move(layers), std::move(animations), body)).value().back().image;
    }

    Substitutes substitutes;

private:
    void write(const std::string& name, std::string_view text) const { mFolder.write(name + ".json", text); }

    test::Scratch mFolder;
    std::unique_ptr<const LayerLibrary> mOpened;
};

/// What a custom animation must show of a layer made by `dots`: in each column, the dot of the frame listed for it.
void expectDots(Image& sheet, int cell, int row, const std::vector<int>& frames, Point at, Color color) {
    for (int column = 0; column < int(frames.size()); ++column)
        sheet.at(column * cell + at.x + frames[column], row * cell + at.y + row) = color;
}

Strings codesOf(const BakePlan& plan) {
    Strings codes;
    for (const Finding& finding : plan.outfit.findings)
        codes.push_back(concat(nameOf(finding.code.severity), ' ', finding.code.name));
    return codes;
}

} // namespace

TEST_CASE("Layers are drawn by depth and then in the order listed") {
    Library library;
    library.defineAt("body", 10);
    library.defineAt("vest", 10);
    library.define("hair", R"("layer_1": {"male": "front/"}, "layer_2": {"zPos": -1, "male": "back/"})");
    library.draw("body/walk", walkWith({red, red, red}));
    library.draw("vest/walk", walkWith({green}));
    library.draw("front/walk", walkWith({clear, blue}));
    library.draw("back/walk", walkWith({blue, clear, blue, blue}));
    CHECK((library.baked({{"hair"}, {"body"}, {"vest"}}) == walkWith({green, blue, red, blue})));
    CHECK(startsWith(library.baked({{"vest"}, {"body"}}), {red, red, red}));
    CHECK(startsWith(library.baked({{.item = "vest", .z = 11}, {"body"}}), {green, red, red}));
    CHECK(startsWith(library.baked({{.item = "hair", .z = 5}, {"body"}}), {red, red, red, blue}));
    CHECK(startsWith(library.baked({{.item = "hair", .z = 200}, {"body"}}), {red, blue, red, blue}));
}

TEST_CASE("Partial alpha is blended source-over and a mask cuts a hole") {
    constexpr Color haze{0, 0, 200, 128};
    constexpr Color magenta{255, 44, 230, 255};
    Library library;
    library.defineAt("body", 10);
    library.defineAt("veil", 20);
    library.define("peg", R"("layer_1": {"zPos": 30, "is_mask": true, "male": "peg/"})");
    library.draw("body/walk", walkWith({red, clear, {200, 0, 0, 128}, red}));
    library.draw("veil/walk", walkWith({haze, haze, haze, magenta}));
    library.draw("peg/walk", walkWith({magenta, green}));
    CHECK(startsWith(library.baked({{"body"}, {"veil"}}), {{100, 0, 100, 255}, haze, {66, 0, 134, 192}, magenta}));
    CHECK(startsWith(library.baked({{"body"}, {"peg"}}), {clear, green}));
}

TEST_CASE("A palette swap matches within one in a single pass and keeps alpha") {
    Library library;
    library.defineAt("hat", 10, R"("recolors": {"color_1": {"material": "cloth", "palettes": ["ulpc", "old"]},
                                               "color_2": {"material": "eye", "type_name": "gem"}})");
    library.draw("hat/walk", walkWith({{16, 16, 16, 255}, red, {17, 15, 17, 99}, {18, 16, 16, 255}, blue}));
    CHECK(startsWith(library.baked({{"hat", "dark_green"}}), {red, green, {200, 0, 0, 99}, {18, 16, 16, 255}, blue}));
    CHECK(startsWith(library.baked({{"hat", "dark_green", {{"gem", "red"}}}}),
                     {red, green, {200, 0, 0, 99}, {18, 16, 16, 255}, red}));
    for (const char* color : {"old.dark_green", "cloth.old.dark_green"})
        CHECK(startsWith(library.baked({{"hat", color}}), {blue, blue}));
    CHECK(startsWith(library.baked({{"hat"}}), {{16, 16, 16, 255}, red}));
}

TEST_CASE("A face takes its pictures from the head and its skin from the body") {
    Library library;
    const std::string skin = R"("match_body_color": true, "recolors": {"material": "cloth"})";
    library.defineAt("body", 10, skin + R"(, "type_name": "body")");
    library.defineAt("old", 100, skin + R"(, "type_name": "head", "name": "Old Man")");
    library.defineAt("girl", 100, skin + R"(, "type_name": "head", "name": "Girl")");
    library.define("face", skin + R"(, "layer_1": {"zPos": 101, "male": "faces/${head}/"},
                                     "replace_in_path": {"head": {"Old_Man": "elderly", "Girl": "female"}})");
    library.draw("body/walk", walkWith({red}));
    library.draw("old/walk", walkWith({clear, red}));
    library.draw("girl/walk", walkWith({clear, red}));
    library.draw("faces/elderly/walk", walkWith({clear, clear, red}));
    library.draw("faces/female/walk", walkWith({clear, clear, clear, red}));
    CHECK(startsWith(library.baked({{"face"}, {"old"}, {"body", "dark_green"}}), {green, green, green, clear}));
    CHECK(startsWith(library.baked({{"face"}, {"girl"}, {"body"}}), {red, red, clear, red}));
    CHECK(codesOf(library.plan({{"girl", "white"}, {"body", "dark_green"}})) == Strings{"warning unknown-color"});
}

TEST_CASE("Each body type and variant has its own pictures") {
    Library library;
    std::string prefixes;
    std::uint8_t shade = 0;
    for (const std::string_view body : namesOf(BodyType{})) {
        prefixes += concat(", \"", body, "\": \"", body, "/\"");
        library.draw(concat(body, "/walk/sky_blue"), walkWith({{shade++, 0, 200, 255}}));
    }
    library.draw("male/walk/red", walkWith({red}));
    library.define("coat", concat(R"("variants": ["red", "sky blue"], "layer_1": {"zPos": 1)", prefixes, '}'));
    library.defineAt("beard", 1);
    for (std::uint8_t body = 0; body < shade; ++body)
        CHECK(startsWith(library.baked({{"coat", "sky blue"}}, {"walk"}, BodyType(body)), {{body, 0, 200, 255}}));
    CHECK(startsWith(library.baked({{"coat", "red"}}), {red}));
    CHECK(codesOf(library.plan({{"coat", "red"}}, {"walk"}, BodyType::Teen)) == Strings{"note layer-substituted"});
    CHECK(codesOf(library.plan({{"beard"}}, {"walk"}, BodyType::Teen)) == Strings{"warning layer-left-out"});
}

TEST_CASE("Only the listed animations are packed and the portrait follows the walk") {
    Library library;
    library.defineAt("body", 10);
    const std::vector<std::tuple<std::string, int, int>> standard{
        {"spellcast", 7, 4}, {"thrust", 8, 4}, {"walk", 9, 4},        {"slash", 6, 4},      {"shoot", 13, 4},
        {"hurt", 6, 1},      {"climb", 6, 1},  {"idle", 2, 4},        {"jump", 5, 4},       {"sit", 3, 4},
        {"emote", 3, 4},     {"run", 8, 4},    {"combat_idle", 2, 4}, {"backslash", 13, 4}, {"halfslash", 6, 4}};
    Image full(832, 3456);
    Strings names;
    int top = 0;
    for (const auto& [name, frames, rows] : standard) {
        const Image image = dots(frames, {std::uint8_t(top), 9, 9, 255}).cropped({0, 0, frames * 64, rows * 64});
        library.draw("body/" + name, image);
        full.draw(image, {0, top * 64});
        top += rows;
        names.insert(names.begin(), name);
    }
    CHECK((library.baked({{"body"}}, names) == full));
    CHECK(library.plan({{"body"}}, names).sheet.portrait.row == 10);
    CHECK(library.plan({{"body"}}, {"walk", "thrust"}).sheet.portrait.row == 6);
    CHECK(library.plan({{"body"}}, {"shoot", "walk"}).sheet.portrait.row == 2);
    CHECK(library.plan({{"body"}}, {"tool_rod", "walk"}).sheet.portrait.row == 2);
    CHECK((library.baked({{"body"}}, {"1h_halfslash"}) == full.cropped({0, 50 * 64, 6 * 64, 4 * 64})));
    CHECK_FALSE(bake(library.plan({{"body"}}, {"tool_rod"})));
}

TEST_CASE("An oversize animation centres the body and follows its column list") {
    const auto [name, cell, frames, isToolInBaseOrder] = GENERATE(table<std::string, int, std::vector<int>, bool>({
        {"tool_axe", 128, {5, 5, 4, 4, 3, 1, 0, 0, 0, 0}, true},
        {"tool_hammer", 128, {5, 5, 4, 4, 1, 0, 0, 0, 0}, true},
        {"tool_rod", 128, {0, 1, 2, 3, 4, 5, 4, 4, 4, 5, 4, 2, 3}, false},
        {"slash_128", 128, {0, 1, 2, 3, 4, 5}, false},
        {"slash_reverse_oversize", 192, {5, 4, 3, 2, 1, 0}, false},
        {"thrust_oversize", 192, {0, 1, 2, 3, 4, 5, 6, 7}, false},
    }));
    INFO(name);
    const bool isThrust = name == "tool_rod" || name == "thrust_oversize";
    Library library;
    library.defineAt("body", 10);
    library.draw("body/slash", dots(6, red));
    library.draw("body/thrust", dots(8, green));
    library.define("tool", concat(R"("layer_1": {"male": "tools/fg", "custom_animation": ")", name, "\"}"));
    library.draw("tools/fg", dots(14, blue, {2, 3}, cell));

    Image expected(int(frames.size()) * cell, 4 * cell);
    std::vector<int> inOrder;
    while (inOrder.size() < frames.size())
        inOrder.push_back(int(inOrder.size()));
    for (int row = 0; row < 4; ++row) {
        expectDots(expected, cell, row, frames, {cell / 2 - 32, cell / 2 - 32}, isThrust ? green : red);
        expectDots(expected, cell, row, isToolInBaseOrder ? frames : inOrder, {2, 3}, blue);
    }
    const auto pictures = bake(library.plan({{"body"}, {"tool"}}, {name, "walk"})).value();
    REQUIRE(pictures.size() == 2);
    CHECK((pictures[0].image == Image(9 * 64, 4 * 64)));
    CHECK(pictures[1].fileName == "ann." + name + ".png");
    CHECK((pictures[1].image == expected));
}

TEST_CASE("A whip has a column list for each facing") {
    Library library;
    library.defineAt("body", 10);
    library.draw("body/slash", dots(6, red));
    Image expected(1536, 768);
    expectDots(expected, 192, 0, {0, 1, 4, 5, 3, 2, 2, 1}, {64, 64}, red);
    expectDots(expected, 192, 1, {0, 1, 5, 4, 3, 3, 3, 2}, {64, 64}, red);
    expectDots(expected, 192, 2, {0, 1, 5, 4, 3, 3, 2, 1}, {64, 64}, red);
    expectDots(expected, 192, 3, {0, 1, 5, 4, 3, 3, 3, 2}, {64, 64}, red);
    CHECK((library.baked({{"body"}}, {"walk", "tool_whip"}) == expected));
}

TEST_CASE("Both generations of tools give the same swing") {
    Library library;
    library.define("tool_smash", R"("variants": ["hammer", "axe"], "animations": ["slash_128"], "type_name": "weapon",
                                    "layer_1": {"male": "smash/", "custom_animation": "slash_128"})");
    library.draw("smash/axe", dots(6, green, {}, 128));
    library.draw("smash/hammer", dots(6, blue, {}, 128));
    library.substitutes.items = {{"tool_axe", {{"tool_smash", "axe"}}}};
    const std::vector<Layer> axe{{"tool_axe", "dark_green"}};
    const Image older = library.baked(axe, {"walk", "tool_axe"});
    CHECK(codesOf(library.plan(axe, {"walk", "tool_axe"})) == Strings{"note layer-substituted"});

    library.define("tool_axe", R"("recolors": {"material": "cloth"}, "animations": ["tool_axe"], "type_name": "weapon",
                                  "layer_1": {"male": "axe/fg", "custom_animation": "tool_axe"})");
    library.draw("axe/fg", dots(6, red, {}, 128));
    CHECK(codesOf(library.plan(axe, {"walk", "tool_axe"})).empty());
    CHECK((library.baked(axe, {"walk", "tool_axe"}) == older));
    CHECK((older.at(5, 0) == green));
}

TEST_CASE("A layer's path never leads out of the library's pictures") {
    Library library;
    library.define("body", R"("layer_1": {"male": "../"})");
    library.draw("../walk", walkWith({red}));
    library.draw("other/walk", walkWith({red}));
    CHECK(startsWith(library.baked({{"body"}}), {clear}));
    CHECK(codesOf(library.plan({{"body"}})) == Strings{"warning layer-gap"});
}

TEST_CASE("Gaps are found in the pixels but not where a piece is rightly hidden") {
    Library library;
    const auto gapsOf = [&](const char* slot, std::initializer_list<Rect> erased) {
        Image image = boxes(8, {10, 10, 10, 10}, blue);
        for (const Rect& area : erased)
            for (int y = area.y; y < area.y + area.height; ++y)
                std::fill_n(&image.at(area.x, y), area.width, clear);
        library.defineAt("piece", 10, concat(R"("type_name": ")", slot, '"'));
        library.draw("piece/thrust", image);
        return findGaps(library.plan({{"piece"}}, {"thrust"}));
    };
    const auto cell = [](int row, int column, int height = 64) { return Rect{column * 64, row * 64, 64, height}; };
    CHECK(gapsOf("hat", {cell(1, 2), cell(1, 3)}) ==
          Strings{"piece is missing from thrust, frames 2 and 3 facing left"});
    CHECK(gapsOf("hat", {cell(1, 2), cell(3, 2)}) ==
          Strings{"piece is missing from thrust, frame 2 facing left and right"});
    CHECK(gapsOf("clothes", {cell(3, 4, 20)}) == Strings{"piece is missing from thrust, frame 4 facing right"});
    CHECK(gapsOf("weapon", {{0, 0, 512, 64}}).size() == 1);

    CHECK(gapsOf("beard", {{0, 0, 512, 64}}) == none);
    CHECK(gapsOf("clothes", {cell(2, 4, 20)}) == none);
    CHECK(gapsOf("weapon", {cell(0, 4)}) == none);
    CHECK(gapsOf("ammo", {cell(3, 7)}) == none);

    library.defineAt("piece", 10, R"("recolors": {"material": "cloth"})");
    library.draw("piece/walk", dots(9, blue));
    CHECK(findGaps(library.plan({{"piece", "dark_green"}})).at(0).starts_with("the colour of piece changes nothing"));
}

TEST_CASE("Credits are valid CSV with each used entry once") {
    Library library;
    library.defineAt("hat", 10, R"("credits": [
        {"file": "hat", "notes": "a \"tall\" hat,\nredrawn", "authors": ["Ann", "보리"], "licenses": ["GPL 3.0", "OGA-BY 3.0"],
         "urls": ["https://example.org/hat"]},
        {"file": "ha", "authors": ["Nobody"], "licenses": ["CC0"]}])");
    library.defineAt("hoe", 10,
                     R"("credits": [{"file": "hoe/walk", "authors": ["=Bo"], "licenses": ["CC-BY-SA 3.0"]}])");
    library.defineAt("bow", 10);
    for (const char* file : {"hat/walk", "hat/slash", "hoe/walk", "bow/walk"})
        library.draw(file, dots(6, red));
    const BakePlan plan = library.plan({{"hoe"}, {"hat"}, {"bow"}}, {"walk", "slash"});
    Credits credits;
    credits.add(plan);
    credits.add(plan);
    CHECK(credits.csv() == R"(filename,notes,authors,licenses,urls
"hat","a ""tall"" hat, redrawn","Ann,보리","GPL 3.0,OGA-BY 3.0","https://example.org/hat"
"hoe/walk","","'=Bo","CC-BY-SA 3.0",""
)");
    CHECK(credits.csv(credits.csv()) == credits.csv());
    CHECK(credits.withoutDrm() == Strings{"hoe/walk"});
    CHECK(credits.uncredited() == std::set<std::string>{"bow"});
}

TEST_CASE("Both versions of the generator's export give the same character") {
    Library library;
    const std::string cloth = R"("recolors": {"material": "cloth"}, )";
    library.defineAt("body", 10, cloth + R"("name": "Body Color", "type_name": "body", "match_body_color": true)");
    library.defineAt("head", 100, R"("name": "Human Female", "type_name": "head", "match_body_color": true, "recolors":
        {"color_1": {"material": "cloth"}, "color_2": {"material": "eye", "type_name": "eyes"}})");
    library.defineAt("hair_long", 120, cloth + R"("name": "Long", "type_name": "hair")");
    library.defineAt("hair_tied", 120, cloth + R"("name": "Long tied", "type_name": "hair")");
    library.defineAt("cap", 130, R"("name": "Cap", "type_name": "hat", "variants": ["sky blue", "tan"])");
    library.draw("body/walk", Image(64, 64));
    const auto imported = [&](const std::string& text) {
        const json::Document document("export.json", {text});
        return characterFromExport(document.root(), library.open());
    };

    const std::string text = GENERATE(
        R"({"version": 2, "bodyType": "teen", "url": "#sex=male", "selections": {
            "body": {"itemId": "body", "variant": "", "recolor": "white", "subId": null},
            "head": {"itemId": "head", "recolor": "white"},
            "eyes": {"itemId": "head", "subId": 1, "recolor": "red"},
            "hair": {"itemId": "hair_tied", "variant": null, "recolor": "dark_green"},
            "hat": {"itemId": "cap", "variant": "tan"}}})",
        R"({"version": 1, "url": "https://example.org/#?sex=teen&body=Body_color_white&head=Human%20Female_white)"
        R"(&eyes=Eye_Color_red&hair=Long_tied_dark_green&hat=Cap_tan%7Cwhite&cape=none"})");
    const auto character = imported(text);
    INFO((character ? "" : character.error()));
    REQUIRE(character);
    CHECK(character->bodyType == BodyType::Teen);
    CHECK((character->layers ==
           std::vector<Layer>{
               {"body", "white"}, {"head", "", {{"eyes", "red"}}}, {"hair_tied", "dark_green"}, {"cap", "tan"}}));

    for (const auto& [refused, says] :
         {std::pair(R"({"bodyType": "male", "selections": {"hat": {"itemId": "crown"}}})", "\"crown\""),
          {R"({"bodyType": "giant", "selections": {}})", "\"giant\""},
          {R"({"url": "#hat=Crown_gold"})", "\"Crown_gold\""},
          {R"({"url": "#"})", "nothing"},
          {"[1]", "not an export"}}) {
        const auto result = imported(refused);
        REQUIRE_FALSE(result);
        CHECK(result.error().contains(says));
    }
}

} // namespace maeul::art
