#include <maeul/workshop/save_maker.hpp>

#include <maeul/base/random.hpp>
#include <maeul/base/words.hpp>
#include <maeul/economy/game.hpp>
#include <maeul/json/writer.hpp>
#include <maeul/save/migration.hpp>

#include <ranges>

namespace maeul::workshop {
namespace {

using json::Tree;

constexpr Instant firstPlayed = 1'767'225'600'000;
constexpr std::int64_t minuteMs = 60'000;
/// As players type them, awkward ones included.
constexpr auto typedNames = std::to_array<std::string_view>(
    {"막내", "덕배", "꽃분이", "Old Tom", "Nell", "{name}", "이(가)", "<b>&", "=1+1", "🌾"});

class Village {
public:
    Village(const PackPtr& pack, const SaveOrder& order) : mDisplay(pack), mPack(*pack), mRandom(order.seed, "save") {
        mSave = blankSave(mPack);
        mSave.gold = upTo(100'000);
        mSave.seals = upTo(20);
        mSave.seed = upTo(1'000'000);
        for (const Item& item : mPack.items)
            if (oneIn(4))
                mSave.inventory[item.id] = 1 + upTo(500);

        const auto addsRosterId = [](const MigrationStep& step) {
            return step.change == Change::Add && step.source.back() == "rosterId";
        };
        std::vector<Id<Candidate>> left = mPack.displayOrder;
        std::erase_if(left, [&](Id<Candidate> id) { return !mPack.candidates[id].role; });
        if (order.version < defaultSaveVersion && mPack.migrations.steps.empty())
            left.clear();
        if (std::ranges::any_of(mPack.migrations.stepsFrom(order.version), addsRosterId))
            left.clear();
        while (mSave.villagers.size() < order.villagers && mPack.roles.size() > 0) {
            if (!left.empty())
                std::swap(left.back(), left[std::size_t(mRandom.below(left.size()))]);
            addVillager(left.empty() ? nullptr : &mPack.candidates[left.back()]);
            left.resize(std::max<std::size_t>(1, left.size()) - 1);
        }
    }

    /// Some play fills the pouches and wears the buffs.
    Save played() {
        auto game = Game::resume(mDisplay, mSave, 0);
        if (game)
            game->poll(firstPlayed + upTo(20 * minuteMs));
        return game ? game->save() : mSave;
    }

private:
    std::int64_t upTo(std::int64_t most) { return std::int64_t(mRandom.below(std::uint64_t(most) + 1)); }
    bool oneIn(std::uint64_t odds) { return mRandom.below(odds) == 0; }

    template <class Record>
    std::optional<std::string> anyOf(const Table<Record>& table, const auto& fits) {
        std::vector<const Record*> options;
        for (const Record& record : table)
            if (fits(record))
                options.push_back(&record);
        return options.empty() ? std::nullopt : std::optional(mRandom.pick(options)->id);
    }

    void addVillager(const Candidate* candidate) {
        const Role& role = candidate ? mPack.roles[candidate->role] : mRandom.pick(mPack.roles.records);
        VillagerState villager{.id = concat("vil_", mRandom.below(1'000'000), 'n', mSave.villagers.size()),
                               .name = std::string(candidate ? mDisplay.name(*candidate) : mRandom.pick(typedNames)),
                               .role = role.id,
                               .rosterId = candidate ? std::optional(candidate->id) : std::nullopt,
                               .level = 1 + upTo((mPack.economy ? mPack.economy->maxLevel : 10) - 1),
                               .status = Status(mRandom.below(namesOf(Status{}).size())),
                               .gatheredAt = firstPlayed};
        if (oneIn(4))
            villager.others = Tree::parse(concat(R"({"assignment": null, "skills": {"knack": )", upTo(9), "}}"));
        if (mPack.economy)
            setToWork(villager);
        mSave.villagers.push_back(std::move(villager));
    }

    void setToWork(VillagerState& villager) {
        const Plan plan = planFor(mPack, villager, {}, 0);
        const auto isOpen = [&](const auto& record) { return record.level <= villager.level; };
        if (plan.is(RoleKind::Gatherer)) {
            villager.siteId =
                anyOf(mPack.worksites, [&](const Worksite& site) { return suits(mPack, plan, site) && isOpen(site); });
            villager.mineId = anyOf(mPack.mines, [&](const Mine& mine) { return suits(plan, mine) && isOpen(mine); });
            if (villager.mineId)
                villager.mineGrants = {*villager.mineId};
        }
        if (plan.is(RoleKind::Fighter))
            villager.battle = Battle{anyOf(mPack.dungeons, isOpen)};
        if (const auto recipe =
                anyOf(mPack.recipes, [&](const Recipe& one) { return knows(mPack, plan, one) && isOpen(one); }))
            villager.queue = {{*recipe, 1 + upTo(2)}};
        for (const Slot slot : equipmentSlots)
            if (oneIn(3))
                villager.equipment[slot] = anyOf(mPack.items, [&](const Item& item) { return item.slot == slot; });
        if (const auto food =
                oneIn(3) ? anyOf(mPack.items, [](const Item& item) { return item.buffSeconds; }) : std::nullopt)
            villager.buffs = {{*food, 1 + upTo(60 * minuteMs)}};
    }

    Display mDisplay;
    const Pack& mPack;
    Random mRandom;
    Save mSave;
};

MigrationStep inverseOf(MigrationStep step) {
    if (step.change == Change::Add) {
        step.change = Change::Drop;
    } else if (step.change == Change::Drop) {
        // Its value is null, which gives way if an earlier step took something out of this field.
        step.change = Change::Add;
    } else if (step.change == Change::Map) {
        Entries<std::string, Tree> backwards;
        for (const auto& [old, mapped] : step.values)
            if (!mapped.isContainer()) {
                const json::Document word({}, {old});
                const bool isText = !word.root() || word.root().isContainer() || word.root().is(json::Type::String);
                backwards.emplace_back(mapped.plain(), isText ? Tree(old) : Tree(word.root()));
            }
        std::ranges::stable_sort(backwards, {}, [](const auto& entry) { return std::string_view(entry.first); });
        step.values = std::move(backwards);
    } else {
        std::swap(step.source, step.destination);
    }
    return step;
}

/// A field that moved into its own name comes out in three steps.
std::vector<MigrationStep> stepsToUndo(const MigrationStep& step) {
    const MigrationStep inverse = inverseOf(step);
    if (inverse.destination.empty() ||
        std::ranges::mismatch(inverse.destination, inverse.source).in1 != inverse.destination.end())
        return {inverse};
    json::Path aside = inverse.destination;
    aside.back() += " (aside)";
    return {{.change = Change::Move, .source = inverse.source, .destination = aside},
            {.change = Change::Drop, .source = inverse.destination},
            {.change = Change::Move, .source = aside, .destination = inverse.destination}};
}

} // namespace

std::string makeSave(const PackPtr& pack, const SaveOrder& order) {
    json::Document document({}, {writeSave(Village(pack, order).played())});
    Problems conflicts;
    for (const MigrationStep& step : pack->migrations.stepsFrom(order.version) | std::views::reverse)
        for (const MigrationStep& back : stepsToUndo(step))
            Migrator{document, document.root(), *pack, conflicts}.apply({Stage::Kind::Step, &back});
    document.replace(pack->migrations.versionIn(document.root()), order.version);
    return json::textOf(document.root());
}

} // namespace maeul::workshop
