#include "history.hpp"

#include <maeul/workshop/impact.hpp>

namespace maeul::test {
namespace {

constexpr auto twoFarmers = R"({"version": 11, "inventory": {"sage": 1}, "villagers": [
    {"id": "a", "name": "막내", "role": "farmer", "rosterId": "farmer-1"}, {"id": "b", "role": "farmer", "level": 2}]})";

Strings effectsOn(const std::string& save, const PackPtr& before, const PackPtr& after) {
    const Scratch folder;
    folder.write("save.json", save);
    const workshop::Impact impact = workshop::impactOf(workshop::findSaves(std::array{folder.path()}), before, after);
    Strings effects(impact.unreadable.size(), "unreadable");
    for (const workshop::Effect& effect : impact.effects)
        effects.push_back(describe(effect));
    return effects;
}

/// The village with a word replaced in all of its files.
PackPtr edited(const std::string& from, const std::string& to, const std::string& aliases = "{}") {
    MemoryFiles files = villageFiles();
    for (auto& [file, text] : files.contents)
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
            text.replace(at, from.size(), to);
    files.contents["data/migrations.json"] = filled(R"({"version": 11, "aliases": @})", aliases);
    return loadPack(files, {.characters = false, .sheets = false}).pack;
}

Strings effectsOf(const PackPtr& after) {
    return effectsOn(twoFarmers, villagePack(), after);
}

} // namespace

TEST_CASE("A rename with its alias does nothing to players") {
    CHECK(effectsOf(villagePack()) == none);
    CHECK(effectsOf(edited("farmer-1", "farmer-9", R"({"roster": {"farmer-1": "farmer-9"}})")) == none);
    CHECK(effectsOf(edited("\"farmer\"", "\"grower\"", R"({"roles": {"farmer": "grower"}})")) == none);
    CHECK(effectsOf(edited("\"wheat\"", "\"corn\"", R"({"items": {"wheat": "corn"}})")) == none);
    CHECK(effectsOf(edited("\"field\"", "\"acre\"", R"({"worksites": {"field": "acre"}})")) == none);
}

TEST_CASE("A rename without an alias costs a name or work or the use of an item") {
    CHECK(effectsOf(edited("farmer-1", "farmer-9")).at(0) == "farmer-1 loses their name: \"Bori\" becomes \"막내\"");
    CHECK(effectsOf(edited("\"farmer\"", "\"grower\"")).at(1) == "farmer-1 stops working: the role farmer is gone");
    CHECK(effectsOf(edited("\"sage\"", "\"thyme\"")) ==
          Strings{"\"sage\" is no longer among the items, and is kept unused"});
    CHECK(effectsOf(edited("보리", "보라")) == Strings{"farmer-1 is renamed from \"보리\" to \"보라\""});
}

TEST_CASE("A deleted sheet costs a face") {
    const SmallPack pack;
    const PackPtr before = pack.load().pack;
    pack.remove("sprites/characters/farmer-1.json");
    CHECK(effectsOn(twoFarmers, before, pack.load().pack) ==
          Strings{"farmer-1 loses their face, and has that of farmer"});
}

TEST_CASE("Impact says whose yields change and by how much") {
    CHECK(effectsOf(edited("\"gather\": 1.5", "\"gather\": 1.2")) ==
          Strings{"farmer-1: items an hour -20.0% (90.0 -> 72.0)", "farmer-1: gold an hour -20.0% (270 -> 216)"});
    CHECK(effectsOf(edited("\"item\": \"potato\"", "\"item\": \"mint\"")) ==
          Strings{"farmer (before the roster) no longer yields potato; now yields mint",
                  "farmer-1 no longer yields potato; now yields mint"});
}

TEST_CASE("Impact follows each pack's version") {
    const PackPtr newer = packWithSteps({R"("do": "add", "field": "/weather", "value": 1)"});
    CHECK(effectsOf(newer) == none);
    const std::string ofNewer = R"({"version": 12, "villagers": []})";
    CHECK(effectsOn(ofNewer, newer, villagePack())
              .at(0)
              .starts_with("the save no longer opens: the save's version is 12"));
    CHECK(effectsOn(ofNewer, villagePack(), newer) == Strings{"unreadable"});
    CHECK(effectsOf(packWithSteps({R"("do": "map", "field": "/villagers/*/level", "values": {"2": "two"})"})) ==
          Strings{"farmer (before the roster) can no longer be read, and is set aside"});
}

} // namespace maeul::test
