#pragma once

#include <maeul/base/name_index.hpp>

#include <array>
#include <compare>
#include <limits>
#include <span>

namespace maeul {

/// The position of a record in its table, valid for one Pack. A default Id is none.
template <class Record>
struct Id {
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t index = none;

    explicit operator bool() const { return index != none; }
    auto operator<=>(const Id&) const = default;
};

enum class TableKind {
    Roles,
    Roster,
    Personas,
    Characters,
    Items,
    Worksites,
    Mines,
    Recipes,
    Projects,
    Dungeons,
    Sheets
};

constexpr auto namesOf(TableKind) {
    return std::to_array<std::string_view>({"roles", "roster", "personas", "characters", "items", "worksites", "mines",
                                            "recipes", "projects", "dungeons", "sheets"});
}

inline constexpr std::size_t tableCount = namesOf(TableKind{}).size();

/// What one record of the table is called.
constexpr std::string_view nounOf(TableKind kind) {
    constexpr std::array<std::string_view, tableCount> nouns{"role",    "candidate", "persona", "character",
                                                             "item",    "worksite",  "mine",    "recipe",
                                                             "project", "dungeon",   "sheet"};
    return nouns[std::size_t(kind)];
}

enum class TableState {
    /// The pack does without it, or the host did not ask for it.
    Absent,
    /// Its file could not be read, which has been reported.
    Broken,
    Loaded
};

/// What every table has, whatever its records are.
struct TableIndex {
    TableState state = TableState::Absent;
    NameIndex ids;

    bool isLoaded() const { return state == TableState::Loaded; }
    std::size_t size() const { return ids.size(); }
};

/// Records in the order of their file.
template <class Record>
struct Table : TableIndex {
    std::vector<Record> records;

    auto begin() const { return records.begin(); }
    auto end() const { return records.end(); }
    const Record& operator[](Id<Record> id) const { return records[id.index]; }

    Id<Record> find(std::string_view id) const { return {ids.find(id).value_or(Id<Record>::none)}; }
    Id<Record> idOf(const Record& member) const { return {std::uint32_t(&member - records.data())}; }
    /// Null for none.
    const Record* get(Id<Record> id) const { return id ? &records[id.index] : nullptr; }
    const Record* get(std::string_view id) const { return get(find(id)); }
};

} // namespace maeul
