#include <maeul/content/load.hpp>

#include "foreign_sheets.hpp"
#include "load_migrations.hpp"
#include "load_texts.hpp"
#include "pack_documents.hpp"

#include <maeul/content/codecs.hpp>
#include <maeul/content/shapes.hpp>

#include <map>

namespace maeul {
namespace {

/// Searching a table for the nearest id is slow, and nobody reads thousands of suggestions.
constexpr std::size_t maxSuggestions = 200;
constexpr std::ptrdiff_t mostRecords = 100'000;

/// A view may hold several tables, and what it lacks has been reported in the studio's own terms.
Shape viewShapeOf(TableKind table) {
    Shape shape = fileShapeOf(table);
    shape.otherKeys = OtherKeys::Ignore;
    for (Field& field : shape.fields)
        field.rule.presence = Presence::Optional;
    return shape;
}

/// What an earlier load made of this very JSON, unless it has problems to be told again.
template <class Record>
const Record* recordFrom(const LoadedPack* earlier, std::string_view id, json::Value value) {
    if (!earlier)
        return nullptr;
    const auto& table = static_cast<const Table<Record>&>(earlier->pack->table(Record::table));
    const Id<Record> found = table.find(id);
    const Origins::Table& origins = earlier->origins.of(Record::table);
    return found && origins.records[found.index].value == value && origins.isReusable[found.index] ? &table[found]
                                                                                                   : nullptr;
}

/// Reads the tables in two passes, ids and then records, so that references may point anywhere.
class TableLoader {
public:
    TableLoader(const PackDocuments& documents, Pack& pack, LoadedPack& loaded)
        : mDocuments(documents),
          mPack(pack),
          mOrigins(loaded.origins),
          mProblems(loaded.problems),
          mReader(loaded.problems, &pack) {}

    /// Nothing waits for the languages, the characters or the sheets, which are the most to read.
    void run(const LoadOptions& options) {
        forEachLinkedTable([&]<class Record>(Table<Record>& table) { collectIds(Record::table, table); });
        std::array<Problems, 3> apart;
        const std::array<std::function<void()>, 4> jobs{
            [&] { apart[0] = readApart(mPack.characters, options.earlier); }, [&] { readLinkedTables(); },
            [&] { apart[1] = readLanguages(mDocuments.languages, mPack.texts, mOrigins); },
            [&] { apart[2] = readApart(mPack.sheets, options.earlier); }};
        options.forEach(jobs.size(), [&](std::size_t job) { jobs[job](); });
        for (Problems& problems : apart)
            append(mProblems, std::move(problems));
        reportDangling();
    }

private:
    /// For a folder of records that refer to no other, and that no other refers to by an Id.
    template <class Record>
    Problems readApart(Table<Record>& table, const LoadedPack* earlier) {
        Problems problems;
        Reader reader(problems);
        const PackDocuments::Group& group = mDocuments.tables[std::size_t(Record::table)];
        table.state = group.state;
        for (const json::Document* document : group.documents)
            collectFile(Record::table, table, *document, reader, problems);
        readRecords(table, reader, problems, earlier);
        return problems;
    }

    void readLinkedTables() {
        forEachLinkedTable([&](auto& table) { readRecords(table, mReader, mProblems); });
        readAssignments();
    }

    void forEachLinkedTable(const auto& visit) {
        std::apply([&](auto&... tables) { (visit(tables), ...); },
                   std::tie(mPack.roles, mPack.candidates, mPack.personas, mPack.items, mPack.worksites, mPack.mines,
                            mPack.recipes, mPack.projects, mPack.dungeons));
    }

    Origins::Table& originsOf(TableKind kind) { return mOrigins.tables[std::size_t(kind)]; }

