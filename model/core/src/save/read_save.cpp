#include "foreign_shapes.hpp"
#include "save_fields.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/content/yields.hpp>
#include <maeul/save/migration.hpp>

#include <set>
#include <utility>

namespace maeul {
namespace {

using json::Type;

/// Twice what a pack may allow at once. Settling goes over them all as each one ends.
constexpr std::size_t mostBuffs = 200;

class SaveReader {
public:
    SaveReader(const Pack& pack, Problems& problems) : mPack(pack), mProblems(problems), mReader(problems) {}

    std::optional<Save> run(const json::Document& document, json::Value root) {
        const std::string inside = root.pointer() + '/';
        for (const Problem& problem : document.problems())
            if (problem.location.pointer.starts_with(inside))
                mRepeats.emplace(std::pair(problem.location.line, problem.location.column), &problem);
        if (!mPack.migrations.isOurLayout())
            openEnvelope(root);
        read(mPack.migrations.stateIn(root), {}, mSave);
        for (const auto& part : mPack.parts)
            if (const json::Value saved = mPack.migrations.stateIn(root)[part->key()])
                part->open(saved, mReader);
        // Where we read neither value, both are kept.
        for (const auto& [place, problem] : mRepeats)
            mProblems.emplace_back(*problem).severity = Severity::Warning;
        return mReader.failures() == mFailuresSetAside ? std::optional(std::move(mSave)) : std::nullopt;
    }

private:
    void openEnvelope(json::Value root) {
        const Migrations& migrations = mPack.migrations;
        mSave.version = parseWhole(migrations.versionIn(root).raw()).value_or(0);
        mSave.envelope = {migrations.villagersPath, without(root, migrations.stateIn(root))};
    }

    static json::Tree without(json::Value value, json::Value left) {
        if (value == left || !value.isContainer())
            return value == left ? json::Tree() : json::Tree(value);
        json::Tree kept = value.is(Type::Array) ? json::Tree::array() : json::Tree::object();
        for (const json::Value member : value)
            kept.add(member.key(), without(member, left));
        return kept;
    }

    /// Such a value is kept with the keys that we do not read.
    template <class Record>
    bool isForeign(std::string_view key, json::Value value, const SaveRule& rule) const {
        constexpr bool isVillager = std::same_as<Record, VillagerState>;
        const bool areTheGames = mPack.migrations.areTheGames;
        if (!(isVillager || std::same_as<Record, Save>) || rule.isRequired ||
            !(areTheGames || (isVillager && mayBeForeign(key))) || (value.is(Type::Null) && !areTheGames))
            return false;
        const Shape& shape = isVillager ? villagerShape() : saveShape();
        return !fits(value, *std::ranges::find(shape.fields, key, &Field::key), areTheGames ? Fit::Exact : Fit::Loose);
    }

    template <SaveRecord Record>
    void read(json::Value object, const SaveRule&, Record& record) {
        if (!mReader.expect(object, Type::Object, "an object in braces"))
            return;
        // Nested records share the one list, above their owner's part of it.
        const std::size_t first = mUnread.size();
        for (json::Value member = object.firstChild(); member; member = member.nextSibling())
            mUnread.push_back({member.key(), member});
        const std::size_t end = mUnread.size();
        std::size_t next = first;
        auto field = [&]<class Member>(std::string_view key, Member& member, const SaveRule& rule) {
            const json::Value found = take(key, next, end);
            if (!found && rule.isRequired)
                mReader.report(codes::missingKey, object.location(), concat(inQuotes(key), " is missing here"));
            else if (found && isForeign<Record>(key, found, rule))
                record.others.add(key, json::Tree(found));
            // Null stands for an absent value, but an amount must never turn into a silent zero.
            else if (found && (!found.is(Type::Null) || rule.isRequired || std::same_as<Member, std::int64_t>))
                read(found, rule, member);
        };
        forEachField(record, field);
        for (const auto& [key, value] : std::span(mUnread).subspan(next)) {
            if (value && value.isRepeat() && hasField(record, key))
                refuseRepeat(value);
            else if (value)
                record.others.add(key, json::Tree(value));
        }
        mUnread.resize(first);
    }

    /// `next` is the first member that is not taken. In our own files it is always the one that is wanted.
    json::Value take(std::string_view key, std::size_t& next, std::size_t end) {
        json::Value found;
        for (std::size_t i = next; i < end && !found; ++i)
            if (mUnread[i].key == key)
                found = std::exchange(mUnread[i].value, {});
        while (next < end && !mUnread[next].value)
            ++next;
        return found;
    }

    static bool hasField(const SaveRecord auto& record, std::string_view wanted) {
        bool isFound = false;
        auto field = [&](std::string_view key, const auto&, const SaveRule&) { isFound |= key == wanted; };
        forEachField(record, field);
        return isFound;
    }

    void read(json::Value value, const SaveRule& rule, std::int64_t& number) {
        number = mReader.whole(value, {.min = rule.min, .max = rule.max}).value_or(number);
    }

    void read(json::Value value, const SaveRule&, bool& flag) { flag = mReader.flag(value).value_or(flag); }

    void read(json::Value value, const SaveRule&, Status& status) {
        status = Status(mReader.choice(value, namesOf(status)).value_or(0));
    }

    void read(json::Value value, const SaveRule& rule, std::string& text) {
        if (!mReader.expect(value, Type::String, "a text in quotes"))
            return;
        text = value.string();
        warnIfUnknown(value, value.string(), rule);
    }

