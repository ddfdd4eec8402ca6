#include "order.hpp"
#include "society.hpp"
#include "texts.hpp"

#include <maeul/json/building.hpp>

#include <utility>

namespace maeul::village {

using json::objectOf;

/// The carrying out of one command. Each verb checks everything before it changes anything, and is false if it refused.
class Orders {
public:
    Orders(Day& day, PartTurn& turn, Order order)
        : mDay(day),
          mTurn(turn),
          mOrder(std::move(order)),
          mPack(turn.game().pack()),
          mRules(day.village().rules),
          mKept(day.mKept),
          mSociety(day, turn) {}

    bool run() {
        if (mOrder.verb <= Instruction::Saved)
            return keepTime();
        switch (mOrder.verb) {
        case Instruction::PutPlace: return putPlace();
        case Instruction::RemovePlot: return removePlot();
        case Instruction::PutResident: return putResident();
        case Instruction::RemoveResident: return removeResident();
        case Instruction::Visit: return visit();
        default: break;
        }
        const auto person = mDay.find(mTurn.game(), mOrder.villager);
        return person ? address(*person) : mTurn.refuse(Reason::UnknownVillager, mOrder.villager);
    }

private:
    bool cannot(std::string_view cause) { return mTurn.refuse(Reason::NotPossible, cause); }

    bool isPlace(const std::string& id) {
        const Site* site = mDay.map().sites().get(id);
        return (site && !site->isRemoved) || mTurn.refuse(Reason::UnknownId, id);
    }

    bool keepTime() {
        Clock& clock = mKept.clock;
        const ClockRules& rules = mRules.clock;
        const Instruction verb = mOrder.verb;
        if (clock.utcOffset &&
            (verb == Instruction::SetTime || verb == Instruction::EndDay || verb == Instruction::SetDayEnd))
            return cannot("wallClock");
        switch (verb) {
        case Instruction::Resume: mDay.mRunningSince = mTurn.now(); break;
        case Instruction::Pause:
            if (std::exchange(mDay.mRunningSince, std::nullopt) && mKept.savePolicy == SavePolicy::Live)
                mTurn.emit(events::saveDue, {});
            break;
        case Instruction::SetTime:
            if (mOrder.minute < clock.start(rules) || mOrder.minute >= clock.end(rules))
                return cannot("outsideTheDay");
            clock.minute = mOrder.minute;
            clock.ms = 0;
            break;
        case Instruction::SetDay: clock.day = mOrder.day; break;
        case Instruction::SetDayStart:
            if (mOrder.minute >= clock.end(rules))
                return cannot("outsideTheDay");
            clock.dayStart = mOrder.minute;
            break;
        case Instruction::SetDayEnd:
            if (mOrder.minute <= clock.start(rules))
                return cannot("outsideTheDay");
            if (clock.atDayEnd == DayEnd::Wait && clock.minute < clock.end(rules) && clock.minute >= mOrder.minute)
                mTurn.emit(events::dayOver, {});
            clock.dayEnd = mOrder.minute;
            break;
        case Instruction::EndDay:
            mDay.beginDay(mTurn, clock.morningAfter(rules));
            mTurn.emit(events::saveDue, {});
            break;
        case Instruction::AtDayEnd: clock.atDayEnd = mOrder.then; break;
        case Instruction::SetWeather: clock.weather = mOrder.weather; break;
        case Instruction::FollowWall: clock.utcOffset = mOrder.utcOffset; break;
        case Instruction::OwnClock:
            clock.ms = std::exchange(clock.utcOffset, std::nullopt) ? 0 : clock.ms;
            clock.wallDay = 0;
            break;
        case Instruction::SavePolicy: mKept.savePolicy = mOrder.policy; break;
        default: mDay.mIsUnsaved = false;
        }
        if (clock.utcOffset)
            clock = clock.tunedTo(rules, mTurn.now());
        return true;
    }

