// What a game reads: JSON, packs, saves, migrations and replays.

#include "samples.hpp"
#include "targets.hpp"

#include <maeul/display/vignette.hpp>
#include <maeul/economy/views.hpp>
#include <maeul/json/writer.hpp>
#include <maeul/save/migration.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/grid.hpp>
#include <maeul/workshop/prospects.hpp>
#include <maeul/workshop/save_diff.hpp>

#include <nlohmann/json.hpp>

namespace maeul::fuzz {
namespace {

/// The library, shown the whole text, must agree with what it made of the abridged one.
void requireSameJson(const json::Document& document) {
    const nlohmann::json plain = nlohmann::json::parse(document.text(), nullptr, false, true);
    if (!document.problems().empty() && document.problems().front().code != "syntax")
        return;
    const bool hasZero = document.text().contains('\0');
    require(document.root() || hasZero || plain.is_discarded(), "good JSON is read");
    if (document.root() && !plain.is_discarded())
        require(nlohmann::json::parse(json::textOf(document.root())) == plain, "JSON is read as the library reads it");
    else if (document.root())
        require(document.text().find_first_of("eE") != std::string::npos || document.text().size() > 308,
                "bad JSON is refused");
}

void requireReloads(const Save& save, const Pack& pack) {
    const std::string written = writeSave(save);
    Problems problems;
    const auto again = readSave(documentOf(written), pack, problems);
    require(again && writeSave(*again) == written, "what is written reads back the same");
}

void lookAround(Game& game) {
    views::village(game);
    for (std::size_t villager = 0; villager < std::min<std::size_t>(8, game.save().villagers.size()); ++villager)
        views::card(game, villager);
    requireReloads(game.save(), game.pack());
}

bool play(std::string_view replayText, const PackPtr& pack) {
    Problems problems;
    const auto replay = readReplay(documentOf(replayText), MemoryFiles(), *pack, problems);
    auto game = replay ? startOf(*replay, pack) : std::nullopt;
    if (!game)
        return false;
    for (const Replay::Step& step : replay->steps)
        views::outcome(game->display(), playStep(*game, step), Duration{step.at});
    lookAround(*game);
    toJson(*replay, *pack);
    return true;
}

const std::string busyReplay =
    concat(R"({"save": )", busySave, R"(, "locale": "en", "seed": 1, "steps": )", everyStep, '}');

/// The input is an object of files by path, which are laid over a small pack.
bool pack(std::string_view input) {
    const json::Document document = documentOf(input);
    requireSameJson(document);
    if (!document.root())
        return false;
    MemoryFiles files = village();
    for (const json::Value file : document.root())
        files.contents[std::string(file.key())] = file.raw();
    const auto loaded = std::make_shared<const LoadedPack>(loadPack(files));
    const Pack& pack = *loaded->pack;
    workshop::checkRules(*loaded);
    const Display display(loaded->pack, "ko");
    for (const Candidate& candidate : pack.candidates) {
        views::candidate(display, candidate);
        if (const auto script = vignetteScript(pack, {candidate.role, pack.candidates.idOf(candidate)}))
            vignetteAt(*script, 700, 3, 100);
        if (!pack.isDamaged && pack.economy)
            workshop::prospectAt(pack, pack.candidates.idOf(candidate), pack.economy->maxLevel);
    }
    for (const std::string_view name : workshop::Grid::namesIn(*loaded))
        if (const auto grid = workshop::Grid::open(loaded, name); grid && grid->size() > 0)
            for (const workshop::Column& column : grid->columns())
                grid->cell(grid->size() - 1, column);
    if (!pack.isDamaged)
        play(busyReplay, loaded->pack);
    return !pack.isDamaged;
}

Seeds packSeeds() {
    std::vector<std::string> seeds{
        concat(R"({"data/migrations.json": )", everyMigration, '}'),
        R"({"maeul.json": {"paths": {"sheets": "s"}, "keys": {"intro": "bio.{id}", "situations": {"work": "w"}},
              "save": {"version": "/meta/v", "villagers": "/k/villagers", "ownMigrations": true}, "without": ["mines"],
              "severity": {"missing-text": "off"}, "fallback": ["ko"], "texts": {"format": "i18next", "prefixes": ["v"]},
              "sheets": {"portraitFrom": "sheet", "animations": {"walk": {"row": 0, "frames": 9}}}},
            "s/farmer.json": {"portrait": {"row": 2, "column": 0, "x": 8, "y": 134, "width": 48, "height": 48}},
            "i18n/fr/a.json": {"v": {"n_one": "{{count}} x", "n_other": "$t(v.m) {{- a.b, number}}", "m": "it's"}}})",
        R"({"maeul.json": {"without": ["economy"], "tables": {
              "roster": {"file": "v.json", "pointer": "/all", "groupedBy": "role", "supply": {"*": {"traits": {"gather": 1}}},
                         "fields": {"price.{currency}": "cost", "traits.pouch": "stats.bag", "persona": "mood"}},
              "personas": {"onlySupplied": true, "supply": {"shy": {}}}}},
            "v.json": {"all": {"farmer": {"f1": {"cost": 3, "currency": "gold", "stats": {"bag": 1.5}, "mood": "shy"}}}}})",
        R"({"data/villager-persona.json": {"minDistinctPerRole": 1, "personas": [{"id": "shy", "count": 1}],
                                           "assignments": {"farmer-1": "shy"}},
            "data/characters/farmer.json": {"id": "farmer", "name": "n", "description": "d", "bodyType": "teen",
                                            "animations": ["walk", "thrust"], "layers": [{"item": "body"}]},
            "sprites/characters/farmer.json": {"portrait": {"row": 6, "column": 0, "x": 8, "y": 6, "width": 48, "height": 48},
                                               "animations": {"thrust": {"row": 0, "rows": 4, "frames": 8, "cell": 64}}},
            "data/translations.json": {"source": "en"}})"};
    for (const auto& [path, text] : village().contents)
        seeds.push_back(concat("{\"", path, "\": ", text, '}'));
    return seeds;
}

