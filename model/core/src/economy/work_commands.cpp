#include "turn.hpp"

#include "prefetch.hpp"

#include <utility>

namespace maeul {

void Turn::assign(const std::string& place) {
    if (plan().is(RoleKind::Fighter))
        assignDungeon(place);
    else if (plan().is(RoleKind::Gatherer))
        plan().role->usesMines() ? assignMine(place) : assignSite(place);
    else
        refuse(Reason::WrongRole);
}

void Turn::assignSite(const std::string& id) {
    const Worksite* site = lookUpIn(mPack.worksites, id);
    if (site && !suits(mPack, plan(), *site))
        return void(refuseAbout(Reason::NotTheirWork, TableKind::Worksites, id));
    if (!site || !hasLevelFor(*site))
        return;
    villager().siteId = id;
    replan();
    emitAbout(EventKind::Assigned, TableKind::Worksites, id);
}

void Turn::assignMine(const std::string& id) {
    const Mine* mine = lookUpIn(mPack.mines, id);
    if (!mine)
        return;
    if (!suits(plan(), *mine))
        return void(refuseAbout(Reason::NotTheirWork, TableKind::Mines, id));
    if (!isOpenTo(villager(), *mine))
        return void(hasLevelFor(*mine) && refuseAbout(Reason::MineNotOpen, TableKind::Mines, id, mine->grantCost));
    villager().mineId = id;
    replan();
    emitAbout(EventKind::Assigned, TableKind::Mines, id);
}

void Turn::assignDungeon(const std::string& id) {
    if (!id.empty())
        if (const Dungeon* dungeon = lookUpIn(mPack.dungeons, id); !dungeon || !hasLevelFor(*dungeon))
            return;
    const auto wanted = id.empty() ? std::nullopt : std::optional(id);
    if (wanted == (villager().battle ? villager().battle->dungeon : std::nullopt))
        return void(refuse(Reason::AlreadyDone));
    claimBoss();
    // Wounds, a knockdown and the bag go along, so that changing dungeons is no cure.
    Battle& battle = villager().battle ? *villager().battle : villager().battle.emplace();
    battle.dungeon = wanted;
    battle.foe = battle.damage = battle.round = battle.waitedMs = battle.bosses = 0;
    battle.guarding = false;
    replan();
    wanted ? emitAbout(EventKind::Assigned, TableKind::Dungeons, id) : emit(EventKind::Withdrawn);
}

void Turn::openMine(const std::string& id) {
    const Mine* mine = lookUpIn(mPack.mines, id);
    if (!mine)
        return;
    if (!suits(plan(), *mine))
        return void(refuseAbout(Reason::NotTheirWork, TableKind::Mines, id));
    if (isOpenTo(villager(), *mine))
        return void(refuseAbout(Reason::AlreadyDone, TableKind::Mines, id));
    if (!hasLevelFor(*mine) || !pay(mine->grantCost))
        return;
    villager().mineGrants.push_back(id);
    replan();
    emitAbout(EventKind::MineOpened, TableKind::Mines, id, 0, mine->grantCost);
}

void Turn::collect() {
    bool hasAny = false;
    if (mVillager) {
        hasAny = collectHeld();
    } else {
        // Events are large to move, and most villagers hand over one or two kinds of item.
        mEvents.reserve(mEvents.size() + 2 * mSave.villagers.size());
        for (mVillager = 0; *mVillager < mSave.villagers.size(); ++*mVillager) {
            prefetchAfter(*mVillager, mSave.villagers, mGame.mPlans);
            hasAny = (plan().role && collectHeld()) || hasAny;
        }
        mVillager.reset();
    }
    if (!hasAny)
        refuse(Reason::NothingToCollect);
}

bool Turn::collectHeld() {
    const std::size_t before = mEvents.size();
    const auto empty = [&](Stock& stock) {
        for (auto& [item, amount] : stock)
            if (amount > 0) {
                give(item, amount);
                emitAbout(EventKind::Collected, TableKind::Items, item, std::exchange(amount, 0));
            }
    };
    empty(villager().pouch);
    if (villager().battle)
        empty(villager().battle->loot);
    const bool hadBoss = claimBoss();

    bool hadWork = false;
    for (Job& job : villager().queue)
        hadWork = collectJob(job) || hadWork;
    std::erase_if(villager().queue, [](const Job& job) { return job.count == 0; });
    // A project changes everyone's stats.
    if (hadWork && plan().is(RoleKind::Builder))
        mGame.replanEveryone();
    return hadBoss || hadWork || mEvents.size() > before;
}

bool Turn::collectJob(Job& job) {
    if (job.finished == 0 || !effortOf(mPack, plan(), job))
        return false;
    const Amount pieces = std::min(std::exchange(job.finished, 0), job.count);
    job.count -= pieces;
    if (plan().is(RoleKind::Crafter)) {
        if (const Item* product = mPack.items.get(mPack.recipes.get(job.work)->product)) {
            give(product->id, pieces);
            emitAbout(EventKind::Collected, TableKind::Items, product->id, pieces);
        }
        return true;
    }
    emitAbout(EventKind::ProjectClaimed, TableKind::Projects, job.work);
    award(mSave.projects, TableKind::Projects, job.work, mPack.projects.get(job.work)->seals);
    return true;
}

bool Turn::claimBoss() {
    if (!plan().dungeon || std::exchange(villager().battle->bosses, 0) == 0)
        return false;
    award(mSave.cleared, TableKind::Dungeons, plan().dungeon->id, plan().dungeon->seals);
    return true;
}

void Turn::award(std::vector<std::string>& feats, TableKind table, const std::string& id, Amount seals) {
    if (std::ranges::contains(feats, id))
        return;
    feats.push_back(id);
    mSave.seals = plus(mSave.seals, seals);
    if (seals > 0)
        emitAbout(EventKind::SealsEarned, table, id, seals);
}

template <class Record>
void Turn::queue(const Table<Record>& table, RoleKind kind, const std::string& id, Amount count) {
    if (!plan().is(kind))
        return void(refuse(Reason::WrongRole));
    const Record* record = lookUpIn(table, id);
    if (!record)
        return;
    if (!knows(mPack, plan(), *record))
        return void(refuseAbout(Reason::NotTheirWork, Record::table, id));
    if (!hasLevelFor(*record))
        return;
    if (kind == RoleKind::Builder && mGame.isBuiltOrBegun(id))
        return void(refuseAbout(Reason::AlreadyDone, Record::table, id));
    if (plus(queuedBy(mPack, villager(), plan()), count) > plan().stats.capacity)
        return void(refuse(Reason::QueueFull, plan().stats.capacity));
    for (const auto& [item, each] : record->ingredients)
        if (mGame.stockOf(mPack.items[item].id) < times(each, count))
            return void(
                refuseAbout(Reason::NotEnoughItems, TableKind::Items, mPack.items[item].id, times(each, count)));

    for (const auto& [item, each] : record->ingredients)
        take(mPack.items[item].id, times(each, count));
    std::vector<Job>& jobs = villager().queue;
    if (!jobs.empty() && jobs.back().work == id)
        jobs.back().count += count;
    else
        jobs.push_back({id, count});
    emitAbout(EventKind::Queued, Record::table, id, count);
}

void Turn::craft(const std::string& id, Amount count) {
    queue(mPack.recipes, RoleKind::Crafter, id, count);
}

void Turn::build(const std::string& id) {
    queue(mPack.projects, RoleKind::Builder, id, 1);
}

bool Turn::cancel(const std::string& work) {
    const std::size_t before = mEvents.size();
    const bool isCrafter = plan().is(RoleKind::Crafter);
    for (Job& job : villager().queue) {
        // A job that the pack does not know has nothing to refund, so it goes only when it is named.
        if (!work.empty() && job.work == work && !effortOf(mPack, plan(), job))
            emitAbout(EventKind::Cancelled, TableKind::Recipes, work, std::exchange(job.count, 0));
        if (job.finished >= job.count || (!work.empty() && job.work != work) || !effortOf(mPack, plan(), job))
            continue;
        const Amount pieces = job.count - job.finished;
        for (const auto& [item, each] :
             isCrafter ? mPack.recipes.get(job.work)->ingredients : mPack.projects.get(job.work)->ingredients)
            give(mPack.items[item].id, times(each, pieces));
        job.count = job.finished;
        job.progress = 0;
        emitAbout(EventKind::Cancelled, isCrafter ? TableKind::Recipes : TableKind::Projects, job.work, pieces);
    }
    std::erase_if(villager().queue, [](const Job& job) { return job.count == 0; });
    return mEvents.size() > before;
}

void Turn::guard() {
    if (!plan().dungeon || !isBlowComing(*villager().battle, *plan().dungeon) || villager().battle->guarding)
        return void(refuse(Reason::NoBlowComing));
    villager().battle->guarding = true;
    emit(EventKind::Guarding);
}

} // namespace maeul
