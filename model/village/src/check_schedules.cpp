#include "checks.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>

#include <set>

namespace maeul::village {
namespace {

using json::Value;

class ScheduleRules {
public:
    ScheduleRules(const Village& village, Value root, const Pack& pack, Problems& problems)
        : mVillage(village), mMap(*village.map), mRoutines(root["routines"]), mPack(pack), mProblems(problems) {
        for (const Value routine : mRoutines["roles"])
            mOfRoles.emplace(routine.key(), routine);
    }

    void check(Value routine) {
        const bool isPersonal = routine.parent() == mRoutines["candidates"];
        const bool isOfRole = routine.parent() == mRoutines["roles"];
        const Id<Candidate> candidate = isPersonal ? mPack.candidates.find(routine.key()) : Id<Candidate>();
        const Id<Role> role = isPersonal ? mPack.candidates[candidate].role
                              : isOfRole ? mPack.roles.find(routine.key())
                                         : Id<Role>();
        for (const Value place : {routine["home"], routine["rain"]})
            warnIfRemoved(place);
        for (const Value stop : routine["schedule"])
            warnIfRemoved(stop.firstChild().nextSibling());

        Value schedule;
        for (const Value from : {mRoutines["anyone"], role ? mOfRoles[mPack.roles[role].id] : Value(), routine})
            schedule = from["schedule"].isContainer() ? from["schedule"] : schedule;
        for (const bool isWet : {false, true})
            checkWalks(candidate ? *mVillage.roundsOf(candidate) : *mVillage.roundsOf(role), schedule, isWet, routine);
    }

private:
    void warnIfRemoved(Value place) {
        if (const Site* site = mMap.sites().get(place.string()); site && site->isRemoved)
            mProblems.emplace_back(codes::removedPlace, place.location(),
                                   concat(site->id, " was removed with the plot ", site->plot, ", so they go ",
                                          site->standIn ? "to " + mMap[site->standIn].id : "home",
                                          " instead; name another place"));
    }

    void checkWalks(const Rounds& rounds, Value schedule, bool isWet, Value owner) {
        Value entry = schedule.firstChild();
        for (std::size_t i = 0; i < rounds.schedule.size(); ++i, entry = entry.nextSibling()) {
            const bool isLast = i + 1 == rounds.schedule.size();
            const int until = isLast ? mVillage.rules.clock.dayEnd : rounds.schedule[i + 1].minute;
            const int minute = rounds.schedule[i].minute;
            const Walk walk = mMap.walkAt(rounds, minute * Fixed::one, isWet);
            const std::int64_t takes = dividedUp(mMap.ticksBetween(walk.from, walk.to), Fixed::one);
            const bool isTight = walk.since == minute * Fixed::one && minute + takes > until;
            if (!isTight || !mReported.insert(entry.number()).second)
                continue;
            mProblems.emplace_back(
                codes::tightSchedule, entry.location(),
                concat("for ", owner.key(), isWet ? " in the rain" : "", ", the walk from ", mMap[walk.from].id, " to ",
                       mMap[walk.to].id, " takes ", counted(std::size_t(takes), "minute"), ", but ",
                       isLast ? "the day ends" : "the next entry is", " at ", until, "; leave more time"));
        }
    }

    const Village& mVillage;
    const Map& mMap;
    Value mRoutines;
    const Pack& mPack;
    Problems& mProblems;
    std::map<std::string_view, Value> mOfRoles;
    /// The entries, by their numbers, since many may share one schedule.
    std::set<std::uint32_t> mReported;
};

} // namespace

void checkSchedules(const Village& village, Value root, const Pack& pack, Problems& problems) {
    ScheduleRules rules(village, root, pack, problems);
    forEachRoutine(root, [&](Value routine) { rules.check(routine); });
}

} // namespace maeul::village