    void read(json::Value object, const SaveRule& rule, Stock& stock) {
        if (!mReader.expect(object, Type::Object, "an object of amounts by item"))
            return;
        for (json::Value entry = object.firstChild(); entry; entry = entry.nextSibling()) {
            if (entry.isRepeat())
                refuseRepeat(entry);
            Amount& amount = stock.emplace_hint(stock.end(), entry.key(), 0)->second;
            read(entry, {}, amount);
            if (amount > 0)
                warnIfUnknown(entry, entry.key(), rule);
        }
    }

    template <class Inner>
    void read(json::Value value, const SaveRule& rule, std::optional<Inner>& member) {
        read(value, rule, member.emplace());
    }

    template <class Element>
    void read(json::Value list, const SaveRule& rule, std::vector<Element>& elements) {
        if (mReader.expect(list, Type::Array, "a list in square brackets"))
            for (const json::Value entry : list)
                read(entry, rule, elements.emplace_back());
    }

    void read(json::Value list, const SaveRule&, std::vector<VillagerState>& villagers) {
        if (!mReader.expect(list, Type::Array, "a list in square brackets"))
            return;
        villagers.reserve(std::size_t(std::ranges::distance(list)));
        for (const json::Value entry : list) {
            const std::size_t failures = mReader.failures();
            const std::size_t problems = mProblems.size();
            read(entry, {}, villagers.emplace_back());
            if (villagers.back().buffs.size() > mostBuffs)
                mReader.report(codes::limit, entry["buffs"].location(),
                               concat("there are more buffs than the limit of ", mostBuffs));
            if (mReader.failures() == failures) {
                checkAgainstOthers(entry, villagers.back());
                continue;
            }
            villagers.pop_back();
            mSave.damaged.push_back({villagers.size(), json::Tree(entry)});
            mFailuresSetAside += mReader.failures() - failures;
            for (Problem& problem : std::span(mProblems).subspan(problems))
                if (problem.severity == Severity::Error)
                    problem.message += "; the villager is kept, but set aside";
        }
    }

    /// Each id is known, but they do not go together. The villager is kept as they are, and plays.
    void checkAgainstOthers(json::Value entry, const VillagerState& villager) {
        const auto report = [&](Code code, std::string_view key, std::string message) {
            mProblems.emplace_back(code, entry[key].location(), std::move(message));
        };
        if (!mIds.add(villager.id).isNew)
            report(codes::duplicateId, "id",
                   concat("another villager has the id ", inQuotes(villager.id),
                          "; both are kept, but commands by id reach only the first"));
        const Id<Role> role = mPack.roles.find(villager.role);
        const Candidate* candidate = villager.rosterId ? mPack.candidates.get(*villager.rosterId) : nullptr;
        if (candidate && !mRecruited.add(candidate->id).isNew)
            report(codes::contradictorySave, "rosterId",
                   concat("another villager is also ", candidate->id, "; both are kept"));
        if (candidate && role && candidate->role != role)
            report(codes::contradictorySave, "role",
                   concat(candidate->id, " has another role in the roster, and works in this one"));
        const Worksite* site = villager.siteId ? mPack.worksites.get(*villager.siteId) : nullptr;
        const Mine* mine = villager.mineId ? mPack.mines.get(*villager.mineId) : nullptr;
        constexpr std::string_view unsuited = " is not a place for this villager, so it is not worked";
        if (role && site && !canWork(role, candidate, *site))
            report(codes::contradictorySave, "siteId", concat(site->id, unsuited));
        if (role && mine && !canWork(mPack.roles[role], candidate, *mine))
            report(codes::contradictorySave, "mineId", concat(mine->id, unsuited));
    }

    void warnIfUnknown(json::Value place, std::string_view id, const SaveRule& rule) {
        const std::optional<TableKind> table = rule.tables.front();
        const auto knows = [&](std::optional<TableKind> kind) { return kind && mPack.table(*kind).ids.find(id); };
        if (table && std::ranges::none_of(rule.tables, knows) && mWarned.emplace(*table, id).second)
            mProblems.emplace_back(
                codes::unknownInSave, place.location(),
                concat("the pack has no ", nounOf(*table), ' ', inQuotes(id), "; it is kept as it is"),
                Subject{std::string(nameOf(*table)), std::string(id)});
    }

    /// There is no telling which of the two was meant.
    void refuseRepeat(json::Value repeat) {
        const Location place = repeat.keyLocation();
        if (const auto known = mRepeats.extract({place.line, place.column}))
            mReader.report(codes::duplicateKey, place, known.mapped()->message);
    }

    struct Unread {
        std::string_view key;
        /// Absent once it is taken.
        json::Value value;
    };

    const Pack& mPack;
    Problems& mProblems;
    Reader mReader;
    Save mSave;
    std::size_t mFailuresSetAside = 0;
    std::vector<Unread> mUnread;
    NameIndex mIds;
    NameIndex mRecruited;
    std::set<std::pair<TableKind, std::string_view>> mWarned;
    /// The document's problems, which are all repeated keys, by line and column.
    std::map<std::pair<int, int>, const Problem*> mRepeats;
};

} // namespace

std::optional<Save> readMigratedSave(const json::Document& document, json::Value save, const Pack& pack,
                                     Problems& problems) {
    return SaveReader(pack, problems).run(document, save);
}

std::optional<Save> readSave(json::Document& document, json::Value save, const Pack& pack, Problems& problems) {
    const auto version = versionOf(save, pack, problems);
    if (!version)
        return std::nullopt;
    for (const Stage& stage : stagesFrom(pack, *version))
        if (stage.kind != Stage::Kind::Defaults)
            Migrator{document, save, pack, problems}.apply(stage);
    return readMigratedSave(document, save, pack, problems);
}

std::optional<Save> readSave(json::Document document, const Pack& pack, Problems& problems) {
    if (document.root())
        return readSave(document, document.root(), pack, problems);
    append(problems, document.problems());
    return std::nullopt;
}

} // namespace maeul
