#include "c/host.hpp"
#include "outcome.hpp"
#include "support/studio.hpp"

#include <maeul/content/bundle.hpp>

namespace maeul::test {
namespace {

Outcome bundled(const Scratch& pack, const Scratch& out, const std::string& options = "") {
    Strings words = wordsOf("bundle " + options);
    words.insert(words.end(), {"--out", toUtf8(out.path()), "--pack", toUtf8(pack.path())});
    return Outcome(words);
}

Outcome verified(const Scratch& out) {
    return Outcome({"bundle", "--verify", toUtf8(out.path())});
}

std::string everyCandidate(const Files& files) {
    const Host host(files);
    std::string views;
    for (const char* locale : {"ko", "en"}) {
        Host::require(maeul_set_locale(host.pack, locale));
        views += Host::result(maeul_pack_view, host.pack, "candidates", nullptr);
    }
    return views;
}

} // namespace

TEST_CASE("The shipped pack's bundle shows what the pack shows and holds only what a game needs") {
    const Scratch out;
    REQUIRE(onShipped(out, "bundle --strict --out @").status == 0);
    CHECK(everyCandidate(out.files()) == everyCandidate(DiskFiles(shippedPack())));
    const std::string bundle = out.read(std::string(bundleFile));
    CHECK(bundle.find('\n') == bundle.size() - 1);
    for (const char* left : {"data/characters/", "data/wardrobe", "translations", "sprites/layers"})
        CHECK_FALSE(holds(bundle, left));
    const auto files = out.contents();
    for (const char* path : {"sprites/characters/CREDITS.csv", "sprites/characters/warrior-1.slash_128.png",
                             "sprites/icons/items/wheat.png", "sprites/icons/currencies/gold.png"})
        CHECK(files.at(path) == shippedFile(path));
    CHECK(verified(out).status == 0);
}

TEST_CASE("A bundle does not depend on the pack's folder or spacing or notes") {
    const SmallPack pack, other;
    other.replace("data/roster.json", "{",
                  "\xEF\xBB\xBF// Prices are secret.\r\n{\t\"_todo\": \"spoiler\", \"$schema\": \"x\",");
    const Scratch out, otherOut;
    REQUIRE(bundled(pack, out).status == 0);
    REQUIRE(bundled(other, otherOut).status == 0);
    CHECK((out.contents() == otherOut.contents()));
}

TEST_CASE("A migration's values are bundled whole even where they look like notes") {
    const SmallPack pack;
    pack.write("data/migrations.json", R"({"_why": "spoiler", "version": 12, "steps": [
        {"version": 12, "do": "add", "field": "/extra", "value": {"_id": 1}, "reason": "spoiler"}]})");
    const Scratch out;
    const Outcome outcome = bundled(pack, out);
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
    CHECK(holds(out.read(std::string(bundleFile)), R"({"_id":1})"));
    CHECK_FALSE(holds(out.read(std::string(bundleFile)), "spoiler"));
}

TEST_CASE("What is beside a table in a studio's file stays out of the bundle") {
    const SmallPack pack;
    pack.write("maeul.json", R"({"paths": {"saves": "team_notes"},
        "tables": {"items": {"file": "game.json", "pointer": "/parts/1/items", "fields": {"id": "_id"}}}})");
    std::string items(json::Document({}, {pack.read("data/items.json")}).root()["items"].raw());
    for (std::size_t at = 0; (at = items.find(R"("id")", at)) != std::string::npos; at += 30)
        items.replace(at, 4, R"("_note": "spoiler", "_id")");
    pack.write("game.json",
               concat(R"({"plans": "spoiler", "parts": ["spoiler", {"next": "spoiler", "items": )", items, "}]}"));
    const Scratch out;
    const Outcome outcome = bundled(pack, out);
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
    CHECK_FALSE(holds(out.read(std::string(bundleFile)), "spoiler"));
    CHECK(everyCandidate(out.files()) == everyCandidate(pack.files()));
}

TEST_CASE("A studio's own files bundle and show the same") {
    const Scratch studio, out;
    writeStudio(studio);
    REQUIRE(Outcome({"init", "--adopt", toUtf8(studio.path())}).status == 0);
    const Outcome outcome = bundled(studio, out);
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
    CHECK(everyCandidate(out.files()) == everyCandidate(studio.files()));
}

TEST_CASE("A bundle has the chosen languages and no record is left without a text") {
    const SmallPack pack;
    const Scratch out;
    CHECK(bundled(pack, out, "--json --languages ko-KR").json().at("languages") == "[ko]");
    CHECK_FALSE(holds(out.read(std::string(bundleFile)), "Bori"));
    CHECK(holds(bundled(pack, out, "--languages ko,fr").errors, "no language \"fr\""));

    pack.write("maeul.json", R"({"severity": {"missing-text": "off"}})");
    pack.replace("i18n/ko.json", R"("villager.name.farmer-1": "보리",)", "");
    CHECK(holds(bundled(pack, out, "--languages ko").errors, "only en has the text \"villager.name.farmer-1\""));
    CHECK(bundled(pack, out).status == 0);
}

TEST_CASE("Nothing is bundled from a pack with errors or over a pack") {
    const SmallPack pack, other;
    const Scratch out;
    const auto before = other.contents();
    CHECK(holds(bundled(pack, other).errors, "holds a pack"));
    CHECK(bundled(other, other).status == 1);
    CHECK(maeul(other, "bundle --out @sprites/characters/out").status == 1);
    CHECK(maeul(other, "schema --out @data/characters").status == 1);
    CHECK((other.contents() == before));
    CHECK(maeul(pack, "bundle").status == 2);

    out.write("sprites/characters/cook-1.png", "theirs");
    CHECK(holds(bundled(pack, out).errors, "no bundle put it there"));
    CHECK(out.contents().size() == 1);
    out.remove("sprites");

    pack.remove("sprites/characters/cook-1.png");
    CHECK(holds(bundled(pack, out).errors, "missing-picture"));
    CHECK(out.contents().empty());
}

TEST_CASE("Bundling again removes its own old pictures and nothing else") {
    const SmallPack pack;
    const Scratch out;
    REQUIRE(bundled(pack, out).status == 0);
    out.write("sprites/characters/theirs.png", "theirs");
    out.write("sprites/characters/cook-2.png", "painted over");
    CHECK(holds(verified(out).out, "cook-2.png:1:1: error: this is not the picture"));
    for (const std::string id : {"cook-1", "cook-2"})
        for (const char* extension : {".png", ".json"})
            pack.remove("sprites/characters/" + id + extension);
    REQUIRE(bundled(pack, out).status == 0);
    CHECK(out.files().read("sprites/characters/cook-1.png").isMissing());
    CHECK(out.read("sprites/characters/cook-2.png") + out.read("sprites/characters/theirs.png") ==
          "painted overtheirs");
    CHECK(verified(out).status == 0);
}

} // namespace maeul::test
