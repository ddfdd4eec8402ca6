#include "work_rows.hpp"

#include "panel_parts.hpp"

namespace maeul::editor {
namespace {

QString nameOfItem(const Sandbox& sandbox, Id<Item> id) {
    return id ? qt(sandbox.game().display().name(sandbox.game().pack().items[id])) : QString();
}

QString ingredientsText(const Sandbox& sandbox, const Ingredients& ingredients) {
    QStringList parts;
    for (const auto& [item, count] : ingredients)
        parts << Sandbox::tr("%1 ×%2").arg(nameOfItem(sandbox, item), sandbox.number(count));
    return parts.join(", ");
}

template <class Place>
Row placeRow(const Sandbox& sandbox, const Table<Place>& table, std::string_view id) {
    const Place& place = *table.get(id);
    Row row = recordRow(sandbox, table, place);
    row.note = nameOfItem(sandbox, place.item);
    return row;
}

template <class Made>
Row makingRow(const Sandbox& sandbox, const Table<Made>& table, std::string_view id) {
    const Made& made = *table.get(id);
    Row row = recordRow(sandbox, table, made);
    row.note = ingredientsText(sandbox, made.ingredients);
    return row;
}

Row dungeonRow(const Sandbox& sandbox, std::string_view id) {
    const Table<Dungeon>& dungeons = sandbox.game().pack().dungeons;
    Row row = recordRow(sandbox, dungeons, *dungeons.get(id));
    QStringList loot;
    for (const Id<Item> item : dungeons.get(id)->loot)
        loot << nameOfItem(sandbox, item);
    row.note = loot.join(", ");
    return row;
}

std::pair<Row, Verb> rowAndVerb(const Sandbox& sandbox, const Option& option) {
    const Pack& pack = sandbox.game().pack();
    switch (option.table) {
    case TableKind::Worksites: return {placeRow(sandbox, pack.worksites, option.id), Verb::Assign};
    case TableKind::Mines: return {placeRow(sandbox, pack.mines, option.id), Verb::Assign};
    case TableKind::Recipes: return {makingRow(sandbox, pack.recipes, option.id), Verb::Craft};
    case TableKind::Projects: return {makingRow(sandbox, pack.projects, option.id), Verb::Build};
    default: return {dungeonRow(sandbox, option.id), Verb::Assign};
    }
}

} // namespace

std::vector<Row> optionRows(const Sandbox& sandbox, std::size_t villager) {
    const Game& game = sandbox.game();
    std::vector<Row> rows;
    for (const Option& option : optionsOf(game, villager)) {
        auto [row, verb] = rowAndVerb(sandbox, option);
        row.isCurrent = option.isCurrent;
        row.figure = !option.isCurrent      ? Sandbox::tr("Level %1").arg(option.level)
                     : verb == Verb::Assign ? Sandbox::tr("Here now")
                                            : Sandbox::tr("Ordered");
        if (option.lock && !option.isCurrent)
            row.obstacle = sandbox.refusal({verb, game.save().villagers[villager].id, row.id});
        rows.push_back(std::move(row));
    }
    if (const Plan& plan = game.planOf(villager); plan.is(RoleKind::Forager))
        for (const Id<Item> herb : plan.outputs)
            rows.emplace_back(recordRow(sandbox, game.pack().items, game.pack().items[herb])).note =
                Sandbox::tr("Turns up in the net");
    return rows;
}

std::vector<Row> orderRows(const Sandbox& sandbox, std::size_t villager) {
    const Table<Recipe>& recipes = sandbox.game().pack().recipes;
    const std::vector<Job>& queue = sandbox.game().save().villagers[villager].queue;
    std::vector<Row> rows;
    for (const Job& first : queue) {
        if (!recipes.find(first.work) || std::ranges::contains(rows, first.work, &Row::id))
            continue;
        Job all{.count = 0};
        for (const Job& job : queue)
            if (job.work == first.work) {
                all.count = plus(all.count, job.count);
                all.finished = plus(all.finished, job.finished);
            }
        rows.emplace_back(makingRow(sandbox, recipes, first.work)).figure =
            Sandbox::tr("%1 of %2 done").arg(sandbox.number(all.finished), sandbox.number(all.count));
    }
    return rows;
}

} // namespace maeul::editor
