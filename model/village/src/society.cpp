#include "society.hpp"

#include "texts.hpp"

#include <maeul/base/words.hpp>
#include <maeul/json/building.hpp>

namespace maeul::village {

using json::objectOf;

Random Society::randomFor(std::string_view purpose) const {
    const Clock& clock = mDay.clock();
    return Random(Random(std::uint64_t(mDay.mSeed)).next() + std::uint64_t(clock.mornings) * (lastMinute + 1) +
                      std::uint64_t(clock.minute),
                  purpose);
}

Whereabouts Society::whereaboutsOf(std::size_t person) const {
    return mDay.whereaboutsOf(mDay.mPeople[person], mDay.clock(), mDay.weatherOf(mDay.clock()));
}

std::optional<std::size_t> Society::asVillager(std::size_t person) const {
    return person < mDay.mPeople.size() - mDay.mKept.residents.size() ? std::optional(person) : std::nullopt;
}

std::vector<std::size_t> Society::peopleAt(Id<Site> place) const {
    std::vector<std::size_t> people;
    for (std::size_t person = 0; person < mDay.mPeople.size(); ++person)
        if (const Whereabouts where = whereaboutsOf(person);
            !where.isWalking && mDay.map().isInside(where.place, place))
            people.push_back(person);
    return people;
}

std::optional<std::size_t> Society::speakerAmong(std::vector<std::size_t> people) const {
    std::erase_if(people, [&](std::size_t person) { return !mDay.mPeople[person].voice; });
    Random random = randomFor(concat("speaker ", mDay.mKept.newsCount));
    return people.empty() ? std::nullopt : std::optional(random.pick(people));
}

std::string_view Society::speak(std::size_t index, Speech kind, std::string_view about, json::Tree details) {
    Person& person = mDay.mPeople[index];
    if (!person.voice)
        return {};
    const Clock& clock = mDay.clock();
    const Occasion occasion{kind,
                            mRules.clock.seasonOf(clock.day),
                            mDay.weatherOf(clock),
                            mRules.clock.timeOf(clock.minute),
                            whereaboutsOf(index).place,
                            person.memory.affinity,
                            about};
    std::vector<std::string>& lately = isOverheard(kind) ? person.memory.saidToday : person.memory.said;
    Random random = randomFor(person.who.id);
    const Line* line = mDay.village().lines.choose(*person.voice, occasion, mDay.map(), lately, random);
    if (!line)
        return {};
    std::erase(lately, line->text);
    keepLatest(lately, line->text, mRules.memory.lines);
    details.add("speech", nameOf(kind));
    say(index, line->text, std::move(details));
    return line->text;
}

void Society::say(std::size_t person, std::string_view text, json::Tree details) {
    details.add("speaker", toJson(mDay.mPeople[person].who));
    details.add("text", text);
    details.add("minute", mDay.clock().minute);
    details.add("place", mDay.map()[whereaboutsOf(person).place].id);
    mTurn.emit(events::said, std::move(details), asVillager(person));
}

void Society::meetBetween(int from, int to) {
    Clock& clock = mDay.mKept.clock;
    for (const int minute : mRules.meetings)
        if (minute >= from && minute < to && minute > clock.metAt) {
            clock.metAt = clock.minute = minute;
            clock.ms = 0;
            meet();
        }
}

void Society::meet() {
    std::map<Id<Site>, std::vector<std::size_t>> groups;
    for (std::size_t person = 0; person < mDay.mPeople.size(); ++person)
        if (const Whereabouts where = whereaboutsOf(person); !where.isWalking)
            groups[where.place].push_back(person);
    for (auto& [place, group] : groups) {
        Random random = randomFor(mDay.map()[place].id);
        for (std::size_t left = group.size(); left > 1; --left)
            std::swap(group[left - 1], group[std::size_t(random.below(left))]);
        // Where there is chatter, every third one talks to nobody in particular.
        const bool hasChatter = mDay.map()[place].chatter;
        for (std::size_t next = 0; next < group.size();) {
            if (next + 1 < group.size()) {
                converse(group[next], group[next + 1]);
                next += 2;
            } else if (!hasChatter) {
                break;
            }
            if (hasChatter && next < group.size())
                speak(group[next++], Speech::Chatter);
        }
    }
}

void Society::converse(std::size_t one, std::size_t other) {
    for (const auto& [speaker, listener] : {std::pair(one, other), {other, one}})
        if (!passRumour(speaker, listener))
            speak(speaker, Speech::Meeting, {}, objectOf({{"other", toJson(mDay.mPeople[listener].who)}}));
}

bool Society::passRumour(std::size_t tellerIndex, std::size_t listenerIndex) {
    const Person& teller = mDay.mPeople[tellerIndex];
    Person& listener = mDay.mPeople[listenerIndex];
    const std::vector<Recollection>& known = listener.memory.news;
    const bool isFull = std::ssize(known) >= mRules.memory.news;
    for (auto told = teller.memory.news.rbegin(); teller.voice && told != teller.memory.news.rend(); ++told) {
        const News* news = mDay.news(told->news);
        // Nobody gossips about whoever is present, and old news does not drive out new.
        if (!news || listener.memory.knows(news->number) || news->about.id == teller.who.id ||
            news->about.id == listener.who.id || (isFull && news->number < known.front().news))
            continue;
        remember(listener, {news->number, teller.who.id});
        speak(tellerIndex, Speech::Rumour, news->deed,
              objectOf({{"other", toJson(listener.who)}, {"about", toJson(news->about)}, {"deed", news->deed}}));
        return true;
    }
    return false;
}

void Society::remember(Person& person, Recollection recollection) const {
    std::vector<Recollection>& known = person.memory.news;
    std::erase_if(known, [&](const Recollection& one) { return one.news == recollection.news; });
    const auto later =
        std::ranges::find_if(known, [&](const Recollection& one) { return one.news > recollection.news; });
    known.insert(later, std::move(recollection));
    known.erase(known.begin(), known.end() - std::min<std::ptrdiff_t>(mRules.memory.news, std::ssize(known)));
}

void Society::forgetNews(const auto& isForgotten) {
    if (std::erase_if(mDay.mKept.news, isForgotten) > 0)
        for (Person& person : mDay.mPeople)
            std::erase_if(person.memory.news, [&](const Recollection& one) { return !mDay.news(one.news); });
}

void Society::forgetOvernight() {
    forgetNews([&](const News& news) { return mDay.clock().mornings - news.morning >= mRules.memory.days; });
    for (Person& person : mDay.mPeople) {
        person.memory.saidToday.clear();
        person.sent.reset();
    }
}

void Society::noticeDeedIn(std::span<const Event> events) {
    const Pack& pack = mTurn.game().pack();
    for (const std::string& deed : mRules.deeds)
        for (const Event& event : events) {
            if (event.kind == EventKind::OfPart ? event.subject != deed : nameOf(event.kind) != deed)
                continue;
            if (event.details.has("about"))
                return witness(deed, whoIn(event.details["about"]));
            if (!event.villager.empty())
                return witness(deed, {event.villager, event.candidate ? pack.candidates[event.candidate].id : "",
                                      event.savedName});
        }
}

void Society::witness(const std::string& deed, Who about, Id<Site> place) {
    Kept& kept = mDay.mKept;
    const std::optional<std::size_t> subject = mDay.find(mTurn.game(), about.id);
    if (subject)
        about = mDay.mPeople[*subject].who;
    place = place ? place : mDay.map().sites().find(kept.player);
    place = place ? place : subject ? whereaboutsOf(*subject).place : mDay.map().centre();

    // Doing the same again on one day is no more news.
    const auto same = std::ranges::find_if(kept.news, [&](const News& news) {
        return news.deed == deed && news.about.id == about.id && news.morning == mDay.clock().mornings;
    });
    const bool isNew = same == kept.news.end();
    if (isNew)
        kept.newsCount = plus(kept.newsCount, 1);
    const News news = isNew ? kept.news.emplace_back(News{kept.newsCount, deed, about, mDay.clock().mornings}) : *same;
    if (kept.news.size() > limits::news)
        forgetNews([oldest = kept.news.front().number](const News& one) { return one.number == oldest; });

    std::vector<std::size_t> witnesses = peopleAt(place);
    std::erase(witnesses, subject);
    for (const std::size_t person : witnesses)
        remember(mDay.mPeople[person], {news.number});
    if (subject)
        remember(mDay.mPeople[*subject], {news.number});
    if (const auto speaker = speakerAmong(std::move(witnesses)))
        speak(*speaker, Speech::Remark, news.deed, objectOf({{"about", toJson(news.about)}, {"deed", news.deed}}));
}

} // namespace maeul::village
