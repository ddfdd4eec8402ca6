#include <maeul/village/day.hpp>

#include "society.hpp"
#include "texts.hpp"

#include <maeul/content/codecs.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/json/building.hpp>

#include <utility>

namespace maeul::village {
namespace {

constexpr Instant saveEveryMs = 60'000;

Point spotOf(std::string_view id) {
    Random random(0, id);
    const int x = int(random.below(2001)) - 1000;
    return {x, int(random.below(2001)) - 1000};
}

bool isWithinLimits(const Kept& kept) {
    const auto isLong = [](const Resident& one) { return one.schedule && one.schedule->size() > limits::stops; };
    const auto isFull = [](const Memory& one) {
        return std::max({one.news.size(), one.said.size(), one.saidToday.size()}) > limits::news;
    };
    return std::max(kept.places.size(), kept.removedPlots.size()) <= limits::places &&
           kept.news.size() <= limits::news && kept.residents.size() <= limits::residents &&
           std::ranges::none_of(kept.residents, isLong) && std::ranges::none_of(kept.memories, isFull);
}

} // namespace

std::unique_ptr<PartState> Village::open(json::Value saved, Reader& reader) const {
    std::optional<Kept> kept;
    if (saved && reader.exactRecord(saved, shapeOf(std::type_identity<Kept>()), &kept.emplace()) &&
        !isWithinLimits(*kept))
        reader.report(codes::limit, saved.location(), "the village has more places, residents or news than its limits");
    return std::make_unique<Day>(shared_from_this(), std::move(kept));
}

Day::Day(std::shared_ptr<const Village> village, std::optional<Kept> kept)
    : mVillage(std::move(village)), mMap(mVillage->map), mIsInUse(kept.has_value()) {
    mKept.clock.minute = mVillage->rules.clock.dayStart;
    if (kept)
        mKept = std::move(*kept);
}

json::Tree Day::toJson() const {
    if (!mIsInUse)
        return {};
    Kept kept = mKept;
    for (const Person& person : mPeople)
        kept.memories.push_back(person.memory);
    return village::toJson(kept);
}

Person Day::personOf(const Game& game, std::size_t villager) const {
    const Pack& pack = game.pack();
    const VillagerState& state = game.save().villagers[villager];
    const Candidate* candidate = game.planOf(villager).candidate;
    const Id<Candidate> id = candidate ? pack.candidates.idOf(*candidate) : Id<Candidate>();
    return {{state.id, state.rosterId.value_or(""), state.name},
            std::string(villagerCharacterId(pack, state)),
            id ? std::optional(voiceOf(pack, id)) : std::nullopt,
            id ? mVillage->roundsOf(id) : mVillage->roundsOf(pack.roles.find(state.role)),
            spotOf(id ? candidate->id : state.id),
            {state.id}};
}

Person Day::personOf(const Pack& pack, const Resident& resident) const {
    const Id<Candidate> look = pack.candidates.find(pack.migrations.current(TableKind::Roster, resident.look));
    const Rounds& borrowed = look ? *mVillage->roundsOf(look) : *mVillage->roundsOf(Id<Role>());
    // A candidate's own lines are about that candidate.
    Voice voice = voiceOf(pack, look);
    voice.candidate = {};
    return {{resident.id, {}, resident.name},
            std::string(look ? characterIdOf(pack, pack.candidates[look]) : ""),
            voice,
            std::make_shared<const Rounds>(mMap->resolve({resident.home, resident.schedule, resident.rain}, borrowed)),
            spotOf(resident.id),
            {resident.id}};
}

void Day::join(const Game& game) {
    mSeed = *game.save().seed;
    mPeople.reserve(game.save().villagers.size() + mKept.residents.size());
    for (std::size_t villager = 0; villager < game.save().villagers.size(); ++villager)
        mPeople.push_back(personOf(game, villager));
    for (const Resident& resident : mKept.residents)
        mPeople.push_back(personOf(game.pack(), resident));
    remap(game.pack());
    if (mKept.memories.empty())
        return;

    std::multimap<std::string_view, Person*> unclaimed;
    for (Person& person : mPeople)
        unclaimed.emplace(person.who.id, &person);
    for (Memory& memory : std::exchange(mKept.memories, {})) {
        const auto owner = unclaimed.lower_bound(memory.id);
        if (owner != unclaimed.end() && owner->first == memory.id)
            unclaimed.extract(owner).mapped()->memory = std::move(memory);
        else
            mKept.memories.push_back(std::move(memory));
    }
}

void Day::remap(const Pack& pack) {
    if (!mKept.places.empty() || !mKept.removedPlots.empty())
        mMap = std::make_shared<const Map>(mVillage->rules, mKept.places, mKept.removedPlots);
    for (auto person = mPeople.end() - std::ssize(mKept.residents); const Resident& resident : mKept.residents) {
        Person changed = personOf(pack, resident);
        changed.memory = std::move(person->memory);
        changed.sent = person->sent;
        *person++ = std::move(changed);
    }
}

std::optional<std::size_t> Day::find(const Game& game, std::string_view id) const {
    const auto resident = std::ranges::find(mKept.residents, id, &Resident::id);
    if (resident != mKept.residents.end())
        return mPeople.size() - std::size_t(mKept.residents.end() - resident);
    return game.find(game.pack().migrations.current(TableKind::Roster, id));
}

const News* Day::news(std::int64_t number) const {
    const auto found = std::ranges::find(mKept.news, number, &News::number);
    return found == mKept.news.end() ? nullptr : &*found;
}

Weather Day::weatherOf(const Clock& clock) const {
    return clock.weather ? *clock.weather : weatherOn(mVillage->rules, mSeed, clock.day);
}

std::optional<Calendar> Day::calendar() const {
    return Calendar{clock().day, clock().minute, mVillage->rules.clock.seasonOf(clock().day)};
}

std::optional<Request> Day::requestOf(const Person& person) const {
    const Friendship& rules = mVillage->rules.friendship;
    Random random(std::uint64_t(mSeed), concat("request ", clock().mornings, ' ', person.who.id));
    if (!person.voice || person.rounds->likes.empty() || person.memory.fulfilledOn == clock().mornings ||
        int(random.below(100)) >= rules.requestPercent)
        return std::nullopt;
    const Id<Item> item = random.pick(person.rounds->likes);
    return Request{item, 1 + Amount(random.below(std::uint64_t(rules.requestCount)))};
}

Clock Day::clockAt(Instant now) const {
    const ClockRules& rules = mVillage->rules.clock;
    now = std::clamp<Instant>(now, 0, maeul::limits::amount);
    if (clock().utcOffset)
        return clock().onWall(rules, now);
    return mRunningSince ? clock().after(rules, std::max<std::int64_t>(0, now - *mRunningSince)) : clock();
}

Whereabouts Day::whereaboutsOf(const Person& person, const Clock& at, Weather weather) const {
    const std::int64_t tick = at.tick(mVillage->rules.clock);
    const Walk* sent = person.sent && at.mornings == clock().mornings ? &*person.sent : nullptr;
    return mMap->whereabouts(mMap->walkAt(*person.rounds, tick, isWet(weather), sent), tick, person.spot);
}

void Day::whereabouts(Instant now, std::span<Whereabouts> places) const {
    const Clock at = clockAt(now);
    const Weather weather = weatherOf(at);
    for (std::size_t i = 0; i < mPeople.size(); ++i)
        places[i] = whereaboutsOf(mPeople[i], at, weather);
}

void Day::settle(PartTurn& turn) {
    if (!mRunningSince && !clock().utcOffset)
        return;
    const Clock before = clock();
    moveTo(turn, clockAt(turn.now()));
    const bool isNewMinute = mRunningSince && turn.now() / saveEveryMs != *mRunningSince / saveEveryMs;
    if (clock().mornings != before.mornings || (isNewMinute && mKept.savePolicy == SavePolicy::Live))
        turn.emit(events::saveDue, {});
    mIsUnsaved |= clock().mornings != before.mornings || clock().minute != before.minute;
    if (mRunningSince)
        mRunningSince = turn.now();
}

void Day::moveTo(PartTurn& turn, const Clock& later) {
    const ClockRules& rules = mVillage->rules.clock;
    Society society(*this, turn);
    // A meeting at this very minute may still be to come, as at the start of a day.
    int from = clock().minute + (clock().ms > 0 ? 1 : 0);
    while (clock().mornings < later.mornings) {
        // What is said on a day leaves no trace once its news is forgotten, so such days need not be played.
        const std::int64_t days = later.mornings - clock().mornings;
        const bool isSkipped = !mRunningSince || days >= mVillage->rules.memory.days + 1;
        if (!isSkipped)
            society.meetBetween(from, clock().end(rules));
        beginDay(turn, clock().morningAfter(rules, isSkipped ? days : 1));
        from = clock().minute;
    }
    const bool wasOver = clock().minute >= clock().end(rules);
    if (mRunningSince)
        society.meetBetween(from, std::min(later.minute + 1, clock().end(rules)));
    const std::optional<int> metAt = clock().metAt;
    mKept.clock = later;
    mKept.clock.metAt = metAt;
    if (!wasOver && later.minute >= later.end(rules))
        turn.emit(events::dayOver, {});
}

void Day::beginDay(PartTurn& turn, const Clock& morning) {
    mKept.clock = morning;
    Society(*this, turn).forgetOvernight();
    turn.emit(events::morning, json::objectOf({{"day", morning.day},
                                               {"season", nameOf(calendar()->season)},
                                               {"weather", nameOf(weatherOf(morning))}}));
}

void Day::observe(PartTurn& turn, std::size_t first) {
    const Game& game = turn.game();
    const std::span<const Event> happened = std::span(turn.events()).subspan(first);
    const auto changesRoster = [](const Event& event) {
        return event.kind == EventKind::Recruited || event.kind == EventKind::Dismissed;
    };
    const Verb verb = turn.command().verb;
    mIsUnsaved |= verb != Verb::Advance && (verb != Verb::OfPart || turn.command().details["do"].string() != "saved");
    if (std::ranges::any_of(happened, changesRoster)) {
        // Recruits are added last, and the others keep their order.
        const std::vector<VillagerState>& villagers = game.save().villagers;
        const auto residents = mPeople.end() - std::ssize(mKept.residents);
        std::size_t kept = 0;
        auto end = mPeople.begin();
        for (auto person = mPeople.begin(); person != residents; ++person)
            if (kept < villagers.size() && person->who.id == villagers[kept].id) {
                ++kept;
                if (end != person)
                    *end = std::move(*person);
                ++end;
            }
        end = mPeople.erase(end, residents);
        for (; kept < villagers.size(); ++kept)
            end = mPeople.insert(end, personOf(game, kept)) + 1;
    }
    if (mRunningSince)
        Society(*this, turn).noticeDeedIn(happened);
}

} // namespace maeul::village
