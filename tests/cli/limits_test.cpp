#include "outcome.hpp"

#include <maeul/art/png.hpp>
#include <maeul/base/limits.hpp>
#include <maeul/save/save.hpp>
#include <maeul/workshop/simulation.hpp>

namespace maeul::test {
namespace {

std::string repeated(std::string_view part, std::size_t count) {
    std::string text;
    while (count-- > 0)
        text += part;
    return text;
}

} // namespace

TEST_CASE("A save opens at each limit and is refused just past it") {
    struct Limit {
        std::size_t most;
        std::string (*members)(std::size_t);
    };
    const auto [most, members] =
        GENERATE(Limit{limits::nesting,
                       [](std::size_t n) { return concat(R"("a": )", repeated("[", n - 1), repeated("]", n - 1)); }},
                 Limit{limits::hugeNumbersInFile,
                       [](std::size_t n) { return concat(R"("a": [)", repeated("1e999,", n), "0]"); }},
                 Limit{1000, [](std::size_t n) { return concat(repeated(R"("a": 0, )", n), R"("a": 0)"); }},
                 Limit{limits::amount, [](std::size_t n) { return concat(R"("gold": )", n); }});
    const Scratch folder;
    for (const std::size_t size : {most, most + 1}) {
        folder.write("s.json", concat(R"({"version": 11, "villagers": [], )", members(size), '}'));
        const Outcome outcome = onShipped(folder, "save check @s.json");
        INFO(outcome.out << outcome.errors);
        CHECK(outcome.status == (size > most ? 1 : 0));
        CHECK((size == most || holds(outcome.out + outcome.errors, std::to_string(most))));
    }
}

TEST_CASE("A villager with more buffs than the limit is set aside") {
    const Scratch folder;
    for (const std::size_t count : {200, 201}) {
        const std::string buff = R"({"item": "bread", "leftMs": 5})";
        folder.write("s.json", concat(R"({"version": 11, "villagers": [{"id": "a", "role": "cook", "buffs": [)",
                                      repeated(buff + ',', count - 1), buff, "]}]}"));
        CHECK(holds(onShipped(folder, "save check --json @s.json").out, "limit of 200") == (count > 200));
    }
}

TEST_CASE("Floods of villagers and records and problems are cut short") {
    const SmallPack pack;
    const std::string flood = repeated("{},", 100'000) + "{}";
    pack.write("s.json", concat(R"({"version": 11, "villagers": [)", flood, "]}"));
    CHECK(holds(maeul(pack, "save check @s.json --json").out, "more villagers than the limit of 100000"));

    Problems problems;
    const std::string jobs =
        concat(R"({"version": 11, "villagers": [{"id": "a", "role": "cook", "queue": [)", flood, ",{}]}]}");
    readSave(json::Document("s", {jobs}), *pack.load().pack, problems);
    CHECK(problems.size() == 100'001);
    CHECK(holds(toString(problems.back()), "error: there are more problems than the limit"));

    pack.write("data/items.json", concat(R"({"items": [)", flood, "]}"));
    CHECK(codesOf(pack.check()) == Strings{"limit"});
}

TEST_CASE("A file and a picture and a simulation are refused just past their limits") {
    const SmallPack pack;
    std::filesystem::resize_file(pack.path() / "data/items.json", limits::fileBytes + 1);
    CHECK(holds(maeul(pack, "check").out, "larger than the limit of 64 MiB"));

    CHECK(art::decodePng(art::encodePng(art::Image(art::maxPictureSide, 1))).has_value());
    CHECK(holds(art::decodePng(art::encodePng(art::Image(art::maxPictureSide + 1, 1))).error(), "8192"));
    CHECK(maeul(pack, concat("simulate --days ", workshop::maxSimulatedDays + 1)).status == 2);
}

} // namespace maeul::test
