#include "messages.hpp"

namespace maeul {
namespace {

struct FootWriter {
    const Game& game;
    const VillagerState& villager;
    const Plan& plan;
    CardFootView& foot;

    void add(Line line, std::initializer_list<Message::Value> values = {}) {
        foot.lines.push_back(lineOf(line, values));
    }
    Duration untilStop() const { return {foot.stopsAt ? *foot.stopsAt - *villager.gatheredAt : 0}; }

    template <class Record>
    std::string name(const Record& record) const {
        return std::string(game.display().name(record));
    }

    void addFullness() {
        if (foot.stopsAt)
            add(Line::FullIn, {untilStop()});
        else if (foot.held >= foot.capacity)
            add(Line::Full);
    }

    void writeGathering() {
        if (plan.is(RoleKind::Forager))
            add(Line::Net, {foot.held, foot.capacity, std::int64_t(plan.outputs.size())});
        else
            add(Line::Pouch, {foot.held, foot.capacity});
        if (plan.outputs.empty())
            return add(Line::Nowhere);
        std::string outputs;
        for (const Id<Item> item : plan.outputs)
            outputs += (outputs.empty() ? "" : "·") + name(game.pack().items[item]);
        add(Line::Rate, {plan.stats.perMinute, outputs});
        addFullness();
    }

    void writeMaking() {
        const bool isCrafter = plan.is(RoleKind::Crafter);
        const auto nameOfWork = [&](const Job& job) {
            return nameIn(game.display(), isCrafter ? TableKind::Recipes : TableKind::Projects, job.work);
        };
        const auto current = std::ranges::find_if(villager.queue, [&](const Job& job) {
            return job.finished < job.count && effortOf(game.pack(), plan, job);
        });
        // Work that the pack does not know stays in the queue, and cannot be collected.
        const Job* ready = nullptr;
        foot.held = 0;
        for (const Job& job : villager.queue)
            if (job.finished > 0 && effortOf(game.pack(), plan, job)) {
                ready = &job;
                foot.held = plus(foot.held, std::min(job.finished, job.count));
            }
        if (isCrafter) {
            foot.button = lineOf(plan.role->worksAt == Workplace::Forge ? Line::Forge : Line::Kitchen);
            if (current != villager.queue.end())
                add(Line::Crafting,
                    {nameOfWork(*current), queuedBy(game.pack(), villager, plan) - foot.held, untilStop()});
            if (foot.held > 0)
                add(Line::Ready, {foot.held});
        } else if (current != villager.queue.end()) {
            add(Line::Building, {nameOfWork(*current), untilStop()});
        } else if (ready) {
            add(Line::Built, {nameOfWork(*ready)});
        }
        if (foot.lines.empty())
            add(isCrafter ? Line::NoOrders : Line::NoProject);
    }

