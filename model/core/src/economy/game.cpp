#include <maeul/economy/game.hpp>

#include "prefetch.hpp"
#include "turn.hpp"

#include <maeul/content/reader.hpp>

#include <utility>

namespace maeul {

/// The save may come from a game on another pack, so whatever is in play in it goes through JSON.
static bool openParts(Save& save, const Pack& pack) {
    for (const SavedPart& part : std::exchange(save.parts, {}))
        if (json::Tree kept = part->toJson(); kept.isContainer())
            save.others.add(part->key(), std::move(kept));
    Problems problems;
    Reader reader(problems);
    for (const auto& part : pack.parts) {
        const json::Document saved({}, {save.others.has(part->key()) ? save.others[part->key()].text() : ""});
        save.parts.emplace_back(part->open(saved.root(), reader));
    }
    json::Tree others = json::Tree::object();
    for (const auto& [key, value] : save.others.members())
        if (!pack.part(key))
            others.add(key, value);
    save.others = std::move(others);
    return reader.failures() == 0;
}

std::optional<Game> Game::start(Display display, Amount seed) {
    const Economy economy = display.pack().economy.value_or(Economy());
    Save save = blankSave(display.pack());
    save.gold = economy.startingGold;
    save.seals = economy.startingSeals;
    return resume(std::move(display), std::move(save), seed);
}

std::optional<Game> Game::resume(Display display, Save save, Amount seed) {
    // What was earned could not be saved in a shape that is the game's own.
    const auto isForeign = [&](const Field& field) {
        return !field.fallback.empty() && field.key != "format" && save.others.has(field.key);
    };
    if (!display.pack().economy || std::ranges::any_of(saveShape().fields, isForeign) ||
        !openParts(save, display.pack()))
        return std::nullopt;
    save.seed = save.seed.value_or(seed & limits::amount);
    return Game(std::move(display), std::move(save));
}

Game::Game(Display display, Save save) : mDisplay(std::move(display)), mSave(std::move(save)) {
    replanEveryone();
    indexVillagers();
    for (SavedPart& part : mSave.parts)
        part->join(*this);
}

const PartState* Game::part(std::string_view key) const {
    const auto found = std::ranges::find(mSave.parts, key, [](const SavedPart& part) { return part->key(); });
    return found == mSave.parts.end() ? nullptr : &**found;
}

std::optional<Calendar> Game::calendar() const {
    for (const SavedPart& part : mSave.parts)
        if (const auto kept = part->calendar())
            return kept;
    return std::nullopt;
}

void Game::replan(std::size_t villager) {
    mPlans.resize(mSave.villagers.size());
    mProgress.resize(mSave.villagers.size());
    mPlans[villager] = planFor(pack(), mSave.villagers[villager], mVillageBonus, *mSave.seed);
    prepare(pack(), mSave.villagers[villager], mPlans[villager]);
}

void Game::replanEveryone() {
    mVillageBonus = villageBonus(pack(), mSave);
    for (std::size_t villager = 0; villager < mSave.villagers.size(); ++villager)
        replan(villager);
}

void Game::indexVillagers() {
    mNames = {};
    mNamed.clear();
    for (std::size_t villager = 0; villager < mSave.villagers.size(); ++villager)
        addNames(villager);
}

void Game::addNames(std::size_t villager) {
    const VillagerState& state = mSave.villagers[villager];
    if (mNames.add(state.id).isNew)
        mNamed.push_back(villager);
    if (state.rosterId && mNames.add(*state.rosterId).isNew)
        mNamed.push_back(villager);
}

std::optional<std::size_t> Game::find(std::string_view villager) const {
    const auto name = mNames.find(villager);
    return name ? std::optional(mNamed[*name]) : std::nullopt;
}

std::span<const Progress> Game::poll(Instant now) {
    now = std::clamp<Instant>(now, 0, limits::amount);
    mClockWentBackMs = std::max<std::int64_t>(0, mSave.settledAt.value_or(now) - now);
    mSave.settledAt = now;
    for (std::size_t i = 0; i < mSave.villagers.size(); ++i) {
        prefetchAfter(i, mSave.villagers, mPlans);
        VillagerState& villager = mSave.villagers[i];
        if (!mPlans[i].role)
            continue;
        const std::int64_t elapsed = now - villager.gatheredAt.value_or(now);
        mClockWentBackMs = std::max(mClockWentBackMs, -elapsed);
        mProgress[i] = work(pack(), villager, mPlans[i], std::max<std::int64_t>(0, elapsed));
        villager.gatheredAt = now;
    }
    mIsSettled = mHasProgress = true;
    return mProgress;
}

bool Game::popsIcon(std::size_t villager) const {
    return mHasProgress && mProgress[villager].gained > 0 && !mPlans[villager].is(RoleKind::Builder);
}

Events Game::apply(const Command& command, Instant now) {
    Turn turn(*this);
    // A visit's many commands share one moment, and each should not cost a pass over the whole village.
    if (mIsSettled && mSave.settledAt == now) {
        mClockWentBackMs = 0;
        mHasProgress = false;
    } else {
        poll(now);
        turn.reportProgress();
    }
    return turn.act(command);
}

Amount Game::stockOf(std::string_view item) const {
    const auto found = mSave.inventory.find(item);
    return found == mSave.inventory.end() ? 0 : found->second;
}

bool Game::isBuiltOrBegun(const std::string& project) const {
    const auto isBuilding = [&](const VillagerState& villager) {
        return std::ranges::contains(villager.queue, project, &Job::work) &&
               mPlans[&villager - mSave.villagers.data()].is(RoleKind::Builder);
    };
    return std::ranges::contains(mSave.projects, project) || std::ranges::any_of(mSave.villagers, isBuilding);
}

std::optional<Amount> Game::levelCost(std::size_t villager) const {
    const std::int64_t level = mSave.villagers[villager].level;
    return level < economy().maxLevel ? std::optional(economy().levelCost.at(level - 1)) : std::nullopt;
}

std::optional<Amount> Game::enchantCost(std::size_t villager, Slot slot) const {
    const std::int64_t level = mSave.villagers[villager].enchant[slot];
    return level < economy().maxEnchant ? std::optional(economy().enchantCost.at(level)) : std::nullopt;
}

Amount Game::sealCost() const {
    return economy().sealCost.at(mSave.sealsBought);
}

Amount Game::sellingPrice(const Item& item, Amount count) const {
    return times(times(item.sell, count), Fixed{Fixed::one + mVillageBonus.sell.thousandths});
}

std::optional<Instant> Game::stopsAt(std::size_t villager) const {
    VillagerState future = mSave.villagers[villager];
    Plan plan = mPlans[villager];
    if (!future.gatheredAt)
        return std::nullopt;
    const auto stop = work(pack(), future, plan, limits::amount - *future.gatheredAt).stoppedAfterMs;
    return stop ? std::optional(*future.gatheredAt + *stop) : std::nullopt;
}

} // namespace maeul
