#include <maeul/workshop/catalogue.hpp>

#include <maeul/base/words.hpp>
#include <maeul/content/yields.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/workshop/roster_filter.hpp>

#include <map>

namespace maeul::workshop {
namespace {

/// The item that stands for a record, if one does.
Id<Item> itemOf(const Pack& pack, RecordRef record) {
    switch (record.table) {
    case TableKind::Items: return {record.index};
    case TableKind::Worksites: return pack.worksites.records[record.index].item;
    case TableKind::Mines: return pack.mines.records[record.index].item;
    case TableKind::Recipes: return pack.recipes.records[record.index].product;
    case TableKind::Dungeons: {
        const auto& loot = pack.dungeons.records[record.index].loot;
        return loot.empty() ? Id<Item>() : loot.front();
    }
    default: return {};
    }
}

Id<Text> nameKeyOf(const Pack& pack, RecordRef record) {
    switch (record.table) {
    case TableKind::Roles: return pack.roles.records[record.index].name;
    case TableKind::Roster: return pack.candidates.records[record.index].name;
    case TableKind::Personas: return pack.personas.records[record.index].name;
    case TableKind::Worksites: return pack.worksites.records[record.index].name;
    case TableKind::Mines: return pack.mines.records[record.index].name;
    case TableKind::Projects: return pack.projects.records[record.index].name;
    case TableKind::Dungeons: return pack.dungeons.records[record.index].name;
    default: return itemOf(pack, record) ? pack.items[itemOf(pack, record)].name : Id<Text>();
    }
}

class Builder {
public:
    explicit Builder(const Pack& pack) : mPack(pack) {}

    std::vector<CatalogueEntry> run() && {
        for (const Item& item : mPack.items)
            add(mPack.items, item, {.category = item.category, .sell = item.sell});
        for (const Worksite& site : mPack.worksites)
            yields(add(mPack.worksites, site, {.level = site.level, .sealOnly = site.sealOnly}), site.item);
        for (const Mine& mine : mPack.mines)
            yields(add(mPack.mines, mine, {.level = mine.level, .sealOnly = mine.sealOnly}), mine.item);
        for (const Recipe& recipe : mPack.recipes)
            yields(addWork(mPack.recipes, recipe), recipe.product);
        for (const Project& project : mPack.projects)
            addWork(mPack.projects, project);
        for (const Dungeon& dungeon : mPack.dungeons) {
            const RecordRef place = add(mPack.dungeons, dungeon, {.level = dungeon.level});
            for (const Id<Item> loot : dungeon.loot)
                yields(place, loot);
        }
        for (const Id<Candidate> id : mPack.displayOrder)
            addWorker(id);
        return std::move(mEntries);
    }

private:
    template <class Record>
    RecordRef add(const Table<Record>& table, const Record& record, CatalogueEntry entry) {
        entry.record = refTo(table.idOf(record));
        mFirstOf.try_emplace(Record::table, mEntries.size());
        return mEntries.emplace_back(std::move(entry)).record;
    }

    template <class Record>
    RecordRef addWork(const Table<Record>& table, const Record& record) {
        const RecordRef work = add(table, record, {.level = record.level, .seconds = record.seconds});
        for (const auto& [item, amount] : record.ingredients) {
            link(work, Relation::Needs, refTo(item), amount);
            link(refTo(item), Relation::UsedIn, work, amount);
        }
        return work;
    }

    void link(RecordRef from, Relation relation, RecordRef to, std::int64_t amount = 0) {
        mEntries[mFirstOf.at(from.table) + from.index].links[std::size_t(relation)].push_back({to, amount});
    }

    void yields(RecordRef source, Id<Item> item) {
        if (!item)
            return;
        link(source, Relation::Yields, refTo(item));
        link(refTo(item), Relation::ComesFrom, source);
    }

    void addWorker(Id<Candidate> id) {
        const Candidate& candidate = mPack.candidates[id];
        const auto worksAt = [&](auto place) { link(refTo(place), Relation::WorkedBy, refTo(id)); };
        for (const Id<Item> item : villagerYields(mPack, id))
            link(refTo(item), Relation::YieldedBy, refTo(id));
        for (const Worksite& site : mPack.worksites)
            if (canWork(candidate, site))
                worksAt(mPack.worksites.idOf(site));
        for (const Mine& mine : mPack.mines)
            if (canWork(mPack, candidate, mine))
                worksAt(mPack.mines.idOf(mine));
        for (const Work& work : candidate.traits.repertoire)
            work.recipe ? worksAt(work.recipe) : worksAt(work.project);
        if (candidate.role && mPack.roles[candidate.role].kind == RoleKind::Fighter)
            for (const Dungeon& dungeon : mPack.dungeons)
                worksAt(mPack.dungeons.idOf(dungeon));
    }

    const Pack& mPack;
    std::vector<CatalogueEntry> mEntries;
    std::map<TableKind, std::size_t> mFirstOf;
};

} // namespace

std::string_view idOf(const Pack& pack, RecordRef record) {
    return pack.table(record.table).ids[record.index];
}

std::string_view nameOf(const Display& display, RecordRef record) {
    const std::string_view name = display.text(nameKeyOf(display.pack(), record));
    return name.empty() ? idOf(display.pack(), record) : name;
}

std::string iconOf(const Pack& pack, RecordRef record) {
    if (record.table == TableKind::Roles || record.table == TableKind::Projects)
        return iconPath(pack, record.table, idOf(pack, record));
    const Item* item = pack.items.get(itemOf(pack, record));
    return item ? iconPath(pack, *item) : std::string();
}

std::string wordsOf(const Pack& pack, RecordRef record) {
    return concat(idOf(pack, record), '\n', inEveryLanguage(pack, nameKeyOf(pack, record)));
}

std::vector<CatalogueEntry> catalogueOf(const Pack& pack) {
    return Builder(pack).run();
}

} // namespace maeul::workshop
