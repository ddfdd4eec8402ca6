#include "host.hpp"

#include <maeul/base/checksum.hpp>
#include <maeul/base/utf8.hpp>
#include <maeul/content/bundle.hpp>

namespace maeul::test {
namespace {

/// The status and what its message must say.
bool failsWith(maeul_status status, maeul_status expected, std::string_view says) {
    UNSCOPED_INFO(status << ": " << maeul_last_error());
    return status == expected && holds(maeul_last_error(), says) && isUtf8(maeul_last_error());
}

/// Every call that takes a handle, with arguments that are otherwise good.
std::vector<maeul_status> everyCallOn(maeul_pack* pack, maeul_game* game) {
    maeul_string text;
    maeul_portrait portrait;
    maeul_frame frame;
    maeul_game* opened = nullptr;
    int64_t number = 0;
    size_t count = 0;
    return {maeul_pack_check_picture(pack, "a", "", 0),
            maeul_set_locale(pack, "ko"),
            maeul_pack_view(pack, "pack", nullptr, &text),
            maeul_play(pack, "{}", 2, nullptr, 0, &text),
            maeul_roster_name(pack, "a", &text),
            maeul_villager_name(pack, "a", "b", &text),
            maeul_villager_character_id(pack, "a", "b", &text),
            maeul_text(pack, "a", &text),
            maeul_portrait_of(pack, "a", &portrait),
            maeul_game_new(pack, 1, &opened),
            maeul_game_load(pack, "{}", 2, 1, &opened),
            maeul_pack_close(pack),
            maeul_game_apply(game, "{}", 0, &text),
            maeul_game_view(game, "village", nullptr, &text),
            maeul_game_save(game, &text),
            maeul_game_poll(game, 0),
            maeul_game_purse(game, &number, &number),
            maeul_game_villagers(game, nullptr, 0, &count),
            maeul_game_frame(game, 0, 0, 1, &frame),
            maeul_game_close(game)};
}

Bundle villageBundle() {
    return {villageFiles(), {{"a.png", checksumOf("picture")}}};
}

maeul_status openBundle(const std::string& bytes) {
    maeul_pack* pack = nullptr;
    const maeul_status status = maeul_pack_from_bundle(bytes.data(), bytes.size(), nullptr, &pack);
    CHECK((status == MAEUL_OK) == (pack != nullptr));
    if (pack)
        maeul_pack_close(pack);
    return status;
}

} // namespace

TEST_CASE("M2: a null or closed or mistaken handle is refused by every call") {
    maeul_pack* closedPack = nullptr;
    maeul_game* closedGame = nullptr;
    {
        Host first(villageFiles());
        Host::require(maeul_game_new(first.pack, 1, &first.game));
        closedPack = first.pack;
        closedGame = first.game;
    }
    // These take the places of the closed ones.
    Host host(villageFiles());
    Host::require(maeul_game_new(host.pack, 1, &host.game));
    const std::vector<maeul_status> refused(20, MAEUL_BAD_HANDLE);
    CHECK(everyCallOn(nullptr, nullptr) == refused);
    CHECK(holds(maeul_last_error(), "null"));
    CHECK(everyCallOn(closedPack, closedGame) == refused);
    CHECK(holds(maeul_last_error(), "not that of an open game"));
    CHECK(everyCallOn(reinterpret_cast<maeul_pack*>(host.game), reinterpret_cast<maeul_game*>(host.pack)) == refused);

    Host::require(maeul_pack_close(host.pack));
    CHECK(at(host.apply(R"({"do": "recruit", "candidate": "farmer-1"})", newYear), "/refused") == "null");
}

TEST_CASE("M2: text that is not UTF-8 is refused wherever it is passed") {
    Host host(villageFiles());
    Host::require(maeul_game_new(host.pack, 1, &host.game));
    maeul_string text;
    maeul_portrait portrait;
    for (const char* bad : {"\xBA\xB8\xB8\xAE", "\xEB\xB3", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "a\xFF"}) {
        const std::vector<maeul_status> statuses{maeul_set_locale(host.pack, bad),
                                                 maeul_roster_name(host.pack, bad, &text),
                                                 maeul_villager_name(host.pack, bad, "b", &text),
                                                 maeul_villager_name(host.pack, nullptr, bad, &text),
                                                 maeul_villager_character_id(host.pack, "a", bad, &text),
                                                 maeul_text(host.pack, bad, &text),
                                                 maeul_portrait_of(host.pack, bad, &portrait),
                                                 maeul_pack_view(host.pack, bad, nullptr, &text),
                                                 maeul_game_view(host.game, "card", bad, &text),
                                                 maeul_game_apply(host.game, bad, 0, &text)};
        CHECK(statuses == std::vector<maeul_status>(10, MAEUL_BAD_UTF8));
        CHECK(textOf(text).empty());
        CHECK(std::string(maeul_last_error()) == "command is not UTF-8");
    }
    CHECK(Host::result(maeul_villager_name, host.pack, nullptr, "\xF0\x9F\x8C\xBE 보리") == "🌾 보리");
}

TEST_CASE("M2: a buffer that is too small is left alone and told the size") {
    Host host(villageFiles());
    host.load(R"({"version": 11, "villagers": [{"id": "a", "role": "cook"}, {"id": "b", "role": "cook"}]})");
    maeul_villager one{};
    size_t count = 0;
    CHECK(failsWith(maeul_game_villagers(host.game, &one, 1, &count), MAEUL_BUFFER_TOO_SMALL, "room"));
    CHECK((count == 2 && one.id.data == nullptr));
    CHECK(failsWith(maeul_game_villagers(host.game, nullptr, 2, &count), MAEUL_BAD_ARGUMENT, "villagers is null"));
}

TEST_CASE("M2: a bad argument or command changes nothing and names its cause") {
    Host host(villageFiles());
    host.load(R"({"version": 11, "settledAt": 5, "villagers": [{"id": "a", "role": "farmer", "gatheredAt": 5}]})");
    const std::string before = host.save();
    maeul_string text;
    maeul_frame frame;
    for (const auto& [command, says] : {std::pair(R"({"do": "colect"})", "collect"),
                                        {R"({"do": "sell", "item": "wheat", "cuont": 1})", "count"},
                                        {R"({"do": "advance", "at": 7})", "beside a command"},
                                        {R"({"do": "reload"})", "advance"},
                                        {R"({"do": "advance")", "ends early"},
                                        {"[]", "object"}})
        CHECK(failsWith(maeul_game_apply(host.game, command, newYear, &text), MAEUL_BAD_DATA, says));
    CHECK(failsWith(maeul_game_apply(host.game, R"({"do": "advance"})", newYear, nullptr), MAEUL_BAD_ARGUMENT, "null"));
    CHECK(failsWith(maeul_game_apply(host.game, nullptr, newYear, &text), MAEUL_BAD_ARGUMENT, "command is null"));
    CHECK(failsWith(maeul_game_poll(host.game, -1), MAEUL_BAD_ARGUMENT, "now must be"));
    CHECK(failsWith(maeul_game_poll(host.game, INT64_MAX), MAEUL_BAD_ARGUMENT, "now must be"));
    CHECK(failsWith(maeul_game_frame(host.game, 1, 0, 1, &frame), MAEUL_NOT_FOUND, "no villager"));
    CHECK(failsWith(maeul_game_frame(host.game, 0, 0, 17, &frame), MAEUL_BAD_ARGUMENT, "zoom"));
    CHECK(failsWith(maeul_game_view(host.game, "cards", nullptr, &text), MAEUL_NOT_FOUND, "village, card"));
    CHECK(failsWith(maeul_game_view(host.game, "card", nullptr, &text), MAEUL_BAD_ARGUMENT, "id is null"));
    CHECK(failsWith(maeul_pack_view(host.pack, "villager", R"({"role": 3})", &text), MAEUL_BAD_DATA, "texts or null"));
    CHECK(failsWith(maeul_set_locale(host.pack, "fr"), MAEUL_NOT_FOUND, "so en is shown"));
    CHECK(host.save() == before);

    maeul_game* game = host.game;
    const std::string newer = R"({"version": 99, "villagers": []})";
    CHECK(failsWith(maeul_game_load(host.pack, newer.data(), newer.size(), 1, &game), MAEUL_BAD_DATA, "newer-save"));
    CHECK(game == nullptr);
    CHECK(failsWith(maeul_game_load(host.pack, "", SIZE_MAX, 1, &game), MAEUL_BAD_DATA, "larger than the limit"));
}

TEST_CASE("M2: no exception crosses the C API") {
    maeul_pack* pack = nullptr;
    const auto opened = [&](decltype(maeul_assets::read) read) {
        const maeul_assets assets{nullptr, read, nullptr};
        return maeul_pack_open(&assets, nullptr, &pack);
    };
    CHECK(failsWith(opened([](auto...) -> int32_t { throw std::bad_alloc(); }), MAEUL_EXHAUSTED, "memory"));
    CHECK(failsWith(opened([](auto...) -> int32_t { throw std::runtime_error(std::string(5000, '\xFF')); }),
                    MAEUL_INTERNAL, "???"));
    CHECK(failsWith(opened([](auto...) -> int32_t { throw 7; }), MAEUL_INTERNAL, "callback"));
    CHECK(failsWith(opened([](auto...) { return 0; }), MAEUL_BAD_DATA, "the bundle is missing"));
    CHECK(failsWith(opened(nullptr), MAEUL_BAD_ARGUMENT, "read is null"));
}

TEST_CASE("C: handles run out at their limit and come back when they are closed") {
    const Host host(villageFiles());
    std::vector<maeul_game*> games;
    for (maeul_game* game = nullptr; maeul_game_new(host.pack, 1, &game) == MAEUL_OK;)
        games.push_back(game);
    CHECK(games.size() == 4096);
    CHECK(holds(maeul_last_error(), "limit of 4096 open games"));
    for (maeul_game* game : games)
        maeul_game_close(game);
    CHECK(maeul_game_new(host.pack, 1, games.data()) == MAEUL_OK);
    maeul_game_close(games[0]);
}

TEST_CASE("A bundle that is cut short or has any byte changed is refused") {
    const std::string good = writeBundle(villageBundle());
    CHECK(openBundle(good) == MAEUL_OK);
    CHECK(openBundle("\xEF\xBB\xBF" + good + "\r\n") == MAEUL_OK);
    Random random(9);
    for (int round = 0; round < 150; ++round) {
        const auto place = std::size_t(round < 70 ? round : random.below(good.size() - 1));
        std::string changed = good;
        changed[place] ^= char(1 << random.below(7));
        INFO("byte " << place);
        CHECK(failsWith(openBundle(changed), MAEUL_BAD_DATA, "-bundle]"));
        CHECK(failsWith(openBundle(good.substr(0, place)), MAEUL_BAD_DATA, "damaged-bundle"));
    }
    CHECK(failsWith(openBundle(R"({"maeulBundle": 2})"), MAEUL_BAD_DATA, "format \"2\" and this library reads 1"));
}

TEST_CASE("A bundle with another build's pictures is refused") {
    MemoryFiles folder;
    folder.contents = {{std::string(bundleFile), writeBundle(villageBundle())}, {"a.png", "picture"}};
    const Host host(folder);
    CHECK(maeul_pack_check_picture(host.pack, "a.png", "picture", 7) == MAEUL_OK);
    CHECK(failsWith(maeul_pack_check_picture(host.pack, "a.png", "pixture", 7), MAEUL_BAD_DATA, "not the picture"));
    CHECK(failsWith(maeul_pack_check_picture(host.pack, "b.png", "picture", 7), MAEUL_BAD_DATA, "no such picture"));

    const Assets assets{folder};
    maeul_pack* pack = nullptr;
    CHECK(failsWith(maeul_pack_open(&assets.callbacks, "fr", &pack), MAEUL_NOT_FOUND, "none of the languages"));
    folder.contents["a.png"] = "older";
    CHECK(failsWith(maeul_pack_open(&assets.callbacks, nullptr, &pack), MAEUL_BAD_DATA, "mismatched-bundle"));
    folder.contents.erase("a.png");
    CHECK(failsWith(maeul_pack_open(&assets.callbacks, nullptr, &pack), MAEUL_BAD_DATA, "missing"));
}

} // namespace maeul::test
