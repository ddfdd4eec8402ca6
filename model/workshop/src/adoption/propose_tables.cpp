#include "survey.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/layouts.hpp>
#include <maeul/content/reader.hpp>

namespace maeul::workshop {
namespace {

using json::Type;
using json::Value;
using Json = nlohmann::ordered_json;

/// One way to read a list or object as a table.
struct Collection {
    Value container;
    TableLayout layout;
    std::vector<Entry> entries;

    const std::string& file() const { return container.document().path(); }
    bool isMostly(const auto& test) const {
        return 2 * std::size_t(std::ranges::count_if(entries, test)) > entries.size();
    }

    /// The first key that one of the first records has, and under which most records pass the test.
    std::string keyWhere(const auto& test) const {
        constexpr std::size_t sample = 20;
        for (const Entry& first : std::span(entries).first(std::min(entries.size(), sample)))
            for (const Value member : first.place.is(Type::Object) ? first.place : Value())
                if (isMostly([&](const Entry& entry) {
                        return entry.place[member.key()] && test(entry.place[member.key()], entry.id);
                    }))
                    return std::string(member.key());
        return {};
    }

    Json described() const {
        Json json{{"file", file()}, {"pointer", container.pointer()}};
        if (!layout.groupedBy.empty())
            json["groupedBy"] = layout.groupedBy;
        for (const auto& [ours, theirs] : layout.fields)
            if (ours != theirs)
                json["fields"][ours] = theirs;
        return json;
    }
};

void collect(Value container, int depth, std::vector<Collection>& found) {
    constexpr int deepest = 2;
    for (const bool isGrouped : {false, true}) {
        if (isGrouped && !(container.is(Type::Object) && container.firstChild().firstChild().is(Type::Object)))
            break;
        TableLayout layout{.groupedBy = isGrouped ? "role" : "", .holdsTexts = true};
        const Value list = isGrouped ? container.firstChild() : container;
        for (const char* key : {"id", "key", "rosterId", "slug", "code", "name"})
            if (layout.fields.empty() && list.is(Type::Array) && isId(list.firstChild()[key].string()))
                layout.fields.emplace_back("id", key);
        Collection collection{container, layout, entriesOf(container, layout)};
        if (collection.entries.size() > 1 && collection.isMostly([](const Entry& entry) { return isId(entry.id); }))
            found.push_back(std::move(collection));
    }
    for (const Value member : depth < deepest && container.is(Type::Object) ? container : Value())
        if (member.isContainer())
            collect(member, depth + 1, found);
}

std::string roleKeyOf(const Collection& roster) {
    const std::string named = roster.keyWhere([](Value value, std::string_view) {
        return isId(value.string()) && mentionsAny(value.key(), {"role", "job", "profession", "occupation", "class"});
    });
    return !named.empty() ? named : roster.keyWhere([](Value value, std::string_view id) {
        return isId(value.string()) && value.string() != id && id.starts_with(value.string());
    });
}

std::string personaKeyOf(const Collection& table) {
    return table.keyWhere([](Value value, std::string_view) {
        return isId(value.string()) && mentionsAny(value.key(), {"persona", "temper", "nature"});
    });
}

std::string_view guessKind(std::string_view role) {
    return mentionsAny(role, {"herb", "forag"})                                           ? "forager"
           : mentionsAny(role, {"cook", "chef", "smith", "baker", "craft", "alchem"})     ? "crafter"
           : mentionsAny(role, {"warrior", "hunter", "guard", "knight", "fight", "mage"}) ? "fighter"
           : mentionsAny(role, {"build", "carpenter", "architect", "mason", "furniture"}) ? "builder"
                                                                                          : "gatherer";
}

class TableFinder {
public:
    TableFinder(const Survey& survey, Proposal& proposal) : mProposal(proposal) {
        for (const Value root : survey.others)
            collect(root, 0, mCollections);
        for (const auto& [folder, sheets] : survey.sheets)
            for (const Value sheet : sheets)
                mPictured.insert(stemOfFile(sheet.document().path()));
    }

