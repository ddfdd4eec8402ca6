#include <maeul/story/engine.hpp>

#include "performer.hpp"

#include <maeul/json/building.hpp>

namespace maeul::story {
namespace {

using json::listOf;
using json::objectOf;
using json::orNull;
using json::Tree;

Tree textsOf(const std::vector<Words>& list) {
    return listOf(list, &Words::text);
}

class TurnPlayer {
public:
    TurnPlayer(State& state, Stage& stage, const Happened& happened)
        : mState(state), mStage(stage), mHappened(happened), mScript(state.script()), mPerformer(state, stage) {}

    void run() {
        mState.beginTurn();
        if (const auto& intro = mScript.intro; intro && mState.turn() == 1)
            mStage.emit(Effect::Intro,
                        objectOf({{"mode", nameOf(intro->mode)}, {"text", intro->text}, {"locked", intro->locked}}));
        if (!mState.ending().empty())
            return deliverTheGameMasters();
        rearm();
        noteWhatHappened();
        for (const Exposure& exposure : mScript.exposures)
            expose(exposure);
        holdGround();
        deliverTheGameMasters();
        fireEvents();
        announceClocks();
    }

private:
    bool isAt(const Name& place) const { return !place || mState.world().isInside(mState.place(), place.index); }

    void rearm() {
        for (std::size_t i = 0; i < mScript.events.size(); ++i)
            if (const StoryEvent& event = mScript.events[i]; event.when.on == On::Flags && event.repeat &&
                                                             !mState.isArmed(i) &&
                                                             !mState.holds(event.conditions, mStage))
                mState.accept({.turn = mState.turn(), .rearmed = event.id.text});
    }

    void noteTime(Record& record) {
        const std::optional<Calendar> calendar = mStage.calendar();
        const std::int64_t day = mHappened.day.value_or(calendar ? calendar->day : mState.day());
        const Season season = calendar && !mHappened.day
                                  ? calendar->season
                                  : Season((std::max<std::int64_t>(1, day) - 1) / mState.world().seasonDays % 4);
        if (calendar || mHappened.day || mHappened.minute)
            mMinute = plus(times(day, 24 * 60), mHappened.minute.value_or(calendar ? int(calendar->minute) : 0));
        if (day != mState.day() || season != mState.calendarSeason()) {
            record.day = day;
            record.season = season;
        }
    }

    void noteFight(Record& record) {
        const auto pending = mScript.fightIds.find(mState.fight());
        if (mHappened.fight != FightReport::Play)
            record.outcome = mHappened.fight.transform([](FightReport report) { return Outcome(report); });
        else if (pending)
            record.outcome = mStage.fight(encounterOf(mScript.fights[*pending], mState.world(), mStage));
        if (!record.outcome)
            return;
        record.fight = mState.fight();
        mStage.emit(Effect::Fought,
                    objectOf({{"id", nameOf(*record.outcome)}, {"fight", pending ? Tree(record.fight) : Tree()}}));
    }

    void noteWhatHappened() {
        Record record{
            .turn = mState.turn(), .by = By::Host, .deeds = {{mHappened.deeds}}, .rest = folded(mHappened.rest)};
        noteTime(record);
        noteFight(record);
        noteMentions(mHappened.message, mScript, record);
        if (!mHappened.place.empty() && mState.world().places.find(mHappened.place).index != mState.place())
            record.moves.push_back(mHappened.place);
        for (const std::string& prop : mHappened.broke)
            record.broke.push_back(folded(prop));
        for (const StoryEvent& event : mScript.events)
            if (const Trigger& when = event.when; when.on == On::Step)
                if (Cell cell{when.place.text, when.x, when.y}; std::ranges::contains(mHappened.steps, cell))
                    record.steps.push_back(std::move(cell));
        for (const auto& [id, amount] : mHappened.spent) {
            Name flag;
            flag.text = id;
            flag.index = *mScript.flagIds.find(id);
            const std::int64_t had = mState.valueOf(flag, &record.set).number.thousandths;
            std::erase_if(record.set, [&](const auto& earlier) { return earlier.first == flag.text; });
            record.set.emplace_back(id, mScript.flags[flag.index].within(
                                            {had - std::min(amount.thousandths, std::max<std::int64_t>(0, had))}));
        }
        if (record.weight() > Record().weight() || record.day || record.outcome || !record.rest.empty())
            mState.accept(std::move(record));
    }

    void expose(const Exposure& exposure) {
        const auto [since, bitten] = mState.exposed(std::size_t(&exposure - mScript.exposures.data()));
        const bool isExposed = isAt(exposure.place) && !(exposure.sparedByShade && mHappened.shade) &&
                               mState.holds(exposure.conditions, mStage);
        const std::int64_t due =
            isExposed && since && mMinute ? (*mMinute - *since) / (exposure.hours * 60) - bitten : 0;
        if (isExposed ? !since && mMinute : since.has_value())
            mState.accept(
                {.turn = mState.turn(), .exposure = exposure.id.text, .since = isExposed ? mMinute : std::nullopt});
        if (due <= 0)
            return;
        mState.accept({.turn = mState.turn(), .exposure = exposure.id.text, .since = since, .bitten = bitten + due});
        const auto saveOf = [](const SavingThrow& save) {
            const Against against = save.against.value_or(Against());
            return objectOf({{"save", save.save.text},
                             {"difficulty", toJson(Literal{false, save.difficulty})},
                             {"conditions", textsOf(against.conditions)},
                             {"damage", textsOf(against.damage)}});
        };
        mStage.emit(Effect::Bite,
                    objectOf({{"id", exposure.id.text},
                              {"times", due},
                              {"label", toJson(exposure.label)},
                              {"text", toJson(exposure.tell)},
                              {"tracks", listOf(exposure.tracks, [](const TrackMove& move) { return toJson(move); })},
                              {"applies", textsOf(exposure.applies)},
                              {"save", orNull(exposure.save, saveOf)}}));
    }

