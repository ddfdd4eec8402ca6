#pragma once

#include <maeul/base/problem.hpp>
#include <maeul/content/records.hpp>
#include <maeul/json/tree.hpp>

#include <algorithm>
#include <utility>

namespace maeul {

inline constexpr std::string_view settingsFile = "maeul.json";

struct Paths {
    std::string roles = "data/roles.json";
    std::string roster = "data/roster.json";
    std::string personas = "data/villager-persona.json";
    std::string characters = "data/characters";
    std::string items = "data/items.json";
    std::string worksites = "data/worksites.json";
    std::string mines = "data/mines.json";
    std::string recipes = "data/recipes.json";
    std::string projects = "data/projects.json";
    std::string dungeons = "data/dungeons.json";
    std::string economy = "data/economy.json";
    std::string migrations = "data/migrations.json";
    std::string translations = "data/translations.json";
    std::string screens = "data/screens.json";
    std::string wardrobe = "data/wardrobe.json";
    std::string village = "data/village.json";
    std::string overlays = "data/overlays";
    std::string stories = "data/stories";
    std::string saves = "saves";
    std::string i18n = "i18n";
    std::string sheets = "sprites/characters";
    std::string backgrounds = "sprites/backgrounds";
    std::string creatures = "sprites/creatures";
    std::string icons = "sprites/icons";
    std::string layers = "sprites/layers";
    std::string substitutes = "sprites/substitutes.json";

    const std::string& of(TableKind table) const;
    std::string& of(TableKind table) { return const_cast<std::string&>(std::as_const(*this).of(table)); }
    /// Every file and folder above but the saves, which are no part of what a game loads.
    std::vector<std::string> all() const;
};

/// Where it is recorded which source each translation was made from.
std::string recordPathOf(const Paths& paths);

struct KeyPatterns {
    std::string name = "villager.name.{id}";
    std::string intro = "villager.intro.{id}";
    std::string line = "villager.line.{id}";
    std::string say = "villager.say.{id}.{situation}";
    std::string persona = "villager.persona.{id}";
    std::string role = "role.name.{id}";
    std::string item = "item.name.{id}";
    std::string worksite = "worksite.name.{id}";
    std::string mine = "mine.name.{id}";
    std::string project = "project.name.{id}";
    std::string dungeon = "dungeon.name.{id}";
    Entries<std::string, std::string> situations{};
};

/// JSON pointers into a save.
struct SavePointers {
    std::string version = "/version";
    std::string villagers = "/villagers";
    bool ownMigrations = false;
};

/// How a studio's own file holds a table. settings_shape.cpp says what each member means.
struct TableLayout {
    std::string file{};
    std::optional<std::string> pointer{};
    std::string groupedBy{};
    Entries<std::string, std::string> fields{};
    Entries<std::string, json::Tree> supply{};
    bool onlySupplied = false;

    /// Without a pointer, the table is under this key if there is one, and is otherwise the whole file.
    std::string usualKey{};
    /// A text under a key is an entry, as a persona is under a candidate's id.
    bool holdsTexts = false;
};

struct TableLayouts {
    std::array<std::optional<TableLayout>, tableCount> byKind{};
    std::optional<TableLayout> assignments{};

    bool hasAny() const {
        return assignments || std::ranges::any_of(byKind, [](const auto& layout) { return layout.has_value(); });
    }
};

enum class TextFormat { Icu, I18next };

constexpr auto namesOf(TextFormat) {
    return std::to_array<std::string_view>({"icu", "i18next"});
}

struct TextSettings {
    TextFormat format = TextFormat::Icu;
    bool particles = true;
    std::string namespaceSeparator{};
    std::vector<std::string> prefixes{};

    bool isChecked(std::string_view key) const {
        return prefixes.empty() ||
               std::ranges::any_of(prefixes, [&](const std::string& prefix) { return key.starts_with(prefix); });
    }
};

enum class PortraitOrigin { Cell, Sheet };

constexpr auto namesOf(PortraitOrigin) {
    return std::to_array<std::string_view>({"cell", "sheet"});
}

struct SheetSettings {
    PortraitOrigin portraitFrom = PortraitOrigin::Cell;
    Entries<std::string, Strip> animations{};
};

/// `maeul.json`: where a game keeps things and what it calls them.
struct Settings {
    Paths paths;
    KeyPatterns keys;
    SavePointers save;
    TableLayouts tables;
    TextSettings texts;
    SheetSettings sheets;
    std::vector<std::string> without;
    std::vector<std::string> fallback{"en", "ko"};
    Entries<std::string, Severity> severity;

    bool leavesOut(std::string_view part) const { return std::ranges::contains(without, part); }

    /// Gives problems the severities chosen here, drops those turned off, and sorts the rest by place.
    void apply(Problems& problems) const;
};

} // namespace maeul