    bool run() {
        mRoster = best([&](const Collection& one) {
            const bool hasRoles =
                !roleKeyOf(one).empty() || (!one.layout.groupedBy.empty() && one.isMostly([](const Entry& entry) {
                    return entry.id.starts_with(entry.place.parent().key());
                }));
            constexpr std::size_t weightOfAFace = 1000;
            const bool isNamedSo =
                mentionsAny(one.file() + one.container.pointer(), {"roster", "candidate", "villager", "recruit"});
            return hasRoles ? (weightOfAFace * sharedWith(one, mPictured) + one.entries.size()) * (isNamedSo ? 100 : 1)
                            : 0;
        });
        if (!mRoster)
            return false;
        const std::string roleKey = roleKeyOf(*mRoster);
        for (const Entry& entry : mRoster->entries) {
            mProposal.candidates.emplace(entry.id);
            if (const std::string_view role =
                    roleKey.empty() ? entry.place.parent().key() : entry.place[roleKey].string();
                isId(role) && mProposal.roles.emplace(role).second)
                mRolesInOrder.emplace_back(role);
        }
        proposeRoles();
        table("roster") = mRoster->described();
        if (!roleKey.empty())
            alias("role", roleKey);
        proposePrice();
        proposeTraits();
        proposePersonas();
        return true;
    }

private:
    Json& table(const char* name) { return mProposal.settings["tables"][name]; }

    void alias(const std::string& ours, const std::string& theirs) {
        if (ours != theirs)
            table("roster")["fields"][ours] = theirs;
    }

    const Collection* best(const auto& score) const {
        const Collection* found = nullptr;
        std::size_t highest = 0;
        for (const Collection& one : mCollections)
            if (const std::size_t points = score(one); points > highest) {
                highest = points;
                found = &one;
            }
        return found;
    }

    static std::size_t sharedWith(const Collection& table, const Ids& ids) {
        return std::size_t(
            std::ranges::count_if(table.entries, [&](const Entry& entry) { return ids.contains(entry.id); }));
    }

    /// The table whose ids are these. Records with fields of their own come before a bare list.
    const Collection* tableOf(const Ids& ids, Words usualNames, const std::string& onlyIn = {}) const {
        return best([&](const Collection& one) -> std::size_t {
            const Value first = one.entries.front().place;
            const bool isMap = first.is(Type::String) && one.container.is(Type::Object);
            if (one.container == mRoster->container || isMap || (!onlyIn.empty() && one.file() != onlyIn) ||
                2 * sharedWith(one, ids) <= std::max(ids.size(), one.entries.size()))
                return 0;
            return 4 * sharedWith(one, ids) + (mentionsAny(one.file() + one.container.pointer(), usualNames) ? 2 : 0) +
                   first.is(Type::Object);
        });
    }

    void proposeRoles() {
        const Collection* roles = tableOf(mProposal.roles, {"role", "job", "profession"});
        Json& layout = table("roles") = roles ? roles->described() : Json{{"onlySupplied", true}};
        const std::string kindKey = !roles ? "" : roles->keyWhere([](Value value, std::string_view) {
            return std::ranges::contains(namesOf(RoleKind{}), value.string());
        });
        if (!kindKey.empty()) {
            if (kindKey != "kind")
                layout["fields"]["kind"] = kindKey;
            return;
        }
        if (roles && roles->entries.front().place["kind"])
            layout["fields"]["kind"] = "";
        for (const Entry& entry : roles ? std::span(roles->entries) : std::span<const Entry>())
            if (mProposal.roles.emplace(entry.id).second)
                mRolesInOrder.emplace_back(entry.id);
        for (const std::string& role : mRolesInOrder)
            layout["supply"][role]["kind"] = guessKind(role);
        mProposal.guesses.emplace_back("/tables/roles/supply");
    }

    void proposePrice() {
        const std::string key = mRoster->keyWhere([](Value value, std::string_view) {
            return mentionsAny(value.key(), {"price", "cost"}) &&
                   (value.is(Type::Number) || value.is(Type::Object) || parseWhole(value.string()));
        });
        const auto isCurrency = [](Value value) { return mentionsAny(value.string(), {"gold", "seal"}); };
        for (const Entry& entry : key.empty() ? std::span<const Entry>() : std::span(mRoster->entries)) {
            const Value price = entry.place[key], holder = price.is(Type::Object) ? price : entry.place;
            const Value currency = *std::ranges::find_if(
                holder, [&](Value member) { return isCurrency(member) && member.string().size() <= 5; });
            const Value amount = price.is(Type::Object) ? *std::ranges::find(price, Type::Number, &Value::type) : price;
            const std::string inside = price.is(Type::Object) ? key + '.' : "";
            if (currency && amount) {
                return alias(concat("price.{", inside, currency.key(), '}'), concat(inside, amount.key()));
            }
            if (amount)
                alias(mentionsAny(amount.key(), {"seal"}) ? "price.seals" : "price.gold", concat(inside, amount.key()));
        }
    }

