// What comes through the C API: bundles, and any sequence of calls.

#include "samples.hpp"
#include "targets.hpp"

#include <maeul.h>
#include <maeul/base/checksum.hpp>
#include <maeul/base/utf8.hpp>
#include <maeul/content/bundle.hpp>
#include <maeul/json/writer.hpp>

namespace maeul::fuzz {
namespace {

const std::string& villageBundle() {
    static const std::string text = writeBundle({village(), {{"a.png", checksumOf("a")}}});
    return text;
}

bool succeeded(maeul_status status) {
    require(status != MAEUL_INTERNAL, maeul_last_error());
    require(status == MAEUL_OK || (*maeul_last_error() && isUtf8(maeul_last_error())), "a failure has a message");
    return status == MAEUL_OK;
}

void requireSound(maeul_string text) {
    require(text.data[text.size] == '\0' && isUtf8({text.data, text.size}), "a result is UTF-8, and ends in a zero");
}

bool bundle(std::string_view input) {
    // A forger can mend the checksum, so what is behind it must be safe too.
    std::string text(input);
    const json::Document document = documentOf(input);
    if (const std::string_view written = document.root()["checksum"].raw(); written.size() == 18)
        text.replace(std::size_t(written.data() - document.text().data()) + 1, 16,
                     checksumOf(document.root()["content"].raw()));
    maeul_pack* pack = nullptr;
    if (!succeeded(maeul_pack_from_bundle(text.data(), text.size(), input.size() % 2 ? "ko" : nullptr, &pack)))
        return false;
    maeul_string json;
    for (const char* view : {"pack", "candidates"})
        require(succeeded(maeul_pack_view(pack, view, nullptr, &json)), "a pack that opens can be shown");
    succeeded(maeul_pack_check_picture(pack, "a.png", "a", 1));
    return succeeded(maeul_pack_close(pack));
}

/// Each call is [name, handle, number, text, text]. Handles are counted in the order they were opened, of either kind,
/// and stay in the list when they are closed. A text that is no string stands for its JSON, or for null.
class Caller {
public:
    Caller() { call(documentOf(R"(["pack"])").root()); }
    ~Caller() {
        for (void* handle : mHandles) {
            maeul_game_close(static_cast<maeul_game*>(handle));
            maeul_pack_close(static_cast<maeul_pack*>(handle));
        }
    }

