#include "checks.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>

namespace maeul::village {
namespace {

using json::Value;

class StructureRules {
public:
    StructureRules(const Rules& rules, Value root, Problems& problems)
        : mRules(rules), mRoot(root), mProblems(problems) {}

    void run() {
        const bool isSmall = isWithin(mRoot["places"], limits::places) && isWithin(mRoot["plots"], limits::places) &&
                             isWithin(mRoot["lines"], limits::lines) && isWithin(mRoot["meetings"], limits::meetings) &&
                             isWithin(mRoot["deeds"], limits::news);
        if (!isSmall)
            return;
        for (const auto& [id, place] : mRules.places)
            mPlaces.add(id);
        for (const std::string& plot : mRules.plots)
            mPlots.add(plot);
        checkClock();
        checkPlaces();
        forEachRoutine(mRoot, [&](Value routine) { checkRoutine(routine); });
        checkLines();
    }

private:
    bool isWithin(Value list, std::size_t limit) {
        const bool isShort = std::size_t(std::ranges::distance(list)) <= limit;
        if (!isShort)
            mProblems.emplace_back(codes::limit, list.location(),
                                   concat(inQuotes(list.key()), " has more entries than the limit of ", limit));
        return isShort;
    }

    void requireKnown(Value id, const NameIndex& known, std::string_view noun) {
        constexpr std::size_t mostSuggestions = 200;
        if (!id.is(json::Type::String) || known.find(id.string()))
            return;
        NearestName nearest(id.string());
        for (std::uint32_t i = 0; mProblems.size() < mostSuggestions && i < known.size(); ++i)
            nearest.consider(known[i]);
        mProblems.emplace_back(codes::unknownReference, id.location(),
                               concat("there is no ", noun, ' ', inQuotes(id.string()),
                                      nearest.advice(concat("correct it, or add it to the ", noun, 's'))));
    }

    void requireRising(Value list, const auto& minuteOf) {
        std::int64_t last = -1;
        for (const Value entry : list) {
            const std::int64_t minute = *parseWhole(minuteOf(entry).raw());
            if (minute <= last)
                mProblems.emplace_back(codes::scheduleOrder, entry.location(),
                                       concat("minute ", minute, " comes after minute ", last,
                                              "; put them in order, and write 01:00 at night as 1500"));
            last = minute;
        }
    }

    void checkClock() {
        const ClockRules& clock = mRules.clock;
        if (clock.dayEnd <= clock.dayStart)
            mProblems.emplace_back(codes::scheduleOrder, mRoot["clock"].nearest("dayEnd").location(),
                                   "the day must end after it starts; add 1440 to a time after midnight");
        if (clock.afternoon > clock.evening || clock.evening > clock.night)
            mProblems.emplace_back(codes::scheduleOrder, mRoot["clock"].location(),
                                   "the afternoon, the evening and the night must come in that order");
        requireRising(mRoot["meetings"], std::identity());
    }

    void checkPlaces() {
        const Map map(mRules);
        requireKnown(mRoot["centre"], mPlaces, "place");
        for (const Value plot : mRoot["removedPlots"])
            requireKnown(plot, mPlots, "plot");
        for (const Value place : mRoot["places"]) {
            const Site* site = map.sites().get(place.key());
            if (site && !isId(place.key()))
                mProblems.emplace_back(
                    codes::badId, place.keyLocation(),
                    concat(inQuotes(place.key()), " cannot be an id; use ASCII letters, digits, _ and -"));
            if (!site)
                continue;
            requireKnown(place["parent"], mPlaces, "place");
            requireKnown(place["plot"], mPlots, "plot");
            if (mPlaces.find(site->parent) && !site->outer)
                mProblems.emplace_back(codes::placeCycle, place["parent"].location(),
                                       concat(site->id, " is inside itself, or inside more than ", limits::placeDepth,
                                              " places; change its parent"));
        }
    }

    void checkRoutine(Value routine) {
        requireKnown(routine["home"], mPlaces, "place");
        requireKnown(routine["rain"], mPlaces, "place");
        if (!isWithin(routine["schedule"], limits::stops))
            return;
        for (const Value stop : routine["schedule"])
            requireKnown(stop.firstChild().nextSibling(), mPlaces, "place");
        requireRising(routine["schedule"], [](Value stop) { return stop.firstChild(); });
    }

    void checkLines() {
        NameIndex deeds;
        for (const std::string& deed : mRules.deeds)
            deeds.add(deed);
        for (auto line = mRules.lines.begin(); const Value row : mRoot["lines"]) {
            const Speech kind = line++->kind;
            requireKnown(row["place"], mPlaces, "place");
            if (kind == Speech::Rumour || kind == Speech::Remark)
                requireKnown(row["about"], deeds, "deed");
            else if (kind == Speech::Answer && row["about"].is(json::Type::String))
                Reader(mProblems).choice(row["about"], namesOf(Topic{}));
        }
    }

    const Rules& mRules;
    Value mRoot;
    Problems& mProblems;
    NameIndex mPlaces;
    NameIndex mPlots;
};

} // namespace

void forEachRoutine(Value root, const std::function<void(Value)>& visit) {
    const Value routines = root["routines"];
    if (routines["anyone"])
        visit(routines["anyone"]);
    for (const Value group : {routines["roles"], routines["candidates"]})
        for (const Value routine : group)
            if (!isComment(routine.key()))
                visit(routine);
}

void checkStructure(const Rules& rules, Value root, Problems& problems) {
    StructureRules(rules, root, problems).run();
}

} // namespace maeul::village
