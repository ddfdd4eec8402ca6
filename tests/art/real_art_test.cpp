#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/art/baker.hpp>
#include <maeul/art/lpc_export.hpp>
#include <maeul/art/pictures.hpp>
#include <maeul/base/words.hpp>
#include <maeul/workshop/baking.hpp>

#include <cmath>

// These read art from the Liberated Pixel Cup, which lies beside the repository and is never part of it.

namespace maeul::art {
namespace {

using test::none;
using test::Strings;

/// A composite by the book, which shares nothing with the baker but the PNG decoder.
class PlainFrame {
public:
    PlainFrame(const std::filesystem::path& library, int side) : mFiles(library), mImage(side, side) {}

    void add(const std::string& file, int cell, int row, int column, const std::string& material = "",
             const std::string& from = "", const std::string& to = "") {
        const Image layer = readPicture(mFiles, "spritesheets/" + file).value();
        const std::vector<Color> source = ramp(material, from), target = ramp(material, to);
        const int margin = (mImage.width() - cell) / 2;
        for (int y = 0; y < cell; ++y)
            for (int x = 0; x < cell; ++x) {
                const Color original = layer.at(column * cell + x, row * cell + y);
                Color color = original;
                for (std::size_t i = source.size(); i-- > 0;)
                    if (std::max({std::abs(source[i].r - original.r), std::abs(source[i].g - original.g),
                                  std::abs(source[i].b - original.b)}) <= 1)
                        color = {target[i].r, target[i].g, target[i].b, original.a};
                blend(mImage.at(margin + x, margin + y), color);
            }
    }

    int differencesFrom(const Image& sheet, int row, int column) const {
        const int side = mImage.width();
        int differences = 0;
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                differences += sheet.at(column * side + x, row * side + y) != mImage.at(x, y);
        return differences;
    }

private:
    static void blend(Color& below, Color above) {
        const double top = above.a / 255.0, bottom = below.a / 255.0 * (1 - top);
        const auto mix = [&](int a, int b) {
            return std::uint8_t(std::lround((a * top + b * bottom) / (top + bottom)));
        };
        if (above.a > 0)
            below = {mix(above.r, below.r), mix(above.g, below.g), mix(above.b, below.b),
                     std::uint8_t(std::lround(255 * (top + bottom)))};
    }

    std::vector<Color> ramp(const std::string& material, const std::string& name) const {
        const auto file =
            json::readDocument(mFiles, concat("palette_definitions/", material, '/', material, "_ulpc.json"));
        std::vector<Color> colors;
        for (const json::Value hex : file->root()[name])
            colors.push_back(parseColor(hex.string()).value());
        return colors;
    }

