#include "open_game.hpp"

#include <maeul/economy/screens.hpp>
#include <maeul/economy/views.hpp>
#include <maeul/json/building.hpp>

using namespace maeul;
using namespace maeul::c;
using json::Tree;

namespace {

maeul_status open(const OpenPack& pack, std::optional<Game> game, Problems problems, maeul_game** handle) {
    if (!game)
        return noEconomy(*pack.shared->pack);
    auto opened = std::make_unique<OpenGame>(OpenGame{pack.shared, std::move(*game), std::move(problems)});
    opened->prepareFrames();
    return games.open(std::move(opened), handle);
}

/// In its pack's language.
Game& gameOf(OpenGame& open) {
    open.game.display() = open.shared->display;
    return open.game;
}

maeul_status withCommand(const Pack& pack, std::string_view text, const auto& act) {
    Problems problems;
    const json::Document document("command", contentOf("command", text.data(), text.size()));
    const auto command = readCommand(document, pack, problems);
    return command ? act(*command) : refuse(problems);
}

maeul_status showVillage(OpenGame& open, std::string_view, Tree& shown) {
    shown = views::village(gameOf(open));
    return MAEUL_OK;
}

maeul_status showCard(OpenGame& open, std::string_view id, Tree& shown) {
    const auto villager = open.game.find(id);
    if (!villager)
        return notFound("villager", id);
    shown = views::card(gameOf(open), *villager);
    return MAEUL_OK;
}

maeul_status showRefusal(OpenGame& open, std::string_view text, Tree& shown) {
    const Game& game = gameOf(open);
    return withCommand(game.pack(), text, [&](const Command& command) -> maeul_status {
        if (const auto refusal = refusalOf(game, command))
            shown = views::event(game.display(), *refusal);
        return MAEUL_OK;
    });
}

maeul_status showProblems(OpenGame& open, std::string_view, Tree& shown) {
    shown = json::listOf(open.problems, views::problem);
    return MAEUL_OK;
}

constexpr auto gameViews = std::to_array<View<OpenGame>>({{"village", {}, showVillage},
                                                          {"card", "the villager's id", showCard},
                                                          {"refusal", "the command", showRefusal},
                                                          {"problems", {}, showProblems}});

} // namespace

maeul_status maeul_game_new(maeul_pack* pack, int64_t seed, maeul_game** game) {
    const auto start = [&](const OpenPack& from) {
        const maeul_status status = checkAmount(seed, "seed");
        return status != MAEUL_OK ? status : open(from, Game::start(from.shared->display, seed), {}, game);
    };
    return packs.with(pack, start, game);
}

maeul_status maeul_game_load(maeul_pack* pack, const void* save, size_t size, int64_t seed, maeul_game** game) {
    const auto resume = [&](const OpenPack& from) {
        if (const maeul_status status = save ? checkAmount(seed, "seed") : missing("save"))
            return status;
        Problems problems;
        auto read = readSave(json::Document("save", contentOf("save", save, size)), *from.shared->pack, problems);
        if (!read)
            return refuse(problems);
        return open(from, Game::resume(from.shared->display, std::move(*read), seed), std::move(problems), game);
    };
    return packs.with(pack, resume, game);
}

maeul_status maeul_game_close(maeul_game* game) {
    return games.close(game);
}

maeul_status maeul_game_apply(maeul_game* game, const char* command, int64_t now, maeul_string* json) {
    const auto apply = [&](OpenGame& open) {
        for (const maeul_status status : {checkText(command, "command"), checkAmount(now, "now")})
            if (status != MAEUL_OK)
                return status;
        Game& played = gameOf(open);
        return withCommand(played.pack(), command, [&](const Command& read) {
            const Duration away{std::max<Instant>(0, now - played.save().lastTime().value_or(now))};
            const Events events = played.apply(read, now);
            open.prepareFrames();
            const Tree outcome = views::outcome(played.display(), events,
                                                read.verb == Verb::Advance ? std::optional(away) : std::nullopt);
            return give(outcome.text(), open.json, json);
        });
    };
    return games.with(game, apply, json);
}

maeul_status maeul_game_view(maeul_game* game, const char* view, const char* argument, maeul_string* json) {
    const auto show = [&](OpenGame& open) {
        for (const SavedPart& part : open.game.save().parts)
            if (std::ranges::contains(part->views(), viewOf(view))) {
                if (const maeul_status status = argument ? checkText(argument, "argument") : MAEUL_OK)
                    return status;
                const auto shown = part->view(gameOf(open), view, viewOf(argument));
                return shown ? give(shown->text(), open.json, json) : notFound(view, viewOf(argument));
            }
        return showView(gameViews, open, view, argument, open.json, json);
    };
    return games.with(game, show, json);
}

maeul_status maeul_game_save(maeul_game* game, maeul_string* json) {
    return games.with(game, [&](OpenGame& open) { return give(writeSave(open.game.save()), open.json, json); }, json);
}
