#include "save_fields.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/content/yields.hpp>

#include <set>

namespace maeul {
namespace {

using json::Type;

class SaveReader {
public:
    SaveReader(const Pack& pack, Problems& problems) : mPack(pack), mProblems(problems), mReader(problems) {}

    bool hasFailed() const { return mReader.failures() > 0; }

    void refuseIfNewer(json::Value number, int known) {
        const auto found = number ? mReader.whole(number, {}) : std::nullopt;
        if (found > known)
            mReader.report(codes::newerSave, number.location(),
                           concat("the save's ", number.key(), " is ", *found, ", and this build knows only up to ",
                                  known, "; open it with a newer build"));
    }

    /// Commands and events name a villager by id, so the second of two could never be reached.
    void refuseRepeatedIds(json::Value villagers) {
        std::set<std::string_view> ids;
        for (const json::Value villager : villagers)
            if (const json::Value id = villager["id"]; !ids.insert(id.string()).second)
                mReader.report(codes::duplicateId, id.location(),
                               concat("another villager has the id ", inQuotes(id.string()), "; change one of them"));
    }

    /// Each id is known, but they do not go together. The save is kept as it is.
    void warnOfContradictions(json::Value villagers) {
        std::set<std::string_view> recruited;
        const auto warn = [&](json::Value place, std::string message) {
            mProblems.emplace_back(codes::contradictorySave, place.location(), std::move(message));
        };
        for (const json::Value villager : villagers) {
            const Id<Role> role = mPack.roles.find(villager["role"].string());
            const Candidate* candidate = mPack.candidates.get(villager["rosterId"].string());
            if (candidate && !recruited.insert(candidate->id).second)
                warn(villager["rosterId"], concat("another villager is also ", candidate->id, "; both are kept"));
            if (candidate && role && candidate->role != role)
                warn(villager["role"], concat(candidate->id, " has another role in the roster, and works in this one"));
            const Worksite* site = mPack.worksites.get(villager["siteId"].string());
            const Mine* mine = mPack.mines.get(villager["mineId"].string());
            if (role && site && !canWork(role, candidate, *site))
                warn(villager["siteId"], concat(site->id, " is not a place for this villager, so it is not worked"));
            if (role && mine && !canWork(mPack.roles[role], candidate, *mine))
                warn(villager["mineId"], concat(mine->id, " is not a place for this villager, so it is not worked"));
        }
    }

    template <class Record>
    void read(json::Value object, const SaveRule&, Record& record)
        requires requires { record.others; }
    {
        if (!mReader.expect(object, Type::Object, "an object in braces"))
            return;
        std::vector<std::pair<std::string_view, json::Value>> unread;
        for (const json::Value member : object)
            unread.emplace_back(member.key(), member);
        auto field = [&]<class Member>(std::string_view key, Member& member, const SaveRule& rule) {
            const auto found = std::ranges::find(unread, key, &decltype(unread)::value_type::first);
            if (found == unread.end()) {
                if (rule.isRequired)
                    mReader.report(codes::missingKey, object.location(), concat(inQuotes(key), " is missing here"));
                return;
            }
            // Null stands for an absent value, but an amount must never turn into a silent zero.
            if (!found->second.is(Type::Null) || rule.isRequired || std::same_as<Member, std::int64_t>)
                read(found->second, rule, member);
            unread.erase(found);
        };
        forEachField(record, field);
        for (const auto& [key, value] : unread)
            record.others.add(key, json::Tree(value));
    }

private:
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
        if (mReader.expect(object, Type::Object, "an object of amounts by item"))
            for (const json::Value entry : object) {
                read(entry, {}, stock[std::string(entry.key())]);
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

    void warnIfUnknown(json::Value place, std::string_view id, const SaveRule& rule) {
        const auto knows = [&](std::optional<TableKind> table) { return table && mPack.table(*table).ids.find(id); };
        if (rule.tables.front() && std::ranges::none_of(rule.tables, knows) &&
            mWarned.emplace(*rule.tables.front(), id).second)
            mProblems.emplace_back(
                codes::unknownInSave, place.location(),
                concat("the pack has no ", nounOf(*rule.tables.front()), ' ', inQuotes(id), "; it is kept as it is"));
    }

    const Pack& mPack;
    Problems& mProblems;
    Reader mReader;
    std::set<std::pair<TableKind, std::string_view>> mWarned;
};

} // namespace

std::optional<Save> readSave(json::Value root, const Pack& pack, Problems& problems) {
    SaveReader reader(pack, problems);
    reader.refuseIfNewer(root["version"], saveVersion);
    reader.refuseIfNewer(root["format"], saveFormat);
    Save save;
    if (!reader.hasFailed())
        reader.read(root, {}, save);
    if (!reader.hasFailed()) {
        reader.refuseRepeatedIds(root["villagers"]);
        reader.warnOfContradictions(root["villagers"]);
    }
    return reader.hasFailed() ? std::nullopt : std::optional(std::move(save));
}

std::optional<Save> readSave(const json::Document& document, const Pack& pack, Problems& problems) {
    // A repeated key counts too: writing the save would drop one of its values.
    append(problems, document.problems());
    return document.problems().empty() ? readSave(document.root(), pack, problems) : std::nullopt;
}

} // namespace maeul
