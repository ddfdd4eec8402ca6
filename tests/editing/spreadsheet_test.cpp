#include "open_pack.hpp"

#include <maeul/json/writer.hpp>
#include <maeul/text/search.hpp>
#include <maeul/workshop/spreadsheet.hpp>

namespace maeul::test {
namespace {

using namespace workshop;
using Cases = std::initializer_list<std::pair<std::string, std::string>>;

/// The changes, or else the problems.
std::string outcomeOf(const OpenPack& pack, const std::string& file, std::string_view grid = "roster",
                      std::string_view encoding = "UTF-8") {
    const Import result = importGrid(pack.working, grid, "a.csv", file, encoding);
    std::string changes;
    for (const Import::Change& change : result.changes)
        changes += concat(change.id, ' ', change.column, '=', change.after, ';');
    return result.edit ? changes : printed(result.problems);
}

void checkRoundTrips(const WorkingCopy& working) {
    for (const std::string_view name : Grid::namesIn(*working.loaded()))
        for (const char separator : {',', '\t'}) {
            const Import result =
                importGrid(working, name, "a", exportGrid(Grid::open(working.loaded(), name).value(), separator));
            CAPTURE(name, separator);
            CHECK(printed(result.problems) == noProblems);
            CHECK(result.changes.empty());
            CHECK(diffOf(result.edit.value_or(Edit()), working.files()).empty());
        }
}

} // namespace

TEST_CASE("Export then import changes nothing in any table") {
    checkRoundTrips(WorkingCopy(shippedPack()));
}

TEST_CASE("Export then import changes nothing in an awkward pack") {
    OpenPack pack;
    std::string texts = R"({"#hash": "a", " padded ": "b", "": "c", "=key": "d", "number": 5, "nothing": null,)";
    for (const char* text : {" a ", "a\rb", " a\rb", "a\r\nb", "\r\n=a", "\n", "\t", "'=a", "''-a", " '=a", "'", "-1",
                             "\"", "#REF!", "a;b,c|d", "", "sep=;", "\u1112\u1161\u11AB"})
        texts += concat("\"t", texts.size(), "\": ", json::quoted(text), ',');
    pack.replace("i18n/en.json", "{", texts);
    pack.replace(rosterFile, "110", "\"110\"");
    pack.replace(rosterFile, "120", "1.2e2");
    pack.replace(rosterFile, R"({"gold": 150})", R"(150, "look": ["a;b", " c", 1, null], "traits": {"atk": null})");
    pack.replace(rosterFile, R"(["well"]})", R"("well"}, "look": [])");
    pack.replace("data/recipes.json", R"("wheat": 3)", R"("weat": "3", "_note": "x")");
    checkRoundTrips(pack.working);
    CHECK(outcomeOf(pack, "key,en\n#hash,z\n padded ,y\n# a note,x\n", "texts") == "#hash en=z; padded  en=y;");

    CHECK(pack.cell("roster", "miner-1", "price.gold") == "\"110\"");
    pack.set("roster", {"miner-1", "price.gold", "110"});
    CHECK(holds(pack.text(rosterFile), R"({"gold": 110})"));
}

TEST_CASE("A table reads the same however a spreadsheet saved it") {
    const OpenPack pack;
    for (const std::string file :
         {"id,price.gold\nfarmer-1,1200\n", "Gold\tID\r1200.0\tfarmer-1", "id|gold\nfarmer-1|1.2E+03",
          "sep=;\r\nid;Price Gold\r\nfarmer-1;1 200,00\r\n;\r\n", "id,gold\nfarmer-1,\"1,200\"\n",
          "Prices, 2027\n\n id , gold ,\n\nfarmer-1 , １２００ ,\n", "id;gold\nfarmer-1;1'200\n",
          "id,gold,role\nfarmer-1,1200\nfarmer-2", "id,gold,name.ko\nfarmer-1,1200,\u1107\u1169\u1105\u1175\n"}) {
        const Import result = importGrid(pack.working, "roster", "a", file);
        INFO(file << printed(result.problems));
        REQUIRE((result.edit && result.edit->files.size() == 1));
        CHECK(result.edit->files[0].appliedTo(pack.read(rosterFile)) == replaced(pack.read(rosterFile), "100", "1200"));
    }
}

TEST_CASE("What cannot be read safely is refused with its cause") {
    const OpenPack pack;
    for (const auto& [file, says] :
         Cases{{"id,gold\nfarmer-1,1.200\n", "2:2: error: price.gold of \"farmer-1\": \"1.200\" is ambiguous"},
               {"id;gold\nfarmer-1;1,200\n", "ambiguous"},
               {"id;gather\nfarmer-1;1,200\n", "ambiguous"},
               {"id,gold\nfarmer-1,1,200\n", "more cells"},
               {"id,gold\nfarmer-1,1.23457E+12\n", "lost digits"},
               {"id,gold\nfarmer-1,5\nfarmer-1,6\n", "also on line 2"},
               {"id,gold,role\nfarmer-1,5,farmer\nminer-1,11", "3:2: error: the file seems to be cut short"},
               {"id,gold,role\nfarmer-1,5,farmer\nmin", "cut short"},
               {"id,name.en\nfarmer-2,Gwan", "cut short"},
               {"id,name.en\nfarmer-2,\"Gwan", "never closed"},
               {"id,name.en\nfarmer-2,#REF!\n", "formula's error"},
               {"id,prise.gold\nfarmer-1,5\n", "did you mean \"price.gold\""},
               {"id,persona\nfarmer-1,blod\n", "did you mean \"bold\""},
               {"id,role\nguest,cook\nGuest,cook\n", "only in case"},
               {"id,gold\nguest,5\n", "has no \"role\""},
               {"gold\n5\n", "no row has the header"},
               {"PK\x03\x04", "workbook"}}) {
        const std::string outcome = outcomeOf(pack, file);
        INFO(outcome);
        CHECK(holds(outcome, says));
    }
}

TEST_CASE("A number that a spreadsheet only respelt is not ambiguous") {
    OpenPack pack;
    pack.set("roster", {"farmer-1", "traits.gather", "1.025"});
    pack.set("roster", {"farmer-1", "price.gold", "3500"});
    CHECK(outcomeOf(pack, "id;gold;gather;pouch\nfarmer-1;3.500;1,025;1,3\n") == "farmer-1 traits.pouch=1,3;");
}

TEST_CASE("A row of totals is left out") {
    const OpenPack pack;
    for (const char* label : {"Total", "TOTAL:", "합계"})
        CHECK(outcomeOf(pack, concat("id,gold\nfarmer-1,5\n", label, ",5\n")) == "farmer-1 price.gold=5;");
}

TEST_CASE("An empty cell deletes its key and what is absent stays") {
    OpenPack pack;
    const std::string before = pack.read(rosterFile);
    pack.apply(importGrid(pack.working, "roster", "a", "id,atk,gold\nwarrior-1,\nminer-1,,111\n").edit.value());
    CHECK(pack.text(rosterFile) == replaced(replaced(before, R"(, "traits": {"atk": 2})", ""), "110", "111"));
}

TEST_CASE("A text keeps its padding only if it had some") {
    OpenPack pack;
    pack.set("texts", {"game.title", "en", "Level "});
    CHECK(outcomeOf(pack, "key,en,ko\ngame.title,Lv. , 마을 \n", "texts") == "game.title en=Lv. ;game.title ko=마을;");
}

TEST_CASE("E7: a decomposed name is found and is no change") {
    OpenPack pack;
    pack.set("roster", {"farmer-1", "name.ko", "\u1112\u1161\u11AB"});
    CHECK(text::Query("한").matches(text::Searchable(pack.cell("roster", "farmer-1", "name.ko"))));
    CHECK(outcomeOf(pack, "id,name.ko\nfarmer-1,한\n").empty());
}

TEST_CASE("E8: a file that is not UTF-8 is read once its encoding is named") {
    const OpenPack pack;
    CHECK(exportGrid(Grid::open(pack.working.loaded(), "roster").value()).starts_with("\uFEFFid,"));
    const std::string korean = "id,name.ko\r\nfarmer-2,\xBA\xB8\x8C\x63\r\n";
    CHECK(outcomeOf(pack, korean).starts_with("a.csv:2:1: error: the file is not UTF-8"));
    for (const char* encoding : {"windows-949", "CP949", "euc-kr"})
        CHECK(outcomeOf(pack, korean, "roster", encoding) == "farmer-2 name.ko=보똠;");

    std::string wide;
    for (const char c : std::string_view("id\tgold\r\nfarmer-1\t5\r\n"))
        wide += {c, '\0'};
    CHECK(outcomeOf(pack, "\xFF\xFE" + wide) == "farmer-1 price.gold=5;");
    CHECK(holds(outcomeOf(pack, wide), "--encoding UTF-16LE"));
    CHECK(outcomeOf(pack, wide, "roster", "UTF-16LE") == "farmer-1 price.gold=5;");
}

TEST_CASE("E8: letters that became question marks do not replace the pack's") {
    const OpenPack pack;
    const std::string file = "id,name.en,name.ko,gold\nfarmer-3,Zo?,??,5\n";
    CHECK(outcomeOf(pack, file) == "farmer-3 price.gold=5;");
    CHECK(holds(printed(importGrid(pack.working, "roster", "a", file).problems), "warning: the file has \"?\""));
    CHECK(holds(outcomeOf(pack, file + "farmer-1,Bori,???,100\n"), "3:3: error: a \"?\" here"));
    CHECK(outcomeOf(pack, "id,name.en\nfarmer-1,Bori?\n") == "farmer-1 name.en=Bori?;");
}

TEST_CASE("E9: a name like a formula or markup stays text") {
    for (const std::string name : {"=1+1", "+a", "-a", "@a", "'=a", "<b>a</b> & b"}) {
        OpenPack source, target;
        source.set("roster", {"farmer-1", "name.en", name});
        const std::string file = exportGrid(Grid::open(source.working.loaded(), "roster").value());
        CHECK(holds(file, concat("farmer-1,", name[0] == '<' ? "" : "'", name, ',')));
        CHECK(outcomeOf(target, file) == concat("farmer-1 name.en=", name, ';'));
        CHECK(fromClipboard(toClipboard({{name, "a\tb"}})) == std::vector<Strings>{{name, "a\tb"}});
    }
}

TEST_CASE("Cells take lists and sums and the last of two changes") {
    OpenPack pack;
    for (const auto& [column, typed, stored] : {std::tuple("price.gold", "*1.1", "110"),
                                                {"price.gold", "-=5", "105"},
                                                {"traits.gather", "+=0.25", "1.75"},
                                                {"look", "man, elder;", "man; elder"},
                                                {"persona", "BOLD", "bold"}}) {
        pack.set("roster", {"farmer-1", column, typed});
        CHECK(pack.cell("roster", "farmer-1", column) == stored);
    }
    pack.set("recipes", {"cake", "ingredients", "wheat=2; coal: 1"});
    CHECK(pack.cell("recipes", "cake", "ingredients") == "wheat: 2; coal: 1");

    const CellChange clear{"cook-1", "persona", ""}, restore{"cook-1", "persona", "calm"};
    CHECK(setCells(pack.working, "roster", std::array{clear, restore})->files.empty());
    pack.apply(setCells(pack.working, "roster", std::array{clear, clear}));
    CHECK(pack.cell("roster", "cook-1", "persona").empty());
}

} // namespace maeul::test
