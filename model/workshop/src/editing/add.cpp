#include <maeul/workshop/records.hpp>

#include "../checks/checker.hpp"
#include "../tables/cell_writer.hpp"
#include "new_ids.hpp"

#include <maeul/content/reader.hpp>
#include <maeul/content/shapes.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/workshop/rebalance.hpp>

namespace maeul::workshop {
namespace {

using json::Path;
using json::Tree;
using json::Value;

class Adder {
public:
    Adder(Editing& editing, bool isDuplicate)
        : mEditing(editing), mPack(editing.pack()), mOrigins(editing.loaded().origins), mIsDuplicate(isDuplicate) {
        for (std::size_t language = 0; language < mPack.texts.languages.size(); ++language)
            mLanguages.emplace_back(editing, language);
    }

    /// The candidates that were added.
    std::vector<std::string> run(const NewRecord& record) {
        const auto& [table, id, like, isDuplicate, cells] = record;
        if (!like.empty() && !mPack.table(table).ids.find(like))
            throw Refusal(concat("there is no ", nounOf(table), ' ', inQuotes(like), " to start from"));
        if (table == TableKind::Roles && !like.empty())
            addRole(*mPack.roles.get(like), id);
        else
            add(table, id, like, Placing::Beside, mIsDuplicate);
        return std::move(mCandidates);
    }

private:
    enum class Placing { Beside, Last };

    Value add(TableKind table, const std::string& id, std::string_view like, Placing placing, bool copiesTexts) {
        const auto index = mPack.table(table).ids.find(like);
        const Value model = index ? mOrigins.of(table).records[*index].value : Value();
        const std::string_view neighbour = !index || placing == Placing::Last ? "" : lastOfItsKind(table, *index);
        const Value after =
            neighbour.empty() ? Value() : mOrigins.of(table).records[*mPack.table(table).ids.find(neighbour)].value;
        const Value record = addRecordJson(mEditing, table, id, model ? Tree(model) : Tree::object(), after);
        mEditing.json(record).put(record, Path{"id"}, id);
        addTexts(table, id, copiesTexts ? like : "", neighbour);
        if (FileContent icon = mEditing.files().read(iconPath(mPack, table, like));
            index && !icon.problem && mEditing.files().read(iconPath(mPack, table, id)).isMissing())
            mEditing.write(iconPath(mPack, table, id), std::move(icon.bytes));
        if (table == TableKind::Roster)
            addPerson(record, id, mPack.candidates.get(like), neighbour, placing == Placing::Last);
        return record;
    }

    /// A candidate joins the end of their role.
    std::string_view lastOfItsKind(TableKind table, std::uint32_t index) const {
        const std::vector<Candidate>& roster = mPack.candidates.records;
        while (table == TableKind::Roster && index + 1 < roster.size() && roster[index + 1].role == roster[index].role)
            ++index;
        return mPack.table(table).ids[index];
    }

    void addTexts(TableKind table, const std::string& id, std::string_view like, std::string_view neighbour) {
        const std::vector<TextKind> kinds = textKindsOf(mPack.settings, table);
        for (std::size_t language = 0; language < mLanguages.size(); ++language) {
            TextEditor& texts = mLanguages[language];
            // A file that keeps each record's texts together goes on doing so.
            const auto neighbours = [&](std::size_t kind) { return texts.find(kinds[kind].keyOf(neighbour)); };
            const bool isByRecord = kinds.size() > 1 && neighbours(0) && neighbours(0).nextSibling() == neighbours(1);
            Value after = isByRecord ? neighbours(kinds.size() - 1) : Value();
            for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
                const std::string key = kinds[kind].keyOf(id);
                const Value model = texts.find(kinds[kind].keyOf(like));
                if (!texts.find(key) && (model || isWritten(table, kinds[kind], language)))
                    after = texts.set(key, std::string(model.string()), isByRecord ? after : neighbours(kind));
            }
        }
    }

    /// A kind of text that the table does without, or a language that holds only what differs, gets no empty key.
    bool isWritten(TableKind table, const TextKind& kind, std::size_t language) const {
        const NameIndex& ids = mPack.table(table).ids;
        return !isRegional(mPack.texts, mPack.texts.languages[language]) &&
               (ids.size() == 0 || mLanguages[language].find(kind.keyOf(ids[0])) ||
                mLanguages[language].find(kind.keyOf(ids[ids.size() - 1])));
    }

    void addPerson(Value record, const std::string& id, const Candidate* like, std::string_view neighbour,
                   bool joinsNewRole) {
        mCandidates.push_back(id);
        if (like && mIsDuplicate)
            copyDefinition(mEditing, like->id, id);
        else if (!joinsNewRole)
            mEditing.json(record).erase(record, Path{"look"});
        const Id<Persona> persona = like && (mIsDuplicate || joinsNewRole)
                                        ? like->persona
                                        : mostWantedPersona(mPack, like ? like->role : Id<Role>());
        const Value assignments = mOrigins.of(TableKind::Personas).root["assignments"];
        if (persona && assignments.is(json::Type::Object) && !assignments[id])
            mEditing.json(assignments).add(assignments, id, mPack.personas[persona].id, assignments[neighbour]);
    }

