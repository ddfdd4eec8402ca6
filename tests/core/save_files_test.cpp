#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/village.hpp"
#include "support/words.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/load.hpp>
#include <maeul/save/save_file.hpp>

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace maeul::test {
namespace {

namespace fs = std::filesystem;
using Contents = std::map<std::string, std::string>;

std::string saveWith(int gold, int version = 11) {
    return concat(R"({"version": )", version, R"(, "gold": )", gold, R"(, "villagers": []})");
}

struct SaveSlot : Scratch {
    /// The error, if there is one.
    std::string store(const std::string& bytes) const {
        const auto problem = storeSave(file, bytes, *pack);
        return problem ? problem->message : "";
    }

    std::string offered() const { return toUtf8(newestGoodBackup(file, *pack).value_or("none").filename()); }

    fs::path file = path() / "s";
    PackPtr pack = villagePack();
};

} // namespace

TEST_CASE("Backups rotate and the original from before a migration stays") {
    const SaveSlot slot;
    slot.write("s", saveWith(0, 10));
    for (const int gold : {1, 2, 3, 4, 5, 5})
        REQUIRE(slot.store(saveWith(gold)) == noProblems);
    CHECK(slot.contents() == Contents{{"s", saveWith(5)},
                                      {"s.1.bak", saveWith(4)},
                                      {"s.2.bak", saveWith(3)},
                                      {"s.3.bak", saveWith(2)},
                                      {"s.v10.bak", saveWith(0, 10)}});
    slot.write("s", saveWith(6, 10));
    REQUIRE(slot.store(saveWith(7)) == noProblems);
    CHECK(slot.read("s.v10.bak") == saveWith(0, 10));
    CHECK(slot.read("s.v10-2.bak") == saveWith(6, 10));
}

TEST_CASE("The original from before an alias stays too") {
    SaveSlot slot;
    MemoryFiles files = villageFiles();
    files.contents["data/migrations.json"] = R"({"version": 11, "aliases": {"items": {"corn": "wheat"}}})";
    slot.pack = loadPack(files).pack;
    const std::string original = R"({"version": 11, "inventory": {"corn": 1}, "villagers": []})";
    slot.write("s", original);
    REQUIRE(slot.store(saveWith(1)) == noProblems);
    CHECK(slot.read("s.v11.bak") == original);
}

TEST_CASE("S6: an autosave never replaces a newer or damaged file") {
    for (const auto& [bytes, says] : {std::pair(saveWith(1, 12), "is 12, and this build knows only up to 11"),
                                      {saveWith(1).substr(0, 20), "ends early"},
                                      {saveWith(-1), "\"gold\" must be"},
                                      {"", "empty"},
                                      {std::string(40, '\0'), "zero byte"}}) {
        const SaveSlot slot;
        slot.write("s", bytes);
        slot.write("s.1.bak", saveWith(1));
        CHECK(holds(slot.store(saveWith(2)), says));
        CHECK(slot.contents() == Contents{{"s", bytes}, {"s.1.bak", saveWith(1)}});
    }
}

TEST_CASE("An empty file without a backup is replaced") {
    const SaveSlot slot;
    slot.write("s", "");
    CHECK(slot.store(saveWith(1)) == noProblems);
    CHECK(slot.contents() == Contents{{"s", saveWith(1)}});
}

TEST_CASE("A save that has outgrown the limits is not written") {
    const SaveSlot slot;
    slot.write("s", saveWith(1));
    const std::string padding(limits::fileBytes, ' ');
    CHECK(holds(slot.store(saveWith(2) + padding), "would not open again"));
    CHECK(slot.contents() == Contents{{"s", saveWith(1)}});
}

TEST_CASE("S3: the newest good backup is offered and restoring keeps what it replaces") {
    const SaveSlot slot;
    slot.write("s", "{");
    CHECK(slot.offered() == "none");
    for (const char* backup : {"s.v9.bak", "s.v10.bak", "s.v10-2.bak", "s.3.bak", "s.2.bak"}) {
        slot.write(backup, saveWith(1, 10));
        CHECK(slot.offered() == backup);
    }
    slot.write("s.1.bak", "[");
    CHECK(slot.offered() == "s.2.bak");
    CHECK_FALSE(restoreBackup(slot.file, slot.path() / "s.2.bak").has_value());
    CHECK(slot.read("s") == saveWith(1, 10));
    CHECK(slot.read("s.replaced.bak") == "{");
}

#ifndef _WIN32
TEST_CASE("Backups are as private as their save") {
    const SaveSlot slot;
    slot.write("s", saveWith(0, 10));
    constexpr fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(slot.file, ownerOnly);
    REQUIRE(slot.store(saveWith(1)) == noProblems);
    for (const char* name : {"s", "s.1.bak", "s.v10.bak"})
        CHECK(fs::status(slot.path() / name).permissions() == ownerOnly);
}

namespace {

/// Runs the work in a child process, and gives the signal that ended it, or minus its exit status.
int endOf(const auto& work, const auto& meanwhile) {
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0)
        _exit(work());
    meanwhile(child);
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? WTERMSIG(status) : -WEXITSTATUS(status);
}

} // namespace

