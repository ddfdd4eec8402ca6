#include "open_game.hpp"

#include <maeul/economy/screens.hpp>

using namespace maeul;
using namespace maeul::c;

void OpenGame::prepareFrames() {
    const std::size_t count = game.save().villagers.size();
    // Dismissing renumbers the others.
    if (count < pops.size())
        pops.clear();
    pops.resize(count);
    for (std::size_t villager = 0; villager < count; ++villager) {
        VignetteChoice choice = vignetteOf(game, villager);
        for (const bool facesBoss : {false, bool(choice.dungeon)}) {
            choice.facesBoss = facesBoss;
            if (!shared->scripts.contains(choice))
                shared->scripts.emplace(choice, vignetteScript(game.pack(), choice));
        }
    }
}

maeul_status maeul_game_poll(maeul_game* game, int64_t now) {
    return games.with(game, [&](OpenGame& open) -> maeul_status {
        if (const maeul_status status = checkAmount(now, "now"))
            return status;
        open.game.poll(now);
        for (std::size_t villager = 0; villager < open.pops.size(); ++villager)
            if (open.game.popsIcon(villager))
                open.pops[villager] = {lastOutputOf(open.game, villager), now};
        return MAEUL_OK;
    });
}

maeul_status maeul_game_purse(maeul_game* game, int64_t* gold, int64_t* seals) {
    const auto count = [&](const OpenGame& open) {
        *gold = open.game.save().gold;
        *seals = open.game.save().seals;
        return MAEUL_OK;
    };
    return games.with(game, count, gold, seals);
}

maeul_status maeul_game_villagers(maeul_game* game, maeul_villager* villagers, size_t room, size_t* count) {
    const auto list = [&](const OpenGame& open) -> maeul_status {
        const std::vector<VillagerState>& all = open.game.save().villagers;
        *count = all.size();
        if (room < all.size())
            return fail(MAEUL_BUFFER_TOO_SMALL, "there are more villagers than there is room for; count says how many");
        if (!villagers && !all.empty())
            return missing("villagers");
        for (std::size_t i = 0; i < all.size(); ++i)
            villagers[i] = {all[i].level,
                            heldBy(all[i]),
                            open.game.planOf(i).stats.capacity,
                            stringOf(all[i].id),
                            stringOf(open.shared->display.villagerName(all[i])),
                            stringOf(villagerCharacterId(open.game.pack(), all[i]))};
        return MAEUL_OK;
    };
    return games.with(game, list, count);
}

maeul_status maeul_game_frame(maeul_game* game, size_t villager, int64_t now, int32_t zoom, maeul_frame* frame) {
    const auto compose = [&](const OpenGame& open) -> maeul_status {
        if (villager >= open.pops.size())
            return fail(MAEUL_NOT_FOUND, "there is no villager at that place");
        if (zoom < 1 || zoom > 16)
            return fail(MAEUL_BAD_ARGUMENT, "zoom must be from 1 to 16");
        if (const maeul_status status = checkAmount(now, "now"))
            return status;
        const std::optional<VignetteScript>& script = open.shared->scripts.at(vignetteOf(open.game, villager));
        if (!script)
            return MAEUL_OK;

        const auto& [item, poppedAt] = open.pops[villager];
        const VignetteMoment moment =
            vignetteAt(*script, now, zoom, item ? std::optional(now - poppedAt) : std::nullopt);
        const auto draw = [&](const std::string& picture, Placement place, int opacity = 255) {
            if (!picture.empty())
                frame->sprites[frame->count++] = {stringOf(picture), rectOf(place.from), rectOf(place.to), opacity};
        };
        draw(script->background,
             {{0, 0, stage::width, stage::height}, {0, 0, stage::width * zoom, stage::height * zoom}});
        draw(script->creature, moment.creature);
        draw(script->actor, moment.actor);
        if (moment.iconOpacity > 0)
            draw(open.shared->itemIcons[item.index], {{}, moment.icon}, moment.iconOpacity);
        frame->cues = script->timeline.cuesBetween(0, now);
        return MAEUL_OK;
    };
    return games.with(game, compose, frame);
}
