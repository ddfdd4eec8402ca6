#include "checks.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>

#include <set>

namespace maeul::village {
namespace {

using json::Value;
using Row = LineBook::Row;

/// Candidates who have the same lines and the same day.
struct Speaker {
    Voice voice;
    const Rounds* rounds;
    std::vector<std::string_view> ids{};
};

std::vector<Speaker> speakersOf(const Village& village, const Pack& pack) {
    std::vector<Speaker> speakers;
    std::map<std::pair<Voice, const Rounds*>, std::size_t> positions;
    for (const Candidate& candidate : pack.candidates) {
        const Id<Candidate> id = pack.candidates.idOf(candidate);
        Voice voice = voiceOf(pack, id);
        voice.candidate = village.lines.hasOwnRows(id) ? id : Id<Candidate>();
        const Rounds* rounds = village.roundsOf(id).get();
        const auto [position, isNew] = positions.emplace(std::pair(voice, rounds), speakers.size());
        (isNew ? speakers.emplace_back(Speaker{voice, rounds}) : speakers[position->second])
            .ids.push_back(candidate.id);
    }
    return speakers;
}

bool isUnconditional(const Row& row) {
    return !row.season && !row.weather && !row.time && !row.site && row.minAffinity == 0 &&
           row.maxAffinity == mostAffinity;
}

class LineRules {
public:
    LineRules(const Village& village, Value root, const Pack& pack, Problems& problems)
        : mVillage(village),
          mRules(village.rules),
          mMap(*village.map),
          mRoot(root),
          mProblems(problems),
          mSpeakers(speakersOf(village, pack)),
          mReach(mRules.lines.size(), Reach::NoSpeaker) {}

    void run() {
        for (std::size_t kind = 0; kind < namesOf(Speech{}).size(); ++kind)
            checkKind(Speech(kind));
        for (std::size_t index = 0; const Value row : mRoot["lines"])
            if (const Reach reach = mReach[index++]; reach != Reach::Said)
                mProblems.emplace_back(codes::neverSaid, row.location(),
                                       concat("this line can never be chosen: ", causeOf(reach)));
    }

private:
    enum class Reach { NoSpeaker, NoOccasion, Outranked, Said };

    struct Silence {
        Occasion occasion;
        std::vector<std::string_view> ids;
    };

    static std::string_view causeOf(Reach reach) {
        if (reach == Reach::NoSpeaker)
            return "no candidate is its speaker; change who says it";
        return reach == Reach::NoOccasion
                   ? "its speakers never have that kind of speech under all of its conditions at once; change them"
                   : "more specific lines always outnumber those that count as said lately; make it more specific";
    }

    void checkKind(Speech kind) {
        std::map<std::string_view, Silence> byTopic;
        for (const Speaker& speaker : mSpeakers) {
            const std::vector<const Row*> rows = mVillage.lines.rowsOf(speaker.voice, kind);
            for (const Row* row : rows)
                if (mReach[row->index] != Reach::Said)
                    mReach[row->index] = std::max(mReach[row->index], reachOf(*row, rows, *speaker.rounds));
            for (const std::string_view about : topicsOf(kind))
                if (const auto occasion = silenceIn(rows, *speaker.rounds, kind, about)) {
                    auto& ids = byTopic.try_emplace(about, Silence{*occasion, {}}).first->second.ids;
                    ids.insert(ids.end(), speaker.ids.begin(), speaker.ids.end());
                }
        }
        for (const auto& [about, silence] : byTopic)
            report(silence);
    }

    std::vector<std::string_view> topicsOf(Speech kind) const {
        if (kind == Speech::Rumour || kind == Speech::Remark)
            return {mRules.deeds.begin(), mRules.deeds.end()};
        std::vector<std::string_view> topics{""};
        if (kind == Speech::Answer)
            std::ranges::copy(namesOf(Topic{}), std::back_inserter(topics));
        return topics;
    }

    /// Every season, weather, time and place in which someone with these rounds comes to speak so.
    const std::vector<Occasion>& occasionsOf(const Rounds& rounds, Speech kind) {
        const auto [known, isNew] = mOccasions.try_emplace({&rounds, std::min(kind, Speech::Remark)});
        if (!isNew)
            return known->second;
        const std::array settings{settingsOf(rounds, kind, false), settingsOf(rounds, kind, true)};
        for (const Season season : {Season::Spring, Season::Summer, Season::Autumn, Season::Winter})
            for (const Weather weather : {Weather::Clear, Weather::Cloudy, Weather::Rain, Weather::Snow})
                if (mRules.weather[season].weights()[std::size_t(weather)] > 0)
                    for (const auto& [time, place] : settings[isWet(weather) ? 1 : 0])
                        known->second.push_back({kind, season, weather, time, place});
        return known->second;
    }

