// village ASSETS SAVE NOW: one visit to a village at a time in Unix milliseconds. Run it again with a later time.
// ASSETS is a bundle's folder, or a pack's own.

#include <maeul/content/bundle.hpp>
#include <maeul/economy/screens.hpp>
#include <maeul/save/save_file.hpp>

#ifdef WITH_ICU
#include <maeul/text/formatter.hpp>
#endif

#include <iostream>

using namespace maeul;

namespace {

PackPtr start(const Files& assets, Problems& problems) {
    const std::string name(bundleFile);
    FileContent content = assets.read(name);
    const bool isBundled = !content.isMissing();
    const auto bundle = isBundled ? readBundle(name, std::move(content), problems) : std::nullopt;
    if (isBundled && !bundle)
        return nullptr;
    const LoadedPack loaded = loadForGame(bundle ? bundle->files : assets);
    append(problems, loaded.problems);
    return loaded.pack->isDamaged ? nullptr : loaded.pack;
}

std::optional<Game> resume(const Display& display, const std::filesystem::path& file, Instant now, Problems& problems) {
    if (!exists(file))
        return Game::start(display, now);
    auto save = readSave(readSaveFile(file), display.pack(), problems);
    return save ? Game::resume(display, std::move(*save), now) : std::nullopt;
}

void welcome(Game& game, Instant now) {
    [[maybe_unused]] const Duration away{now - game.save().lastTime().value_or(now)};
    [[maybe_unused]] const Events events = game.apply({Verb::Advance}, now);
#ifdef WITH_ICU
    text::Formatter formatter;
    for (const Message& line : awaySummary(game.display(), events, away))
        std::cout << formatter.format(game.display(), line) << '\n';
#endif
}

void draw(const Game& game) {
    for (const VillagerState& villager : game.save().villagers) {
        std::cout << game.display().villagerName(villager) << " has " << heldBy(villager) << '\n';
        if (const auto face = portraitRect(game.pack(), villagerCharacterId(game.pack(), villager)))
            std::cout << "  at " << face->x << ',' << face->y << '\n';
    }
}

} // namespace

int main(int count, char** arguments) {
    if (count != 4)
        return std::cerr << "Usage: village ASSETS SAVE NOW\n", 2;
    const Instant now = std::stoll(arguments[3]);
    Problems problems;
    const PackPtr pack = start(DiskFiles(arguments[1]), problems);
    if (auto game = pack ? resume(Display(pack, "ko"), arguments[2], now, problems) : std::nullopt) {
        welcome(*game, now);
        game->apply({.verb = Verb::Recruit, .target = "farmer-1"}, now);
        draw(*game);
        game->display().setLocale("en");
        draw(*game);
        if (auto failure = storeSave(arguments[2], writeSave(game->save()), *pack))
            problems.push_back(*failure);
    }
    for (const Problem& problem : problems)
        if (problem.severity > Severity::Note)
            std::cerr << toString(problem) << '\n';
    return countOf(problems, Severity::Error) > 0 ? 1 : 0;
}
