#include "support/catch.hpp"
#include "support/small_pack.hpp"
#include "workshop/pack_files.hpp"

#include <maeul/art/png.hpp>
#include <maeul/base/words.hpp>
#include <maeul/workshop/baking.hpp>
#include <maeul/workshop/disk.hpp>
#include <maeul/workshop/looks.hpp>

namespace maeul::test {
namespace {

namespace fs = std::filesystem;

workshop::BakeReport bake(const SmallPack& pack, const workshop::BakeRequest& request = {}) {
    return workshop::bakeCharacters(pack.load(), pack.files(), request);
}

workshop::LooksReport looks(const SmallPack& pack, const workshop::LooksRequest& request = {}) {
    return workshop::generateLooks(pack.load(), pack.files(), request);
}

Strings filesChanged(const std::map<std::string, std::string>& before, const Scratch& folder) {
    Strings files;
    for (const auto& [file, bytes] : folder.contents())
        if (!before.contains(file) || before.at(file) != bytes)
            files.push_back(file);
    return files;
}

} // namespace

TEST_CASE("Only what has changed is baked again") {
    const SmallPack pack;
    const auto before = pack.contents();
    CHECK(bake(pack).unchanged.size() == 16);
    CHECK(bake(pack, {.force = true}).baked.size() == 16);
    CHECK(filesChanged(before, pack) == none);

    pack.replace(cook, "A note", "Another note");
    CHECK(bake(pack).baked == none);
    pack.replace(cook, "light", "olive");
    pack.remove("sprites/characters/miner.tool_axe.png");
    CHECK(bake(pack).baked == Strings{"cook-1", "miner"});
    CHECK(filesChanged(before, pack) == Strings{cook, cookSheet, cookPicture});

    pack.write("sprites/layers/spritesheets/hoe/thrust.png", art::encodePng(boxes(8, {9, 9, 9, 9}, {1, 2, 3, 255})));
    CHECK(bake(pack).baked == Strings{"farmer-1", "farmer-2", "farmer-3", "farmer"});
    CHECK(printed(pack.check()) == noProblems);
}

TEST_CASE("Progress counts up to the whole") {
    std::string counts;
    bake(SmallPack(), {.characters = {{0}, {1}, {2}}, .progress = [&](std::size_t done, std::size_t total) {
                           counts += concat(done, '/', total, ' ');
                       }});
    CHECK(counts == "1/3 2/3 3/3 ");
}

TEST_CASE("A sheet that is not as the baker left it is replaced only by force") {
    const SmallPack pack;
    const std::string original = pack.read(cookPicture);
    pack.write(cookPicture, pack.read("sprites/characters/cook-2.png"));
    SECTION("repainted") {
        pack.replace(cook, "A note", "Painted over");
    }
    SECTION("with metadata of its own") {
        pack.write(cookSheet, R"({"portrait": {"row": 6}})");
    }
    SECTION("with damaged metadata") {
        pack.write(cookSheet, "{");
    }
    SECTION("without metadata") {
        pack.remove(cookSheet);
    }
    const auto before = pack.contents();
    const auto report = bake(pack);
    CHECK(codesOf(report.problems) == Strings{"foreign-sheet"});
    CHECK(report.unchanged.size() == 15);
    CHECK(filesChanged(before, pack) == none);

    const Id<Character> named = pack.load().pack->characters.find("cook-1");
    CHECK(printed(bake(pack, {.characters = {named}, .force = true}).problems) == noProblems);
    CHECK((pack.read(cookPicture) == original));
}

TEST_CASE("Baking keeps a moved portrait window and removes only its own unused pictures") {
    const SmallPack pack;
    pack.replace(cookSheet, R"("y": 6)", R"("y": 4)");
    pack.replace(cook, R"("thrust")", R"("slash_128", "thrust_128")");
    pack.bake();
    CHECK((pack.load().pack->sheets.get("cook-1")->portrait == Portrait{2, 0, 8, 4, 48, 48}));

    pack.write("sprites/characters/cook-1.thrust_128.png", "painted over");
    pack.replace(cook, R"("slash_128", "thrust_128")", R"("thrust")");
    pack.bake();
    CHECK_FALSE(pack.contents().contains("sprites/characters/cook-1.slash_128.png"));
    CHECK(pack.read("sprites/characters/cook-1.thrust_128.png") == "painted over");
}

TEST_CASE("A definition with an error is not baked and does not stop the others") {
    const auto [from, to, code] = GENERATE(table<const char*, const char*, const char*>({
        {"shirt", "shrit", "unknown-layer"},
        {"thrust", "thrsut", "animation"},
        {"female", "woman", "bad-choice"},
        {"}]}", "}]", "syntax"},
        {R"("color": "light")", R"("color": "light", "color": "olive")", "duplicate-key"},
    }));
    const SmallPack pack;
    pack.remove("sprites/characters");
    pack.replace(cook, from, to);
    const auto report = bake(pack);
    CHECK(codesOf(report.problems) == Strings{code});
    CHECK(report.baked.size() == 15);
    CHECK_FALSE(pack.contents().contains(cookPicture));
}

TEST_CASE("A definition with only a warning is baked") {
    const auto [from, to] =
        GENERATE(std::pair(R"("color": "light")", R"("colour": "olive")"), std::pair(R"("walk")", R"("walk", "walk")"));
    const SmallPack pack;
    pack.remove(cookPicture);
    pack.replace(cook, from, to);
    const auto report = bake(pack);
    CHECK(countOf(report.problems, Severity::Warning) == 1);
    CHECK(report.baked == Strings{"cook-1"});
}

TEST_CASE("A damaged layer is one error that names it") {
    const SmallPack pack;
    pack.write("sprites/layers/spritesheets/hoe/thrust.png", "not a picture");
    const Problems problems = pack.bake();
    REQUIRE(codesOf(problems) == Strings{"bad-picture"});
    CHECK(holds(problems[0].message, "hoe/thrust.png"));
}

TEST_CASE("Credits cover every sheet in the folder and keep what others wrote") {
    const SmallPack pack;
    const Id<Character> id = pack.load().pack->characters.find("cook-1");
    const std::string original = pack.read(credits);
    CHECK(std::ranges::count(original, '\n') == 5);
    const std::string byHand = "music/theme.ogg,,Bo,CC-BY 4.0,\n\"ui/frame.png\",\"\" ,\"Cy\" ,\"CC0\" ,\"\"\n";
    pack.write(credits, original + byHand);

    pack.replace(cook, "}]", R"(}, {"item": "felt_hat"}])");
    bake(pack, {{id}});
    CHECK(pack.read(credits).starts_with(original + byHand + "\"felt_hat\""));

    pack.replace(cook, R"(, {"item": "felt_hat"})", "");
    bake(pack);
    CHECK_FALSE(holds(pack.read(credits), "felt_hat"));
    CHECK(holds(pack.read(credits), byHand));
    CHECK(pack.read(credits).size() == original.size() + byHand.size());
}

TEST_CASE("Another library and folder leave the pack alone") {
    const SmallPack pack, other;
    const auto before = pack.contents();
    const auto report = bake(pack, {.layers = other.path() / "sprites/layers", .out = other.path() / "new/sheets"});
    CHECK(report.baked.size() == 16);
    CHECK((other.read("new/sheets/cook-1.png") == pack.read(cookPicture)));
    CHECK(filesChanged(before, pack) == none);
    CHECK(codesOf(bake(pack, {.layers = other.path()}).problems) == Strings{"missing-file"});
}

TEST_CASE("Nothing is written through a link that leads out of the pack") {
    const SmallPack pack;
    const Scratch outside;
    SECTION("a linked folder of sheets") {
        pack.remove("sprites/characters");
        fs::create_directory_symlink(outside.path(), pack.path() / "sprites/characters");
        CHECK(codesOf(pack.bake()) == Strings{"cannot-write"});
    }
    SECTION("a linked sheet") {
        pack.remove(cookPicture);
        fs::create_symlink(outside.path() / "target.png", pack.path() / cookPicture);
        CHECK(bake(pack, {.force = true}).baked.size() == 16);
    }
    SECTION("a linked folder of definitions") {
        fs::rename(pack.path() / "data/characters", outside.path() / "characters");
        fs::create_directory_symlink(outside.path() / "characters", pack.path() / "data/characters");
        const auto before = outside.contents();
        CHECK(looks(pack, {.force = true}).written.empty());
        CHECK(filesChanged(before, outside) == none);
        outside.remove("characters");
    }
    SECTION("a linked definition, whose link is replaced") {
        const std::string before = pack.read(cook);
        fs::rename(pack.path() / cook, outside.path() / "target.json");
        fs::create_symlink(outside.path() / "target.json", pack.path() / cook);
        CHECK(looks(pack, {.force = true}).written.size() == 11);
        CHECK_FALSE(fs::is_symlink(pack.path() / cook));
        CHECK(outside.read("target.json") == before);
        outside.remove("target.json");
    }
    SECTION("a folder yet to be made below a link") {
        fs::create_directory_symlink(outside.path(), pack.path() / "linked");
        CHECK_FALSE(workshop::writeInside(pack.files(), "linked/new/file", "text"));
        CHECK(fs::is_empty(outside.path()));
    }
    SECTION("a link that stays inside is followed") {
        fs::create_directory_symlink(pack.path() / "data", pack.path() / "linked");
        CHECK(workshop::writeInside(pack.files(), "linked/file", "text"));
        CHECK(pack.read("data/file") == "text");
    }
    SECTION("an id that is a path") {
        const std::string id = toUtf8(fs::relative(outside.path() / "ann", pack.path() / "data/characters"));
        CHECK(codesOf(workshop::importLook(pack.load(), pack.files(), {id, "export.json"}).problems) ==
              Strings{"bad-id"});
    }
    CHECK(outside.contents().empty());
}

TEST_CASE("A seed decides the looks and keeps body types and tools") {
    const SmallPack pack, twin;
    const PackPtr before = pack.load().pack;
    CHECK(looks(pack, {.seed = 7, .force = true}).written.size() == 11);
    looks(twin, {.seed = 8, .force = true});
    CHECK_FALSE(filesChanged(pack.contents(), twin).empty());
    looks(twin, {.seed = 7});
    CHECK(filesChanged(pack.contents(), twin) == none);

    const PackPtr after = pack.load().pack;
    for (const Character& was : before->characters) {
        const Character& is = *after->characters.get(was.id);
        INFO(was.id);
        CHECK((is.bodyType == was.bodyType && is.name == was.name && is.animations == was.animations));
        if (after->roles.find(was.id))
            CHECK((is == was));
        else
            CHECK(is.layers.back().item == (is.id.starts_with("farmer") ? "straw_hat" : "felt_hat"));
    }
    CHECK(printed(pack.bake()) == noProblems);
}

TEST_CASE("An edited look is kept unless forced") {
    const SmallPack pack;
    looks(pack, {.force = true});
    pack.replace(cook, "felt_hat", "hoe");
    const auto before = pack.contents();
    CHECK(looks(pack, {.force = true, .dryRun = true}).written.size() == 11);
    CHECK(looks(pack).written == none);
    CHECK(filesChanged(before, pack) == none);

    const auto report = looks(pack, {.seed = 2});
    CHECK(report.written.size() == 10);
    REQUIRE(codesOf(report.problems) == Strings{"edited-look"});
    CHECK(report.problems[0].severity == Severity::Note);
    CHECK(pack.read(cook) == before.at(cook));
    looks(pack, {.force = true});
    CHECK(holds(pack.read(cook), "felt_hat"));
}

TEST_CASE("A comment makes a look an edited one and a change of layout does not") {
    const auto [start, isEdit] =
        GENERATE(std::pair("{ // Ann's favourite\n", true), std::pair("/* Ann's */ {", true),
                 std::pair(R"({"_note": "Ann's",)", true), std::pair("\xEF\xBB\xBF{\r\n\t", false));
    const SmallPack pack;
    looks(pack, {.force = true});
    pack.replace(cook, "{", start);
    CHECK(codesOf(looks(pack, {.seed = 2}).problems) == (isEdit ? Strings{"edited-look"} : none));
    CHECK(holds(pack.read(cook), start) == isEdit);
}

TEST_CASE("A new candidate gets a look and nobody else changes") {
    const SmallPack pack;
    pack.replace("data/roster.json", "[\n", R"([{"id": "miner-3", "role": "miner", "look": ["woman", "elder"]},)");
    SECTION("from a sound wardrobe") {}
    SECTION("from a wardrobe with warnings") {
        pack.replace("data/wardrobe.json", R"("yellow")", R"("red")");
        pack.replace("data/wardrobe.json", "colorFrom", "colourFrom");
    }
    const auto before = pack.contents();
    CHECK(looks(pack).written == Strings{"miner-3"});
    REQUIRE(filesChanged(before, pack) == Strings{"data/characters/miner-3.json", "data/wardrobe.lock.json"});
    const Character look = *pack.load().pack->characters.get("miner-3");
    CHECK(look.bodyType == BodyType::Female);
    CHECK(look.animations == Strings{"walk", "tool_axe"});
    CHECK(std::ranges::count(look.layers, "pick", &Layer::item) == 1);
    CHECK(bake(pack).baked == Strings{"miner-3"});
}

TEST_CASE("No look is drawn from a broken original or wardrobe") {
    const auto [file, from, to] = GENERATE(std::tuple("data/characters/cook.json", R"("layers")", R"("layer")"),
                                           std::tuple("data/wardrobe.json", R"(["farmer"])", "7"));
    const SmallPack pack;
    pack.remove(cook);
    pack.replace(file, from, to);
    const auto report = looks(pack);
    CHECK(report.written == none);
    CHECK(countOf(report.problems, Severity::Error) == 1);
}

TEST_CASE("An imported look gets its role's work and replaces nothing unasked") {
    const SmallPack pack;
    pack.write("export.json", R"({"version": 2, "bodyType": "teen", "selections": {
        "body": {"itemId": "body", "recolor": "olive"}, "weapon": {"itemId": "pick", "variant": "iron"}}})");
    const auto importAs = [&](const char* id, bool force) {
        return workshop::importLook(pack.load(), pack.files(), {id, pack.path() / "export.json", {}, force}).problems;
    };
    const auto before = pack.contents();
    CHECK(codesOf(importAs("farmer-1", false)) == Strings{"edited-look"});
    CHECK(filesChanged(before, pack) == none);

    CHECK(printed(importAs("farmer-1", true)) == noProblems);
    CHECK(
        (*pack.load().pack->characters.get("farmer-1") ==
         Character{"farmer-1", "Someone", "A note", BodyType::Teen, {"walk", "thrust"}, {{"body", "olive"}, {"hoe"}}}));
    CHECK(printed(importAs("mayor", false)) == noProblems);
    CHECK(bake(pack).baked == Strings{"farmer-1", "mayor"});
}

} // namespace maeul::test
