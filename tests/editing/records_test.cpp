#include "open_pack.hpp"

#include <maeul/workshop/check.hpp>
#include <maeul/workshop/rebalance.hpp>
#include <maeul/workshop/save_maker.hpp>
#include <maeul/workshop/save_review.hpp>

#include <nlohmann/json.hpp>

namespace maeul::test {
namespace {

using namespace workshop;

void nestTexts(const Scratch& pack) {
    for (const char* file : {"i18n/en.json", "i18n/ko.json"}) {
        const auto flat = nlohmann::ordered_json::parse(pack.read(file));
        nlohmann::ordered_json nested;
        for (const auto& text : flat.items())
            nested[nlohmann::ordered_json::json_pointer('/' + replaced(text.key(), ".", "/"))] = text.value();
        pack.write(file, nested.dump(2));
    }
}

/// The id is in the middle of a key, so a nested file has an object for each candidate.
void useOwnPatterns(const Scratch& pack) {
    pack.write("maeul.json", R"({"keys": {"intro": "cast.{id}.bio", "line": "cast.{id}.hello"}})");
    const PackPtr loaded = loadPack(pack.files()).pack;
    for (const char* file : {"i18n/en.json", "i18n/ko.json"})
        for (const Candidate& candidate : loaded->candidates)
            for (const auto& [from, to] : {std::pair("intro", "bio"), {"line", "hello"}})
                pack.replace(file, concat("\"villager.", from, '.', candidate.id),
                             concat("\"cast.", candidate.id, '.', to));
}

/// Gives every empty text some words, and brings the personas in line.
void finishWriting(OpenPack& pack) {
    const Grid texts = Grid::open(pack.working.loaded(), "texts").value();
    std::vector<CellChange> changes;
    for (std::size_t row = 0; row < texts.size(); ++row)
        for (const Column& column : texts.columns())
            if (texts.valueOf(row, column) && texts.cell(row, column).empty())
                changes.push_back({std::string(texts.id(row)), column.name, concat(column.name, row)});
    pack.apply(setCells(pack.working, "texts", changes));
    pack.apply(applyRebalance(pack.working, proposeRebalance(pack.working.pack())));
    pack.save();
}

} // namespace

TEST_CASE("Renaming any kind of record leaves no problem and can be taken back") {
    OpenPack pack;
    const int layout = GENERATE(0, 1, 2, 3);
    if (layout >= 2)
        useOwnPatterns(pack);
    if (layout % 2 == 1)
        nestTexts(pack);
    const auto before = pack.contents();
    const Strings ids{"farmer", "cook-1", "shy", "wheat", "bread", "wheat_field", "quarry", "well", "den"};
    for (const std::string& id : ids) {
        pack.apply(renameId(pack.working, id, id + "_b"));
        pack.save();
        CAPTURE(layout, id);
        REQUIRE(printed(pack.check()) == noProblems);
    }
    CHECK(pack.cell("roster", "cook-1_b", "intro.ko") == "ko villager.intro.cook-1");
    CHECK(pack.cell("recipes", "bread_b", "product") == "bread_b");
    CHECK(holds(pack.read("data/wardrobe.json"), R"("unless": ["farmer_b"])"));

    for (const std::string& id : ids)
        pack.apply(renameId(pack.working, id + "_b", id));
    pack.save();
    CHECK(printed(pack.check()) == noProblems);
    pack.remove("data/migrations.json");
    CHECK((pack.contents() == before));
}

TEST_CASE("An old save opens whole after everything in it is renamed twice") {
    const Scratch folder;
    folder.copyShipped({"data", "i18n"});
    folder.remove("data/characters");
    WorkingCopy working(folder.path());
    const PackPtr old = working.loaded()->pack;
    folder.write("old.json", makeSave(old, {.villagers = 66}));
    for (std::size_t i = 0; i < tableCount; ++i)
        for (std::uint32_t record = 0; record < std::min<std::size_t>(2, old->table(TableKind(i)).size()); ++record) {
            const std::string id(old->table(TableKind(i)).ids[record]);
            working.apply(renameId(working, id, "once-" + id, TableKind(i)).value());
            working.apply(renameId(working, "once-" + id, "twice-" + id, TableKind(i)).value());
        }
    CHECK(printed(checkRules(*working.loaded())) == printed(checkRules(*WorkingCopy(folder.path()).loaded())));
    const OpenedSave opened = openSave(folder.path() / "old.json", working.pack());
    CHECK(printed(opened.review.problems) == noProblems);
    CHECK(opened.review.villagers == 66);
    CHECK(holds(opened.text(), "\"twice-farmer-1\""));
    CHECK_FALSE(holds(opened.text(), "\"farmer-1\""));
}

TEST_CASE("Renaming keeps to one table if asked and refuses an id that is not free") {
    OpenPack pack;
    pack.apply(renameId(pack.working, "bread", "baking", TableKind::Recipes));
    CHECK(pack.cell("recipes", "baking", "product") == "bread");
    CHECK(pack.cell("roster", "cook-2", "traits.repertoire") == "baking; cake");
    for (const auto& [from, to, says] : {std::tuple("cake", "bread", "already"),
                                         {"farmer-1", "FARMER-2", "already"},
                                         {"farmer-1", "cook", "already"},
                                         {"farmer-1", "../x", "cannot be an id"},
                                         {"farmr-1", "x", "did you mean"}})
        CHECK(holds(refusalOf(renameId(pack.working, from, to)), says));
    CHECK(holds(refusalOf(renameId(pack.working, "cake", "bread", TableKind::Recipes)), "old saves"));
}

TEST_CASE("Renaming works in a pack of roles and roster and names alone") {
    const Scratch pack;
    pack.write("data/roles.json", R"({"roles": [{"id": "farmer", "kind": "gatherer"}]})");
    pack.write(rosterFile, R"({"candidates": [{"id": "a", "role": "farmer"}]})");
    pack.write("i18n/ko.json", R"({"villager": {"name": {"a": "보리"}}})");
    WorkingCopy working(pack.path());
    working.apply(renameId(working, "a", "b").value());
    REQUIRE(working.save().has_value());
    CHECK(pack.read("i18n/ko.json") == R"({"villager": {"name": {"b": "보리"}}})");
    CHECK(pack.contents().size() == 4);
    CHECK(*working.pack().migrations.renamed(TableKind::Roster, "a") == "b");
}

TEST_CASE("A sheet that is not from the pack's layers is moved and never baked again") {
    OpenPack pack;
    if (const bool isForeign = GENERATE(true, false); isForeign)
        pack.replace("sprites/characters/cook-1.json", "bakedByMaeul", "bakedByOthers");
    else
        pack.replace("sprites/characters/cook-1.json", R"("definition")", R"("packLayers": false, "definition")");
    pack.replace("data/characters/cook-1.json", "light", "olive");
    const std::string picture = pack.read("sprites/characters/cook-1.png");
    pack.apply(renameId(pack.working, "cook-1", "maru"));
    CHECK((pack.text("sprites/characters/maru.png") == picture));
    pack.set("characters", {"maru", "bodyType", "male"});
    CHECK((pack.text("sprites/characters/maru.png") == picture));
}

TEST_CASE("A sheet of ours follows its definition") {
    OpenPack pack;
    pack.apply(setValue(pack.working, "data/characters/cook-1.json", {"layers", "0", "color"}, std::string("olive")));
    CHECK((pack.text("sprites/characters/cook-1.png") != pack.read("sprites/characters/cook-1.png")));
    pack.save();
    CHECK(printed(pack.check()) == noProblems);
}

TEST_CASE("A new candidate or role of any kind passes the check once its texts are written") {
    OpenPack pack;
    const std::string role = GENERATE("farmer", "miner", "cook", "warrior", "mason", "fisher");
    const bool isDuplicate = GENERATE(false, true);
    CAPTURE(role, isDuplicate);
    if (role == "fisher") {
        pack.apply(renameId(pack.working, "farmer", "fisher"));
        pack.apply(renameId(pack.working, "farmer-1", "fisher-1"));
        pack.set("roles", {"fisher", "kind", "forager"});
        pack.set("roles", {"fisher", "worksAt", "net"});
        pack.save();
        nestTexts(pack);
        pack.rescan();
    }
    pack.apply(
        addRecord(pack.working, {TableKind::Roster, "guest", role + "-1", isDuplicate, {{"price.gold", "900"}}}));
    pack.apply(addRecord(pack.working, {TableKind::Roles, "scout", role, isDuplicate}));
    CHECK(pack.cell("roster", "guest", "role") == role);
    CHECK(pack.cell("roster", "guest", "price.gold") == "900");
    CHECK(pack.cell("roster", "scout-1", "name.en") ==
          (isDuplicate ? pack.cell("roster", role + "-1", "name.en") : ""));
    finishWriting(pack);
    // A duplicate is a twin until it is changed, and this wardrobe has few looks.
    Problems problems = pack.check();
    std::erase_if(problems, [&](const Problem& problem) {
        return problem.code == "same-portrait" || (isDuplicate && problem.code == "same-text");
    });
    CHECK(printed(problems) == noProblems);
}

TEST_CASE("A new record is refused if a cell that it requires is empty") {
    const OpenPack pack;
    CHECK(holds(refusalOf(addRecord(pack.working, {TableKind::Worksites, "pond", "", false, {{"item", ""}}})),
                "item of pond"));
}

TEST_CASE("Deleting takes what belongs to a record and leaves what depends on it") {
    OpenPack pack;
    const auto before = pack.contents();
    pack.apply(addRecord(pack.working, {TableKind::Roster, "guest", "cook-1", true}));
    pack.apply(deleteRecords(pack.working, std::array{refTo(pack.working.pack().candidates.find("guest"))}));
    pack.save();
    CHECK((pack.contents() == before));

    const RecordRef wheat = refTo(pack.working.pack().items.find("wheat"));
    Strings dependants;
    for (const Use& use : usesOf(pack.working, wheat))
        if (!use.isOwn)
            dependants.push_back(use.what);
    CHECK(dependants == Strings{"item of wheat_field", "ingredients of bread"});
    CHECK(codesOf(consequencesOf(deleteRecords(pack.working, std::array{wheat}).value(), pack.working).ofLoading) ==
          Strings{"unknown-reference"});
}

} // namespace maeul::test
