#include <maeul/story/state.hpp>

#include <utility>

namespace maeul::story {

void State::Due::note(std::int64_t turn) {
    first = first == 0 ? turn : std::min(first, turn);
    if (turn > last)
        before = std::exchange(last, turn);
}

bool State::Due::isNews(std::int64_t turn, bool isAgain) const {
    return isAgain ? last == turn || before == turn : first > 0 && first <= turn;
}

State::State(ScriptPtr script, Log log)
    : mScript(std::move(script)),
      mLog(std::move(log)),
      mEvents(mScript->events.size()),
      mExposed(mScript->exposures.size()) {
    for (const Flag& flag : mScript->flags)
        mFlags.push_back({flag.initial});
    for (const Record& record : mLog.records)
        apply(record);
}

void State::accept(Record record) {
    apply(mLog.records.emplace_back(std::move(record)));
}

void State::takeBack() {
    while (!mLog.records.empty() && mLog.records.back().turn >= mLog.turns)
        mLog.records.pop_back();
    mLog.turns = std::max<std::int64_t>(0, mLog.turns - 1);
    *this = State(mScript, std::move(mLog));
}

void State::applyFlags(const Record& record) {
    for (const auto& [id, value] : record.set) {
        const auto index = mScript->flagIds.find(id);
        if (!index || mScript->flags[*index].isBool() != value.isBool)
            continue;
        const Flag& flag = mScript->flags[*index];
        FlagState& state = mFlags[*index];
        const Fixed before = std::exchange(state.value, flag.within(value.number)).number;
        if (const Fixed full{flag.clock ? flag.clock->segments * Fixed::one : 0};
            flag.clock && before < full && state.value.number >= full)
            state.fullOn = record.turn + (record.by == By::Gm ? 1 : 0);
    }
    for (const std::string& id : record.show)
        if (const auto index = mScript->flagIds.find(id))
            mFlags[*index].isShown = true;
}

void State::moveTo(std::uint32_t place, const Record& record) {
    mMoves.push_back({std::exchange(mPlace, place), place, record.turn, record.by == By::Host});
    for (std::size_t i = 0; const StoryEvent& event : mScript->events)
        mEvents[i++].isArmed |= event.when.on == On::Arrive && !world().isInside(place, event.when.place.index);
}

void State::apply(const Record& record) {
    if (record.by == By::Host)
        mTold = mApplied;
    ++mApplied;
    mWeight += record.weight();
    applyFlags(record);
    if (const auto event = mScript->eventIds.find(record.event)) {
        // A tag may fire it while the party is elsewhere.
        const Trigger& when = mScript->events[*event].when;
        mEvents[*event] = {record.turn, mMoves.size(),
                           when.on == On::Arrive && !world().isInside(mPlace, when.place.index)};
    }
    if (const auto event = mScript->eventIds.find(record.rearmed))
        mEvents[*event].isArmed = true;
    if (const auto exposure = mScript->exposureIds.find(record.exposure))
        mExposed[*exposure] = {record.since, record.bitten};
    for (const std::string& place : record.moves)
        moveTo(world().places.find(place).index, record);
    for (const Hold& hold : record.seasons)
        if (const std::uint32_t place = world().places.find(hold.place).index; place != none || hold.place.empty())
            mHolds[place] = hold;
    // What the player says does not count as meeting anyone.
    for (const std::string& person : record.named)
        if (record.by != By::Host)
            mMet[world().people.find(person).index].note(record.dueTurn());
    for (const auto& [deed, place] : record.deeds)
        for (const std::uint32_t kind : {std::uint32_t(deed), none})
            for (const std::uint32_t where : {world().places.find(place).index, none})
                mDeeds[{kind, where}].note(record.dueTurn());

    if (record.outcome || !record.fight.empty())
        mFight = record.outcome ? "" : record.fight;
    if (mEnding.empty())
        mEnding = record.ending;
    mMusic = record.music.value_or(mMusic);
    mHeld = record.held.value_or(mHeld);
    mDay = record.day.value_or(mDay);
    mSeason = record.season.value_or(mSeason);
    if (!record.event.empty() || !record.set.empty() || !record.exposure.empty() || record.held || record.outcome ||
        (!record.moves.empty() && (mMoves.back().from != none || record.by != By::Host)))
        mActivity.note(record.turn);
}

State::HeldSeason State::seasonAt(std::uint32_t place) const {
    std::optional<Season> nearest, over;
    for (bool isWorld = false; !isWorld; place = isWorld ? none : world().places.records[place].outer) {
        isWorld = place == none;
        const auto hold = mHolds.find(place);
        const auto written =
            std::ranges::find(mScript->seasons, place, [](const FixedSeason& one) { return one.place.index; });
        if (hold != mHolds.end() && hold->second.to) {
            nearest = nearest.value_or(*hold->second.to);
            over = hold->second.over ? hold->second.to : over;
        } else if (written != mScript->seasons.end()) {
            nearest = nearest.value_or(written->season);
        }
    }
    return {over.value_or(nearest.value_or(mSeason)), nearest.has_value()};
}

static bool compare(std::int64_t left, Comparison is, std::int64_t right) {
    // Whether each holds of what is below, equal and above.  A turn makes thousands of these tests.
    static constexpr std::array<std::array<bool, 3>, namesOf(Comparison{}).size()> truths{{{false, true, false},
                                                                                           {true, false, true},
                                                                                           {false, false, true},
                                                                                           {false, true, true},
                                                                                           {true, false, false},
                                                                                           {true, true, false}}};
    return truths[std::size_t(is)][std::size_t(left >= right) + std::size_t(left > right)];
}

Literal State::valueOf(const Name& flag, const Assignments* values) const {
    const Literal* changed = values ? lookUp(*values, flag.text) : nullptr;
    return changed ? *changed : mFlags[flag.index].value;
}

bool State::holds(const Condition& condition, const Party& party, const Assignments* values) const {
    return std::ranges::any_of(condition.tests(), [&](const Test& test) {
        if (test.flag.index != none)
            return compare(valueOf(test.flag, values).number.thousandths, test.is, test.value.number.thousandths);
        if (!test.partySize)
            return party.has(world().people.records[test.party.index]) == (test.membership == Membership::In);
        const std::optional<int> size = party.size();
        return size && compare(*size, test.partySize->is, test.partySize->value);
    });
}

bool State::holds(const Conditions& conditions, const Party& party, const Assignments* values) const {
    return std::ranges::all_of(conditions, [&](const Condition& condition) { return holds(condition, party, values); });
}

} // namespace maeul::story