    DiskFiles mFiles;
    Image mImage;
};

BakePlan planOf(const LayerLibrary& library, BodyType body, Strings animations, std::vector<Layer> layers) {
    return planBake({"ann", "", "", body, std::move(animations), std::move(layers)}, library, {});
}

} // namespace

TEST_CASE("The whole cast bakes in real LPC art with no false alarms") {
    const auto lpc = test::samples("lpc");
    if (!lpc)
        return;
    const test::Scratch out;
    const DiskFiles pack(test::shippedPack());
    const auto report = workshop::bakeCharacters(loadPack(pack), pack, {.layers = lpc, .out = out.path()});
    CHECK(report.baked.size() == 78);
    CHECK(countOf(report.problems, Severity::Error) == 0);
    for (const Problem& problem : report.problems) {
        INFO(toString(problem));
        const bool isTeenShirt = problem.message.starts_with("torso_clothes_longsleeve is missing") &&
                                 problem.message.contains("facing left and right");
        if (problem.code == "layer-gap")
            CHECK((isTeenShirt || problem.message.starts_with("feet/boots/basic/male/thrust/")));
    }
    CHECK(std::ranges::count(test::codesOf(report.problems), "uncredited") == 0);
    const auto drm = std::ranges::find(report.problems, "no-drm-licence", &Problem::code);
    REQUIRE(drm != report.problems.end());
    CHECK(drm->message.contains("tools/thrust"));
    CHECK(out.read("CREDITS.csv").contains("\n\"body/bodies/male\",\""));
}

TEST_CASE("Frames baked from real art equal a plain composite") {
    const auto lpc = test::samples("lpc");
    if (!lpc)
        return;
    const auto library = LayerLibrary::open(*lpc).value();
    const auto pictures = bake(planOf(*library, BodyType::Male, {"walk", "tool_axe"},
                                      {{"tool_smash", "axe"},
                                       {"hair_ponytail", "black"},
                                       {"torso_aprons_overalls", "blue"},
                                       {"legs_pants", "forest"},
                                       {"heads_human_male"},
                                       {"body", "olive"},
                                       {"shadow"}}))
                              .value();
    const auto compose = [&](bool isSwing, int row, int column) {
        const std::string base = isSwing ? "slash" : "walk";
        PlainFrame frame(*lpc, isSwing ? 128 : 64);
        frame.add("shadow/adult/" + base + "/shadow.png", 64, row, column);
        if (isSwing)
            frame.add("tools/smash/background/axe.png", 128, row, column);
        frame.add("hair/ponytail/adult/bg/" + base + ".png", 64, row, column, "hair", "orange", "black");
        frame.add("body/bodies/male/" + base + ".png", 64, row, column, "body", "light", "olive");
        frame.add("legs/pants/male/" + base + ".png", 64, row, column, "cloth", "white", "forest");
        frame.add("torso/aprons/overalls/male/" + base + "/blue.png", 64, row, column);
        frame.add("head/heads/human/male/" + base + ".png", 64, row, column, "body", "light", "olive");
        frame.add("hair/ponytail/adult/fg/" + base + ".png", 64, row, column, "hair", "orange", "black");
        frame.add(isSwing ? "tools/smash/foreground/axe.png" : "tools/smash/universal/male/walk/axe.png",
                  isSwing ? 128 : 64, row, column);
        return frame;
    };
    for (int row = 0; row < 4; ++row) {
        INFO("row " << row);
        CHECK(compose(false, row, 0).differencesFrom(pictures[0].image, row, 0) == 0);
        CHECK(compose(false, row, 7).differencesFrom(pictures[0].image, row, 7) == 0);
        CHECK(compose(true, row, 5).differencesFrom(pictures[1].image, row, 0) == 0);
        CHECK(compose(true, row, 1).differencesFrom(pictures[1].image, row, 5) == 0);
    }
}

TEST_CASE("Each trap in real art is handled or reported") {
    const auto lpc = test::samples("lpc");
    if (!lpc)
        return;
    const auto library = LayerLibrary::open(*lpc).value();
    const auto reportOn = [&](BodyType body, Strings animations, Layer layer) {
        const BakePlan plan = planOf(*library, body, std::move(animations), {std::move(layer)});
        REQUIRE(bake(plan));
        Strings lines = findGaps(plan);
        for (const Finding& finding : plan.outfit.findings)
            lines.push_back(finding.message);
        return lines;
    };
    const auto baked = [&](Strings animations, Layer layer) {
        return bake(planOf(*library, BodyType::Male, std::move(animations), {std::move(layer)})).value().back().image;
    };
    const auto isClear = [](const Image& image, Rect area) {
        return image.cropped(area) == Image(area.width, area.height);
    };
    using enum BodyType;

    SECTION("the hoe's files are trusted over its list") {
        CHECK(reportOn(Male, {"walk", "thrust"}, {"tool_thrust", "hoe"}) ==
              Strings{"tool_thrust has pictures for thrust that its definition does not list; they are used"});
        CHECK_FALSE(isClear(baked({"thrust"}, {"tool_thrust", "hoe"}), {5 * 64, 3 * 64, 64, 64}));
    }
    SECTION("the bow has no standard walk and its oversize one is too wide") {
        const Layer bow{"weapon_ranged_bow_normal", "dark"};
        CHECK(reportOn(Male, {"walk", "shoot", "walk_128"}, bow) == none);
        CHECK(isClear(baked({"walk", "shoot"}, bow), {0, 0, 832, 256}));
        CHECK(baked({"walk", "walk_128"}, bow).width() == 9 * 128);
    }
    SECTION("the boots' thrust holds the walk") {
        const Strings lines = reportOn(Male, {"walk", "thrust"}, {"feet_boots_basic", "brown"});
        REQUIRE(lines.size() == 1);
        CHECK(lines[0].starts_with("feet/boots/basic/male/thrust/brown.png has 9 frames"));
        CHECK(reportOn(Female, {"walk", "thrust"}, {"feet_boots_basic", "brown"}) == none);
    }
    SECTION("only the teen's long sleeves lose their torso") {
        const Strings all{"walk", "thrust", "slash", "shoot"};
        CHECK(reportOn(Teen, all, {"torso_clothes_longsleeve"}) ==
              Strings{
                  "torso_clothes_longsleeve is missing from thrust, frames 2, 3, 4, 5, 6 and 7 facing left and right"});
        CHECK(reportOn(Teen, {"walk", "tool_rod"}, {"torso_clothes_longsleeve"}).size() == 1);
        CHECK(reportOn(Teen, all, {"torso_clothes_shortsleeve"}) == none);
        for (const BodyType body : {Male, Female})
            for (const char* shirt : {"torso_clothes_longsleeve", "torso_clothes_shortsleeve"})
                CHECK(reportOn(body, all, {shirt}) == none);
    }
    SECTION("a stray pixel does not move the portrait") {
        const BakePlan plan = planOf(*library, Male, {"walk"}, {{"torso_aprons_overalls", "blue"}});
        CHECK(bake(plan).value()[0].image.at(50, 2 * 64 + 48).a > 0);
        CHECK((plan.sheet.portrait == Portrait{2, 0, 8, 6, 48, 48}));
    }
    SECTION("the shadow keeps its partial alpha") {
        CHECK(baked({"walk"}, {"shadow"}).at(32, 2 * 64 + 57).a == 152);
    }
    SECTION("tools that are out of sight on purpose are no gap") {
        CHECK(reportOn(Male, {"walk", "tool_rod"}, {"tool_rod"}) == none);
        CHECK(reportOn(Male, {"walk", "tool_axe"}, {"tool_smash", "axe"}) == none);
        CHECK(reportOn(Male, {"walk", "tool_hammer"}, {"tool_smash", "hammer"}) == none);
        CHECK(reportOn(Male, {"walk", "shoot"}, {"weapon_ranged_bow_arrow"}) == none);
    }
    SECTION("a tool in the wrong animation is") {
        CHECK(reportOn(Male, {"walk", "slash_128"}, {"tool_smash", "hammer"}) != none);
        CHECK(reportOn(Male, {"slash"}, {"weapon_sword_arming", "steel"}).at(0).contains("slash_128"));
    }
    SECTION("some items lack a body type") {
        CHECK(reportOn(Teen, {"walk"}, {"torso_clothes_sleeveless", "white"}) ==
              Strings{"the library has no torso_clothes_sleeveless for the body teen, so it is left out"});
    }
}

TEST_CASE("An address of the real generator is imported") {
    const auto lpc = test::samples("lpc");
    if (!lpc)
        return;
    const json::Document document("export.json",
                                  {R"({"version": 1, "url": "#sex=female&body=Body_Color_olive)"
                                   R"(&head=Human_Female_olive&hair=Long_tied_dark_brown&weapon=Smash_axe"})"});
    const Character character = characterFromExport(document.root(), *LayerLibrary::open(*lpc).value()).value();
    CHECK((character.layers ==
           std::vector<Layer>{
               {"body", "olive"}, {"heads_human_female"}, {"hair_long_tied", "dark_brown"}, {"tool_smash", "axe"}}));
}

} // namespace maeul::art
