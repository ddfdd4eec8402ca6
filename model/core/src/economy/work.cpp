#include "shift.hpp"

namespace maeul {
namespace {

/// Each card comes up once for each whole pass, and once more if the last part of a pass reaches it.
Amount timesDrawn(const Plan& plan, std::uint32_t output, Amount firstCard, Amount draws) {
    const auto size = std::ssize(plan.deck);
    const auto among = [&](Amount from, Amount to) {
        return Amount(
            std::count(plan.deck.begin() + std::ptrdiff_t(from), plan.deck.begin() + std::ptrdiff_t(to), output));
    };
    const Amount passes = draws / size, end = firstCard + draws % size;
    return (passes > 0 ? passes * among(0, size) : 0) + among(firstCard, std::min<Amount>(end, size)) +
           among(0, std::max<Amount>(0, end - size));
}

void fitHealth(VillagerState& villager, const Plan& plan) {
    if (!plan.is(RoleKind::Fighter))
        return;
    villager.maxHp = plan.stats.maxHp;
    villager.hp = std::min(villager.hp.value_or(plan.stats.maxHp), plan.stats.maxHp);
}

/// It began `done` into the stretch.
void workShift(Shift shift, std::int64_t done, std::int64_t ms) {
    // Each result is used at once, since GCC would join them through memory, which stalls.
    const auto note = [&](std::optional<std::int64_t> stop) {
        if (stop)
            shift.progress.stoppedAfterMs = done + *stop;
    };
    if (shift.plan.role->hasPouch())
        note(shift.gather(ms));
    else if (shift.plan.role->hasRepertoire())
        note(shift.craft(ms));
    else
        note(shift.fight(ms));
}

} // namespace

Amount totalOf(const Stock& stock) {
    Amount total = 0;
    for (const auto& [item, amount] : stock)
        total = plus(total, amount);
    return total;
}

Amount heldBy(const VillagerState& villager) {
    Amount held = plus(totalOf(villager.pouch), villager.battle ? totalOf(villager.battle->loot) : 0);
    for (const Job& job : villager.queue)
        held = plus(held, std::min(job.finished, job.count));
    return held;
}

std::optional<std::int64_t> effortOf(const Pack& pack, const Plan& plan, const Job& job) {
    constexpr std::int64_t perSecond = 1000 * Fixed::one;
    if (const Recipe* recipe = plan.is(RoleKind::Crafter) ? pack.recipes.get(job.work) : nullptr)
        return recipe->seconds * perSecond;
    if (const Project* project = plan.is(RoleKind::Builder) ? pack.projects.get(job.work) : nullptr)
        return project->seconds * perSecond;
    return std::nullopt;
}

Amount queuedBy(const Pack& pack, const VillagerState& villager, const Plan& plan) {
    Amount pieces = 0;
    for (const Job& job : villager.queue)
        pieces = plus(pieces, effortOf(pack, plan, job) ? job.count : 0);
    return pieces;
}

std::vector<Output> lastOutputs(const Pack& pack, const VillagerState& villager, const Plan& plan, Amount count) {
    std::vector<Output> outputs;
    const auto size = std::ssize(plan.deck);
    for (std::uint32_t output = 0; output < plan.outputs.size(); ++output)
        if (const Amount drawn = timesDrawn(plan, output, (villager.draws + size - count % size) % size, count))
            outputs.push_back({TableKind::Items, pack.items[plan.outputs[output]].id, drawn});
    for (auto job = villager.queue.rbegin(); job != villager.queue.rend() && count > 0; ++job) {
        const Amount pieces = effortOf(pack, plan, *job) ? std::min(count, job->finished) : 0;
        if (pieces > 0)
            outputs.insert(outputs.begin(),
                           {plan.is(RoleKind::Crafter) ? TableKind::Recipes : TableKind::Projects, job->work, pieces});
        count -= pieces;
    }
    return outputs;
}

void Shift::draw(Stock& into, Amount count) {
    progress.gained = plus(progress.gained, count);
    const auto give = [&](std::uint32_t output, Amount amount) {
        into.find(pack.items[plan.outputs[output]].id)->second += amount;
    };
    if (plan.outputs.size() == 1)
        return give(0, count);
    const auto size = std::ssize(plan.deck);
    for (std::uint32_t output = 0; output < plan.outputs.size(); ++output)
        give(output, timesDrawn(plan, output, villager.draws % size, count));
    // Stopping at the largest amount would deal one card for ever, so the count wraps where a pass ends.
    villager.draws = (villager.draws + count) % (limits::amount / size * size);
}

std::optional<std::int64_t> Shift::gather(std::int64_t ms) {
    const std::int64_t rate = plan.stats.perMinute.thousandths;
    const Amount room = plan.stats.capacity - totalOf(villager.pouch);
    if (room <= 0 || rate == 0)
        return std::nullopt;
    const std::int64_t untilFull = dividedUp(room * carryPerItem - villager.carry, rate);
    const std::int64_t gathered = villager.carry + rate * std::min(ms, untilFull);
    villager.carry = gathered % carryPerItem;
    if (gathered >= carryPerItem)
        draw(villager.pouch, std::min(room, gathered / carryPerItem));
    return ms >= untilFull ? std::optional(untilFull) : std::nullopt;
}

std::optional<std::int64_t> Shift::craft(std::int64_t ms) {
    const std::int64_t speed = plan.stats.craftSpeed.thousandths;
    std::optional<std::int64_t> spent;
    for (Job& job : villager.queue) {
        const auto effort = job.finished < job.count ? effortOf(pack, plan, job) : std::nullopt;
        if (!effort)
            continue;
        // A piece ends on a whole millisecond, and the next starts afresh. So pieces after the first take equal times.
        const std::int64_t left = ms - spent.value_or(0);
        const std::int64_t first = std::max<std::int64_t>(1, dividedUp(*effort - job.progress, speed));
        if (left < first) {
            job.progress += speed * left;
            return std::nullopt;
        }
        const std::int64_t each = dividedUp(*effort, speed);
        const Amount pieces = std::min(job.count - job.finished, 1 + (left - first) / each);
        const std::int64_t taken = first + (pieces - 1) * each;
        job.finished += pieces;
        progress.gained = plus(progress.gained, pieces);
        job.progress = job.finished < job.count ? speed * (left - taken) : 0;
        if (job.finished < job.count)
            return std::nullopt;
        spent = spent.value_or(0) + taken;
    }
    return spent;
}

void prepare(const Pack& pack, VillagerState& villager, const Plan& plan) {
    fitHealth(villager, plan);
    for (const Id<Item> item : plan.outputs)
        (plan.dungeon ? villager.battle->loot : villager.pouch).try_emplace(pack.items[item].id, 0);
}

Progress work(const Pack& pack, VillagerState& villager, Plan& plan, std::int64_t ms) {
    Progress progress;
    if (!plan.role)
        return progress;
    // A buff whose food the pack does not know does nothing, and keeps its time.
    const auto isRunning = [&](const Buff& buff) { return plan.knowsEveryBuff || pack.items.find(buff.item); };
    for (std::int64_t done = 0;;) {
        std::int64_t length = ms - done;
        for (const Buff& buff : villager.buffs)
            if (buff.leftMs < length && isRunning(buff))
                length = buff.leftMs;
        workShift({pack, villager, plan, progress}, done, length);
        done += length;
        ++progress.steps;

        for (Buff& buff : villager.buffs)
            buff.leftMs -= isRunning(buff) ? length : 0;
        const auto ended =
            std::erase_if(villager.buffs, [&](const Buff& buff) { return buff.leftMs == 0 && isRunning(buff); });
        if (ended == 0)
            return progress;
        progress.buffsEnded += int(ended);
        const bool hadRoom = heldBy(villager) < plan.stats.capacity;
        plan.stats = statsFor(pack, villager, plan);
        fitHealth(villager, plan);
        // The pouch may have shrunk to what is in it.
        if (hadRoom && !plan.outputs.empty() && heldBy(villager) >= plan.stats.capacity)
            progress.stoppedAfterMs = done;
    }
}

} // namespace maeul
