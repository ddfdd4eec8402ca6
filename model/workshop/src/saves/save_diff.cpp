#include <maeul/workshop/save_diff.hpp>

#include "counterparts.hpp"

#include <maeul/base/amount.hpp>
#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/json/equality.hpp>

namespace maeul::workshop {
namespace {

using json::Type;
using json::Value;
using How = Difference::Kind;

std::optional<std::int64_t> wholeOf(Value value) {
    return value.is(Type::Number) ? parseWhole(value.raw()) : std::nullopt;
}

struct Segment {
    std::string_view key;
    /// What this part of the path is in the later save, if that is known.
    Value counterpart{};
};

using Trail = std::vector<Segment>;

/// What the steps say of one value. It is worked out on its path alone.
struct Prophecy {
    Trail trail;
    bool isMoved = false;
    bool isDropped = false;
    const json::Tree* mapped = nullptr;
    bool reachesInside = false;
};

const json::Tree* newValueOf(const MigrationStep& step, const std::string& old) {
    const auto entry = std::ranges::lower_bound(step.values, old, {}, &std::pair<std::string, json::Tree>::first);
    return entry != step.values.end() && entry->first == old ? &entry->second : nullptr;
}

const json::Tree* mappedBy(const MigrationStep& step, Value original, const json::Tree* sofar) {
    if (sofar ? sofar->isContainer() : original.isContainer())
        return sofar;
    const json::Tree plain = sofar ? *sofar : json::Tree(original);
    const json::Tree* found = newValueOf(step, plain.plain());
    if (const auto whole = !found && plain.type() == Type::Number ? parseWhole(plain.plain()) : std::nullopt)
        found = newValueOf(step, std::to_string(*whole));
    return found ? found : sofar;
}

/// A whole number and its counterpart.
struct FoundAmount {
    Value before;
    Value after;
    const json::Tree* mapped;
    bool isByAlias;

    Amount expected() const {
        const auto whole = mapped && mapped->type() == Type::Number ? parseWhole(mapped->plain()) : wholeOf(before);
        return std::clamp<Amount>(whole.value_or(0), 0, limits::amount);
    }
};

class Comparison {
public:
    Comparison(Value before, Value after, const Migrations& declared)
        : mBefore(before), mAfter(after), mDeclared(declared), mHasAliases(declared.hasAliases()) {
        const auto from = wholeOf(declared.versionIn(before)), to = wholeOf(declared.versionIn(after));
        for (const MigrationStep& step : declared.stepsFrom(from.value_or(limits::amount)))
            if (step.version <= to && step.change != Change::Add)
                mSteps.push_back(&step);
    }

    std::vector<Difference> run() {
        compare(mBefore, mAfter, {.trail = {}, .reachesInside = !mSteps.empty()});
        compareAmounts();
        std::ranges::stable_sort(mDifferences, {}, [](const Difference& one) { return one.before.number(); });
        collectAdded(mAfter);
        return std::move(mDifferences);
    }

private:
    Prophecy foretell(Value value) const {
        Prophecy prophecy{mTrail};
        Trail& trail = prophecy.trail;
        for (const MigrationStep* step : mSteps) {
            const json::Path& source = step->source;
            const auto [unmatched, rest] =
                std::ranges::mismatch(source, trail, [](const std::string& key, const Segment& at) {
                    return key == anyMember || key == at.key;
                });
            const bool isThis = rest == trail.end();
            if (unmatched != source.end()) {
                prophecy.reachesInside |= isThis;
            } else if (step->change == Change::Drop) {
                prophecy.isDropped = true;
                break;
            } else if (step->change == Change::Map) {
                prophecy.mapped = isThis ? mappedBy(*step, value, prophecy.mapped) : prophecy.mapped;
            } else {
                const auto shared = std::min(std::ranges::mismatch(source, step->destination).in1 - source.begin(),
                                             std::ssize(source) - 1);
                auto gap = trail.erase(trail.begin() + shared, rest);
                for (const std::string& key : std::span(step->destination).subspan(std::size_t(shared)))
                    gap = trail.insert(gap, {key}) + 1;
                prophecy.isMoved |= isThis;
            }
        }
        return prophecy;
    }

    Value follow(std::span<const Segment> trail) const {
        auto known = std::find_if(trail.rbegin(), trail.rend(), [](const Segment& at) { return bool(at.counterpart); });
        Value value = known == trail.rend() ? mAfter : known->counterpart;
        for (const Segment& at : std::span(known.base(), trail.end()))
            value = value[at.key];
        return value;
    }

    void compare(Value before, Value after, const Prophecy& prophecy) {
        if (!after && !(prophecy.reachesInside && before.firstChild()))
            return mDifferences.push_back({How::Vanished, before, {}, prophecy.isDropped});
        const bool isAlike =
            before.isContainer() ? !after || after.type() == before.type() : json::equal(before, after);
        if (!isAlike) {
            // A null may give way to an object that other fields move into.
            markFound(after, !before.is(Type::Null));
            mDifferences.push_back({How::Changed, before, after, isForetold(before, after, prophecy.mapped)});
            return;
        }
        markFound(after, false);
        if (before.isContainer())
            compareMembers(before, after, prophecy.reachesInside);
    }

