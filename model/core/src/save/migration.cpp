#include <maeul/save/migration.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/json/writer.hpp>
#include <maeul/save/save.hpp>

#include <unordered_set>

namespace maeul {
namespace {

void collectKept(json::Value value, const std::unordered_set<std::uint32_t>& touched, Ledger& kept) {
    if (touched.contains(value.number()))
        return;
    if (!value.firstChild()) {
        const std::string text = json::onOneLine(value);
        kept.push_back({Fate::Kept, value, value.pointer(), {}, text, text});
    }
    for (json::Value member = value.firstChild(); member; member = member.nextSibling())
        collectKept(member, touched, kept);
}

} // namespace

std::string Stage::title() const {
    switch (kind) {
    case Kind::Step: return concat("step ", number, " (version ", step->version, ')');
    case Kind::Aliases: return "aliases";
    case Kind::Defaults: return "defaults";
    case Kind::Version: break;
    }
    return "version";
}

std::string_view Stage::reason() const {
    switch (kind) {
    case Kind::Step: return step->reason;
    case Kind::Aliases: return "The pack renamed this id.";
    case Kind::Defaults: return "The field was absent.";
    case Kind::Version: break;
    }
    return "Every step is taken.";
}

std::optional<std::int64_t> versionOf(json::Value save, const Pack& pack, Problems& problems) {
    Reader reader(problems);
    if (!reader.expect(save, json::Type::Object, "an object in braces"))
        return std::nullopt;
    const auto atMost = [&](json::Value number, int known) {
        const auto found = number ? reader.whole(number, {}) : std::nullopt;
        if (found > known)
            reader.report(codes::newerSave, number.location(),
                          concat("the save's ", number.key(), " is ", *found, ", and this build knows only up to ",
                                 known, "; open it with a newer build"));
        return found;
    };
    if (pack.migrations.isBroken) {
        reader.report(codes::migration, save.location(),
                      concat(pack.settings.paths.migrations, " has errors, so no save is opened; mend it first"));
        return std::nullopt;
    }
    const Migrations& migrations = pack.migrations;
    constexpr std::ptrdiff_t mostVillagers = 100'000;
    if (const json::Value villagers = json::valueAt(save, migrations.villagersPath);
        std::ranges::distance(villagers) > mostVillagers) {
        reader.report(codes::limit, villagers.location(),
                      concat("there are more villagers than the limit of ", mostVillagers));
        return std::nullopt;
    }
    const json::Value written = migrations.versionIn(save);
    const auto require = [&](const json::Path& path) {
        if (!json::valueAt(save, path) && reader.failures() == 0)
            reader.report(codes::missingKey, save.location(),
                          concat(inQuotes(path.size() == 1 ? path.front() : json::pointerOf(path)),
                                 " is missing here; is this a save?"));
    };
    if (!migrations.isOurLayout())
        require(migrations.villagersPath);
    if (migrations.areTheGames)
        return reader.failures() == 0 ? std::optional(parseWhole(written.raw()).value_or(0)) : std::nullopt;
    require(migrations.versionPath);
    const auto version = atMost(written, migrations.version);
    if (migrations.isOurLayout())
        atMost(save["format"], saveFormat);
    return reader.failures() == 0 ? version : std::nullopt;
}

std::vector<Stage> stagesFrom(const Pack& pack, std::int64_t version) {
    const Migrations& migrations = pack.migrations;
    std::vector<Stage> stages;
    if (migrations.areTheGames)
        return stages;
    for (const MigrationStep& step : migrations.stepsFrom(version))
        stages.push_back({Stage::Kind::Step, &step, std::size_t(&step - migrations.steps.data()) + 1});
    if (migrations.hasAliases())
        stages.push_back({Stage::Kind::Aliases});
    if (version < migrations.version)
        stages.insert(stages.end(), {{Stage::Kind::Defaults}, {Stage::Kind::Version}});
    return stages;
}

Ledger keptFields(json::Value save, const Ledger& ledger) {
    std::unordered_set<std::uint32_t> touched;
    for (const LedgerEntry& entry : ledger)
        touched.insert(entry.place.number());
    Ledger kept;
    collectKept(save, touched, kept);
    return kept;
}

} // namespace maeul