    void proposeTraits() {
        const auto consider = [&](Value number, const std::string& inside) {
            for (const auto& [ours, word] : {std::pair("gather", "gather"),
                                             {"pouch", "pouch"},
                                             {"atk", "atk"},
                                             {"atk", "attack"},
                                             {"level", "level"}})
                if (number.is(Type::Number) && mentionsAny(number.key(), {word}) &&
                    !mentionsAny(number.key(), {"max", "unlock", "requir"}))
                    alias(concat("traits.", ours), concat(inside, number.key()));
        };
        for (const Entry& entry : mRoster->entries)
            for (const Value member : entry.place) {
                consider(member, "");
                for (const Value inner :
                     mentionsAny(member.key(), {"trait", "stat", "bonus", "mod"}) ? member : Value())
                    consider(inner, concat(member.key(), '.'));
            }
    }

    void proposePersonas() {
        const auto isCandidate = [&](Value id) { return mProposal.candidates.contains(id.string()); };
        const auto membersKeyOf = [&](const Collection& one) {
            return one.keyWhere(
                [&](Value list, std::string_view) { return list.is(Type::Array) && isCandidate(list.firstChild()); });
        };
        const auto isAboutPersonas = [](const Collection& one) {
            return mentionsAny(one.file() + one.container.pointer(), {"persona", "temper", "nature"});
        };
        const Collection* assignments = best([&](const Collection& one) {
            const bool isMap = one.container.is(Type::Object) && one.entries.front().place.is(Type::String);
            return (isMap && isAboutPersonas(one)) || !personaKeyOf(one).empty() ? sharedWith(one, mProposal.candidates)
                                                                                 : 0;
        });
        if (assignments)
            return proposeAssignments(*assignments);
        const Collection* casts = best([&](const Collection& one) {
            const bool listsMembers = one.isMostly([&](const Entry& entry) {
                return entry.place.is(Type::Array) && isCandidate(entry.place.firstChild());
            });
            return isAboutPersonas(one) && (listsMembers || !membersKeyOf(one).empty()) ? one.entries.size() : 0;
        });
        if (!casts)
            return mProposal.settings["without"].push_back("personas");
        table("personas") = casts->described();
        if (const std::string key = membersKeyOf(*casts); !key.empty())
            table("personas")["fields"]["members"] = key;
        for (const Entry& entry : casts->entries)
            mProposal.personas.emplace(entry.id);
    }

    void proposeAssignments(const Collection& assignments) {
        const std::string key = personaKeyOf(assignments);
        for (const Entry& entry : assignments.entries)
            if (const std::string_view persona = (key.empty() ? entry.place : entry.place[key]).string(); isId(persona))
                mProposal.personas.emplace(persona);
        const Collection* personas = tableOf(mProposal.personas, {"persona"}, assignments.file());
        table("personas") = personas ? personas->described() : Json{{"onlySupplied", true}};
        for (const std::string& persona : personas ? Ids() : mProposal.personas)
            table("personas")["supply"][persona] = Json::object();
        if (assignments.container == mRoster->container) {
            table("roster")["fields"]["persona"] = key;
            return;
        }
        table("assignments") = assignments.described();
        if (!key.empty() && key != "persona")
            table("assignments")["fields"]["persona"] = key;
    }

    Proposal& mProposal;
    std::vector<Collection> mCollections;
    Ids mPictured;
    const Collection* mRoster = nullptr;
    std::vector<std::string> mRolesInOrder;
};

} // namespace

bool proposeTables(const Survey& survey, Proposal& proposal) {
    return TableFinder(survey, proposal).run();
}

} // namespace maeul::workshop
