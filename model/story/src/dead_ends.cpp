#include <maeul/story/script.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>

#include <set>

namespace maeul::story {
namespace {

/// In thousandths.
struct Span {
    std::int64_t low;
    std::int64_t high;

    Span where(Comparison is, std::int64_t value, std::int64_t step) const {
        switch (is) {
        case Comparison::Equal: return {std::max(low, value), std::min(high, value)};
        case Comparison::Unequal: return {low == value ? low + step : low, high == value ? high - step : high};
        case Comparison::Above: return {std::max(low, value + step), high};
        case Comparison::AtLeast: return {std::max(low, value), high};
        case Comparison::Below: return {low, std::min(high, value - step)};
        case Comparison::AtMost: break;
        }
        return {low, std::min(high, value)};
    }
};

/// Works out more than can really happen, and never less, so that each warning is true.
class Reach {
public:
    explicit Reach(const Script& script)
        : mScript(script),
          mEvents(script.events.size()),
          mEndings(script.endings.size()),
          mFights(script.fights.size()) {
        for (const Flag& flag : script.flags) {
            const std::int64_t initial = flag.initial.number.thousandths;
            mSet.push_back(flag.gm ? Span{flag.least().thousandths, flag.most().thousandths} : Span{initial, initial});
        }
        mAdded.resize(mSet.size());
        for (std::size_t known = none; known != mRun.size();) {
            known = mRun.size();
            for (const StoryEvent& event : script.events)
                visit(event);
        }
    }

    bool fires(std::size_t event) const { return mEvents[event]; }
    bool ends(std::size_t ending) const { return mEndings[ending]; }
    bool isStarted(const Name& fight) const { return !fight || mFights[fight.index]; }

    Span spanOf(std::size_t index) const {
        const Flag& flag = mScript.flags[index];
        // The host may spend a number down to nothing.
        const std::int64_t low = mSet[index].low + mAdded[index].low;
        return {flag.within({flag.isBool() ? low : std::min<std::int64_t>(0, low)}).number.thousandths,
                flag.within({mSet[index].high + mAdded[index].high}).number.thousandths};
    }

private:
    /// By flag, or after those by person, or last the party's size.
    using Narrowed = std::map<std::size_t, Span>;

    bool narrow(Narrowed& spans, const Test& test) const {
        const auto keep = [&](std::size_t key, Span whole, Comparison is, std::int64_t value, std::int64_t step) {
            Span& span = spans.try_emplace(key, whole).first->second;
            span = span.where(is, value, step);
            return span.low <= span.high;
        };
        if (test.partySize)
            return keep(none, {1, none}, test.partySize->is, test.partySize->value, 1);
        if (test.party)
            return keep(mSet.size() + test.party.index,
                        {0, mScript.world->people.records[test.party.index].companion ? 1 : 0}, Comparison::Equal,
                        test.membership == Membership::In ? 1 : 0, 1);
        return keep(test.flag.index, spanOf(test.flag.index), test.is, test.value.number.thousandths,
                    test.value.isBool ? Fixed::one : 1);
    }

    bool mayHold(const Conditions& conditions) const {
        Narrowed spans;
        for (const Condition& condition : conditions)
            if (condition.any.empty() && !narrow(spans, condition))
                return false;
        return std::ranges::all_of(conditions, [&](const Condition& condition) {
            return condition.any.empty() || std::ranges::any_of(condition.any, [&](const Test& test) {
                       Narrowed copy = spans;
                       return narrow(copy, test);
                   });
        });
    }

    void visit(const StoryEvent& event) {
        const auto index = std::size_t(&event - mScript.events.data());
        mEvents[index] = mEvents[index] || ((event.gm || isStarted(event.when.fight)) && mayHold(event.conditions));
        for (const Action& action : event.actions) {
            if (!mEvents[index] || mRun.contains(&action) || !mayHold(action.conditions))
                continue;
            mRun.insert(&action);
            const std::size_t target = action.target.index;
            const std::int64_t value = action.value.number.thousandths;
            if (action.act == Act::Set) {
                mSet[target] = {std::min(mSet[target].low, value), std::max(mSet[target].high, value)};
            } else if (action.act == Act::Add && value != 0) {
                const std::int64_t endless = 2 * largestNumber * Fixed::one;
                (value < 0 ? mAdded[target].low : mAdded[target].high) += !event.repeats() ? value
                                                                          : value < 0      ? -endless
                                                                                           : endless;
            } else if (action.act == Act::Fight || action.act == Act::Ending) {
                (action.act == Act::Fight ? mFights : mEndings)[target] = true;
            }
        }
    }

    const Script& mScript;
    std::vector<bool> mEvents, mEndings, mFights;
    /// By flag: the values that it is given, and the sums that can be added to those.
    std::vector<Span> mSet, mAdded;
    std::set<const Action*> mRun;
};

std::set<std::uint32_t> flagsRead(const Script& script) {
    std::set<std::uint32_t> read;
    forEachConditions(script, [&](const Conditions& conditions) {
        for (const Condition& condition : conditions)
            for (const Test& test : condition.tests())
                read.insert(test.flag.index);
    });
    for (const HeldGround& ground : script.heldGround)
        if (ground.release && ground.release->owing)
            read.insert(ground.release->owing->bonus.flag.index);
    return read;
}

} // namespace

void warnOfDeadEnds(const Script& script, const json::Document& document, Problems& problems) {
    const auto warn = [&](Code code, const Key& id, std::string_view message) {
        problems.emplace_back(code, document.at(id.node).location(), concat(id.text, message));
    };
    const Reach reach(script);
    const std::set<std::uint32_t> read = flagsRead(script);
    for (std::uint32_t i = 0; i < script.flags.size(); ++i) {
        const Flag& flag = script.flags[i];
        const std::int64_t best = reach.spanOf(i).high;
        if (flag.quest && best < flag.quest->goal.value_or(1) * Fixed::one)
            warn(codes::deadQuest, flag.id,
                 concat(" can never be finished, since its flag gets no further than ", toString(flag.within({best})),
                        "; add an action that raises it"));
        if (!flag.quest && !flag.clock && !read.contains(i))
            warn(codes::unreadFlag, flag.id, " is read by no condition, quest or clock; use it, or delete it");
    }
    for (std::size_t i = 0; const StoryEvent& event : script.events)
        if (!reach.fires(i++))
            warn(codes::deadEvent, event.id,
                 reach.isStarted(event.when.fight)
                     ? " can never fire, since its conditions can never all hold; change them, or what sets their flags"
                     : " can never fire, since nothing starts its fight; add that action to an event");
    for (std::size_t i = 0; const Ending& ending : script.endings)
        if (!reach.ends(i++))
            warn(codes::deadEnding, ending.id,
                 " is reached by nothing; add an \"ending\" action to an event that can fire");
}

} // namespace maeul::story