    void release(const HeldGround& ground) {
        const auto owingOf = [&](const Owing& owing) {
            const RollBonus& bonus = owing.bonus;
            return objectOf({{"track", (owing.track ? owing.track : ground.marks.front().track).text},
                             {"bonus", bonus.flag ? toJson(mState.valueOf(bonus.flag)) : Tree(bonus.number)}});
        };
        mStage.emit(Effect::Release, objectOf({{"id", ground.id.text},
                                               {"felled", nameOf(ground.release->felled)},
                                               {"owing", orNull(ground.release->owing, owingOf)}}));
    }

    void holdGround() {
        const auto active = std::ranges::find_if(mScript.heldGround, [&](const HeldGround& ground) {
            return isAt(ground.place) && mState.holds(ground.conditions, mStage);
        });
        const bool isHeld = active != mScript.heldGround.end();
        const std::string id = isHeld ? active->id.text : "";
        if (id == mState.held())
            return;
        if (const auto left = mScript.heldIds.find(mState.held())) {
            const HeldGround& ground = mScript.heldGround[*left];
            mStage.emit(Effect::Held,
                        objectOf({{"id", ground.id.text}, {"isHeld", false}, {"text", toJson(ground.tell)}}));
            if (ground.release)
                release(ground);
        }
        mState.accept({.turn = mState.turn(), .held = id});
        if (isHeld)
            mStage.emit(
                Effect::Held,
                objectOf({{"id", id},
                          {"isHeld", true},
                          {"text", toJson(active->tell)},
                          {"label", toJson(active->label)},
                          {"condition", toJson(active->condition)},
                          {"marks", listOf(active->marks, [](const TrackMove& move) { return toJson(move); })}}));
    }

    void deliverTheGameMasters() {
        std::vector<const Record*> fired;
        for (const Record& record : mState.recent())
            if (record.by == By::Gm && !record.event.empty())
                fired.push_back(&record);
        for (const Record* record : fired | std::views::reverse)
            mPerformer.deliver(*record);
    }

    /// An event that was not ready is looked at again only once something that it reads has changed.
    bool isReady(std::size_t event) {
        if (mUnsure[event] && mState.obstacleTo(event, mStage, By::Engine))
            mUnsure.reset(event);
        return mUnsure[event];
    }

    const StoryEvent* nextEvent(bool mayBeQuiet) {
        const StoryEvent* best = nullptr;
        for (std::size_t i = 0; i < mScript.events.size(); ++i) {
            const StoryEvent& event = mScript.events[i];
            if (!mUnsure[i] || (event.when.isQuiet() ? !mayBeQuiet : best != nullptr) || !isReady(i))
                continue;
            if (!event.when.isQuiet())
                return &event;
            best = !best || event.priority > best->priority ? &event : best;
        }
        return best;
    }

    void fireEvents() {
        mUnsure.set();
        bool mayBeQuiet = true;
        for (std::size_t firings = 0; firings < mostFirings; ++firings) {
            const StoryEvent* event = nextEvent(mayBeQuiet);
            if (!event)
                return;
            mayBeQuiet &= !event->when.isQuiet();
            const Performer::Fired fired = mPerformer.fire(*event, By::Engine);
            for (const auto& [flag, value] : fired.record.set)
                mUnsure |= mScript.flags[*mScript.flagIds.find(flag)].readers;
            if (fired.isUpheaval)
                mUnsure.set();
            mPerformer.deliver(fired.record);
        }
    }

    void announceClocks() {
        for (auto state = mState.flags().begin(); const Flag& flag : mScript.flags)
            if (state++->fullOn == mState.turn())
                mStage.emit(Effect::ClockFull, objectOf({{"id", flag.id.text},
                                                         {"title", flag.clock->title.text},
                                                         {"text", flag.clock->full.text}}));
    }

    State& mState;
    Stage& mStage;
    const Happened& mHappened;
    const Script& mScript;
    Performer mPerformer;
    /// Since the game's clock began; empty if nobody has said what time it is.
    std::optional<std::int64_t> mMinute;
    std::bitset<mostEvents> mUnsure;
};

} // namespace

const std::string* unknownIn(const Happened& happened, const Script& script) {
    const auto isUnknown = [&](const std::string& place) {
        return !place.empty() && !script.world->places.find(place);
    };
    for (const Spent& spent : happened.spent)
        if (const auto flag = script.flagIds.find(spent.flag); !flag || script.flags[*flag].isBool())
            return &spent.flag;
    for (const DeedDone& done : happened.deeds)
        if (isUnknown(done.place))
            return &done.place;
    for (const Cell& cell : happened.steps)
        if (isUnknown(cell.place))
            return &cell.place;
    return isUnknown(happened.place) ? &happened.place : nullptr;
}

void playTurn(State& state, Stage& stage, const Happened& happened) {
    TurnPlayer(state, stage, happened).run();
}

} // namespace maeul::story