    void writeFighting() {
        const Battle battle = villager.battle.value_or(Battle());
        const Dungeon* dungeon = plan.dungeon;
        if (battle.knockdown > 0)
            add(Line::Down, {Duration{battle.knockdown}});
        else if (!dungeon)
            add(Line::Training);
        else if (isBlowComing(battle, *dungeon) && !battle.guarding && foot.held < foot.capacity)
            add(Line::Blow);
        else if (facesBoss(battle, *dungeon))
            add(Line::Boss, {name(*dungeon), std::max<Amount>(1, dungeon->boss.hp - battle.damage)});
        else
            add(Line::Fighting, {name(*dungeon), battle.foe + 1, std::int64_t(dungeon->foes.count)});
        add(Line::Health, {*villager.hp, *villager.maxHp, plan.stats.atk});
        add(Line::Bag, {foot.held, foot.capacity});
        addFullness();
    }
};

} // namespace

CardFootView cardFoot(const Game& game, std::size_t index) {
    const VillagerState& villager = game.save().villagers[index];
    const Plan& plan = game.planOf(index);
    if (!plan.role)
        return {};
    CardFootView foot{cardFootOf(*plan.role), heldBy(villager), plan.stats.capacity, game.stopsAt(index)};
    FootWriter writer{game, villager, plan, foot};
    if (plan.role->hasPouch())
        writer.writeGathering();
    else if (plan.role->hasRepertoire())
        writer.writeMaking();
    else
        writer.writeFighting();
    for (const Buff& buff : villager.buffs)
        if (const Item* food = game.pack().items.get(buff.item))
            writer.add(Line::Buff, {writer.name(*food), Duration{buff.leftMs}});
    return foot;
}

std::vector<Option> optionsOf(const Game& game, std::size_t index) {
    const Pack& pack = game.pack();
    const VillagerState& villager = game.save().villagers[index];
    const Plan& plan = game.planOf(index);
    std::vector<Option> options;
    const auto offer = [&]<class Record>(const Record& record, bool isCurrent, std::optional<Reason> lock = {}) {
        options.push_back({Record::table, record.id, record.level, isCurrent,
                           villager.level < record.level ? Reason::LevelTooLow : lock});
    };
    const auto isQueued = [&](const std::string& id) { return std::ranges::contains(villager.queue, id, &Job::work); };
    if (plan.is(RoleKind::Gatherer)) {
        for (const Worksite& site : pack.worksites)
            if (suits(pack, plan, site))
                offer(site, &site == plan.site);
        for (const Mine& mine : pack.mines)
            if (suits(plan, mine)) {
                offer(mine, &mine == plan.mine, Reason::MineNotOpen);
                if (isOpenTo(villager, mine))
                    options.back().lock.reset();
            }
    } else if (plan.is(RoleKind::Fighter)) {
        for (const Dungeon& dungeon : pack.dungeons)
            offer(dungeon, &dungeon == plan.dungeon);
    } else if (plan.is(RoleKind::Crafter)) {
        for (const Recipe& recipe : pack.recipes)
            if (knows(pack, plan, recipe))
                offer(recipe, isQueued(recipe.id));
    } else if (plan.is(RoleKind::Builder)) {
        for (const Project& project : pack.projects)
            if (knows(pack, plan, project))
                offer(project, isQueued(project.id),
                      game.isBuiltOrBegun(project.id) ? std::optional(Reason::AlreadyDone) : std::nullopt);
    }
    return options;
}

std::optional<Event> refusalOf(const Game& game, const Command& command) {
    const Events events = Game(game).apply(command, game.save().settledAt.value_or(0));
    return !events.empty() && events.back().reason ? std::optional(events.back()) : std::nullopt;
}

VignetteChoice vignetteOf(const Game& game, std::size_t index) {
    const Pack& pack = game.pack();
    const Plan& plan = game.planOf(index);
    const auto idIn = []<class Record>(const Table<Record>& table, const Record* record) {
        return record ? table.idOf(*record) : Id<Record>();
    };
    return {idIn(pack.roles, plan.role), idIn(pack.candidates, plan.candidate), idIn(pack.mines, plan.mine),
            idIn(pack.dungeons, plan.dungeon),
            plan.dungeon && facesBoss(*game.save().villagers[index].battle, *plan.dungeon)};
}

Id<Item> lastOutputOf(const Game& game, std::size_t index) {
    const Pack& pack = game.pack();
    const VillagerState& villager = game.save().villagers[index];
    const Plan& plan = game.planOf(index);
    for (auto job = villager.queue.rbegin(); job != villager.queue.rend() && plan.is(RoleKind::Crafter); ++job)
        if (const Recipe* recipe = job->finished > 0 ? pack.recipes.get(job->work) : nullptr)
            return recipe->product;
    const auto cards = std::ssize(plan.deck);
    return cards == 0 ? Id<Item>() : plan.outputs[plan.deck[std::size_t((villager.draws + cards - 1) % cards)]];
}

} // namespace maeul