    void collectIds(TableKind kind, TableIndex& table) {
        const PackDocuments::Group& group = mDocuments.tables[std::size_t(kind)];
        table.state = group.state;
        if (table.isLoaded()) {
            const json::Value root = originsOf(kind).root = group.documents.front()->root();
            const json::Value list = root[listKeyOf(kind)];
            const bool isTooLong = std::ranges::distance(list) > mostRecords;
            if (isTooLong)
                mReader.report(codes::limit, list.location(),
                               concat("there are more records than the limit of ", mostRecords));
            if (list && !isTooLong && mReader.expect(list, json::Type::Array, "a list in square brackets"))
                for (const json::Value record : list)
                    collectEntry(kind, table, record);
            else
                table.state = TableState::Broken;
        }
    }

    void collectFile(TableKind kind, TableIndex& table, const json::Document& document, Reader& reader,
                     Problems& problems) {
        const json::Value root = document.root();
        const std::string_view id = stemOf(document.path());
        if (!root || !reader.expect(root, json::Type::Object, "an object in braces")) {
            originsOf(kind).lostFiles.emplace_back(id);
            return;
        }
        table.ids.add(id);
        originsOf(kind).records.push_back({root});
        if (kind == TableKind::Characters && isId(root["id"].string()) && root["id"].string() != id)
            problems.emplace_back(codes::fileName, root["id"].location(),
                                  concat("the id must be the file's name, ", inQuotes(id), "; change one of them"),
                                  Subject{std::string(nameOf(kind)), std::string(id)});
    }

    void collectEntry(TableKind kind, TableIndex& table, json::Value record) {
        Origins::Table& origins = originsOf(kind);
        const std::string_view id = record["id"].string();
        if (isId(id)) {
            const auto [index, isNew] = table.ids.add(id);
            if (isNew)
                return origins.records.push_back({record});
            mProblems.emplace_back(codes::duplicateId, record["id"].location(),
                                   concat("the ", nounOf(kind), " on line ",
                                          origins.records[index].value.location().line, " already has the id ",
                                          inQuotes(id), "; give this one its own"),
                                   Subject{std::string(nameOf(kind)), std::string(id)});
        }
        ++origins.lost;
        mLost[std::size_t(kind)].push_back(record);
    }

    template <class Record>
    void readRecords(Table<Record>& table, Reader& reader, const Problems& problems,
                     const LoadedPack* earlier = nullptr) {
        constexpr TableKind kind = Record::table;
        Origins::Table& origins = originsOf(kind);
        reader.setSubject(nameOf(kind), {});
        if (origins.root)
            reader.record(origins.root, origins.root.document().source() ? viewShapeOf(kind) : fileShapeOf(kind),
                          &mPack);

        Record blank;
        if constexpr (std::same_as<Record, Candidate>)
            blank.traits = mPack.baselineTraits;
        // Lost records are read only for their other problems.
        for (const json::Value value : mLost[std::size_t(kind)]) {
            Record discarded = blank;
            reader.record(value, recordShapeOf(kind), &discarded);
        }
        table.records.assign(table.size(), blank);
        origins.isReusable.assign(table.size(), true);
        for (std::uint32_t i = 0; i < table.size(); ++i) {
            if (const Record* known = recordFrom<Record>(earlier, table.ids[i], origins.records[i].value)) {
                table.records[i] = *known;
                continue;
            }
            const std::size_t failures = reader.failures(), problemsBefore = problems.size();
            reader.setSubject(nameOf(kind), table.ids[i]);
            reader.record(origins.records[i].value, recordShapeOf(kind), &table.records[i]);
            table.records[i].id = table.ids[i];
            origins.records[i].isDamaged = reader.failures() != failures;
            origins.isReusable[i] = !origins.records[i].isDamaged && problems.size() == problemsBefore;
        }
    }