    bool putPlace() {
        const Map& map = mDay.map();
        const Id<Site> known = map.sites().find(mOrder.place);
        if (!known && !(mOrder.x && mOrder.y))
            return cannot("noPosition");
        if (mOrder.parent && !isPlace(*mOrder.parent))
            return false;
        if (mOrder.parent && known && map.isInside(map.sites().find(*mOrder.parent), known))
            return cannot("insideItself");
        auto entry = std::ranges::lower_bound(mKept.places, mOrder.place, {}, &std::pair<std::string, Place>::first);
        if (entry == mKept.places.end() || entry->first != mOrder.place) {
            if (mKept.places.size() >= limits::hostPlaces)
                return cannot("tooMany");
            const Place* written = lookUp(mRules.places, mOrder.place);
            entry = mKept.places.emplace(entry, mOrder.place, written ? *written : Place());
        }
        Place& place = entry->second;
        place = {mOrder.x.value_or(place.x),
                 mOrder.y.value_or(place.y),
                 mOrder.radius.value_or(place.radius),
                 mOrder.parent.value_or(place.parent),
                 mOrder.plot.empty() ? place.plot : mOrder.plot,
                 mOrder.indoors.value_or(place.indoors),
                 mOrder.chatter.value_or(place.chatter),
                 mOrder.name.value_or(place.name)};
        // A new place renumbers the host's others.
        std::vector<std::string> errands;
        errands.reserve(mDay.mPeople.size());
        for (const Person& person : mDay.mPeople)
            errands.push_back(person.sent ? map[person.sent->to].id : "");
        mDay.remap(mPack);
        for (auto errand = errands.begin(); Person& person : mDay.mPeople)
            if (const std::string& id = *errand++; person.sent)
                person.sent->to = mDay.map().sites().find(id);
        return true;
    }

    bool removePlot() {
        const auto isOnIt = [&](const Site& site) { return site.plot == mOrder.plot; };
        if (std::ranges::contains(mKept.removedPlots, mOrder.plot))
            return mTurn.refuse(Reason::AlreadyDone, mOrder.plot);
        if (std::ranges::none_of(mDay.map().sites(), isOnIt))
            return mTurn.refuse(Reason::UnknownId, mOrder.plot);
        if (mKept.removedPlots.size() >= limits::places)
            return cannot("tooMany");
        mKept.removedPlots.push_back(mOrder.plot);
        mDay.remap(mPack);
        return true;
    }

    bool putResident() {
        const std::string& id = mOrder.villager;
        auto resident = std::ranges::find(mKept.residents, id, &Resident::id);
        const bool isNew = resident == mKept.residents.end();
        if (isNew && (mTurn.find(id) || mPack.candidates.find(id)))
            return cannot("idTaken");
        if (isNew && !(mOrder.name && mOrder.look))
            return cannot("noNameOrLook");
        if (isNew && mKept.residents.size() >= limits::residents)
            return cannot("tooMany");
        if (mOrder.look && !mPack.candidates.find(mPack.migrations.current(TableKind::Roster, *mOrder.look)))
            return mTurn.refuse(Reason::UnknownId, *mOrder.look);
        const auto isKnown = [&](const Stop& stop) { return isPlace(stop.place); };
        if ((mOrder.home && !isPlace(*mOrder.home)) || (mOrder.rain && !isPlace(*mOrder.rain)) ||
            (mOrder.schedule && !std::ranges::all_of(*mOrder.schedule, isKnown)))
            return false;
        if (isNew) {
            resident = mKept.residents.insert(resident, {id});
            mDay.mPeople.push_back(mDay.personOf(mPack, *resident));
        }
        *resident = {id,
                     mOrder.name.value_or(resident->name),
                     mOrder.look.value_or(resident->look),
                     mOrder.home ? mOrder.home : resident->home,
                     mOrder.schedule ? mOrder.schedule : resident->schedule,
                     mOrder.rain ? mOrder.rain : resident->rain};
        mDay.remap(mPack);
        return true;
    }

    bool removeResident() {
        const auto resident = std::ranges::find(mKept.residents, mOrder.villager, &Resident::id);
        if (resident == mKept.residents.end())
            return mTurn.refuse(Reason::UnknownVillager, mOrder.villager);
        mDay.mPeople.erase(mDay.mPeople.end() - (mKept.residents.end() - resident));
        mKept.residents.erase(resident);
        return true;
    }

    bool visit() {
        if (!mOrder.place.empty() && !isPlace(mOrder.place))
            return false;
        mKept.player = mOrder.place;
        if (const Id<Site> place = mDay.map().sites().find(mOrder.place))
            if (const auto speaker = mSociety.speakerAmong(mSociety.peopleAt(place)))
                mSociety.speak(*speaker, Speech::Greeting);
        return true;
    }

