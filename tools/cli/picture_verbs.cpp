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
    if (run.arguments.at && hasExtension(run.arguments.out, ".gif"))
        throw WrongUsage("--at picks one frame, so --out must be a .png");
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

} // namespace

void declarePictureVerbs(Grammar& grammar) {
    constexpr int largestPortrait = 1536;
    const auto out = [](const Syntax& syntax, const std::vector<std::string_view>& extensions) {
        syntax.text("--out", &Arguments::out, "FILE", concat("The ", listed(extensions, "or"), " to write"))
            .required()
            .endingIn(extensions);
    };
    const Syntax bust = grammar.verb("portrait", portrait, "Write a portrait", "cook-2 --size 36 --out cook.png");
    bust.text("ID", &Arguments::id, "", "A candidate, role or character").required();
    bust.number("--size", &Arguments::size, 1, largestPortrait, "Its width: 36 on cards, 48 (the default) in detail");
    out(bust, {".png"});

    const Syntax scene = grammar.verb("vignette", vignette, "Write a frame of a work vignette, or its loop",
                                      "miner-1 --mine gold_mine --zoom 3 --out miner.gif");
    scene.text("ID", &Arguments::id, "", "A candidate or role").required();
    out(scene, {".png", ".gif"});
    scene.number("--at", &Arguments::at, 0, limits::amount, "The time of a .png's frame, in milliseconds");
    scene.text("--mine", &Arguments::mine, "ID", "The mine that a miner works");
    scene.text("--dungeon", &Arguments::dungeon, "ID", "Show a fighter's battle in this dungeon");
    scene.flag("--boss", &Arguments::boss, "Show the dungeon's boss").needs("--dungeon");
    scene.number("--zoom", &Arguments::zoom, 1, art::VignettePlayer::maxZoom, "Enlarge by a whole number");

    const Syntax cast =
        grammar.verb("contact-sheet", contactSheet, "Write every portrait in one picture", "--size 96 --out cast.png");
    cast.number("--size", &Arguments::size, 1, largestPortrait, "The width of each portrait");
    out(cast, {".png"});

    const Syntax oven =
        grammar.verb("bake", bake, "Bake character definitions into sheets", "farmer-1 --layers ../lpc --out sheets");
    oven.texts("ID", &Arguments::ids, "Characters; by default all");
    oven.text("--layers", &Arguments::layers, "DIR", "A layer library to use instead of the pack's");
    oven.text("--out", &Arguments::out, "DIR", "A folder to use instead of the pack's sheets");
    oven.flag("--force", &Arguments::force, "Also replace sheets that are up to date, or not the baker's own");

    const Syntax tailor =
        grammar.verb("looks", looks, "Generate candidates' looks from their role's original", "farmer-3 --seed 7");
    tailor.texts("ID", &Arguments::ids, "Candidates to draw again; by default those without a look");
    tailor.number("--seed", &Arguments::seed, 0, limits::amount, "Another seed; without IDs, draws everyone again");
    tailor.flag("--force", &Arguments::force, "Also replace edited looks; without IDs, draws everyone again");
    tailor.flag("--dry-run", &Arguments::dryRun, "Write nothing");

    const Syntax importer =
        grammar.verb("import-look", importLook, "Make a character from an export of the LPC generator",
                     "mayor export.json --layers ../lpc");
    importer.text("ID", &Arguments::id, "", "The character to write").required();
    importer.text("FILE", &Arguments::file, "", "The generator's JSON export").required();
    importer.text("--layers", &Arguments::layers, "DIR", "The generator's folder");
    importer.flag("--force", &Arguments::force, "Replace an existing definition");
}

} // namespace maeul::cli
