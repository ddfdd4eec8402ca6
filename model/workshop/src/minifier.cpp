#include "minifier.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/json/pointer.hpp>

#include <set>

namespace maeul::workshop {
namespace {

class Minifier {
public:
    Minifier(const json::Document& file, const Settings& settings)
        : mIsMigrations(file.path() == settings.paths.migrations) {
        for (std::size_t table = 0; table < tableCount; ++table)
            if (settings.paths.of(TableKind(table)) == file.path() ||
                file.path().starts_with(settings.paths.of(TableKind(table)) + '/'))
                note(settings.tables.byKind[table], file.root());
        if (settings.paths.personas == file.path())
            note(settings.tables.assignments, file.root());
        if (mTables.empty())
            mTables.insert(file.root().number());
    }

    void write(json::Value value, int depth = 1, bool isInTable = false) {
        isInTable |= mTables.contains(value.number());
        if (!isInTable && !mAboveTables.contains(value.number()))
            return void(out += "null");
        if (mIsMigrations && depth == stepDepth + 1 && value.key() == "reason" &&
            value.parent().parent().key() == "steps")
            return void(out += R"("-")");
        if (!value.isContainer())
            return void(out += value.raw());
        const bool isObject = value.is(json::Type::Object);
        out += isObject ? '{' : '[';
        const std::size_t start = out.size();
        for (const json::Value member : value) {
            const bool leadsToTable = mTables.contains(member.number()) || mAboveTables.contains(member.number());
            if (isObject && !leadsToTable && (!isInTable || isNote(member.key(), depth)))
                continue;
            out += out.size() > start ? "," : "";
            out += isObject ? concat(member.rawKey(), ':') : "";
            write(member, depth + 1, isInTable);
        }
        out += isObject ? '}' : ']';
    }

    std::string out;

private:
    /// Below a migration's step are values for saves, where any key is data.
    static constexpr int stepDepth = 3;

    bool isNote(std::string_view key, int depth) const {
        return isComment(key) && !(mIsMigrations && depth > stepDepth) && !mTheirKeys.contains(key);
    }

    /// A studio's file may hold much besides the table.
    void note(const std::optional<TableLayout>& layout, json::Value root) {
        const auto path = layout && layout->pointer ? json::parsePointer(*layout->pointer) : std::nullopt;
        const json::Value table = path ? json::valueAt(root, *path) : json::Value();
        mTables.insert((table ? table : root).number());
        for (json::Value above = table; above; above = above.parent())
            mAboveTables.insert(above.number());
        if (!layout)
            return;
        for (const auto& [ours, theirs] : layout->fields)
            for (std::string& key : split(theirs, "."))
                mTheirKeys.insert(std::move(key));
    }

    bool mIsMigrations;
    /// By their numbers.
    std::set<std::uint32_t> mTables;
    std::set<std::uint32_t> mAboveTables;
    /// Such as `_id`, which is then no note.
    std::set<std::string, std::less<>> mTheirKeys;
};

} // namespace

std::string minified(const json::Document& file, const Settings& settings) {
    Minifier minifier(file, settings);
    minifier.write(file.root());
    return std::move(minifier.out);
}

} // namespace maeul::workshop
