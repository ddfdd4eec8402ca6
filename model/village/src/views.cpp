#include <maeul/village/day.hpp>

#include <maeul/json/building.hpp>

namespace maeul::village {
namespace {

using json::listOf;
using json::objectOf;
using json::orNull;
using json::Tree;

Tree placesOf(const Display& display, const Map& map) {
    Tree places = Tree::array();
    for (const Site& site : map.sites())
        if (!site.isRemoved)
            places.add(objectOf({{"id", site.id},
                                 {"name", nameOf(display, site)},
                                 {"x", site.x},
                                 {"y", site.y},
                                 {"parent", site.outer ? Tree(site.parent) : Tree()},
                                 {"plot", site.plot.empty() ? Tree() : Tree(site.plot)},
                                 {"indoors", site.indoors}}));
    return places;
}

Tree overviewOf(const Display& display, const Day& day) {
    const Clock& clock = day.clock();
    const Season season = day.calendar()->season;
    const Weather weather = day.weatherOf(clock);
    const auto rowOf = [&](const Person& person) {
        const Whereabouts where = day.whereaboutsOf(person, clock, weather);
        return objectOf({{"id", person.who.id},
                         {"name", nameOf(display, person.who)},
                         {"characterId", person.characterId},
                         {"place", day.map()[where.place].id},
                         {"x", where.position.x},
                         {"y", where.position.y},
                         {"isWalking", where.isWalking},
                         {"isIndoors", where.isIndoors}});
    };
    Tree view = objectOf({{"day", clock.day},
                          {"minute", clock.minute},
                          {"timeOfDay", nameOf(day.village().rules.clock.timeOf(clock.minute))},
                          {"season", nameOf(season)},
                          {"seasonName", nameOf(display, season)},
                          {"weather", nameOf(weather)},
                          {"weatherName", nameOf(display, weather)},
                          {"isRunning", day.isRunning()},
                          {"leavingLosesProgress", day.wouldLeavingLoseProgress()}});
    view.add("places", placesOf(display, day.map()));
    view.add("people", listOf(day.people(), rowOf));
    return view;
}

Tree memoryOf(const Game& game, const Day& day, const Person& person) {
    const Display& display = game.display();
    const Pack& pack = game.pack();
    const Memory& memory = person.memory;
    Tree known = Tree::array();
    for (const auto& [number, from] : memory.news)
        if (const News* news = day.news(number)) {
            const auto teller = from.empty() ? std::nullopt : day.find(game, from);
            known.add(objectOf({{"deed", news->deed},
                                {"deedName", nameOfDeed(display, news->deed)},
                                {"about", news->about.id},
                                {"aboutName", nameOf(display, news->about)},
                                {"daysAgo", day.clock().mornings - news->morning},
                                {"isSeen", from.empty()},
                                {"fromName", teller ? Tree(nameOf(display, day.people()[*teller].who)) : Tree()}}));
        }
    const auto itemOf = [&](std::string_view id, const Tree::Member& more) {
        id = pack.migrations.current(TableKind::Items, id);
        const Item* item = pack.items.get(id);
        return objectOf({{"item", id}, {"name", item ? display.name(*item) : id}, more});
    };
    const auto talkOf = [](const Talk& talk) {
        return objectOf({{"day", talk.day}, {"minute", talk.minute}, {"text", talk.text}});
    };
    const auto requestOf = [&](const Request& one) { return itemOf(pack.items[one.item].id, {"count", one.count}); };
    return objectOf(
        {{"id", person.who.id},
         {"name", nameOf(display, person.who)},
         {"affinity", memory.affinity},
         {"news", known},
         {"lastTalk", orNull(memory.lastTalk, talkOf)},
         {"gifts", listOf(memory.gifts, [&](const Gift& gift) { return itemOf(gift.item, {"day", gift.day}); })},
         {"request", orNull(day.requestOf(person), requestOf)},
         {"said", listOf(memory.said)},
         {"saidToday", listOf(memory.saidToday)}});
}

} // namespace

std::span<const std::string_view> Day::views() const {
    static constexpr auto names = std::to_array<std::string_view>({"day", "memory"});
    return names;
}

std::optional<Tree> Day::view(const Game& game, std::string_view name, std::string_view argument) const {
    if (name == "day")
        return overviewOf(game.display(), *this);
    const auto person = find(game, argument);
    return person ? std::optional(memoryOf(game, *this, mPeople[*person])) : std::nullopt;
}

} // namespace maeul::village