    void readAssignments() {
        mOrigins.assignments.resize(mPack.candidates.size());
        const json::Value assignments = originsOf(TableKind::Personas).root["assignments"];
        mReader.setSubject(nameOf(TableKind::Personas), {});
        if (!assignments || !mReader.expect(assignments, json::Type::Object, "an object of personas by candidate"))
            return;
        std::vector<json::Value> strays;
        for (const json::Value entry : assignments) {
            if (isComment(entry.key()))
                continue;
            mReader.setSubject(nameOf(TableKind::Roster), entry.key());
            Id<Persona> persona;
            Codec<Id<Persona>>::read(mReader, entry, {}, persona);
            if (const auto candidate = mReader.keyReference(entry, TableKind::Roster)) {
                mPack.candidates.records[candidate->index].persona = persona;
                mOrigins.assignments[candidate->index] = entry;
            } else if (strays.size() < maxSuggestions) {
                strays.push_back(entry);
            }
        }
        for (const json::Value stray : strays)
            claimForNearestUnassigned(stray);
    }

    /// A misspelt key should not also be reported as a candidate without a persona.
    void claimForNearestUnassigned(json::Value entry) {
        NearestName nearest(entry.key());
        for (std::uint32_t i = 0; i < mPack.candidates.size(); ++i)
            if (!mOrigins.assignments[i])
                nearest.consider(mPack.candidates.ids[i]);
        if (const Id<Candidate> meant = mPack.candidates.find(nearest.name()))
            mOrigins.assignments[meant.index] = entry;
    }

    void reportDangling() {
        std::map<std::pair<TableKind, std::string_view>, std::vector<const Reader::Dangling*>> usesByName;
        for (const Reader::Dangling& use : mReader.dangling())
            usesByName[{use.targets.front(), use.name}].push_back(&use);
        std::size_t reported = 0;
        for (const auto& [name, uses] : usesByName) {
            const Reader::Dangling& first = *uses.front();
            const auto isLostRecord = [&](TableKind kind) {
                return originsOf(kind).lost > 0 && mayBeNamed(mPack, kind, first.name);
            };
            if (std::ranges::none_of(first.targets, isLostRecord))
                reportUnknown(first, uses.size(), reported++ < maxSuggestions);
        }
    }

    void reportUnknown(const Reader::Dangling& use, std::size_t count, bool suggests) {
        NearestName nearest(use.name);
        std::vector<std::string_view> nouns;
        std::vector<std::string_view> files;
        for (const TableKind kind : use.targets) {
            nouns.push_back(nounOf(kind));
            files.emplace_back(mPack.settings.paths.of(kind));
            for (std::uint32_t i = 0; suggests && i < mPack.table(kind).size(); ++i)
                nearest.consider(mPack.table(kind).ids[i]);
        }
        mProblems.emplace_back(
            codes::unknownReference, use.isKey ? use.place.keyLocation() : use.place.location(),
            concat("there is no ", listed(nouns, "or"), ' ', inQuotes(use.name),
                   count > 1 ? concat(" (named here and in ", counted(count - 1, "other place"), ')') : "",
                   nearest.advice(concat("correct it, or add it to ", listed(files, "or")))),
            use.subject);
    }

