#include <maeul/village/map.hpp>

#include <set>

namespace maeul::village {
namespace {

/// How far from the middle of the street people walk.
constexpr int widestLane = 12;

int distance(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

int lengthOf(const std::array<Point, 4>& route) {
    return distance(route[0], route[1]) + distance(route[1], route[2]) + distance(route[2], route[3]);
}

Point spotIn(const Site& site, Point spot) {
    return site.position() + Point{spot.x * site.radius / 1000, spot.y * site.radius / 2000};
}

Facing facingOf(Point step) {
    if (step.x != 0)
        return step.x < 0 ? Facing::Left : Facing::Right;
    return step.y < 0 ? Facing::Up : Facing::Down;
}

} // namespace

Map::Map(const Rules& rules, const Entries<std::string, Place>& hostPlaces, std::span<const std::string> hostRemoved)
    : mWalkSpeed(rules.walkSpeed), mStreet(rules.street) {
    std::vector<Site>& sites = mSites.records;
    for (const auto* places : {&rules.places, &hostPlaces})
        for (const auto& [id, place] : *places) {
            const auto [index, isNew] = mSites.ids.add(id);
            (isNew ? sites.emplace_back() : sites[index]) = {place, id};
        }
    mCentre = mSites.find(rules.centre);
    for (Site& site : sites)
        site.outer = mSites.find(site.parent);
    for (Site& site : sites) {
        std::size_t depth = 0;
        for (Id<Site> outer = site.outer; outer && depth <= limits::placeDepth; outer = mSites[outer].outer)
            ++depth;
        if (depth > limits::placeDepth)
            site.outer = {};
    }

    std::set<std::string_view> removed(hostRemoved.begin(), hostRemoved.end());
    removed.insert(rules.removedPlots.begin(), rules.removedPlots.end());
    for (Site& site : sites) {
        for (Id<Site> outer = site.outer; outer && site.plot.empty(); outer = mSites[outer].outer)
            site.plot = mSites[outer].plot;
        site.isRemoved = removed.contains(site.plot) && mSites.idOf(site) != mCentre;
    }
    for (Site& site : sites)
        for (site.standIn = mSites.idOf(site); site.standIn && mSites[site.standIn].isRemoved;)
            site.standIn = mSites[site.standIn].outer;
}

bool Map::isInside(Id<Site> inner, Id<Site> outer) const {
    while (inner && inner != outer)
        inner = mSites[inner].outer;
    return bool(inner);
}

Rounds Map::resolve(const Routine& routine, Rounds rounds) const {
    rounds.home = routine.home ? mSites.find(*routine.home) : rounds.home;
    rounds.rain = routine.rain ? mSites.find(*routine.rain) : rounds.rain;
    rounds.likes = routine.likes.value_or(rounds.likes);
    if (routine.schedule) {
        rounds.schedule.clear();
        for (const auto& [minute, place] : *routine.schedule)
            rounds.schedule.push_back({minute, mSites.find(place)});
    }
    return rounds;
}

Id<Site> Map::homeOf(const Rounds& rounds) const {
    return rounds.home && mSites[rounds.home].standIn ? mSites[rounds.home].standIn : mCentre;
}

Id<Site> Map::destination(const Rounds& rounds, Id<Site> wanted, bool isWet) const {
    Id<Site> place = wanted ? mSites[wanted].standIn : wanted;
    if (place && isWet && !mSites[place].indoors)
        place = rounds.rain ? mSites[rounds.rain].standIn : rounds.rain;
    return place ? place : homeOf(rounds);
}

Walk Map::walkAt(const Rounds& rounds, std::int64_t tick, bool isWet, const Walk* sent) const {
    Walk walk{homeOf(rounds), homeOf(rounds)};
    const auto setOut = [&](Id<Site> place, std::int64_t since) {
        if (place != walk.to)
            walk = {walk.to, place, since};
    };
    const auto goIfSentBefore = [&](std::int64_t time) {
        if (sent && sent->since < time) {
            setOut(destination(rounds, sent->to, false), sent->since);
            sent = nullptr;
        }
    };
    for (const auto& [minute, place] : rounds.schedule) {
        if (minute * Fixed::one > tick)
            break;
        goIfSentBefore(minute * Fixed::one);
        setOut(destination(rounds, place, isWet), minute * Fixed::one);
    }
    goIfSentBefore(tick + 1);
    return walk;
}

std::array<Point, 4> Map::route(Point from, Point to, int lane) const {
    const int street = mStreet ? *mStreet + lane : from.y;
    return {from, {from.x, street}, {to.x, street}, to};
}

std::int64_t Map::ticksBetween(Id<Site> from, Id<Site> to) const {
    const int length = from == to ? 0 : lengthOf(route(mSites[from].position(), mSites[to].position(), 0));
    return dividedUp(length * Fixed::one, mWalkSpeed);
}

Whereabouts Map::whereabouts(const Walk& walk, std::int64_t tick, Point spot) const {
    const Site& site = mSites[walk.to];
    const std::int64_t ticks = ticksBetween(walk.from, walk.to);
    if (tick - walk.since >= ticks) {
        const Facing inwards = std::abs(spot.x) > 500 ? facingOf({-spot.x, 0}) : Facing::Down;
        return {walk.to, spotIn(site, spot), inwards, false, site.indoors};
    }
    const auto corners = route(spotIn(mSites[walk.from], spot), spotIn(site, spot), spot.y * widestLane / 1000);
    auto gone = int(lengthOf(corners) * (tick - walk.since) / ticks);
    std::size_t leg = 0;
    for (; leg < 2 && gone >= distance(corners[leg], corners[leg + 1]); ++leg)
        gone -= distance(corners[leg], corners[leg + 1]);
    const Point way = corners[leg + 1] - corners[leg];
    const Point step{std::clamp(way.x, -gone, gone), std::clamp(way.y, -gone, gone)};
    return {walk.to, corners[leg] + step, facingOf(way), true};
}

} // namespace maeul::village
