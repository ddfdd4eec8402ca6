#pragma once

#include <maeul/base/problem.hpp>
#include <maeul/content/records.hpp>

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
    std::string saves = "saves";
    std::string i18n = "i18n";
    std::string sheets = "sprites/characters";
    std::string backgrounds = "sprites/backgrounds";
    std::string creatures = "sprites/creatures";
    std::string icons = "sprites/icons";
    std::string layers = "sprites/layers";
    std::string substitutes = "sprites/substitutes.json";

    const std::string& of(TableKind table) const;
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
};

/// JSON pointers into a save.
struct SavePointers {
    std::string version = "/version";
    std::string villagers = "/villagers";
};

/// `maeul.json`: where a game keeps things and what it calls them.
struct Settings {
    Paths paths;
    KeyPatterns keys;
    SavePointers save;
    std::vector<std::string> fallback{"en", "ko"};
    Entries<std::string, Severity> severity;

    /// Gives problems the severities chosen here, drops those turned off, and sorts the rest by place.
    void apply(Problems& problems) const;
};

} // namespace maeul
