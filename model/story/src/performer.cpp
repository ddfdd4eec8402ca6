#include "performer.hpp"

#include "linker.hpp"

#include <maeul/json/building.hpp>

namespace maeul::story {

using json::listOf;
using json::objectOf;
using json::orNull;
using json::Tree;

Tree toJson(const TrackMove& move) {
    return objectOf({{"track", move.track.text}, {"by", move.by}, {"upTo", orNull(move.upTo)}});
}

void noteMentions(std::string_view text, const Script& script, Record& record) {
    for (const std::uint32_t person : script.world->peopleIn(text))
        record.named.push_back(script.world->people.records[person].id);
    for (const std::uint32_t phrase : script.keys.phrasesIn(text))
        record.keys.emplace_back(script.keys[phrase]);
}

Performer::Fired Performer::fire(const StoryEvent& event, By by) {
    mIsUpheaval = mHasUnknownItem = false;
    mStage.emit(Effect::Fired, objectOf({{"id", event.id.text}, {"by", nameOf(by)}}));
    Record record{.turn = mState.turn(), .by = by, .event = event.id.text};
    for (const Action& action : event.actions)
        if (mState.holds(action.conditions, mStage, &record.set)) {
            record.acts.push_back(int(&action - event.actions.data()));
            run(action, record);
        }
    if (record.music)
        mStage.emit(Effect::Music, objectOf({{"id", record.music->empty() ? Tree() : Tree(*record.music)}}));
    mState.accept(std::move(record));
    return {mState.log().records.back(), mIsUpheaval, mHasUnknownItem};
}

void Performer::assign(const Action& action, Record& record) const {
    const std::int64_t base =
        action.act == Act::Add ? mState.valueOf(action.target, &record.set).number.thousandths : 0;
    const Literal value = mScript.flags[action.target.index].within({base + action.value.number.thousandths});
    std::erase_if(record.set, [&](const auto& earlier) { return earlier.first == action.target.text; });
    record.set.emplace_back(action.target.text, value);
}

void Performer::run(const Action& action, Record& record) {
    const Name& target = action.target;
    const auto emitId = [&](Effect effect) { mStage.emit(effect, objectOf({{"id", target.text}})); };
    switch (action.act) {
    case Act::Set:
    case Act::Add: return assign(action, record);
    case Act::Show: {
        const Flag& flag = mScript.flags[target.index];
        record.show.push_back(target.text);
        return mStage.emit(
            Effect::Shown,
            objectOf({{"id", target.text}, {"text", (flag.quest ? flag.quest->title : flag.clock->title).text}}));
    }
    case Act::World: {
        const WorldDeed& done = *action.world;
        record.deeds.push_back({done.deed, done.place.text});
        return mStage.emit(Effect::Deed, objectOf({{"id", nameOf(done.deed)},
                                                   {"group", toJson(done.group)},
                                                   {"with", toJson(done.with)},
                                                   {"place", toJson(done.place)},
                                                   {"who", toJson(done.who)}}));
    }
    case Act::Give: return give(*action.give);
    case Act::Fight:
        if (record.fight.empty()) {
            record.fight = target.text;
            startFight(mScript.fights[target.index]);
        }
        return;
    case Act::Move:
        mIsUpheaval = true;
        record.moves.push_back(target.text);
        return emitId(Effect::Move);
    case Act::Ending: record.ending = record.ending.empty() ? target.text : record.ending; return;
    case Act::Music: record.music = target.text; return;
    case Act::Recruit:
    case Act::Dismiss:
        if (const Person& person = mState.world().people.records[target.index];
            action.act == Act::Recruit ? mStage.recruit(person) : mStage.dismiss(person)) {
            mIsUpheaval = true;
            mStage.emit(action.act == Act::Recruit ? Effect::Joined : Effect::Left,
                        objectOf({{"id", person.id}, {"text", person.name}}));
        }
        return;
    case Act::Season: {
        const SeasonHold& hold = *action.season;
        record.seasons.push_back({hold.place.text, hold.to, bool(hold.over)});
        return mStage.emit(Effect::Season, objectOf({{"id", orNull(hold.to, nameOf<Season>)},
                                                     {"place", toJson(hold.place)},
                                                     {"over", bool(hold.over)}}));
    }
    default: return;
    }
}

void Performer::give(const Present& present) {
    const Words* item = itemOf(present, mState.world());
    if (!item) {
        mHasUnknownItem = true;
        return mStage.emit(Effect::Unknown,
                           objectOf({{"id", present.item.front().text}, {"cause", std::string_view("unknown-item")}}));
    }
    const bool isInInventory = mStage.give(item->text, present.count);
    mStage.emit(Effect::Give, objectOf({{"id", item->text},
                                        {"count", present.count},
                                        {"who", toJson(present.who)},
                                        {"summary", toJson(present.summary)},
                                        {"isInInventory", isInInventory}}));
}

void Performer::startFight(const Fight& fight) {
    const Encounter encounter = encounterOf(fight, mState.world(), mStage);
    for (const std::string_view creature : encounter.leftOut)
        mStage.emit(Effect::Unknown, objectOf({{"id", creature}, {"cause", std::string_view("unknown-creature")}}));
    const auto callOf = [](const Call& call) {
        return objectOf({{"action", call.action.text}, {"creature", call.creature.text}});
    };
    const auto rowOf = [&](const Encounter::Combatant& one) {
        return objectOf({{"creature", one.creature->id},
                         {"name", one.name},
                         {"number", one.number > 0 ? Tree(one.number) : Tree()},
                         {"maxHp", orNull(one.adjustment.maxHp)},
                         {"legendaryResistance", orNull(one.adjustment.legendaryResistance)},
                         {"calls", listOf(one.adjustment.calls, callOf)}});
    };
    const Lineup& lineup = *encounter.lineup;
    mStage.emit(Effect::Fight,
                objectOf({{"id", fight.id.text},
                          {"text", fight.name.text},
                          {"creatures", listOf(encounter.combatants, rowOf)},
                          {"battlefield", toJson(lineup.battlefield ? lineup.battlefield : fight.battlefield)},
                          {"note", toJson(lineup.note ? lineup.note : fight.note)},
                          {"partySize", &lineup == &fight ? Tree() : orNull(mStage.size())}}));
}

void Performer::play(const Cutscene& scene, std::set<std::uint32_t>& named) {
    for (const Words& beat : scene.beats)
        mStage.emit(Effect::Beat, objectOf({{"id", scene.id.text}, {"text", beat.text}}));
    for (const Page& page : scene.pages)
        if (mState.holds(page.conditions, mStage)) {
            named.insert(page.people.begin(), page.people.end());
            mStage.emit(Effect::Page, objectOf({{"id", scene.id.text},
                                                {"speaker", toJson(page.speaker)},
                                                {"expression", nameOf(page.expression)},
                                                {"text", page.text.text},
                                                {"background", toJson(scene.background)}}));
        }
}

void Performer::deliver(const Record& record) {
    const auto event = mScript.eventIds.find(record.event);
    const std::span<const Action> actions = event ? mScript.events[*event].actions : std::span<const Action>();
    std::set<std::uint32_t> named;
    for (const int position : record.acts) {
        // The script may have changed since.
        if (position >= std::ssize(actions))
            break;
        const Action& action = actions[std::size_t(position)];
        if (action.act == Act::Tell)
            mStage.emit(Effect::Tell, objectOf({{"id", record.event}, {"text", action.tell.text}}));
        else if (const auto& sheet = action.sheet; sheet && sheet->track)
            mStage.emit(Effect::Sheet, toJson(*sheet));
        else if (sheet)
            mStage.emit(Effect::Sheet,
                        objectOf({{"condition", sheet->condition.text}, {"state", nameOf(sheet->state)}}));
        // The Game Master has narrated the beats of their own event already.
        else if (action.act == Act::Cutscene &&
                 (record.by != By::Gm || mScript.cutscenes[action.target.index].beats.empty()))
            play(mScript.cutscenes[action.target.index], named);
    }
    if (const auto index = mScript.endingIds.find(record.ending)) {
        const Ending& ending = mScript.endings[*index];
        if (ending.cutscene)
            play(mScript.cutscenes[ending.cutscene.index], named);
        mStage.emit(Effect::Ending,
                    objectOf({{"id", ending.id.text}, {"title", ending.title.text}, {"text", ending.epilogue.text}}));
    }
    if (named.empty())
        return;
    Record scenes{.turn = mState.turn()};
    for (const std::uint32_t person : named)
        scenes.named.push_back(mState.world().people.records[person].id);
    mState.accept(std::move(scenes));
}

} // namespace maeul::story
