#include "load_migrations.hpp"

#include <maeul/content/codecs.hpp>
#include <maeul/content/shapes.hpp>

namespace maeul {
namespace {

using json::Path;

bool startsWith(const Path& path, const Path& prefix) {
    return std::ranges::mismatch(prefix, path).in1 == prefix.end();
}

Path throughLastStar(const Path& path) {
    return {path.begin(), std::find(path.rbegin(), path.rend(), anyMember).base()};
}

/// Checks what the field table cannot, and resolves the step's paths.
struct StepReader {
    Reader& reader;
    json::Value written;
    MigrationStep& step;

    bool refuse(std::string_view key, std::string message) const {
        reader.report(codes::migration, written.nearest(key).location(), std::move(message));
        return false;
    }

    bool hasItsKeys() const {
        const bool relocates = step.change == Change::Rename || step.change == Change::Move;
        for (const auto& [key, isNeeded] : {std::pair("to", relocates),
                                            {"value", step.change == Change::Add},
                                            {"values", step.change == Change::Map}})
            if (bool(written[key]) != isNeeded)
                return refuse(key, concat("a step that does ", inQuotes(nameOf(step.change)),
                                          isNeeded ? " needs " : " takes no ", inQuotes(key)));
        return step.change != Change::Drop || !step.reason.empty() ||
               refuse("reason", "a drop loses players' data, so it needs a \"reason\"");
    }

    bool readPath(std::string_view key, std::string_view pointer, Path& path) const {
        path = json::parsePointer(pointer).value_or(Path());
        if (path.empty() || std::ranges::contains(path, "") || path.size() > limits::nesting)
            return refuse(key,
                          concat(inQuotes(pointer), " is not a field; write a pointer such as \"/villagers/*/level\""));
        if (path.back() == anyMember && step.change != Change::Map)
            return refuse(key, "only map can end in *; name one field");
        if (path.front() == "version" || path.front() == "format")
            return refuse(key, concat("the library keeps ", inQuotes(path.front()), " itself; delete this step"));
        return true;
    }

    bool readDestination() const {
        if (step.change == Change::Rename && step.to.starts_with('/'))
            return refuse("to", "rename takes the new key alone; use move for a pointer");
        std::string pointer = step.to;
        if (step.change == Change::Rename) {
            pointer = json::pointerOf(std::span(step.source).first(step.source.size() - 1));
            json::appendToPointer(pointer, step.to);
        }
        if (!readPath("to", pointer, step.destination))
            return false;
        if (throughLastStar(step.source) != throughLastStar(step.destination))
            return refuse("to",
                          "a field moves within its own record, so \"field\" and \"to\" must agree up to their last *");
        return !startsWith(step.source, step.destination) ||
               refuse("to", "this is the field itself, or what holds it; move it elsewhere first");
    }

    void read() const {
        if (!hasItsKeys() || !readPath("field", step.field, step.source))
            return;
        if (written["to"] && !readDestination())
            return;
        if (step.source.front() == "villagers" && step.source.size() > 1 && step.source[1] != anyMember)
            reader.report({codes::migration.name, Severity::Warning}, written["field"].location(),
                          "\"villagers\" is a list, so this matches nobody; write \"/villagers/*/\" before the key");
        if (written["values"] && reader.expect(written["values"], json::Type::Object, "an object of new values by old"))
            for (const json::Value entry : written["values"])
                step.values.emplace_back(entry.key(), json::Tree(entry));
        std::ranges::sort(step.values, {}, [](const auto& entry) { return std::string_view(entry.first); });
    }
};

void readSteps(json::Value list, Migrations& migrations, Reader& reader) {
    auto step = migrations.steps.begin();
    int reached = 0;
    for (const json::Value written : list) {
        const StepReader stepReader{reader, written, *step};
        if (step->version < reached)
            stepReader.refuse("version",
                              concat("this comes after a step of version ", reached, "; keep them in order"));
        else if (step->version > migrations.version)
            stepReader.refuse("version", concat("saves are only at version ", migrations.version,
                                                "; raise the \"version\" at the top of the file"));
        stepReader.read();
        reached = std::max(reached, step++->version);
    }
}

void resolveAliases(json::Value written, TableKind table, const Pack& pack, Migrations& migrations, Reader& reader) {
    auto& aliases = migrations.aliases[std::size_t(table)];
    const TableIndex& records = pack.table(table);
    const auto targetOf = [&](std::string_view id) -> std::string* {
        const auto alias =
            std::ranges::lower_bound(aliases, id, std::less(), &std::pair<std::string, std::string>::first);
        return alias != aliases.end() && alias->first == id ? &alias->second : nullptr;
    };
    for (const json::Value entry : written) {
        std::vector<std::string*> links;
        for (std::string* next = targetOf(entry.key()); next && links.size() <= aliases.size(); next = targetOf(*next))
            links.push_back(next);
        if (links.empty())
            continue;
        if (links.size() > aliases.size())
            return reader.report(
                codes::alias, entry.keyLocation(),
                concat("the aliases from ", inQuotes(entry.key()), " go round in a circle; delete one"));
        // Every link is pointed at the end, so that a long chain is walked once.
        const std::string newest = *links.back();
        for (std::string* link : links)
            *link = newest;

        if (records.ids.find(entry.key()))
            reader.report(codes::alias, entry.keyLocation(),
                          concat(inQuotes(entry.key()), " was renamed, and old saves still hold it; give the ",
                                 nounOf(table), " that now has this id another"));
        else if (records.isLoaded() && entry.string() == newest && !records.ids.find(newest))
            reader.report({codes::alias.name, Severity::Warning}, entry.location(),
                          concat("there is no ", nounOf(table), ' ', inQuotes(newest),
                                 "; correct it, or delete the alias if the ", nounOf(table), " is gone"));
    }
}

Migrations withLayout(Migrations migrations, const SavePointers& pointers) {
    migrations.versionPath = json::parsePointer(pointers.version).value_or(migrations.versionPath);
    migrations.villagersPath = json::parsePointer(pointers.villagers).value_or(migrations.villagersPath);
    migrations.areTheGames = pointers.ownMigrations;
    return migrations;
}

} // namespace

Migrations readHistory(const json::Document& document, const Pack& pack, Problems& problems) {
    Migrations migrations;
    Problems found;
    Reader reader(found);
    if (readFile(document, migrations, found)) {
        readSteps(document.root()["steps"], migrations, reader);
        for (std::size_t i = 0; i < tableCount; ++i)
            resolveAliases(document.root()["aliases"][nameOf(TableKind(i))], TableKind(i), pack, migrations, reader);
    }
    // A key that is not read could be a step or an alias that players needed.
    for (Problem& problem : found)
        if (problem.code == codes::unknownKey.name)
            problem.severity = Severity::Error;
    if (countOf(found, Severity::Error) > 0)
        migrations = {.isBroken = true};
    append(problems, std::move(found));
    return withLayout(std::move(migrations), pack.settings.save);
}

void readMigrations(const Files& files, Pack& pack, LoadedPack& loaded) {
    const std::string& path = pack.settings.paths.migrations;
    auto document = json::readDocument(files, path);
    if (pack.settings.leavesOut("migrations") || (document->isMissing() && path == Paths().migrations)) {
        pack.migrations = withLayout({}, pack.settings.save);
        return;
    }
    pack.migrations = readHistory(*document, pack, loaded.problems);
    loaded.origins.migrations = document->root();
    loaded.origins.documents.push_back(std::move(document));
}

} // namespace maeul