    const PackDocuments& mDocuments;
    Pack& mPack;
    Origins& mOrigins;
    Problems& mProblems;
    Reader mReader;
    std::array<std::vector<json::Value>, tableCount> mLost;
};

/// A refused path or key pattern gives way to the usual one, and finding nothing there is no second problem.
void excuseRefusedSettings(LoadedPack& loaded) {
    const auto isRefused = [&](std::string_view pointer) {
        return std::ranges::any_of(loaded.problems, [&](const Problem& problem) {
            return problem.severity == Severity::Error && problem.location.file == settingsFile &&
                   problem.location.pointer.starts_with(pointer);
        });
    };
    if (isRefused("/keys"))
        loaded.origins.isLanguageLost = true;
    if (isRefused("/paths"))
        std::erase_if(loaded.problems, [](const Problem& problem) {
            return problem.code == codes::missingFile.name || problem.code == codes::absentTable.name;
        });
}

void readEconomy(const Files& files, Pack& pack, LoadedPack& loaded) {
    if (pack.settings.leavesOut("economy"))
        return;
    const std::string& path = pack.settings.paths.economy;
    auto document = json::readDocument(files, path);
    if (document->isMissing() && path == Paths().economy) {
        // A catalogue without food or equipment never asked for one.
        if (std::ranges::any_of(pack.items, [](const Item& item) { return item.buffSeconds || item.slot; }))
            loaded.problems.emplace_back(codes::absentTable, Location{path},
                                         "this is not there, so the economy is not checked or shown");
        return;
    }
    if (Economy economy; readFile(*document, economy, loaded.problems))
        pack.economy = economy;
    // With nothing to gather or sell there is no game.
    if (pack.items.state == TableState::Absent)
        pack.economy.reset();
    loaded.origins.economy = document->root();
    loaded.origins.documents.push_back(std::move(document));
}

std::vector<Id<Candidate>> displayOrderOf(const Table<Candidate>& candidates) {
    std::vector<Id<Candidate>> order;
    order.reserve(candidates.size());
    for (const Candidate& candidate : candidates)
        order.push_back(candidates.idOf(candidate));
    std::ranges::stable_sort(order, {}, [&](Id<Candidate> id) { return candidates[id].role.index; });
    return order;
}

std::vector<std::string_view> traitsGivenToNobody(const Origins& origins) {
    std::vector<std::string_view> keys{"gather", "pouch", "atk", "level", "repertoire"};
    const auto takeOutGiven = [&](json::Value traits) {
        std::erase_if(keys, [&](std::string_view key) { return bool(traits[key]); });
    };
    takeOutGiven(origins.of(TableKind::Roles).root["baselineTraits"]);
    for (const Origins::Record& candidate : origins.of(TableKind::Roster).records)
        takeOutGiven(candidate.value["traits"]);
    return keys;
}

} // namespace

LoadedPack loadTexts(const Files& files, Settings settings, const LoadOptions& options) {
    const auto pack = std::make_shared<Pack>();
    pack->settings = std::move(settings);
    LoadedPack loaded{pack, {}, {}};
    const PackDocuments documents = readDocuments(files, pack->settings, options, loaded, false);
    append(loaded.problems, readLanguages(documents.languages, pack->texts, loaded.origins));
    readTranslations(files, options.source, *pack, loaded);

    return loaded;
}

LoadedPack loadPack(const Files& files, const LoadOptions& options) {
    const auto pack = std::make_shared<Pack>();
    LoadedPack loaded{pack, {}, {}};
    if (auto settings = readSettings(files, loaded)) {
        pack->settings = std::move(*settings);
        const PackDocuments documents = readDocuments(files, pack->settings, options, loaded);
        TableLoader(documents, *pack, loaded).run(options);
        readEconomy(files, *pack, loaded);
        readMigrations(files, *pack, loaded);
        linkTexts(*pack, loaded.origins);
        adoptSheets(*pack, loaded.origins);
        if (options.characters && options.locales.empty())
            readTranslations(files, options.source, *pack, loaded);
        pack->displayOrder = displayOrderOf(pack->candidates);
        for (const PartLoader loadPart : options.parts)
            loadPart(files, *pack, loaded);
        if (!pack->economy)
            pack->absentTraits = traitsGivenToNobody(loaded.origins);
        excuseRefusedSettings(loaded);
    }
    pack->settings.apply(loaded.problems);
    const Paths& paths = pack->settings.paths;
    pack->isDamaged = std::ranges::any_of(loaded.problems, [&](const Problem& problem) {
        const std::string& file = problem.location.file;
        return problem.severity == Severity::Error && !file.starts_with(paths.characters + '/') &&
               !file.starts_with(paths.sheets + '/') && file != paths.translations && file != recordPathOf(paths);
    });
    return loaded;
}

} // namespace maeul