    void compareMembers(Value before, Value after, bool areStepsAtWork) {
        Counterparts counterparts(after);
        std::size_t position = 0;
        for (Value member = before.firstChild(); member; member = member.nextSibling(), ++position) {
            mTrail.push_back({member.key()});
            // Steps pass over a repeated key.
            const Prophecy prophecy = areStepsAtWork && !member.isRepeat() ? foretell(member) : Prophecy();
            Value found;
            if (prophecy.isMoved && !prophecy.isDropped)
                found = findMoved(member, prophecy.trail, after);
            else if (before.is(Type::Array))
                found = findElement(member, position, counterparts);
            else if (!prophecy.isDropped)
                found = findMember(member, counterparts);
            // A drop that did not happen is no change.
            else if (json::equal(member, after[member.key()]) && !prophecy.reachesInside)
                found = counterparts.named(member.key());
            mTrail.back().counterpart = found;
            if (mHasAliases && wholeOf(member) && wholeOf(found))
                mAmounts.push_back({member, found, prophecy.mapped,
                                    found.key() != (prophecy.isMoved ? prophecy.trail : mTrail).back().key});
            else
                compare(member, found, prophecy);
            mTrail.pop_back();
        }
    }

    /// A move that met another value leaves both where they were.
    Value findMoved(Value member, std::span<const Segment> trail, Value owner) {
        Value foretold = follow(trail);
        for (const std::string_view id : newIdsOf(trail.back().key))
            foretold = foretold ? foretold : follow(trail.first(trail.size() - 1))[id];
        if (const Value stayed = owner[member.key()]; !json::equal(member, foretold) && json::equal(member, stayed))
            return stayed;
        if (foretold)
            mDifferences.push_back({How::Moved, member, foretold, true});
        return foretold;
    }

    Value findElement(Value element, std::size_t position, Counterparts& counterparts) const {
        const std::string_view id = Counterparts::nameOf(element);
        if (const Value found = id.empty() ? Value() : counterparts.named(id))
            return found;
        // Only a step can have changed an id; otherwise the record in its position is another.
        return id.empty() || !mSteps.empty() ? counterparts.at(position) : Value();
    }

    Value findMember(Value member, Counterparts& counterparts) {
        if (const Value found = counterparts.named(member.key()))
            return found;
        for (const std::string_view id : newIdsOf(member.key()))
            if (const Value found = counterparts.peek(id)) {
                mDifferences.push_back({How::Moved, member, found, true});
                return found;
            }
        return {};
    }

    /// Where aliases lead several amounts to one place, it must hold their sum.
    void compareAmounts() {
        const auto placeOf = [](const FoundAmount& amount) { return amount.after.number(); };
        std::ranges::sort(mAmounts, {}, placeOf);
        for (auto next = mAmounts.begin(); next != mAmounts.end();) {
            const auto parts = std::ranges::equal_range(next, mAmounts.end(), placeOf(*next), {}, placeOf);
            const bool isMerged = parts.size() > 1 && std::ranges::any_of(parts, &FoundAmount::isByAlias);
            Amount sum = 0;
            for (const FoundAmount& part : parts)
                sum = plus(sum, part.expected());
            for (const FoundAmount& part : parts) {
                markFound(part.after, false);
                const bool isRight = sum == wholeOf(part.after);
                if (!isMerged)
                    compare(part.before, part.after, {.trail = {}, .mapped = part.mapped});
                else if (!isRight || !json::equal(part.before, part.after))
                    mDifferences.push_back({How::Changed, part.before, part.after, isRight});
            }
            next = parts.end();
        }
    }

    std::vector<std::string_view> newIdsOf(std::string_view id) const {
        std::vector<std::string_view> ids;
        for (std::size_t table = 0; table < tableCount; ++table)
            if (const std::string* renamed = mDeclared.renamed(TableKind(table), id))
                ids.emplace_back(*renamed);
        return ids;
    }

    bool isForetold(Value before, Value after, const json::Tree* mapped) const {
        if (before == mDeclared.versionIn(mBefore))
            return wholeOf(before) && wholeOf(before) < wholeOf(after);
        const json::Tree expected = mapped ? *mapped : json::Tree(before);
        // Later steps may have been at work in it, but it holds nothing of the player's.
        if (expected.isContainer())
            return mapped && after.is(expected.type());
        if (expected.type() == Type::String && std::ranges::contains(newIdsOf(expected.plain()), after.string()))
            return true;
        return mapped && expected == json::Tree(after);
    }

    enum class Found : std::uint8_t { No, Yes, Whole };

    void markFound(Value after, bool isWhole) {
        if (!after)
            return;
        if (after.number() >= mFound.size())
            mFound.resize(2 * after.number() + 1);
        mFound[after.number()] = isWhole ? Found::Whole : Found::Yes;
    }

    Found foundOf(Value after) const { return after.number() < mFound.size() ? mFound[after.number()] : Found::No; }

    bool holdsFound(Value after) const {
        return foundOf(after) != Found::No ||
               std::ranges::any_of(after, [&](Value member) { return holdsFound(member); });
    }

    void collectAdded(Value after) {
        if (!holdsFound(after))
            mDifferences.push_back({How::Added, {}, after});
        else if (foundOf(after) != Found::Whole)
            for (const Value member : after)
                collectAdded(member);
    }

    Value mBefore;
    Value mAfter;
    const Migrations& mDeclared;
    bool mHasAliases;
    std::vector<const MigrationStep*> mSteps;
    /// The path, in the earlier save, of what is being compared.
    Trail mTrail;
    std::vector<Found> mFound;
    std::vector<FoundAmount> mAmounts;
    std::vector<Difference> mDifferences;
};

} // namespace

std::vector<Difference> compareSaves(Value before, Value after, const Migrations& declared) {
    return Comparison(before, after, declared).run();
}

Problems lossesAmong(const std::vector<Difference>& differences) {
    Problems problems;
    for (const Difference& difference : differences)
        if (difference.isLoss())
            problems.emplace_back(
                codes::lostValue, difference.before.location(),
                concat(inQuotes(difference.before.pointer()), " held ", describe(difference.before),
                       difference.after ? concat(" and now holds ", describe(difference.after)) : " and is gone",
                       "; no step or alias says so"));
    return problems;
}

} // namespace maeul::workshop