bool save(std::string_view input) {
    const json::Document document = documentOf(input);
    requireSameJson(document);
    Problems problems;
    auto read = readSave(document, *villagePack(), problems);
    require(read || countOf(problems, Severity::Error) > 0, "a refusal has a cause");
    if (!read)
        return false;
    requireReloads(*read, *villagePack());
    const Instant start = std::min(read->lastTime().value_or(0), limits::amount - test::day);
    Game whole = Game::resume(Display(villagePack()), std::move(*read), 1).value();
    whole.poll(start);
    Game sliced = whole;
    for (const Instant ms : {Instant(1), test::minute + 1, test::day})
        sliced.poll(start + ms);
    whole.apply({}, start + test::day);
    require(sliced.save() == whole.save(), "slicing time changes nothing");
    whole.apply({Verb::Collect}, limits::amount);
    lookAround(whole);
    return true;
}

/// The input is {"migrations": ..., "save": ...}.
bool migration(std::string_view input) {
    const json::Document document = documentOf(input);
    MemoryFiles files = village();
    files.contents["data/migrations.json"] = document.root()["migrations"].raw();
    const json::Document before = documentOf(document.root()["save"].raw());
    if (!before.root())
        return false;
    const PackPtr pack = loadPack(files).pack;
    Problems problems;
    const auto version = versionOf(before.root(), *pack, problems);
    if (!version)
        return false;
    json::Document after = before;
    Ledger ledger;
    for (const Stage& stage : stagesFrom(*pack, *version))
        Migrator{after, after.root(), *pack, problems, &ledger}.apply(stage);
    keptFields(after.root(), ledger);
    workshop::lossesAmong(workshop::compareSaves(before.root(), after.root(), pack->migrations));
    require(bool(documentOf(json::textOf(after.root())).root()), "a migrated save is JSON within the limits");
    return readMigratedSave(after, after.root(), *pack, problems).has_value();
}

} // namespace

std::span<const Target> modelTargets() {
    static const std::array targets{
        Target{"pack", pack, packSeeds}, Target{"save", save, [] { return Seeds{busySave}; }},
        Target{"migration", migration,
               [] { return Seeds{concat(R"({"migrations": )", everyMigration, R"(, "save": )", busySave, '}')}; }},
        Target{"replay", [](std::string_view input) { return play(input, villagePack()); },
               [] { return Seeds{busyReplay}; }}};
    return targets;
}

} // namespace maeul::fuzz
