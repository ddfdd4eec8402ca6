#include "pack_documents.hpp"

#include <maeul/content/codecs.hpp>
#include <maeul/content/layouts.hpp>
#include <maeul/content/shapes.hpp>

#include <set>

namespace maeul {
namespace {

constexpr std::string_view extension = ".json";

/// Paths of the JSON files in a folder. Backups, copies and lock files have names that are no id, and are passed over.
Listing jsonFilesIn(const Files& files, const std::string& folder, Problems& problems) {
    Listing names = files.list(folder);
    if (!names && isThere(names))
        problems.push_back(names.error());
    if (names) {
        std::erase_if(*names,
                      [](const std::string& name) { return !name.ends_with(extension) || !isId(stemOf(name)); });
        for (std::string& name : *names)
            name = folder == "." ? name : concat(folder, '/', name);
    }
    return names;
}

/// Tables that are not there. One is an error if the pack cannot do without it, or names a place for it.
class Absences {
public:
    Absences(const Paths& paths, Problems& problems) : mPaths(paths), mProblems(problems) {}

    TableState add(TableKind table) {
        const std::string& path = mPaths.of(table);
        if (table == TableKind::Roles || table == TableKind::Roster || path != Paths().of(table)) {
            mProblems.push_back(*FileContent::missing(path).problem);
            return TableState::Broken;
        }
        mOptional.insert(table);
        return TableState::Absent;
    }