    bool call(json::Value words) {
        std::array<json::Value, 5> at{};
        for (std::size_t i = 0; const json::Value word : words)
            at[std::min(i++, at.size() - 1)] = word;
        const auto numberOf = [](json::Value value) {
            return value.is(json::Type::Number) ? parseWhole(value.raw()).value_or(-1) : 0;
        };
        std::array<std::string, 2> kept;
        const auto textOf = [&](std::size_t i) {
            const json::Value value = at[3 + i];
            kept[i] = value.is(json::Type::String) ? value.string() : value.raw();
            std::ranges::replace(kept[i], '~', '\xFF');
            return value && !value.is(json::Type::Null) ? kept[i].c_str() : nullptr;
        };
        void* handle = mHandles[std::uint64_t(numberOf(at[1])) % mHandles.size()];
        const char *first = textOf(0), *second = textOf(1);
        maeul_string text{"", 0};
        const bool isDone =
            succeeded(dispatch(at[0].string(), handle, numberOf(at[2]), first, kept[0].size(), second, &text));
        requireSound(text);
        return isDone;
    }

private:
    maeul_status dispatch(std::string_view name, void* handle, std::int64_t number, const char* first, std::size_t size,
                          const char* second, maeul_string* text) {
        auto *pack = static_cast<maeul_pack*>(handle), *newPack = pack;
        auto *game = static_cast<maeul_game*>(handle), *newGame = game;
        const auto keep = [&](maeul_status status, auto*& opened) { return mHandles.push_back(opened), status; };
        maeul_portrait portrait;
        maeul_frame frame;
        std::array<maeul_villager, 7> villagers{};
        size_t count = 0;
        // clang-format off
        if (name == "pack" && mHandles.size() < 5)
            return keep(maeul_pack_from_bundle(villageBundle().data(), villageBundle().size(), first, &newPack), newPack);
        if (name == "new") return keep(maeul_game_new(pack, number, &newGame), newGame);
        if (name == "load") return keep(maeul_game_load(pack, first, size, number, &newGame), newGame);
        if (name == "close") return number % 2 ? maeul_pack_close(pack) : maeul_game_close(game);
        if (name == "locale") return maeul_set_locale(pack, first);
        if (name == "packView") return maeul_pack_view(pack, first, second, text);
        if (name == "play") return maeul_play(pack, first, size, second, second ? std::string_view(second).size() : 0, text);
        if (name == "roster") return maeul_roster_name(pack, first, text);
        if (name == "name") return maeul_villager_name(pack, first, second, text);
        if (name == "character") return maeul_villager_character_id(pack, first, second, text);
        if (name == "text") return maeul_text(pack, first, text);
        if (name == "portrait") return maeul_portrait_of(pack, first, &portrait);
        if (name == "apply") return maeul_game_apply(game, first, number, text);
        if (name == "view") return maeul_game_view(game, first, second, text);
        if (name == "save") return maeul_game_save(game, text);
        if (name == "poll") return maeul_game_poll(game, number);
        if (name == "villagers") return maeul_game_villagers(game, villagers.data(), size_t(number) % 8, &count);
        // clang-format on
        return maeul_game_frame(game, size_t(number) % 8, number, int32_t(size) + 1, &frame);
    }

    std::vector<void*> mHandles{nullptr};
};

bool calls(std::string_view input) {
    const json::Document document = documentOf(input);
    if (!document.root().is(json::Type::Array))
        return false;
    Caller caller;
    return std::ranges::count_if(document.root(), [&](json::Value words) { return caller.call(words); }) > 1;
}

Seeds callSeeds() {
    std::string playing = concat(R"([["load", 1, 1, )", busySave, R"(], ["view", 2, 0, "card", "b"])");
    const json::Document steps = documentOf(everyStep);
    for (std::int64_t now = 0; const json::Value step : steps.root())
        if (!step["at"])
            playing += concat(R"(, ["apply", 2, )", now += 7001, ", ", step.raw(), R"(], ["frame", 2, )", now, ']');
    return {
        playing +
            R"(, ["poll", 2, 900000], ["villagers", 2, 7], ["save", 2], ["close", 1, 1], ["view", 2, 0, "village"]])",
        R"([["new", 1, 5], ["locale", 1, 0, "ko"], ["apply", 2, 9, {"do": "recruit", "candidate": "farmer-1"}],
                ["view", 2, 0, "refusal", {"do": "dismiss", "villager": "farmer-1"}], ["view", 2, 0, "problems"],
                ["close", 2, 0], ["poll", 2, 10], ["pack", 0, 0, "en"], ["roster", 3, 0, "farmer-1"], ["name", 1, 0, null, "~"],
                ["character", 1, 0, "farmer-1", "cook"], ["text", 1, 0, "villager.name.farmer-1"], ["portrait", 1, 0, "a"],
                ["packView", 1, 0, "villager", {"role": "cook", "rosterId": "w"}], ["packView", 1, 0, "item", "wheat"],
                ["packView", 1, 0, "yields", "farmer-1"], ["packView", 1, 0, "candidate", "farmer-1"],
                ["play", 1, 0, {"save": "a", "steps": []}, {"version": 11, "villagers": []}]])"};
}

} // namespace

std::span<const Target> hostTargets() {
    static const std::array targets{Target{"bundle", bundle, [] { return Seeds{villageBundle()}; }},
                                    Target{"calls", calls, callSeeds}};
    return targets;
}

} // namespace maeul::fuzz
