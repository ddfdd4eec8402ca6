#pragma once

#include <maeul/display/display.hpp>

namespace maeul::workshop {

/// A record of any table.
struct RecordRef {
    TableKind table = TableKind::Items;
    std::uint32_t index = 0;

    auto operator<=>(const RecordRef&) const = default;
};

template <class Record>
RecordRef refTo(Id<Record> id) {
    return {Record::table, id.index};
}

std::string_view idOf(const Pack& pack, RecordRef record);
std::string_view nameOf(const Display& display, RecordRef record);
/// A place or recipe has the icon of what it yields. Empty if there is none.
std::string iconOf(const Pack& pack, RecordRef record);
/// The id and the name in every language.
std::string wordsOf(const Pack& pack, RecordRef record);

inline constexpr std::array catalogueTables{TableKind::Items,   TableKind::Worksites, TableKind::Mines,
                                            TableKind::Recipes, TableKind::Projects,  TableKind::Dungeons};

enum class Relation { Yields, Needs, ComesFrom, UsedIn, YieldedBy, WorkedBy };

constexpr auto namesOf(Relation) {
    return std::to_array<std::string_view>({"yields", "needs", "comesFrom", "usedIn", "yieldedBy", "workedBy"});
}

/// One record of the catalogue, with all that it is tied to.
struct CatalogueEntry {
    struct Link {
        RecordRef to;
        /// For ingredients; otherwise zero.
        std::int64_t amount = 0;
    };

    RecordRef record{};
    std::string category{};
    std::optional<int> level{};
    std::optional<int> seconds{};
    std::optional<std::int64_t> sell{};
    bool sealOnly = false;
    std::array<std::vector<Link>, namesOf(Relation{}).size()> links{};

    const std::vector<Link>& of(Relation relation) const { return links[std::size_t(relation)]; }
};

/// In the order of `catalogueTables`, then of each file.
std::vector<CatalogueEntry> catalogueOf(const Pack& pack);

} // namespace maeul::workshop