    bool address(std::size_t index) {
        Person& person = mDay.mPeople[index];
        if (!mOrder.place.empty() && !isPlace(mOrder.place))
            return false;
        const Id<Site> place = mDay.map().sites().find(mOrder.place);
        switch (mOrder.verb) {
        case Instruction::Send: person.sent = {{}, place, mKept.clock.tick(mRules.clock)}; return true;
        case Instruction::Say:
            if (!person.voice)
                return cannot("silent");
            mSociety.say(index, *mOrder.text, json::Tree::object());
            return true;
        case Instruction::Greet: mSociety.speak(index, Speech::Greeting); return true;
        case Instruction::Talk: return talk(index);
        case Instruction::Gift: return gift(index);
        case Instruction::Fulfil: return fulfil(index);
        default:
            if (!std::ranges::contains(mRules.deeds, mOrder.deed))
                return mTurn.refuse(Reason::UnknownId, mOrder.deed);
            mSociety.witness(mOrder.deed, person.who, place);
            return true;
        }
    }

    static void warm(Memory& memory, int change) {
        memory.affinity = std::clamp(memory.affinity + change, 0, mostAffinity);
    }

    json::Tree detailsOf(const Request& request) const {
        return objectOf({{"item", mPack.items[request.item].id}, {"count", request.count}});
    }

    bool talk(std::size_t index) {
        Memory& memory = mDay.mPeople[index].memory;
        const Clock& clock = mKept.clock;
        const bool isFirstToday = !memory.lastTalk || memory.lastTalk->morning != clock.mornings;
        warm(memory, isFirstToday ? mRules.friendship.talk : 0);
        const auto request = isFirstToday ? mDay.requestOf(mDay.mPeople[index]) : std::nullopt;
        const std::string_view text =
            request ? mSociety.speak(index, Speech::Answer, nameOf(Topic::Request), detailsOf(*request))
                    : mSociety.speak(index, Speech::Answer);
        memory.lastTalk = {clock.day, clock.mornings, clock.minute, std::string(text)};
        return true;
    }

    /// Hands over the items, and hears their answer.
    bool handOver(std::size_t index, const Request& what, std::string_view event, Topic topic, int change) {
        Person& person = mDay.mPeople[index];
        if (!mTurn.take(mPack.items[what.item].id, what.count))
            return false;
        warm(person.memory, change);
        json::Tree details = detailsOf(what);
        details.add("about", toJson(person.who));
        details.add("affinity", person.memory.affinity);
        mTurn.emit(event, std::move(details), mSociety.asVillager(index));
        mSociety.speak(index, Speech::Answer, nameOf(topic), detailsOf(what));
        return true;
    }

    bool gift(std::size_t index) {
        Person& person = mDay.mPeople[index];
        std::vector<Gift>& gifts = person.memory.gifts;
        const Id<Item> item = mPack.items.find(mPack.migrations.current(TableKind::Items, mOrder.item));
        if (!item)
            return mTurn.refuse(Reason::UnknownId, mOrder.item);
        if (!gifts.empty() && gifts.back().morning == mKept.clock.mornings)
            return mTurn.refuse(Reason::AlreadyDone, mOrder.item);
        const bool isLiked = std::ranges::contains(person.rounds->likes, item);
        if (!handOver(index, {item, 1}, events::gifted, isLiked ? Topic::LikedGift : Topic::Gift,
                      isLiked ? mRules.friendship.likedGift : mRules.friendship.gift))
            return false;
        keepLatest(gifts, {mPack.items[item].id, mKept.clock.day, mKept.clock.mornings}, mRules.memory.gifts);
        return true;
    }

    bool fulfil(std::size_t index) {
        const auto request = mDay.requestOf(mDay.mPeople[index]);
        if (!request)
            return cannot("noRequest");
        if (!handOver(index, *request, events::fulfilled, Topic::Thanks, mRules.friendship.request))
            return false;
        mDay.mPeople[index].memory.fulfilledOn = mKept.clock.mornings;
        return true;
    }

    Day& mDay;
    PartTurn& mTurn;
    Order mOrder;
    const Pack& mPack;
    const Rules& mRules;
    Kept& mKept;
    Society mSociety;
};

void Day::act(PartTurn& turn, json::Value command) {
    Problems none;
    Reader reader(none);
    mIsInUse |= Orders(*this, turn, readOrder(command, reader)).run();
}

} // namespace maeul::village