    void addRole(const Role& like, const std::string& id) {
        for (const TableKind table : {TableKind::Characters, TableKind::Sheets})
            requireFreeId(mPack, table, id);
        const Value role = add(TableKind::Roles, id, like.id, Placing::Last, mIsDuplicate);
        if (mPack.characters.find(like.characterId())) {
            copyDefinition(mEditing, like.characterId(), id);
            if (role["character"])
                mEditing.json(role).put(role, Path{"character"}, id);
        } else {
            mEditing.json(role).put(role, Path{"character"}, like.characterId());
        }
        const Id<Role> model = mPack.roles.idOf(like);
        const auto copyEach = [&]<class Record>(const Table<Record>& table, const auto& idFor) {
            for (const Record& record : table) {
                if (record.role != model)
                    continue;
                const Value copy = add(Record::table, idFor(record), record.id, Placing::Last,
                                       mIsDuplicate || Record::table != TableKind::Roster);
                JsonEditor& editor = mEditing.json(copy);
                editor.put(copy, Path{"role"}, id);
                for (const Value work : copy["traits"]["repertoire"])
                    editor.assign(work, concat(id, '_', work.string()));
            }
        };
        const auto prefixed = [&](const auto& record) { return concat(id, '_', record.id); };
        copyEach(mPack.worksites, prefixed);
        copyEach(mPack.recipes, prefixed);
        copyEach(mPack.projects, prefixed);
        copyEach(mPack.candidates, [&](const Candidate&) { return concat(id, '-', mCandidates.size() + 1); });
    }

    Editing& mEditing;
    const Pack& mPack;
    const Origins& mOrigins;
    bool mIsDuplicate;
    std::vector<TextEditor> mLanguages;
    std::vector<std::string> mCandidates;
};

} // namespace

Result<Edit> addRecord(const WorkingCopy& working, const NewRecord& record) {
    const std::string title =
        record.isDuplicate ? concat("Duplicate ", record.like, " as ", record.id) : "Add " + record.id;
    return makeEdit(working, title, [&](Editing& editing) {
        const std::vector<std::string> candidates = Adder(editing, record.isDuplicate).run(record);
        std::vector<CellChange> changes;
        for (const auto& [column, text] : record.cells)
            changes.push_back({record.id, column, text});
        editing.settle();
        writeCells(editing, nameOf(record.table), changes);
        drawLooks(editing, candidates);
    });
}

std::string nextIdAfter(const Pack& pack, TableKind table, std::string_view id) {
    const std::size_t digits = id.find_last_not_of("0123456789") + 1;
    const std::string stem =
        digits < id.size() ? std::string(id.substr(0, digits)) : concat(id, table == TableKind::Roster ? '-' : '_');
    for (int number = digits < id.size() || table == TableKind::Roster ? 1 : 2;; ++number)
        if (const std::string next = concat(stem, number);
            !pack.table(table).ids.find(next) && !pack.migrations.renamed(table, next))
            return next;
}

Result<Edit> swapRecords(const WorkingCopy& working, RecordRef a, RecordRef b) {
    const Pack& pack = working.pack();
    return makeEdit(working, concat("Swap ", idOf(pack, a), " and ", idOf(pack, b)), [&](Editing& editing) {
        if (a.table != b.table || listKeyOf(a.table).empty())
            throw Refusal("only records of one list have an order");
        const auto& records = editing.loaded().origins.of(a.table).records;
        const Value first = records[a.index].value, second = records[b.index].value;
        editing.json(first).assign(first, Tree(second));
        editing.json(second).assign(second, Tree(first));
    });
}

Result<Edit> redrawLook(const WorkingCopy& working, const std::string& candidate, std::int64_t seed) {
    return makeEdit(working, concat("Draw another look for ", candidate),
                    [&](Editing& editing) { drawLooks(editing, {candidate}, seed); });
}

Result<Edit> addLanguage(const WorkingCopy& working, const std::string& tag) {
    return makeEdit(working, "Add the language " + tag, [&](Editing& editing) {
        const std::string path = concat(editing.pack().settings.paths.i18n, '/', tag, ".json");
        if (!isId(tag))
            throw Refusal(concat(inQuotes(tag), " is not a language tag; write one such as ja or en-GB"));
        if (!editing.files().read(path).isMissing())
            throw Refusal(path + " is there already");
        editing.write(path, "{}\n");
    });
}

} // namespace maeul::workshop
