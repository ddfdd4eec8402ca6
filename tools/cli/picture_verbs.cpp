#include "verbs.hpp"

#include <maeul/art/pictures.hpp>
#include <maeul/art/png.hpp>
#include <maeul/art/vignette_player.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/workshop/baking.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/contact_sheet.hpp>
#include <maeul/workshop/looks.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

std::optional<std::filesystem::path> pathIfGiven(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(pathFromUtf8(text));
}

void writePng(Invocation& run, const art::Image& image) {
    run.writeOut(art::encodePng(image));
    run.json().update({{"width", image.width()}, {"height", image.height()}});
}

void report(Invocation& run, workshop::LooksReport looks) {
    run.problemsAreTheAnswer = true;
    run.problems = std::move(looks.problems);
    run.json()["written"] = looks.written;
    run.text = concat(run.arguments.dryRun ? "Would write " : "Wrote ", counted(looks.written.size(), "definition"),
                      looks.written.empty() || run.arguments.dryRun ? ".\n" : "; run maeul bake to draw them.\n");
}

} // namespace

bool hasExtension(std::string_view path, std::string_view extension) {
    return path.size() >= extension.size() &&
           std::ranges::equal(path.substr(path.size() - extension.size()), extension,
                              [](char a, char b) { return a == b || (a >= 'A' && a <= 'Z' && a - 'A' + 'a' == b); });
}

void portrait(Invocation& run) {
    const Pack& pack = run.loadToShow({.characters = false});
    const auto [table, index] = run.findIn({TableKind::Roster, TableKind::Roles, TableKind::Sheets}, run.arguments.id);
    const std::string_view character = table == TableKind::Roster  ? characterIdOf(pack, pack.candidates.records[index])
                                       : table == TableKind::Roles ? pack.roles.records[index].characterId()
                                                                   : std::string_view(run.arguments.id);
    writePng(run, orRefuse(art::drawPortrait(pack, run.files(), character, run.arguments.size)));
    run.json()["characterId"] = character;
}

void vignette(Invocation& run) {
    const Arguments& arguments = run.arguments;
    const Pack& pack = run.loadToShow({});
    const auto [table, index] = run.findIn({TableKind::Roster, TableKind::Roles}, arguments.id);
    VignetteChoice choice{.role = {index}};
    if (table == TableKind::Roster)
        choice = {.role = pack.candidates.records[index].role, .candidate = {index}};
    const Role* role = pack.roles.get(choice.role);
    if (!arguments.mine.empty())
        choice.mine = run.find(pack.mines, arguments.mine);
    if (!arguments.dungeon.empty())
        choice.dungeon = run.find(pack.dungeons, arguments.dungeon);
    choice.facesBoss = arguments.boss;
    if (role && choice.mine && !role->usesMines())
        throw Refusal(concat("the role ", role->id, " does not work in mines; leave out --mine"));
    if (role && choice.dungeon && role->kind != RoleKind::Fighter)
        throw Refusal(concat("the role ", role->id, " does not fight; leave out --dungeon"));

    const auto player = orRefuse(art::VignettePlayer::open(pack, run.files(), choice));
    if (hasExtension(arguments.out, ".gif"))
        run.writeOut(player.gif(arguments.zoom));
    else
        writePng(run, player.frame(arguments.at.value_or(0), arguments.zoom));
    const Timeline& timeline = player.timeline();
    run.json().update({{"cycleMs", timeline.cycleMs()}, {"cueMs", timeline.cueMs()}});
    for (int step = 0; step < timeline.steps(); ++step)
        run.json()["frameStartsMs"].push_back(timeline.startOf(step));
}

void contactSheet(Invocation& run) {
    const Pack& pack = run.loadToShow({.characters = false});
    writePng(run, orRefuse(workshop::drawContactSheet(pack, run.files(), run.arguments.size)));
}

void bake(Invocation& run) {
    const Arguments& arguments = run.arguments;
    const Pack& pack = run.load({.sheets = false});
    if (arguments.out.empty())
        run.requireWritablePack();
    workshop::BakeRequest request{
        .layers = pathIfGiven(arguments.layers), .out = pathIfGiven(arguments.out), .force = arguments.force};
    // A definition that is not JSON has no id to find, so its problem must be on the table first.
    run.problems = run.loaded().problems;
    if (pack.characters.size() == 0)
        throw Refusal("there is no character to bake in " + pack.settings.paths.characters);
    for (const std::string& id : arguments.ids)
        request.characters.push_back(run.find(pack.characters, id));
    request.progress = [&](std::size_t done, std::size_t total) {
        run.showProgress(concat("Baking ", done, " of ", total));
    };

    workshop::BakeReport baked = workshop::bakeCharacters(run.loaded(), run.files(), request);
    run.showProgress("");
    run.problemsAreTheAnswer = true;
    run.problems = std::move(baked.problems);
    run.json() = {{"baked", baked.baked}, {"unchanged", baked.unchanged}};
    run.text = concat("Baked ", counted(baked.baked.size(), "character"), ", and ", baked.unchanged.size(),
                      baked.unchanged.size() == 1 ? " was" : " were",
                      " up to date: ", workshop::summaryOf(run.problems), ".\n");
}

void looks(Invocation& run) {
    const Arguments& arguments = run.arguments;
    const Pack& pack = run.load({.sheets = false});
    if (!arguments.dryRun)
        run.requireWritablePack();
    workshop::LooksRequest request{.seed = arguments.seed, .force = arguments.force, .dryRun = arguments.dryRun};
    // An id may be unknown only because the roster is broken.
    run.problems = run.loaded().problems;
    for (const std::string& id : arguments.ids)
        request.candidates.push_back(run.find(pack.candidates, id));
    report(run, workshop::generateLooks(run.loaded(), run.files(), request));
}

void importLook(Invocation& run) {
    const Arguments& arguments = run.arguments;
    run.load({.sheets = false});
    run.requireWritablePack();
    report(run, workshop::importLook(
                    run.loaded(), run.files(),
                    {arguments.id, pathFromUtf8(arguments.file), pathIfGiven(arguments.layers), arguments.force}));
}

} // namespace maeul::cli
