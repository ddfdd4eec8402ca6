#include "cli/outcome.hpp"

#include <maeul/base/draft.hpp>
#include <maeul/base/interruption.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/parts.hpp>

#ifndef _WIN32
#include <csignal>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace maeul::test {
namespace {

namespace fs = std::filesystem;

constexpr auto goodSave = R"({"version": 10, "gold": 31337, "villagers": []})";

/// Moves a part of the pack out of it, and leaves a link in its place.
void moveOut(const Scratch& pack, const Scratch& outside, const std::string& part) {
    fs::rename(pack.path() / part, outside.path() / "moved");
    fs::create_symlink(outside.path() / "moved", pack.path() / part);
}

} // namespace

TEST_CASE("Nothing is read through a link that leads out of a pack") {
    const std::string part = GENERATE("data/roster.json", "data", "i18n", "data/characters/cook-1.json", "sprites",
                                      "sprites/characters/cook-1.png", "sprites/characters/CREDITS.csv",
                                      "sprites/layers", "sprites/backgrounds");
    const SmallPack pack;
    const Scratch outside, out;
    // What was learnt of the folders a moment ago must not be trusted.
    loadPack(pack.files());
    moveOut(pack, outside, part);
    const Outcome bundled({"bundle", "--pack", toUtf8(pack.path()), "--out", toUtf8(out.path())});
    INFO(part << ": " << bundled.errors);
    CHECK(bundled.status == 1);
    CHECK(holds(bundled.errors, "a link leads out"));
    CHECK(out.contents().empty());
}

TEST_CASE("The names in a folder outside a pack are not told") {
    const std::string part = GENERATE("i18n", "data/characters", "data/stories", "sprites/characters", "sprites/layers",
                                      "sprites/layers/sheet_definitions", "sprites/layers/palette_definitions");
    const SmallPack pack;
    const Scratch outside;
    fs::create_directories(pack.path() / part);
    pack.write(part + "/secret.json", "{");
    moveOut(pack, outside, part);
    const Outcome checked({"check", "--pack", toUtf8(pack.path())});
    const std::string said = checked.out + checked.errors;
    INFO(part << ": " << said);
    CHECK(holds(said, "a link leads out"));
    CHECK(!holds(said, "secret"));
}

TEST_CASE("A folder outside a pack is one problem and is named as the folder") {
    const std::string part = GENERATE("i18n", "data/characters", "data/stories", "data/overlays");
    const Scratch pack, outside;
    pack.copyShipped({"data", "i18n", "sprites/characters"});
    fs::create_directories(pack.path() / part);
    moveOut(pack, outside, part);
    Strings files;
    for (const Problem& problem : workshop::checkRules(loadPack(pack.files(), {.parts = workshop::everyPart()})))
        files.push_back(problem.location.file);
    CHECK(files == Strings{part + '/'});
}

TEST_CASE("Links that stay inside a pack and a link to the pack are followed") {
    const SmallPack pack;
    const Scratch elsewhere;
    fs::rename(pack.path() / "i18n", pack.path() / "texts");
    fs::create_symlink("texts", pack.path() / "i18n");
    fs::rename(pack.path() / "data/roster.json", pack.path() / "roster.json");
    fs::create_symlink(pack.path() / "roster.json", pack.path() / "data/roster.json");
    fs::create_symlink(pack.path(), elsewhere.path() / "pack");
    CHECK(Outcome({"check", "--strict", "--pack", toUtf8(elsewhere.path() / "pack")}).status == 0);
}

TEST_CASE("A pipe in a file's place is refused and not waited for") {
    const SmallPack pack;
    pack.remove("data/items.json");
    REQUIRE(mkfifo((pack.path() / "data/items.json").c_str(), 0600) == 0);
    CHECK(holds(printed(pack.check()), "not an ordinary file"));
}

TEST_CASE("A stranger's folder of saves reaches no save outside it") {
    const Scratch folder, outside;
    outside.write("mine.json", goodSave);
    folder.write("theirs/broken.json", "{");
    fs::create_symlink(outside.path() / "mine.json", folder.path() / "theirs/link.json");
    fs::create_symlink(outside.path() / "mine.json", folder.path() / "theirs/broken.json.1.bak");
    CHECK(holds(onShipped(folder, "save migrate @theirs --in-place --json").out, "a link leads out"));
    onShipped(folder, "save check @theirs --junit @report.xml");
    CHECK(holds(folder.read("report.xml"), "a link leads out"));
    CHECK(onShipped(folder, "save restore @theirs/broken.json").status == 1);
    CHECK(folder.read("theirs/broken.json") == "{");
    CHECK(outside.contents() == std::map<std::string, std::string>{{"mine.json", goodSave}});
}

TEST_CASE("A replay names a save beside it or in the pack and nowhere else") {
    const Scratch folder;
    folder.write("mine.json", goodSave);
    fs::create_directories(folder.path() / "theirs");
    fs::create_symlink("../mine.json", folder.path() / "theirs/link.json");
    const auto played = [&](const std::string& save) {
        folder.write("theirs/replay.json", concat(R"({"steps": [], "save": ")", save, "\"}"));
        return onShipped(folder, "play @theirs/replay.json");
    };
    for (const std::string& save : Strings{"../mine.json", "link.json", toUtf8(folder.path() / "mine.json")})
        CHECK(holds(played(save).errors, "outside both"));
    CHECK(played(toUtf8(shippedPack() / "saves/everyone.json")).status == 0);
}

TEST_CASE("Ctrl-C waits until the files that belong together are replaced") {
    const Scratch folder;
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGINT, SIG_DFL);
        finishWritesWhenInterrupted();
        {
            Draft one(folder.path() / "a", "new"), other(folder.path() / "b", "new");
            std::ignore = one.commit();
            std::raise(SIGINT);
            std::ignore = other.commit();
        }
        std::ignore = Draft(folder.path() / "c", "too late").commit();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    CHECK((WIFSIGNALED(status) && WTERMSIG(status) == SIGINT));
    CHECK(folder.contents() == std::map<std::string, std::string>{{"a", "new"}, {"b", "new"}});
}

} // namespace maeul::test
#endif
