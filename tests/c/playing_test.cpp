#include "host.hpp"

#include "support/allocations.hpp"

#include <maeul/economy/replay.hpp>

#include <set>
#include <thread>

namespace maeul::test {
namespace {

constexpr auto recruit = R"({"do": "recruit", "candidate": "farmer-1"})";
constexpr auto advance = R"({"do": "advance"})";

Instant lastPlayed(const std::string& save) {
    return std::stoll(at(save, "/settledAt"));
}

} // namespace

TEST_CASE("C: a game starts and suspends and comes back to its earnings in another language") {
    Host host;
    Host::require(maeul_set_locale(host.pack, "ko_KR.UTF-8"));
    Host::require(maeul_game_new(host.pack, 7, &host.game));
    const std::string joined = host.apply(recruit, newYear);
    CHECK(at(joined, "/refused") == "null");
    CHECK(at(joined, "/events/0/message/arguments/name") == "보리");
    CHECK(at(joined, "/events/0/message/pattern").starts_with("{name}가 "));
    CHECK(at(joined, "/events/0/say") == Host::result(maeul_text, host.pack, "villager.line.farmer-1"));
    CHECK(at(host.apply(recruit, newYear), "/refused") == "alreadyRecruited");

    Game same = Game::start(Display(shippedEconomy(), "ko"), 7).value();
    same.apply({Verb::Recruit, "", "farmer-1"}, newYear);
    CHECK(host.save() == writeSave(same.save()));

    host.load(host.save());
    Host::require(maeul_set_locale(host.pack, "en"));
    const std::string back = host.apply(advance, newYear + 125 * minute);
    const std::string made = concat(same.apply({}, newYear + 125 * minute).at(0).amount);
    CHECK(at(back, "/awayMs") == "7500000");
    CHECK(at(back, "/summary/0/arguments/time/parts") ==
          R"([{"unit": "hour", "count": 2}, {"unit": "minute", "count": 5}])");
    CHECK(at(back, "/summary/1/arguments") == concat(R"({"subject": "Wheat", "amount": )", made, '}'));

    maeul_villager villager;
    size_t count = 0;
    Host::require(maeul_game_villagers(host.game, &villager, 1, &count));
    CHECK(concat(count, textOf(villager.name), textOf(villager.character_id), ' ', villager.held) ==
          "1Borifarmer-1 " + made);
    const std::string card = Host::result(maeul_game_view, host.game, "card", textOf(villager.id).c_str());
    CHECK(at(card, "/name") + at(card, "/foot/kind") + at(card, "/foot/held") == "Boripouch" + made);

    host.apply(R"({"do": "collect"})", newYear + 125 * minute);
    const std::string village = Host::result(maeul_game_view, host.game, "village", nullptr);
    CHECK(at(village, "/inventory/0/id") + at(village, "/inventory/0/count") == "wheat" + made);
    host.apply(R"({"do": "sell", "item": "wheat"})", newYear + 125 * minute);
    int64_t gold = 0, seals = 0;
    Host::require(maeul_game_purse(host.game, &gold, &seals));
    CHECK(gold == std::stoll(at(village, "/gold")) + std::stoll(at(village, "/inventory/0/worth")));
}

TEST_CASE("C: the display rules work on a host's own villagers and without an economy") {
    const Scratch folder;
    folder.copyShipped({"data/roles.json", "data/villager-persona.json", "i18n", "sprites/characters/farmer.json"});
    folder.write("data/roster.json", R"({"candidates": [{"id": "farmer-1", "role": "farmer"}]})");
    folder.write("data/villager-persona.json", R"({"personas": [{"id": "wry"}], "assignments": {"farmer-1": "wry"}})");
    Host host(folder.files(), "ko");
    CHECK(Host::result(maeul_roster_name, host.pack, "farmer-1") == "보리");
    CHECK(Host::result(maeul_roster_name, host.pack, "farmer-9").empty());
    CHECK(Host::result(maeul_villager_name, host.pack, "farmer-1", "old") == "보리");
    CHECK(Host::result(maeul_villager_name, host.pack, nullptr, "할매") == "할매");
    CHECK(Host::result(maeul_villager_name, host.pack, "farmer-9", nullptr).empty());
    CHECK(Host::result(maeul_villager_character_id, host.pack, "farmer-1", nullptr) == "farmer");
    CHECK(Host::result(maeul_villager_character_id, host.pack, nullptr, "cook") == "cook");

    maeul_portrait portrait;
    Host::require(maeul_portrait_of(host.pack, "farmer", &portrait));
    const auto [x, y, width, height] = portrait.from;
    CHECK(concat(textOf(portrait.picture), ' ', x, ' ', y, ' ', width, ' ', height) ==
          "sprites/characters/farmer.png 8 390 48 48");

    const auto shown = [&](const char* state, const char* pointer) {
        return at(Host::result(maeul_pack_view, host.pack, "villager", state), pointer);
    };
    CHECK(shown(R"({"role": "farmer", "rosterId": "farmer-1", "battle": "theirs"})", "/persona") == "wry");
    CHECK(shown(R"({"role": "farmer", "rosterId": null, "name": "할매"})", "/say/greet").empty());
    CHECK(at(Host::result(maeul_pack_view, host.pack, "pack", nullptr), "/languages") == R"(["ko"])");
    CHECK(maeul_game_new(host.pack, 1, &host.game) == MAEUL_NO_ECONOMY);
}

TEST_CASE("C: each option of a card is a command that its lock foretells") {
    Host host;
    host.load(shippedFile("saves/everyone.json"));
    const json::Document village("village", {Host::result(maeul_game_view, host.game, "village", nullptr)});
    std::set<std::string> verbs;
    for (const json::Value row : village.root()["villagers"]) {
        if (!row["rosterId"].string().ends_with("-1"))
            continue;
        const json::Document card(
            "card", {Host::result(maeul_game_view, host.game, "card", std::string(row["id"].string()).c_str())});
        for (const json::Value option : card.root()["options"]) {
            const std::string command = json::onOneLine(option["command"]);
            const std::string reason =
                at(Host::result(maeul_game_view, host.game, "refusal", command.c_str()), "/reason");
            INFO(command << reason);
            CHECK((reason != "unknownId" && reason != "wrongRole" && reason != "notTheirWork" &&
                   reason != "mineNotOpen"));
            CHECK((option["lock"].string() != "levelTooLow" || !reason.empty()));
            verbs.emplace(option["command"]["do"].string());
        }
    }
    CHECK(listed(verbs) == "assign, build, craft and openMine");
}

TEST_CASE("C: what is called on every frame allocates nothing and shows pictures that exist") {
    Host host;
    host.load(shippedFile("saves/everyone.json"));
    const Instant start = lastPlayed(host.save());
    host.apply(R"({"do": "collect"})", start);
    host.apply(R"({"do": "assign", "villager": "warrior-1", "dungeon": "slime_hollow"})", start);
    std::vector<maeul_villager> villagers(100);
    std::set<std::string> pictures;
    std::size_t allocations = 0;
    maeul_status worst = MAEUL_OK;
    const auto call = [&](auto function, auto... arguments) {
        const std::size_t before = allocationsSoFar();
        worst = std::max(worst, function(arguments...));
        allocations += allocationsSoFar() - before;
    };
    for (Instant now = start; now < start + 3 * minute; now += 1700) {
        size_t count = 0;
        int64_t gold = 0, seals = 0;
        call(maeul_game_poll, host.game, now);
        call(maeul_game_purse, host.game, &gold, &seals);
        call(maeul_game_villagers, host.game, villagers.data(), villagers.size(), &count);
        for (size_t i = 0; i < count; ++i) {
            maeul_string text;
            maeul_portrait portrait;
            maeul_frame frame;
            call(maeul_villager_name, host.pack, "furniture_maker-1", "saved", &text);
            call(maeul_villager_name, host.pack, "a-candidate-who-was-deleted", "a name that the player typed", &text);
            call(maeul_villager_character_id, host.pack, "furniture_maker-1", "furniture_maker", &text);
            call(maeul_portrait_of, host.pack, villagers[i].character_id.data, &portrait);
            call(maeul_game_frame, host.game, i, now + 100, 2, &frame);
            for (const maeul_sprite& sprite : std::span(frame.sprites, std::size_t(frame.count)))
                pictures.emplace(sprite.picture.data);
        }
    }
    CHECK(worst == MAEUL_OK);
    CHECK(allocations == 0);
    for (const std::string& picture : pictures)
        CHECK(std::filesystem::exists(shippedPack() / picture));
    CHECK(pictures.contains("sprites/icons/items/wheat.png"));
    CHECK(std::ranges::count_if(pictures, [](const std::string& path) { return holds(path, "/creatures/"); }) >= 2);
}

TEST_CASE("C: a replay gives the save that the C++ gives") {
    const Host host;
    const std::string text = shippedFile("tests/replays/every_role.json");
    Problems problems;
    const auto replay = readReplay(json::Document("r", {text}), MemoryFiles(), *shippedEconomy(), problems);
    Game game = startOf(replay.value(), shippedEconomy()).value();
    for (const Replay::Step& step : replay->steps)
        playStep(game, step);
    CHECK(at(Host::result(maeul_play, host.pack, text.data(), text.size(), nullptr, 0), "/save") ==
          writeSave(game.save()));

    const std::string named = R"({"save": "start.json", "steps": []})", save = writeSave(game.save());
    CHECK(at(Host::result(maeul_play, host.pack, named.data(), named.size(), save.data(), save.size()), "/hash") ==
          hashOf(game.save()));
}

TEST_CASE("C: threads that each have a pack share nothing") {
    const MemoryFiles files = villageFiles();
    std::array<std::string, 4> saves;
    std::vector<std::thread> threads;
    threads.reserve(saves.size());
    for (std::string& save : saves)
        threads.emplace_back([&] {
            const Assets assets{files};
            maeul_pack* pack = nullptr;
            maeul_pack_open(&assets.callbacks, nullptr, &pack);
            for (int round = 0; round < 200; ++round) {
                maeul_game* game = nullptr;
                maeul_string text;
                maeul_game_new(pack, 1, &game);
                maeul_game_apply(game, recruit, newYear, &text);
                maeul_game_save(game, &text);
                save = text.data;
                maeul_game_close(game);
            }
            maeul_pack_close(pack);
        });
    for (std::thread& thread : threads)
        thread.join();
    CHECK(holds(saves[0], "farmer-1"));
    CHECK(std::ranges::count(saves, saves[0]) == 4);
}

TEST_CASE("C: the village's day comes through the same commands and views, and positions allocate nothing") {
    Host host;
    host.load(shippedFile("saves/everyone.json"));
    host.apply(R"({"do": "resume"})", newYear);
    const std::string talked = host.apply(R"({"do": "talk", "villager": "farmer-1"})", newYear);
    host.apply(R"({"do": "setWeather", "weather": "clear"})", newYear);
    CHECK(at(talked, "/events/0/speech") == "answer");
    CHECK(at(talked, "/events/0/message/key") == at(talked, "/events/0/text"));
    CHECK(at(Host::result(maeul_game_view, host.game, "memory", "farmer-1"), "/affinity") == "1");
    CHECK(at(Host::result(maeul_game_view, host.game, "day", nullptr), "/minute") == "360");

    std::array<maeul_person, 80> people{};
    std::size_t count = 0;
    CHECK(maeul_game_people(host.game, newYear, people.data(), 3, &count) == MAEUL_BUFFER_TOO_SMALL);
    const std::size_t before = allocationsSoFar();
    const maeul_status status = maeul_game_people(host.game, newYear + 125 * 700, people.data(), people.size(), &count);
    CHECK(allocationsSoFar() == before);
    REQUIRE(status == MAEUL_OK);
    CHECK(textOf(people[0].place) == "fields");
    CHECK(people[0].is_walking == 1);
}

} // namespace maeul::test