    std::set<std::pair<TimeOfDay, Id<Site>>> settingsOf(const Rounds& rounds, Speech kind, bool isWet) const {
        const ClockRules& clock = mRules.clock;
        // The player may come by at any time, and nothing changes between these.
        std::vector<int> minutes{clock.dayStart, clock.afternoon, clock.evening, clock.night};
        for (const Rounds::Errand& errand : rounds.schedule)
            minutes.push_back(errand.minute);
        std::set<std::pair<TimeOfDay, Id<Site>>> settings;
        for (const int minute : isOverheard(kind) ? mRules.meetings : minutes) {
            const std::int64_t tick = minute * Fixed::one;
            const Whereabouts where = mMap.whereabouts(mMap.walkAt(rounds, tick, isWet), tick, {});
            if (minute >= clock.dayStart && minute < clock.dayEnd && !(isOverheard(kind) && where.isWalking) &&
                (kind != Speech::Chatter || mMap[where.place].chatter))
                settings.emplace(clock.timeOf(minute), where.place);
        }
        return settings;
    }

    Reach reachOf(const Row& row, std::span<const Row* const> rows, const Rounds& rounds) {
        // What is overheard is forgotten each morning.
        const auto mostLately = isOverheard(row.kind) ? std::min(mRules.memory.lines, int(mRules.meetings.size()) - 1)
                                                      : mRules.memory.lines;
        Reach reach = Reach::NoOccasion;
        for (Occasion occasion : occasionsOf(rounds, row.kind))
            for (const std::string_view about : topicsOf(row.kind))
                for (const int affinity : {row.minAffinity, row.maxAffinity}) {
                    occasion.about = about;
                    occasion.affinity = affinity;
                    if (!row.suits(occasion, mMap))
                        continue;
                    int before = 0;
                    for (auto other = rows.begin(); (*other)->specificity > row.specificity && before <= mostLately;
                         ++other)
                        before += (*other)->suits(occasion, mMap) ? 1 : 0;
                    if (before <= mostLately)
                        return Reach::Said;
                    reach = Reach::Outranked;
                }
        return reach;
    }

    std::optional<Occasion> silenceIn(std::span<const Row* const> rows, const Rounds& rounds, Speech kind,
                                      std::string_view about) {
        const Occasion any{.about = about};
        if (std::ranges::any_of(rows, [&](const Row* row) { return isUnconditional(*row) && row->suits(any, mMap); }))
            return std::nullopt;
        std::set<int> affinities{0};
        for (const Row* row : rows)
            affinities.insert(std::min(row->maxAffinity + 1, mostAffinity));
        for (Occasion occasion : occasionsOf(rounds, kind))
            for (const int affinity : affinities) {
                occasion.kind = kind;
                occasion.about = about;
                occasion.affinity = affinity;
                if (std::ranges::none_of(rows, [&](const Row* row) { return row->suits(occasion, mMap); }))
                    return occasion;
            }
        return std::nullopt;
    }

    void report(const Silence& silence) {
        const auto& [kind, season, weather, time, place, affinity, about] = silence.occasion;
        const std::size_t others = silence.ids.size() - 1;
        mProblems.emplace_back(
            codes::nothingToSay, mRoot.nearest("lines").location(),
            concat(silence.ids.front(), " has no ", nameOf(kind), " line", about.empty() ? "" : " about ", about,
                   " for a ", nameOf(season), ' ', nameOf(time), " at ", mMap[place].id, " (weather ", nameOf(weather),
                   ", affinity ", affinity, ')', others > 0 ? concat(", and ", others, " more lack one somewhere") : "",
                   "; add one, such as a line for anyone without conditions"));
    }

    const Village& mVillage;
    const Rules& mRules;
    const Map& mMap;
    Value mRoot;
    Problems& mProblems;
    std::vector<Speaker> mSpeakers;
    /// By line, the furthest that it gets with any speaker.
    std::vector<Reach> mReach;
    /// Every kind of speech to the player has the same ones.
    std::map<std::pair<const Rounds*, Speech>, std::vector<Occasion>> mOccasions;
};

} // namespace

void checkLines(const Village& village, Value root, const Pack& pack, Problems& problems) {
    LineRules(village, root, pack, problems).run();
}

} // namespace maeul::village
