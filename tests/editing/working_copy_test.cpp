#include "open_pack.hpp"

#include <maeul/workshop/disk.hpp>

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#endif

namespace maeul::test {
namespace {

using namespace workshop;
namespace fs = std::filesystem;

const std::string untidy =
    "\xEF\xBB\xBF// 성격\r\n{\r\n\t\"assignments\": {\r\n\t\t\"farmer-2\": \"bold\", /* 광수 */\r\n"
    "\t\t\"farmer-1\": \"calm\"\r\n\t},\r\n\t\"_weight\": 1.50,\r\n"
    "\t\"personas\": [{\"id\": \"calm\"}, {\"id\": \"bold\"}, {\"id\": \"shy\"}]\r\n}";

Strings placesOf(const std::vector<Collision>& collisions) {
    Strings places;
    for (const auto& [file, place, mine, theirs] : collisions)
        places.push_back(concat(place, '|', mine, '|', theirs));
    return places;
}

Merged merged(const Content& base, const Content& mine, const Content& theirs, std::span<const Collision> keep = {}) {
    return merge(documentOf("a.json", base), documentOf("a.json", mine), documentOf("a.json", theirs), keep);
}

} // namespace

TEST_CASE("E1 and E2: an untidy file keeps its bytes and one persona is one line") {
    OpenPack pack;
    pack.write(personasFile, untidy);
    pack.set("roster", {"farmer-1", "persona", "calm"});
    CHECK_FALSE(pack.working.isModified());
    pack.save();
    CHECK(pack.read(personasFile) == untidy);

    pack.set("roster", {"farmer-2", "persona", "shy"});
    CHECK(pack.working.unsaved().files.size() == 1);
    pack.save();
    CHECK(pack.read(personasFile) == replaced(untidy, "\"bold\", /*", "\"shy\", /*"));
    CHECK_FALSE(pack.working.isModified());
}

TEST_CASE("E3: a change on disk to the next line is kept along with mine") {
    OpenPack pack;
    const std::string before = pack.read(rosterFile);
    const auto step = pack.set("roster", {"farmer-1", "price.gold", "101"});
    std::string theirs = replaced(before, R"("seals": 2)", R"("seals": 9)");
    if (const bool isReformatted = GENERATE(false, true); isReformatted)
        theirs = replaced(replaced(theirs, ", ", ",\r\n\t"), ": ", ":");
    pack.write(rosterFile, theirs);
    pack.save();
    CHECK(pack.read(rosterFile) == replaced(theirs, "100", "101"));

    CHECK(pack.working.undo(step).empty());
    CHECK(pack.text(rosterFile) == theirs);
    CHECK(pack.working.redo(step).empty());
    CHECK_FALSE(pack.working.isModified());
}

TEST_CASE("E3: nothing is saved until a collision is settled") {
    OpenPack pack;
    const auto step = pack.set("roster", {"farmer-1", "price.gold", "101"});
    pack.set("roster", {"cook-1", "name.en", "Mars"});
    pack.replace(rosterFile, "100", "102");
    const auto onDisk = pack.contents();
    CHECK(holds(refusalOf(pack.working.save()), "also changed on disk"));
    CHECK((pack.contents() == onDisk));
    const std::vector<Collision> collisions = pack.working.collisions();
    REQUIRE(placesOf(collisions) == Strings{"/candidates/farmer-1/price/gold|101|102"});

    SECTION("mine") {
        pack.working.resolve(collisions);
        pack.save();
        CHECK(holds(pack.read(rosterFile), "101"));
    }
    SECTION("theirs, which an undo then leaves") {
        pack.working.resolve({});
        CHECK(pack.working.undo(step).size() == 1);
        pack.save();
        CHECK(pack.read(rosterFile) == onDisk.at(rosterFile));
        CHECK(holds(pack.read("i18n/en.json"), "Mars"));
    }
    SECTION("a choice does not cover a later change") {
        pack.replace(rosterFile, "102", "103");
        pack.working.resolve(collisions);
        CHECK(placesOf(pack.working.collisions()) == Strings{"/candidates/farmer-1/price/gold|101|103"});
    }
}

TEST_CASE("E3: additions and deletions merge or collide record by record") {
    const std::string base = R"([{"id": "a", "n": 1}])";
    CHECK(merged(base, R"([{"id": "a", "n": 1}, {"id": "b"}])", R"([{"id": "a", "n": 1}, {"id": "c"}])").content ==
          R"([{"id": "a", "n": 1}, {"id": "b"}, {"id": "c"}])");
    CHECK(merged(base, "[]", R"([{"id":"a","n":1.0},{"id":"c"}])").content == R"([{"id":"c"}])");
    CHECK(placesOf(merged("[]", R"([{"id": "b", "gold": 1}])", R"([{"id": "b", "seals": 1}])").collisions) ==
          Strings{R"(/b|{"id": "b", "gold": 1}|{"id": "b", "seals": 1})"});
    CHECK(placesOf(merged("[1]", "[1, 2]", "[1, 3]").collisions) == Strings{"|[1, 2]|[1, 3]"});
    CHECK(placesOf(merged(base, "[]", std::nullopt).collisions) == Strings{"|a changed file|"});

    const std::string changed = R"([{"id": "a", "n": 2}])";
    for (const auto& [mine, theirs] : {std::pair<std::string, std::string>("[]", changed), {changed, "[]"}}) {
        const Merged result = merged(base, mine, theirs);
        CHECK(result.collisions.size() == 1);
        CHECK(result.content == theirs);
        CHECK(json::Tree::parse(*merged(base, mine, theirs, result.collisions).content) == json::Tree::parse(mine));
    }
}

TEST_CASE("E4: the last good data stays while a file is half written") {
    OpenPack pack;
    const bool isEdited = GENERATE(false, true);
    const std::string whole = replaced(pack.read(rosterFile), "110", "111");
    pack.set("roster", {"farmer-1", "price.gold", isEdited ? "101" : "100"});
    pack.write(rosterFile, whole.substr(0, GENERATE(0, 200)));
    pack.rescan();
    CHECK(pack.cell("roster", "miner-1", "price.gold") == "110");
    CHECK(pack.working.problemsOnDisk().size() == 1);
    CHECK(pack.working.save().has_value() == !isEdited);

    pack.write(rosterFile, whole);
    pack.rescan();
    CHECK(pack.cell("roster", "miner-1", "price.gold") == "111");
    CHECK(pack.cell("roster", "farmer-1", "price.gold") == (isEdited ? "101" : "100"));
    CHECK(printed(pack.working.problemsOnDisk()) == noProblems);
    CHECK(pack.working.collisions().empty());
}

TEST_CASE("E5 and E10: an unknown or repeated key is reported and stays in place") {
    OpenPack pack;
    const auto [addition, says] = GENERATE(std::pair(R"("loook": [], )", "did you mean \"look\""),
                                           std::pair("\"role\": \"farmer\",\n", "line 3 and again on line 4"));
    pack.replace(rosterFile, R"("farmer-1", )", concat(R"("farmer-1", )", addition));
    const std::string before = pack.read(rosterFile);
    pack.set("roster", {"farmer-1", "price.gold", "101"});
    CHECK(pack.text(rosterFile) == replaced(before, "100", "101"));
    CHECK(holds(printed(pack.working.loaded()->problems), says));
}

TEST_CASE("Unsaved work comes back after a crash and merges with the disk") {
    OpenPack pack;
    pack.apply(renameId(pack.working, "farmer-1", "bori"));
    const std::string work = pack.working.unsavedWork();
    pack.replace(rosterFile, "110", "111");
    const auto before = pack.contents();

    for (std::size_t size = 0; size < work.size(); size += 97)
        REQUIRE_FALSE(WorkingCopy(pack.path()).recover(work.substr(0, size)).has_value());
    pack.working = WorkingCopy(pack.path());
    const auto step = pack.working.recover(work).value();
    CHECK(pack.cell("roster", "bori", "name.ko") == "보리");
    CHECK(pack.cell("roster", "miner-1", "price.gold") == "111");
    pack.save();
    CHECK(printed(pack.check()) == noProblems);
    pack.working.undo(step);
    pack.save();
    CHECK((pack.contents() == before));
}

TEST_CASE("A save of many files that fails leaves every one as it was") {
    OpenPack pack;
    pack.apply(renameId(pack.working, "farmer-1", "bori"));
    const auto failsWith = [&](std::string_view cause) {
        const auto before = pack.contents();
        const std::string refusal = refusalOf(pack.working.save());
        INFO(refusal);
        CHECK(holds(refusal, cause));
        CHECK((pack.contents() == before));
        CHECK(pack.working.isModified());
    };
    SECTION("a read-only file") {
        fs::permissions(pack.path() / "i18n/ko.json", fs::perms::owner_read);
        failsWith("read-only");
        fs::permissions(pack.path() / "i18n/ko.json", fs::perms::owner_all);
        pack.save();
        CHECK(printed(pack.check()) == noProblems);
    }
    SECTION("a folder in a file's place, which is found only when the earlier files are replaced") {
        pack.write("sprites/characters/bori.png/inside", "");
        failsWith("also changed on disk");
        pack.working.resolve(std::vector(pack.working.collisions()));
        failsWith("bori.png cannot be written");
    }
#ifndef _WIN32
    SECTION("a full disk") {
        const auto before = pack.contents();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{2000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const std::string refusal = refusalOf(pack.working.save());
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        CHECK(holds(refusal, "File too large"));
        CHECK((pack.contents() == before));
    }
    SECTION("a link that leads out of the pack") {
        const Scratch outside;
        const std::string linked = GENERATE("i18n", "i18n/ko.json");
        fs::rename(pack.path() / linked, outside.path() / "moved");
        fs::create_symlink(outside.path() / "moved", pack.path() / linked);
        const auto before = outside.contents();
        CHECK(holds(refusalOf(pack.working.save()), "nothing was saved"));
        CHECK((outside.contents() == before));
    }
#endif
}

TEST_CASE("A diff shows only the lines that changed") {
    MemoryFiles files;
    files.contents["a"] = "1\n2\n3\n4\n5";
    const auto diffTo = [&](const std::string& after) {
        return diffOf({"", {FileEdit::between("a", files.contents["a"], after)}}, files).substr(16);
    };
    CHECK(diffTo("1\n22\n2\n3\n4\n5") == "@@ -1,0 +2,1 @@\n+22\n");
    CHECK(diffTo("2\n3\nx\n5") == "@@ -1,1 +0,0 @@\n-1\n@@ -4,1 +3,1 @@\n-4\n+x\n");
    CHECK(diffTo("1\n2\n3\n4\n5\n") == "@@ -5,1 +5,1 @@\n-5\n\\ No newline at end of file\n+5\n");
}

} // namespace maeul::test