    /// One note names all that the pack does without.
    void reportOptional() {
        if (mOptional.empty())
            return;
        std::vector<std::string_view> places, names;
        for (const TableKind table : mOptional) {
            places.push_back(places.empty() ? std::string_view("this") : mPaths.of(table));
            names.push_back(nameOf(table));
        }
        mProblems.emplace_back(codes::absentTable, Location{mPaths.of(*mOptional.begin())},
                               concat(listed(places), places.size() == 1 ? " is" : " are", " not there, so ",
                                      listed(names), " are not checked or shown"));
    }

private:
    const Paths& mPaths;
    Problems& mProblems;
    std::set<TableKind> mOptional;
};

void checkChoices(json::Value root, Settings& settings, Problems& problems) {
    for (const json::Value entry : root["severity"]) {
        NearestName nearest(entry.key());
        for (const Code& code : codes::all)
            nearest.consider(code.name);
        if (root["severity"].is(json::Type::Object) && nearest.name() != entry.key() && !isComment(entry.key()))
            problems.emplace_back(codes::unknownKey, entry.keyLocation(),
                                  concat("no problem has the code ", inQuotes(entry.key()),
                                         nearest.advice("a code is the word in brackets after a problem")));
    }
    if (!settings.keys.say.contains("{situation}")) {
        problems.emplace_back(codes::badPattern, root["keys"]["say"].location(),
                              "this would give every situation the same key; put {situation} in it");
        settings.keys.say = KeyPatterns().say;
    }
}

/// That of the file, or of its folder if the game has one for each language.
std::string_view localeOf(std::string_view path, const std::string& folder) {
    path.remove_prefix(folder == "." ? 0 : folder.size() + 1);
    return !path.contains('/') ? stemOf(path) : path.substr(0, path.find('/'));
}

std::vector<std::string> languageFiles(const Files& files, const Settings& settings, const LoadOptions& options,
                                       LoadedPack& loaded) {
    const auto filesIn = [&](const std::string& folder) {
        Listing paths = jsonFilesIn(files, folder, loaded.problems);
        loaded.origins.isLanguageLost |= !paths && isThere(paths);
        return std::move(paths).value_or(std::vector<std::string>());
    };
    const std::string& folder = settings.paths.i18n;
    std::vector<std::string> paths = filesIn(folder);
    // Beside languages' own files, a folder such as "tmp" is more likely something else.
    const std::size_t longestLanguage = paths.empty() ? 3 : 2;
    for (const std::string& name : files.folders(folder))
        if (const std::size_t language = std::min(name.find_first_of("-_"), name.size());
            isId(name) && language >= 2 && language <= longestLanguage && name != "old")
            std::ranges::move(filesIn(folder == "." ? name : concat(folder, '/', name)), std::back_inserter(paths));
    if (paths.empty() && !loaded.origins.isLanguageLost)
        loaded.problems.emplace_back(codes::missingFile, Location{folder},
                                     "there is no language here, so nobody has a name; add a file such as ko.json");
    if (options.locales.empty())
        return paths;

    Texts available;
    for (const std::string& path : paths)
        available.languages.emplace_back(std::string(localeOf(path, folder)));
    std::erase_if(paths, [&](const std::string& path) {
        const auto isChosenBy = [&](std::string_view tag) {
            const Language* language = available.closestTo(tag);
            return language && language->locale() == localeOf(path, folder);
        };
        return std::ranges::none_of(options.locales, [&](const std::string& tag) {
            // A regional file holds only what differs from its language's own.
            return isChosenBy(tag) || isChosenBy(tag.substr(0, tag.find_first_of("-_")));
        });
    });
    return paths;
}

void addCatalogue(const json::DocumentPtr& document, const Settings& settings, LanguageDocuments& languages) {
    const std::string_view locale = localeOf(document->path(), settings.paths.i18n), name = stemOf(document->path());
    const std::string& separator = settings.texts.namespaceSeparator;
    languages[std::string(locale)].push_back(
        {document, separator.empty() || name == locale ? "" : concat(name, separator)});
}

void dropUnusableAliases(json::Value written, std::optional<TableLayout>& layout, Problems& problems) {
    if (!layout)
        return;
    const auto hasEmptyPart = [](const std::string& key) { return concat('.', key, '.').contains(".."); };
    std::erase_if(layout->fields, [&](const auto& alias) {
        const auto& [ours, theirs] = alias;
        const bool mayBeHidden = ours != "id" && ours != "persona" && ours != "members";
        const bool isUnusable = hasEmptyPart(ours) || (hasEmptyPart(theirs) && !(theirs.empty() && mayBeHidden));
        if (isUnusable)
            problems.emplace_back(codes::badPath, written["fields"].nearest(ours).location(),
                                  "this names no key; write one such as \"stats.speed\"");
        return isUnusable;
    });
}

/// A layout's file is the table's, and records that are only supplied go with the roster.
void applyLayouts(json::Value root, Settings& settings, Problems& problems) {
    auto& assignments = settings.tables.assignments;
    dropUnusableAliases(root["tables"]["assignments"], assignments, problems);
    for (std::size_t table = 0; table < tableCount; ++table)
        dropUnusableAliases(root["tables"][nameOf(TableKind(table))], settings.tables.byKind[table], problems);
    for (std::size_t table = 0; table < tableCount; ++table)
        if (const auto& layout = settings.tables.byKind[table]; layout && !layout->file.empty())
            settings.paths.of(TableKind(table)) = layout->file;
    for (std::size_t table = 0; table < tableCount; ++table)
        if (const auto& layout = settings.tables.byKind[table];
            layout && layout->onlySupplied && layout->file.empty() &&
            !(TableKind(table) == TableKind::Personas && assignments))
            settings.paths.of(TableKind(table)) = settings.paths.roster;
    if (assignments && !assignments->file.empty())
        settings.paths.personas = assignments->file;
    for (const auto& [key, pointer] :
         {std::pair("version", &settings.save.version), {"villagers", &settings.save.villagers}})
        if (json::parsePointer(*pointer).value_or(json::Path()).empty()) {
            problems.emplace_back(codes::badPath, root["save"].nearest(key).location(),
                                  concat(inQuotes(*pointer), " is no JSON pointer; write one such as \"/", key, '"'));
            *pointer = concat('/', key);
        }
}

} // namespace

std::string_view stemOf(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    return path.substr(0, path.size() - extension.size());
}

std::optional<Settings> readSettings(const Files& files, LoadedPack& loaded) {
    Settings settings;
    auto document = json::readDocument(files, std::string(settingsFile));
    if (document->isMissing())
        return settings;
    readFile(*document, settings, loaded.problems);
    const json::Value root = document->root();
    loaded.origins.documents.push_back(std::move(document));
    checkChoices(root, settings, loaded.problems);
    applyLayouts(root, settings, loaded.problems);
    // With the settings lost, the usual places are still worth showing if the files are there.
    if (!root.is(json::Type::Object) && files.read(settings.paths.roster).isMissing())
        return std::nullopt;
    return settings;
}

PackDocuments readDocuments(const Files& files, const Settings& settings, const LoadOptions& options,
                            LoadedPack& loaded, bool wantsTables) {
    PackDocuments found;
    Absences absences(settings.paths, loaded.problems);
    // Languages are the largest files, so they start first.
    std::vector<std::string> paths = languageFiles(files, settings, options, loaded);
    std::vector<std::optional<TableKind>> owners(paths.size());
    for (std::size_t i = 0; i < tableCount && wantsTables; ++i) {
        const auto table = TableKind(i);
        if ((table == TableKind::Characters && !options.characters) ||
            (table == TableKind::Sheets && !options.sheets) || settings.leavesOut(nameOf(table)))
            continue;
        const std::string& path = settings.paths.of(table);
        Listing own = listKeyOf(table).empty() ? jsonFilesIn(files, path, loaded.problems) : std::vector{path};
        found.tables[i].state = own ? TableState::Loaded : isThere(own) ? TableState::Broken : absences.add(table);
        if (own)
            std::ranges::move(*own, std::back_inserter(paths));
        owners.resize(paths.size(), table);
    }

    std::vector<json::DocumentPtr> documents(paths.size());
    options.forEach(paths.size(), [&](std::size_t i) { documents[i] = json::readDocument(files, paths[i]); });

    // Tables that share a file share its view.
    std::map<std::string, json::DocumentPtr> shared;
    for (std::size_t i = 0; i < documents.size(); ++i) {
        const bool isFirstUse = !owners[i] || listKeyOf(*owners[i]).empty() || !shared.contains(paths[i]);
        documents[i] = !isFirstUse ? shared[paths[i]]
                       : owners[i] ? viewOf(documents[i], settings, loaded.problems)
                                   : documents[i];
        if (owners[i] && !listKeyOf(*owners[i]).empty())
            shared[paths[i]] = documents[i];
        const json::Document& document = *documents[i];
        loaded.origins.documents.push_back(documents[i]);
        PackDocuments::Group* group = owners[i] ? &found.tables[std::size_t(*owners[i])] : nullptr;
        const bool isWholeTable = group && !listKeyOf(*owners[i]).empty();
        if (isWholeTable && document.isMissing()) {
            group->state = absences.add(*owners[i]);
            continue;
        }
        if (isFirstUse)
            append(loaded.problems, document.problems());
        group ? group->documents.push_back(&document) : addCatalogue(documents[i], settings, found.languages);
    }
    for (auto& [locale, catalogues] : found.languages) {
        if (settings.texts.format != TextFormat::I18next)
            break;
        viewAsIcu(catalogues);
        std::ranges::transform(catalogues, std::back_inserter(loaded.origins.documents), &Catalogue::document);
    }
    absences.reportOptional();
    return found;
}

} // namespace maeul