TEST_CASE("S2: whichever byte fails or kills the writer the save and its backups are whole") {
    const bool kills = GENERATE(false, true);
    // The longer one decides whether the new save or a backup of the old one meets the limit.
    const bool isOldLonger = GENERATE(false, true);
    const std::string old = saveWith(isOldLonger ? 1'000'000 : 1, 10), next = saveWith(1000);
    const Contents before{{"s", old}, {"s.1.bak", saveWith(7)}, {"s.2.bak", saveWith(8)}, {"s.3.bak", saveWith(9)}};
    const SaveSlot slot;
    for (const auto& [name, bytes] : before)
        slot.write(name, bytes);
    for (rlim_t room = 0; room < std::max(old.size(), next.size()); ++room) {
        INFO(room);
        const auto write = [&] {
            std::signal(SIGXFSZ, kills ? SIG_DFL : SIG_IGN);
            const rlimit size{room, room}, noCore{};
            setrlimit(RLIMIT_CORE, &noCore);
            setrlimit(RLIMIT_FSIZE, &size);
            return slot.store(next) == "the save cannot be written: File too large; the file is as it was" ? 0 : 1;
        };
        REQUIRE(endOf(write, [](pid_t) {}) == (kills ? SIGXFSZ : 0));
        Contents after = slot.contents();
        std::erase_if(after, [&](const auto& file) { return kills && file.first.starts_with(".maeul-"); });
        REQUIRE(after == before);
    }
    CHECK(slot.store(next) == noProblems);
    CHECK(slot.read("s") == next);
}

TEST_CASE("S2: a writer that is killed at any moment leaves a whole save") {
    const SaveSlot slot;
    slot.write("s", saveWith(0, 10));
    for (useconds_t wait = 0; wait < 12'000; wait += 300) {
        const auto autosave = [&] {
            for (int gold = 1; slot.store(saveWith(gold)).empty();)
                ++gold;
            return 1;
        };
        REQUIRE(endOf(autosave, [&](pid_t child) {
                    usleep(wait);
                    kill(child, SIGKILL);
                }) == SIGKILL);
        const Contents files = slot.contents();
        for (const auto& [name, bytes] : files)
            if (!name.starts_with('.'))
                REQUIRE_NOTHROW(saveFrom(bytes, *slot.pack));
        REQUIRE((files.at("s") == saveWith(0, 10) || files.at("s.v10.bak") == saveWith(0, 10)));
    }
}

TEST_CASE("A link to a save stays a link and the save keeps its permissions") {
    const SaveSlot slot;
    constexpr auto own = fs::perms::owner_read | fs::perms::owner_write;
    slot.write("real/save", saveWith(1, 10));
    fs::permissions(slot.path() / "real/save", own);
    fs::create_symlink("real/save", slot.file);
    REQUIRE(slot.store(saveWith(2)) == noProblems);
    CHECK(fs::is_symlink(slot.file));
    CHECK(slot.read("real/save") == saveWith(2));
    CHECK(slot.read("real/save.1.bak") == saveWith(1, 10));
    CHECK(fs::status(slot.file).permissions() == own);
}
#endif

} // namespace maeul::test
